#include <algorithm>

#include "base/text.hpp"
#include "ui/screens/adventures.hpp"
#include "ui/screens/codex.hpp"
#include "ui/screens/data.hpp"
#include "ui/screens/runs.hpp"
#include "ui/screens/screens.hpp"
#include "ui/screens/settings.hpp"
#include "ui/widgets/compass.hpp"
#include "ui/widgets/logo.hpp"

namespace rl::ui {
namespace {

constexpr int kTitleMenuWidth = 38;
constexpr int kTitleColumnWidth = 15;
constexpr int kCaptionRows = 2;
constexpr int kTitleGaps = 3;
constexpr int kLeadRows = 3;

// One list, in blocks: the main choice, whatever else is waiting, and under them two columns.
struct TitleMenu {
  Choices choices;
  int left = 0;  // Where each column starts.
  int right = 0;

  int size() const { return static_cast<int>(choices.size()); }
  int column_rows() const { return std::max(right - left, size() - right); }

  int waiting_rows(int columns) const {
    if (left == 1) return 0;
    return menu_of_choices(std::span(choices).subspan(1, left - 1), 0).height_in(columns);
  }

  Lines lead_lines(int columns, bool selected, const Pen& pen) const {
    const Choice& lead = choices.front();
    Line words((selected ? "> " : "  ") + lead.label, pen);
    const Line note(lead.note.empty() ? "" : ", " + lead.note, {.ink = pen.ink});
    if (words.width() + note.width() <= columns - 2) words.add(note);
    Lines rows = words.wrapped(columns - 2);
    rows.back().add_gap(2);
    return rows;
  }
};

Choice::Effect opens_help_for(const ModeInfo* mode) {
  return opens([mode](const Context& context) { return help_screen(context, *mode); });
}

Choices waiting_choices(const Context& context) {
  if (context.has_one_game()) {
    return {{"Play " + context.feature->title, "", "A run that you left goes on where it stopped.",
             asks(PlayFeature{})}};
  }
  const RunList& run_list = context.records.run_list;
  Choices choices;
  if (!run_list.unfinished.empty()) {
    const RunSummary& run = run_list.unfinished.front();
    Choice newest = resume_choice(run, context);
    newest.note = depth_of_run(run, context);
    newest.caption = fmt::format("Turn {} of {}", run.turn, newest.caption);
    if (const ModeInfo* mode = mode_with_id(run.mode, context)) newest.help = opens_help_for(mode);
    newest.label = "Continue " + newest.label;
    choices.push_back(std::move(newest));
  }
  if (context.feature)
    choices.push_back({"This page's game", "", context.feature->title + ".", asks(PlayFeature{})});
  const ModeInfo* game = main_game_first(context).front();
  choices.push_back(
      {fmt::format("Play {}", game->title), "",
       fmt::format("{} {} begins.", game->tagline, context.host.touch ? "A tap" : "Enter"),
       asks(NewGame{game})});
  if (run_list.unfinished.size() > 1) {
    choices.push_back({"Unfinished runs", std::to_string(run_list.unfinished.size()),
                       "Each is kept until it ends.", opens_dialog(unfinished_dialog)});
  }
  if (!run_list.troubles.empty()) {
    choices.push_back({"Unreadable files", std::to_string(run_list.troubles.size()),
                       "Nothing has been deleted.", opens_dialog(troubles_dialog)});
  }
  return choices;
}

std::unique_ptr<Screen> first_help(const Context& context) {
  return help_screen(context,
                     context.feature ? *context.feature->mode : *main_game_first(context).front());
}

Dialog classics_dialog(const Context& context) {
  Dialog dialog = {"Classics"};
  const std::vector<const ModeInfo*> modes = main_game_first(context);
  for (const ModeInfo* mode : std::span(modes).subspan(1)) {
    dialog.choices.push_back({std::string(mode->title), "", std::string(mode->tagline),
                              asks(NewGame{mode}), opens_help_for(mode)});
  }
  return dialog;
}

Choices own_choices() {
  return {{"Settings", "", "Theme, keys, motion and your name.", opens(settings_screen)},
          {"Your data", "", "Export and import.", opens_dialog(data_dialog)}};
}

Dialog more_dialog(const Context& /*context*/) {
  Choices choices = {
      {"Scores", "", "The best runs of each game.", opens_dialog(scores_dialog)},
      {"History", "", "Every run that has ended.", opens_dialog(history_dialog)},
      {"Play a seed", "", "A friend's game, or an old one again.", opens_dialog(seed_dialog)},
      {"Watch a bot", "", "See a careful player at work.", opens_dialog(demo_dialog)}};
  for (Choice& choice : own_choices()) choices.push_back(std::move(choice));
  return {"More", "", std::move(choices)};
}

TitleMenu title_menu(const Context& context) {
  TitleMenu menu = {waiting_choices(context)};
  const auto add = [&menu](std::string_view label, std::string caption, Choice::Effect effect) {
    menu.choices.push_back({std::string(label), "", std::move(caption), std::move(effect)});
  };
  menu.left = menu.size();
  if (context.has_one_game()) {
    for (Choice& choice : own_choices()) menu.choices.push_back(std::move(choice));
    menu.right = menu.size();
    if (context.host.has_workshop)
      add("Workshop", "Open this adventure in the editor.", asks(OpenWorkshop{}));
  } else {
    add("Daily game", "Today's seed, the same for everyone.", opens_dialog(daily_dialog));
    if (!context.host.examples.empty())
      add("Adventures", "Stories and puzzles, and how to make your own.",
          opens_dialog(adventures_dialog));
    if (context.host.modes.size() > 1)
      add("Classics", "The dungeon, three short games and a tutorial.",
          opens_dialog(classics_dialog));
    if (context.host.has_workshop)
      add("Workshop", "Make an adventure, and share it as a link.", asks(OpenWorkshop{}));
    menu.right = menu.size();
    add("More", "Scores, history, seeds, settings and your data.", opens_dialog(more_dialog));
    if (!context.host.codex.empty())
      add("Codex", "All that you have met in any heist.", opens(codex_screen));
  }
  const std::string help_key =
      context.host.touch ? "The Menu button" : context.keys.key_for("help");
  add("How to play", fmt::format("{} shows this at any time.", help_key), opens(first_help));
  if (context.host.can_exit) add("Exit", "", asks(Exit{}));
  return menu;
}

void draw_name(Canvas& canvas, Rect area, const Context& context) {
  if (area.height < kLogoHeight)
    return canvas.write(area, Line("R U S H L I G H T", context.theme.accent).as_picture(),
                        Align::Centre);
  draw_logo(canvas, area, context);
}

class TitleScreen : public Screen {
 public:
  void draw(Canvas& canvas, const Context& context) const override {
    const Theme& theme = context.theme;
    const TitleMenu menu = title_menu(context);
    const int columns = context.window.width - 2;
    const Lines keys = compass(columns, context);
    const Lines warning = storage_warning_lines(columns, context);
    Rect window = context.window;
    const Rect foot = take_bottom(window, height_of(warning));

    // When rows are short, the gaps go first, then the picture, and then the columns scroll.
    const int width = std::min(columns, kTitleMenuWidth);
    const int waiting_rows = lead_rows(menu, width) + menu.waiting_rows(width);
    const int fixed_rows = waiting_rows + kCaptionRows + height_of(keys) + 1;
    int spare = window.height - fixed_rows - menu.column_rows();
    const int name_rows = spare >= kLogoHeight ? kLogoHeight : 1;
    spare -= name_rows;
    const int column_rows = menu.column_rows() + std::min(spare, 0);
    const auto gap = [&spare](int rows) {
      const int granted = std::clamp(spare, 0, rows);
      spare -= granted;
      return granted;
    };
    const int under_waiting = gap(1);
    const int over_caption = gap(1);
    const int byline = gap(name_rows > 1 && spare > 1 ? 2 : 0);
    gap(spare > 1 ? 1 : 0);  // Over the keys.
    const int airing = gap(spare > kTitleGaps ? 1 : 0);

    Rect rest = centred_in(window, {window.width, window.height - std::max(spare, 0)});
    draw_name(canvas, take_top(rest, name_rows), context);
    canvas.write(foot, warning, Align::Centre);  // After the name, whose glow reaches that far.
    const Lines about = {{}, {"Rushlight, a roguelike", theme.text}};
    if (byline > 0) canvas.write(take_top(rest, byline), about, Align::Centre);
    if (byline == 0) canvas.say(about);
    take_top(rest, 1 + airing);
    const Rect block = take_top(rest, waiting_rows + under_waiting + column_rows);
    draw_menu(canvas, centred_in(inset(block, 1), {kTitleMenuWidth, block.height}), column_rows,
              menu, theme);
    take_top(rest, over_caption);
    const Line caption(menu.choices[selected_in(menu)].caption, theme.muted);
    canvas.write(take_top(rest, kCaptionRows),
                 clipped(caption.wrapped(columns), {columns, kCaptionRows}), Align::Centre);
    canvas.write(centred_in(take_bottom(rest, height_of(keys)), {widest(keys), height_of(keys)}),
                 keys);
  }

  Reply handle(Key key, const Context& context) override {
    const TitleMenu menu = title_menu(context);
    selected_ = selected_in(menu);
    if (key.code == Key::Code::Enter || key.character == U' ')
      return menu.choices[selected_].effect(context);
    if (navigate(key, menu, context)) return {};
    if (context.keys.does(key, "help")) {
      const Choice::Effect& help = menu.choices[selected_].help;
      return help ? help(context) : Reply{.open = first_help(context)};
    }
    if (context.keys.does(key, "settings")) return {.open = settings_screen(context)};
    if (context.keys.does(key, "export")) return export_data(context);
    if (context.keys.does(key, "quit") && context.host.can_exit) return {.request = Exit{}};
    return {};
  }

 private:
  int selected_in(const TitleMenu& menu) const { return std::min(selected_, menu.size() - 1); }

  static int lead_rows(const TitleMenu& menu, int columns) {
    return kLeadRows - 1 + height_of(menu.lead_lines(columns, true, {}));
  }

  void draw_lead(Canvas& canvas, const Rect& area, const TitleMenu& menu,
                 const Theme& theme) const {
    const bool selected = selected_in(menu) == 0;
    canvas.fill(area, selected ? theme.accent.ink : theme.selection, selected);
    const Lines words =
        menu.lead_lines(area.width, selected, selected ? Pen{.ink = theme.page} : theme.strong);
    const Rect place = centred_in(area, {widest(words), height_of(words)});
    canvas.write(place, words);
    if (selected) canvas.place_cursor({place.x, place.y});
    for (const Key::Code gesture : {Key::Code::Click, Key::Code::Hover})
      canvas.spots().add({area, gesture, key_of_row(0)});
  }

  void draw_menu(Canvas& canvas, Rect area, int column_rows, const TitleMenu& menu,
                 const Theme& theme) const {
    const int selected = selected_in(menu);
    menu_of_choices(menu.choices, selected).say(canvas);  // As the one list that it is.
    const Canvas::Hush hush(canvas);
    const auto draw_block = [&](const Rect& place, int from, int to) {
      const int row = selected >= from && selected < to ? selected - from : Menu::kNone;
      menu_of_choices(std::span(menu.choices).subspan(from, to - from), row)
          .draw(canvas, place, theme, from);
    };
    draw_lead(canvas, take_top(area, lead_rows(menu, area.width)), menu, theme);
    if (menu.left > 1) draw_block(take_top(area, menu.waiting_rows(area.width)), 1, menu.left);
    Rect columns = take_bottom(area, column_rows);
    draw_block(take_right(columns, kTitleColumnWidth), menu.right, menu.size());
    columns.width = kTitleColumnWidth;
    draw_block(columns, menu.left, menu.right);
  }

  bool navigate(Key key, const TitleMenu& menu, const Context& context) {
    const std::optional<Dir> dir = context.keys.dir_of(key);
    const int across = menu.right - menu.left;
    if (dir == Dir::East && selected_ < menu.right) {
      selected_ = std::clamp(selected_ + across, menu.right, menu.size() - 1);
    } else if (dir == Dir::West && selected_ >= menu.right) {
      selected_ = std::min(selected_ - across, menu.right - 1);
    } else {
      Menu list = menu_of_choices(menu.choices, selected_);
      if (!list.navigate(key, context.keys)) return false;
      selected_ = list.selected();
    }
    return true;
  }

  int selected_ = 0;
};

}  // namespace

std::unique_ptr<Screen> title_screen(const Context& /*context*/) {
  return std::make_unique<TitleScreen>();
}

}  // namespace rl::ui
