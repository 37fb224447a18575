#include "ui/screens/codex.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/text.hpp"
#include "ui/graphics.hpp"
#include "ui/progress.hpp"
#include "ui/screens/choices.hpp"
#include "ui/widgets/panel.hpp"

namespace rl::ui {
namespace {

constexpr int kEntryWidth = 25;
constexpr int kMostEntriesAbreast = 3;

struct SectionWords {
  std::string_view title;
  std::string_view caption;
  std::string_view if_blank;
};

// In the order of CodexSection.
constexpr SectionWords kSectionWords[] = {
    {"Monsters", "Everyone you have laid eyes on.", "You have not met this one."},
    {"Tools", "Those you have had in your pack.", "You have not held this one."},
    {"Boons", "Those a fence has shown you.", "No fence has shown you this one."},
    {"Houses", "Those you have broken into.", "You have not been inside this one."},
    {"Callings", "Those you have won with.", "You have not won with this one."}};

using Entries = std::vector<const CodexEntry*>;

bool is_met(const CodexEntry& entry, const Context& context) {
  return context.career.progress.contains(entry.id);
}

// In the run that is open, or that last was.
bool is_newly_met(const CodexEntry& entry, const Context& context) {
  const auto found = context.career.progress.find(entry.id);
  return found != context.career.progress.end() && found->second == context.records.run.id;
}

Entries entries_in(std::optional<CodexSection> section, const Context& context) {
  Entries entries;
  for (const CodexEntry& entry : context.host.codex) {
    if (!section || entry.section == section) entries.push_back(&entry);
  }
  return entries;
}

std::string tally_of(const Entries& entries, const Context& context) {
  const auto met = std::ranges::count_if(
      entries, [&](const CodexEntry* entry) { return is_met(*entry, context); });
  return fmt::format("{} of {}", met, entries.size());
}

Line picture_of(const CodexEntry& entry, const Context& context) {
  Line symbol;
  symbol.add(entry.glyph, context.theme).pad_to(2);
  if (!heist_has_tiles(context)) return symbol;
  for (const std::string& id : entry.pictures) {
    if (const PictureNumber picture = context.tileset.named(id); picture != kNoPicture)
      return symbol.as_tile(tile_letter(picture));
  }
  return symbol;
}

// A section's entries in columns, and under them what is known of the selected one.
class SectionScreen : public Screen {
 public:
  SectionScreen(CodexSection section, const Context& context)
      : words_(kSectionWords[index_of(section)]), entries_(entries_in(section, context)) {
    while (selected_ < count() && !is_met(*entries_[selected_], context)) ++selected_;
    selected_ %= count();
  }

  void draw(Canvas& canvas, const Context& context) const override {
    const Theme& theme = context.theme;
    const std::string title = fmt::format("{}: {}", words_.title, tally_of(entries_, context));
    Panel panel = {.title = title,
                   .content = {width_in(context), context.window.height},
                   .prompts = {prompt("Esc", "back", theme)}};
    int about_rows = 0;
    for (const CodexEntry* entry : entries_)
      about_rows = std::max(about_rows, height_of(about(*entry, context)));
    panel.content.height = rows_in(context) + 1 + about_rows;

    Rect area = panel.draw(canvas, theme);
    const Rect place = take_bottom(area, about_rows);
    draw_rule(canvas, take_bottom(area, 1), theme);
    const CodexEntry& entry = *entries_[selected_];
    const Lines lines = about(entry, context);
    canvas.say({Line(fmt::format("{}, {} of {}. {}", is_met(entry, context) ? entry.name : "Blank",
                                 selected_ + 1, count(), text_about(entry, context)),
                     {})},
               Transcript::Part::Selection);
    const Canvas::Hush hush(canvas);
    canvas.write(place, lines);
    draw_entries(canvas, area, context);
  }

  Millis time_to_read(Key /*key*/) const override { return 0; }

  Reply handle(Key key, const Context& context) override {
    const std::optional<Dir> dir = context.keys.dir_of(key);
    const int rows = rows_in(context);
    int wanted = selected_ + rows_moved_by(key, rows, context.keys);
    if (key.code == Key::Code::MenuRow) wanted = key.at.y;
    if ((dir == Dir::East || dir == Dir::West) && rows < count())
      wanted += rows * offset_of(*dir).x;
    selected_ = std::clamp(wanted, 0, count() - 1);
    return {.close = key.code == Key::Code::Escape};
  }

 private:
  int count() const { return static_cast<int>(entries_.size()); }

  static int width_in(const Context& context) {
    return Panel{.content = {kMostEntriesAbreast * kEntryWidth, 1}}.interior(context.window).width;
  }

  int rows_in(const Context& context) const {
    const int abreast = std::max(width_in(context) / kEntryWidth, 1);
    return (count() + abreast - 1) / abreast;
  }

  std::string_view text_about(const CodexEntry& entry, const Context& context) const {
    return is_met(entry, context) ? entry.description : words_.if_blank;
  }

  Lines about(const CodexEntry& entry, const Context& context) const {
    const Theme& theme = context.theme;
    Line line;
    if (is_met(entry, context)) line.add(capitalised(std::string(entry.name)) + ". ", theme.accent);
    line.add(text_about(entry, context), is_met(entry, context) ? theme.text : theme.muted);
    return line.wrapped(width_in(context));
  }

  Line label_of(int index, const Context& context) const {
    const Theme& theme = context.theme;
    const CodexEntry& entry = *entries_[index];
    Line line(index == selected_ ? ">" : " ", theme.accent);
    if (!is_met(entry, context)) return line.add("?  · · ·", theme.muted);
    line.add(picture_of(entry, context)).add_gap(1);
    line.add(capitalised(std::string(entry.name)), index == selected_ ? theme.strong : theme.text);
    return line.add(is_newly_met(entry, context) ? " +" : "", theme.gold);
  }

  void draw_entries(Canvas& canvas, const Rect& area, const Context& context) const {
    const int rows = rows_in(context);
    const int width = rows == count() ? area.width : kEntryWidth;
    const int first =
        std::clamp(selected_ % rows - area.height / 2, 0, std::max(rows - area.height, 0));
    for (int index = 0; index < count(); ++index) {
      const Rect place = {area.x + index / rows * width, area.y + index % rows - first, width, 1};
      if (!area.contains({place.x, place.y})) continue;
      if (index == selected_) {
        canvas.fill(place, context.theme.selection);
        canvas.place_cursor({place.x, place.y});
      }
      canvas.write(place, label_of(index, context));
      canvas.spots().add({place, Key::Code::Click, key_of_row(index)});
      if (rows <= area.height) canvas.spots().add({place, Key::Code::Hover, key_of_row(index)});
    }
    draw_scroll_marks(canvas, area, first, rows, context.theme);
  }

  const SectionWords& words_;
  Entries entries_;  // Never empty.
  int selected_ = 0;
};

Dialog codex_dialog(const Context& context) {
  Dialog dialog = {"Codex: " + tally_of(entries_in(std::nullopt, context), context),
                   "All that you have met in any heist."};
  for (const CodexSection section : all_of<CodexSection>()) {
    const Entries entries = entries_in(section, context);
    if (entries.empty()) continue;
    const SectionWords& words = kSectionWords[index_of(section)];
    const auto open = [section](const Context& now) {
      return std::make_unique<SectionScreen>(section, now);
    };
    dialog.choices.push_back({std::string(words.title), tally_of(entries, context),
                              std::string(words.caption), opens(open)});
  }
  return dialog;
}

}  // namespace

std::unique_ptr<Screen> codex_screen(const Context& /*context*/) {
  return dialog_screen(codex_dialog);
}

Lines codex_news(int columns, const Context& context) {
  if (!makes_progress(context)) return {};
  std::string news;
  int total = 0;
  bool opens_vows = false;
  for (const CodexSection section : all_of<CodexSection>()) {
    const Entries entries = entries_in(section, context);
    const auto how_many = [&](auto test) {
      return static_cast<int>(std::ranges::count_if(
          entries, [&](const CodexEntry* entry) { return test(*entry, context); }));
    };
    const int added = how_many(is_newly_met);
    if (added == 0) continue;
    total += added;
    news += (news.empty() ? "+" : ", +") + counted(added, id_of(section));
    opens_vows = section == CodexSection::Callings && how_many(is_met) == 1;
  }
  if (news.empty()) return {};
  const Theme& theme = context.theme;
  if (opens_vows)
    return {Line(fmt::format("{} new in the codex. ", total), theme.text)
                .add("Vows open!", theme.gold)};
  const Line full("Codex: " + news, theme.text);
  return {full.width() <= columns ? full
                                  : Line(fmt::format("{} new in the codex", total), theme.text)};
}

}  // namespace rl::ui
