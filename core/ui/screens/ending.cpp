#include <algorithm>

#include "base/text.hpp"
#include "ui/actions.hpp"
#include "ui/screens/screens.hpp"
#include "ui/widgets/panel.hpp"
#include "ui/widgets/sunrise.hpp"

namespace rl::ui {
namespace {

constexpr int kStoneWidth = 30;
constexpr int kInscriptionWidth = kStoneWidth - 4;
constexpr Size kLargestSunrise = {76, 12};
constexpr int kWidestLog = 64;
constexpr int kLeastLogRows = 3;
constexpr int kMostLogRows = 6;

// Each is as wide as the stone; the spaces at either end are not part of it.
constexpr std::string_view kArch[] = {
    "       .--------------.       ",
    "   .--'                '--.   ",
    " .'                        '. ",
};
constexpr std::string_view kSides = "|                            |";
constexpr std::string_view kGrass = R"(_\|/_,__.\,/___._,___\|/_.__,\|/__)";

// By Status.
constexpr std::string_view kHeadings[] = {"", "VICTORY", "REST IN PEACE", "FAREWELL"};

Line score_line(const PlayerView& view, const Theme& theme) {
  if (view.wizard) return {"wizard run: not scored", theme.muted};
  return {formatted("score {} in {}", view.ending->score, counted(view.turn, "turn")),
          view.status == Status::Won ? theme.strong : theme.muted};
}

Lines inscription(bool roomy, const Context& context) {
  const Theme& theme = context.theme;
  const PlayerView& view = *context.view;
  const bool won = view.status == Status::Won;
  const int columns = won ? context.window.width - 2 : kInscriptionWidth;
  Lines lines;
  const auto carve = [&](const Line& line) { append(lines, line.wrapped(columns)); };
  const auto pause = [&] { lines.resize(lines.size() + (roomy ? 1 : 0)); };

  carve({kHeadings[index_of(view.status)], theme.accent});
  pause();
  carve({context.name, theme.strong});
  carve({view.ending->cause, theme.text});
  if (!won) carve({formatted("at depth {}", view.depth), theme.text});
  carve(Line(won ? "and " : "with ", theme.text)
            .add(formatted("{} gold", view.hero.gold), theme.gold));
  pause();
  carve(score_line(view, theme));
  carve({formatted("seed {}", view.seed), theme.muted});
  return lines;
}

// The last row of the arch carries the heading.
int stone_height(const Lines& words) {
  return static_cast<int>(std::size(kArch)) + height_of(words);
}

void draw_stone(Canvas& canvas, const Rect& area, const Lines& words, const Theme& theme) {
  const int arch_rows = std::size(kArch);
  Rect stone = centred_in(area, {kStoneWidth, area.height});
  take_bottom(stone, 1);
  for (int row = 0; row < stone.height; ++row) {
    const std::string_view outline = row < arch_rows ? kArch[row] : kSides;
    const int indent = static_cast<int>(outline.find_first_not_of(' '));
    const Rect course = inset(row_of(stone, row), indent);
    canvas.fill(course, theme.stone);
    canvas.write(course, Line(outline.substr(indent, course.width), theme.rule));
  }
  canvas.write(row_of(area, area.height - 1), Line(kGrass, theme.history[index_of(Tone::Good)]),
               Align::Centre);
  take_top(stone, arch_rows - 1);
  canvas.write(stone, words, Align::Centre);
}

Lines prompts_for(const Context& context) {
  const Theme& theme = context.theme;
  Lines prompts = {prompt("Enter", "play again", theme), prompt("Esc", "title", theme)};
  if (context.can_exit) prompts.push_back(prompt(key_for("quit"), "exit", theme));
  return flowed(prompts, context.window.width,
                context.window.width > kLeastWindow.width + 4 ? 4 : 2);
}

void draw_victory(Canvas& canvas, const Context& context) {
  const Rect window = context.window;
  const int gap = window.height >= 22 ? 1 : 0;
  Lines words(1);
  append(words, inscription(gap > 0, context));
  words.emplace_back();
  append(words, prompts_for(context));

  const int picture_rows =
      std::min(window.height - height_of(words) - 2 * gap, kLargestSunrise.height);
  Rect rest = centred_in(window, {window.width, picture_rows + height_of(words)});
  draw_sunrise(canvas, centred_in(take_top(rest, picture_rows), kLargestSunrise), context.theme);
  canvas.write(rest, words, Align::Centre);
}

// No movement key does anything here, since the player may well still be holding one.
class EndingScreen : public Screen {
 public:
  void draw(Canvas& canvas, const Context& context) const override {
    if (context.view->status == Status::Won) return draw_victory(canvas, context);
    const Rect window = context.window;
    const Lines prompts = prompts_for(context);
    const int gap = window.height >= 22 ? 1 : 0;
    const Lines words = inscription(gap > 0, context);
    const int stone_rows = stone_height(words) + gap;
    const int other_rows = stone_rows + 1 + gap + height_of(prompts);
    const Size log_room = {
        std::min(window.width - 2, kWidestLog),
        std::clamp(window.height - other_rows - gap, kLeastLogRows, kMostLogRows)};
    const Lines log = context.log.lines(log_room, context.theme);

    Rect rest = centred_in(window, {window.width, other_rows + height_of(log)});
    canvas.write(take_bottom(rest, height_of(prompts)), prompts, Align::Centre);
    draw_stone(canvas, take_top(rest, stone_rows), words, context.theme);
    take_top(rest, gap);
    canvas.write(rest, log, Align::Centre);
  }

  Reply handle(Key key, const Context& context) override {
    if (key.code == Key::Code::Enter) return {.request = NewGame{context.view->mode}};
    if (key.code == Key::Code::Escape) return {.request = LeaveGame{}};
    if (action_for(key) == &action_with_id("quit") && context.can_exit) return {.request = Exit{}};
    return {};
  }
};

}  // namespace

std::unique_ptr<Screen> ending_screen(const Context& /*context*/) {
  return std::make_unique<EndingScreen>();
}

}  // namespace rl::ui
