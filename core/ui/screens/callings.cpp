#include "ui/screens/callings.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "base/text.hpp"
#include "ui/graphics.hpp"
#include "ui/progress.hpp"
#include "ui/screens/choices.hpp"
#include "ui/widgets/emblem.hpp"
#include "ui/widgets/panel.hpp"

namespace rl::ui {
namespace {

constexpr int kCallingCount = std::size(kCallings);
constexpr int kNarrowestCallingCard = 19;
constexpr int kWidestCallingCard = 24;
constexpr int kWidestCallingList = 64;
constexpr Key kVowsKey = {.character = U'v'};

// "x1.4"
std::string multiplier_of(const HeistTerms& terms) {
  const int percent = 100 + kPercentPerVow * static_cast<int>(terms.vows.size());
  return fmt::format("x{}.{}", percent / 100, percent % 100 / 10);
}

Dialog vows_dialog(HeistTerms& terms) {
  Dialog dialog = {"Vows: score " + multiplier_of(terms),
                   fmt::format("Each adds {}% to your score.", kPercentPerVow)};
  for (const Vow vow : all_of<Vow>()) {
    const auto toggle = [&terms, vow](const Context&) {
      if (std::erase(terms.vows, vow) == 0)
        terms.vows.insert(std::ranges::upper_bound(terms.vows, vow), vow);
      return Reply{};
    };
    dialog.choices.push_back({fmt::format("[{}] {}", terms.has(vow) ? 'x' : ' ', kind_of(vow).name),
                              terms.has(vow) ? "sworn" : "", std::string(kind_of(vow).description),
                              toggle});
  }
  return dialog;
}

// One calling, as it is shown in either layout.
class CallingCard {
 public:
  CallingCard(Calling calling, bool is_chosen, const Context& context)
      : calling_(calling), is_chosen_(is_chosen), context_(context) {}

  Lines gift(int columns) const {
    const Theme& theme = context_.theme;
    return Line(kind().gift, is_chosen_ ? Pen{theme.strong.ink} : theme.text).wrapped(columns);
  }

  Lines weakness(int columns) const {
    const Theme& theme = context_.theme;
    return Line(kind().weakness, is_chosen_ ? on_paper(theme.danger) : theme.muted)
        .wrapped(columns);
  }

  // An emblem over the name, and under them the gift and, `gift_rows` down, the weakness.
  void draw_upright(Canvas& canvas, const Rect& area, int gift_rows, int padding) const {
    lay_paper(canvas, area);
    Rect rest = inset(area, 1);
    take_top(rest, padding);
    draw_emblem(canvas, take_top(rest, kEmblemSize.height), calling_, emblem_pen(), context_);
    take_top(rest, padding);
    const Line title = name();
    write_name(canvas, centred_in(take_top(rest, 1), {title.width(), 1}), title);
    canvas.write(take_top(rest, 2), motto(), Align::Centre);
    canvas.write(take_top(rest, gift_rows + 1), gift(rest.width), Align::Centre);
    canvas.write(rest, weakness(rest.width), Align::Centre);
  }

  // A row for the name, and the rest under it if `area` has more.
  void draw_flat(Canvas& canvas, const Rect& area) const {
    lay_paper(canvas, area);
    Rect rest = inset(area, 1);
    const Rect top = take_top(rest, 1);
    canvas.write(top, motto(), Align::Right);
    write_name(canvas, top, name());
    if (!rest.empty()) canvas.write(rest, details(rest.width));
  }

  Lines details(int columns) const {
    Lines lines = gift(columns);
    append(lines, weakness(columns));
    return lines;
  }

  Pen emblem_pen() const {
    const Pen lit = context_.theme.pen_of(kCallingHues[index_of(calling_)]);
    return {.ink = is_chosen_ ? lit.ink : blend(lit.ink, paper(), 55), .dim = !is_chosen_};
  }

 private:
  const CallingKind& kind() const { return kind_of(calling_); }
  Color paper() const { return is_chosen_ ? context_.theme.selection : context_.theme.panel; }
  Pen on_paper(const Pen& pen) const {
    return {legible(pen.ink, paper(), 450, context_.theme.strong.ink)};
  }

  Line name() const {
    const Theme& theme = context_.theme;
    Pen own = on_paper(theme.pen_of(kCallingHues[index_of(calling_)]));
    own.bold = true;
    Line line(is_chosen_ ? "> " : "  ", theme.accent);
    const PictureNumber picture = context_.tileset.named(fmt::format("calling/{}", kind().id));
    if (heist_has_tiles(context_) && picture != kNoPicture)
      line.add(Line("@", own).as_tile(tile_letter(picture))).add_gap(1);
    return line.add(kind().name, own).add(has_won_as(calling_, context_) ? " *" : "  ", theme.gold);
  }

  Line motto() const {
    return {kind().lives_by, is_chosen_ ? context_.theme.text : context_.theme.muted};
  }

  void write_name(Canvas& canvas, const Rect& row, const Line& title) const {
    canvas.write(row, title);
    if (is_chosen_) canvas.place_cursor({row.x, row.y});
  }

  // A finger cannot hover, so its first tap only picks a card out, and its second begins.
  void lay_paper(Canvas& canvas, const Rect& area) const {
    canvas.fill(area, paper());
    const int place = static_cast<int>(index_of(calling_));
    const Key pick = {.code = Key::Code::MapCell, .at = {place, 0}};
    canvas.spots().add({area, Key::Code::Hover, key_of_row(place)});
    canvas.spots().add({area, Key::Code::Click, is_chosen_ ? Key{.code = Key::Code::Enter} : pick});
  }

  Calling calling_;
  bool is_chosen_;
  const Context& context_;
};

class CallingScreen : public Screen {
 public:
  explicit CallingScreen(HeistTerms terms) : terms_(std::move(terms)) {}

  void draw(Canvas& canvas, const Context& context) const override {
    say(canvas, context);
    const Lines foot = foot_lines(canvas, context);
    const Canvas::Hush hush(canvas);
    const Rect window = context.window;
    const Size room = {window.width, window.height - 1 - height_of(foot)};
    const std::optional<Upright> upright = upright_in(room, context);
    const Flat flat = flat_in(room, context);
    const int rows = upright ? upright->card.height : flat.height;
    const int gap = room.height - rows >= 2 ? 1 : 0;

    Rect rest = centred_in(window, {window.width, 1 + gap + rows + gap + height_of(foot)});
    canvas.write(take_top(rest, 1 + gap), Line("CHOOSE YOUR CALLING", context.theme.accent),
                 Align::Centre);
    canvas.write(take_bottom(rest, height_of(foot)), foot, Align::Centre);
    if (upright) return draw_abreast(canvas, rest, *upright, context);
    draw_stacked(canvas, centred_in(take_top(rest, rows), {flat.width, rows}), flat, context);
  }

  Millis time_to_read(Key /*key*/) const override { return 0; }  // Nothing is lost by it.

  Reply handle(Key key, const Context& context) override {
    if (key.code == Key::Code::Enter) return {.request = TakeUpCalling{terms_}};
    if (key.code == Key::Code::Escape) return {.request = LeaveGame{}};
    if (key == kVowsKey && are_vows_open(context))
      return {.open = dialog_screen([this](const Context&) { return vows_dialog(terms_); })};

    int place = static_cast<int>(index_of(terms_.calling));
    if (key.code == Key::Code::MenuRow || key.code == Key::Code::MapCell) {
      place = key.at.x + key.at.y;
    } else if (const std::optional<Dir> dir = context.keys.dir_of(key); dir && !is_diagonal(*dir)) {
      place += offset_of(*dir).x + offset_of(*dir).y;
    }
    terms_.calling = static_cast<Calling>((place + kCallingCount) % kCallingCount);
    return {};
  }

 private:
  struct Upright {
    Size card;
    int gift_rows = 0;
    int padding = 0;
  };

  struct Flat {
    int width = 0;
    int detail_rows = 0;     // The most that any calling needs.
    bool shows_all = false;  // If not, only the chosen one's gift and weakness, under the list.
    bool has_emblem = false;
    int height = 0;
  };

  CallingCard card(Calling calling, const Context& context) const {
    return {calling, calling == terms_.calling, context};
  }

  // None if the four do not fit side by side.
  std::optional<Upright> upright_in(Size room, const Context& context) const {
    const int width = std::min(room.width / kCallingCount - 1, kWidestCallingCard);
    if (width < kNarrowestCallingCard) return std::nullopt;
    Upright upright;
    int weakness_rows = 0;
    for (const Calling calling : all_of<Calling>()) {
      const CallingCard each = card(calling, context);
      upright.gift_rows = std::max(upright.gift_rows, height_of(each.gift(width - 2)));
      weakness_rows = std::max(weakness_rows, height_of(each.weakness(width - 2)));
    }
    const int least = kEmblemSize.height + 3 + upright.gift_rows + 1 + weakness_rows;
    if (least > room.height) return std::nullopt;
    upright.padding = least + 3 + 2 <= room.height ? 1 : 0;
    upright.card = {width, least + 3 * upright.padding};
    return upright;
  }

  Flat flat_in(Size room, const Context& context) const {
    Flat flat = {.width = std::min(room.width, kWidestCallingList)};
    int all_rows = kCallingCount - 1;
    for (const Calling calling : all_of<Calling>()) {
      const int rows = height_of(card(calling, context).details(flat.width - 2));
      flat.detail_rows = std::max(flat.detail_rows, rows);
      all_rows += 1 + rows;
    }
    flat.shows_all = all_rows <= room.height;
    flat.height = flat.shows_all ? all_rows : kCallingCount + 1 + flat.detail_rows;
    flat.has_emblem = flat.height + kEmblemSize.height + 1 + 2 <= room.height;
    if (flat.has_emblem) flat.height += kEmblemSize.height + 1;
    return flat;
  }

  void draw_abreast(Canvas& canvas, const Rect& area, const Upright& upright,
                    const Context& context) const {
    const auto [width, height] = upright.card;
    int left = area.x + (area.width + 1 - kCallingCount * (width + 1)) / 2;
    for (const Calling calling : all_of<Calling>()) {
      card(calling, context)
          .draw_upright(canvas, {left, area.y, width, height}, upright.gift_rows, upright.padding);
      left += width + 1;
    }
  }

  void draw_stacked(Canvas& canvas, Rect area, const Flat& flat, const Context& context) const {
    const CallingCard chosen = card(terms_.calling, context);
    if (flat.has_emblem)
      draw_emblem(canvas, take_top(area, kEmblemSize.height + 1), terms_.calling,
                  chosen.emblem_pen(), context);
    for (const Calling calling : all_of<Calling>()) {
      const CallingCard each = card(calling, context);
      each.draw_flat(
          canvas,
          take_top(area, 1 + (flat.shows_all ? height_of(each.details(area.width - 2)) : 0)));
      if (flat.shows_all) take_top(area, 1);
    }
    if (!flat.shows_all)
      canvas.write(inset(take_bottom(area, flat.detail_rows), 1), chosen.details(area.width - 2));
  }

  Line vows_line(const Context& context) const {
    const Theme& theme = context.theme;
    if (terms_.vows.empty())
      return {are_vows_open(context) ? "No vows sworn." : "A first win opens vows.", theme.muted};
    std::vector<std::string_view> names;
    for (const Vow vow : terms_.vows) names.push_back(kind_of(vow).name);
    const Line score(": score " + multiplier_of(terms_), theme.gold);
    Line line("Sworn to " + listed(names, "and"), theme.text);
    if (line.width() + score.width() > context.window.width)
      line = Line(counted(static_cast<int>(names.size()), "vow"), theme.text);
    return line.add(score);
  }

  Lines foot_lines(Canvas& canvas, const Context& context) const {
    const Theme& theme = context.theme;
    Lines prompts = {prompt("Enter", "begin", theme)};
    if (are_vows_open(context)) prompts.push_back(prompt(name_of(kVowsKey), "vows", theme));
    prompts.push_back(prompt("Esc", "back", theme));
    prompts = offer_prompts(canvas, prompts);
    canvas.say(prompts, Transcript::Part::Prompt);
    Lines lines = {vows_line(context)};
    append(lines, flowed(prompts, context.window.width, 3));
    return lines;
  }

  void say(Canvas& canvas, const Context& context) const {
    if (!canvas.is_heard()) return;
    const CallingKind& kind = kind_of(terms_.calling);
    canvas.say({Line("Choose your calling.", {}), vows_line(context)});
    canvas.say(
        {Line(fmt::format("{}, selected, {} of {}. {} {}", kind.name, index_of(terms_.calling) + 1,
                          kCallingCount, kind.gift, kind.weakness),
              {})},
        Transcript::Part::Selection);
  }

  HeistTerms terms_;
};

}  // namespace

std::unique_ptr<Screen> calling_screen(HeistTerms offered, const Context& context) {
  if (!are_vows_open(context)) offered.vows.clear();
  return std::make_unique<CallingScreen>(std::move(offered));
}

}  // namespace rl::ui
