#include "base/text.hpp"
#include "ui/play/names.hpp"
#include "ui/screens/heist_help.hpp"
#include "ui/screens/screens.hpp"

namespace rl::ui {
namespace {

constexpr int kStoryWidth = 64;
constexpr int kLastTurnsRows = 10;

Line line_of_revelation(const Revelation& item, const Theme& theme) {
  Line line(capitalised(item.known_as), theme.text);
  if (item.truth != item.known_as) line.add(" was ", theme.muted).add(item.truth, theme.strong);
  line.add(".", theme.text);
  if (item.might_have_saved) line.add(" It might have saved you.", theme.gold);
  return line;
}

Lines story_of_run(int columns, const Context& context) {
  const Theme& theme = context.theme;
  const PlayerView& view = *context.view;
  const std::string fate = fmt::format("{}: {}, {} on turn {}.", context.name, view.ending->cause,
                                       whereabouts(*view.mode, view.depth), view.turn);
  Lines lines = Line(fate, theme.strong).wrapped(columns);
  if (view.heist) {
    const std::string_view purse =
        view.status == Status::Won ? "Carried off" : "Lost with the purse";
    const std::string gold =
        fmt::format("Banked: {} gold. {}: {}.", view.heist->banked, purse, view.hero.gold);
    append(lines, Line(gold, theme.text).wrapped(columns));
    if (!view.heist->boons.empty()) append(lines, {{}, {"Boons", theme.accent}});
    append(lines, boon_lines(columns, context));
  }
  if (!view.ending->revelations.empty()) append(lines, {{}, {"In the pack", theme.accent}});
  for (const Revelation& item : view.ending->revelations)
    append(lines, line_of_revelation(item, theme).wrapped(columns));
  append(lines, {{}, {"The last turns, newest first", theme.accent}});
  append(lines, view.chapter ? context.log.in_full(columns, theme)
                             : context.log.lines({columns, kLastTurnsRows}, theme));
  return lines;
}

}  // namespace

std::unique_ptr<Screen> story_screen(const Context& context) {
  return page_screen(
      context, {.title = "The story of the run", .widest = kStoryWidth, .write = story_of_run});
}

}  // namespace rl::ui
