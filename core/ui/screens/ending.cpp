#include <algorithm>

#include "base/text.hpp"
#include "ui/actions.hpp"
#include "ui/screens/screens.hpp"
#include "ui/widgets/panel.hpp"

namespace rl::ui {
namespace {

constexpr int kStoneWidth = 30;
constexpr int kInscriptionWidth = kStoneWidth - 4;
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

Lines inscription(bool roomy, const Context& context) {
  const Theme& theme = context.theme;
  const PlayerView& view = *context.view;
  Lines lines;
  const auto carve = [&](const Line& line) { append(lines, line.wrapped(kInscriptionWidth)); };
  const auto pause = [&] { lines.resize(lines.size() + (roomy ? 1 : 0)); };

  carve({kHeadings[index_of(view.status)], theme.accent});
  pause();
  carve({context.name, theme.strong});
  carve({view.ending->cause, theme.text});
  carve({formatted("at depth {}", view.depth), theme.text});
  carve(Line("with ", theme.text).add(formatted("{} gold", view.hero.gold), theme.gold));
  pause();
  carve({formatted("score {} in {}", view.ending->score, counted(view.turn, "turn")), theme.muted});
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

// No movement key does anything here, since the player may well still be holding one.
class EndingScreen : public Screen {
 public:
  void draw(Canvas& canvas, const Context& context) const override {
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
