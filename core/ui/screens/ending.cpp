#include <algorithm>
#include <span>

#include "base/text.hpp"
#include "ui/play/map.hpp"
#include "ui/play/names.hpp"
#include "ui/screens/codex.hpp"
#include "ui/screens/data.hpp"
#include "ui/screens/job_report.hpp"
#include "ui/screens/next_steps.hpp"
#include "ui/screens/screens.hpp"
#include "ui/widgets/panel.hpp"
#include "ui/widgets/sunrise.hpp"

namespace rl::ui {
namespace {

constexpr int kStoneWidth = 30;
constexpr int kInscriptionWidth = kStoneWidth - 4;
constexpr Size kLargestSunrise = {76, 12};
constexpr int kLeastSunriseRows = 5;
constexpr int kWidestLog = 64;
constexpr int kMostLastWords = 6;
constexpr int kVerdictWidth = 32;

constexpr std::string_view kSnuffedCandle[] = {
    "     )   ", "    (    ", "     )   ", "    ,    ", "   | |   ", "   | |   ", " __|_|__ ",
};

// Each is as wide as the stone; the spaces at either end are not part of it.
constexpr std::string_view kArch[] = {
    "       .--------------.       ",
    "   .--'                '--.   ",
    " .'                        '. ",
};
constexpr std::string_view kSides = "|                            |";
constexpr std::string_view kGrass = R"(_\|/_,__.\,/___._,___\|/_.__,\|/__)";

// An adventure can be lost without a death.
bool is_lost_alive(const PlayerView& view) {
  return view.chapter && view.status == Status::Died && view.hero.hp > 0;
}

std::string heading_of(const PlayerView& view) {
  if (view.status == Status::Quit) return "FAREWELL";
  if (is_lost_alive(view)) return "THE END";
  std::string heading(view.status == Status::Won ? view.mode->victory : view.mode->defeat);
  for (char& letter : heading) {
    if (letter >= 'a' && letter <= 'z') letter = static_cast<char>(letter - 'a' + 'A');
  }
  return heading;
}

// Empty if the run is not in the score table.
Line rank_line(const Context& context) {
  const std::vector<RunSummary> table = score_table(context.records.run_list, *context.view->mode);
  const RunSummary* run = row_with_id(table, context.records.run.id);
  if (run == nullptr) return {};
  const auto rank = run - table.data() + 1;
  return {fmt::format("rank {} of {}", rank, table.size()),
          rank == 1 && table.size() > 1 ? context.theme.gold : context.theme.muted};
}

Line score_line(const Context& context) {
  const PlayerView& view = *context.view;
  const Theme& theme = context.theme;
  if (context.practice) return {"practice: not scored", theme.accent};
  if (view.wizard) return {"wizard run: not scored", theme.muted};
  return {fmt::format("score {} in {}", view.ending->score, counted(view.turn, "turn")),
          view.status == Status::Won ? theme.strong : theme.muted};
}

// A thief keeps the purse only by getting away.
Line takings_line(const PlayerView& view, const Theme& theme) {
  const bool won = view.status == Status::Won;
  const std::string purse = fmt::format("{} gold", view.hero.gold);
  if (!view.heist) return Line(won ? "and " : "with ", theme.text).add(purse, theme.gold);
  Line line(purse, won ? theme.gold : theme.text);
  line.add(won ? " carried off, " : " lost, ", theme.text);
  return line.add(fmt::format("{} banked", view.heist->banked), theme.gold);
}

Lines inscription(bool roomy, const Context& context) {
  const Theme& theme = context.theme;
  const PlayerView& view = *context.view;
  const bool won = view.status == Status::Won;
  const int columns = won ? context.window.width - 2 : kInscriptionWidth;
  Lines lines;
  const auto carve = [&](const Line& line) { append(lines, line.wrapped(columns)); };
  const auto pause = [&] { lines.resize(lines.size() + (roomy ? 1 : 0)); };

  carve({heading_of(view), theme.accent});
  pause();
  carve({context.name, theme.strong});
  carve({view.ending->cause, theme.text});
  if (!won) carve({whereabouts(*view.mode, view.depth), theme.text});
  carve(takings_line(view, theme));
  pause();
  carve(score_line(context));
  carve(rank_line(context));
  carve({fmt::format("seed {}", view.seed), theme.muted});
  return lines;
}

// What closes an adventure is the name of its ending, and not who reached it.
Lines colophon(bool roomy, const Context& context) {
  const Theme& theme = context.theme;
  const PlayerView& view = *context.view;
  Lines lines;
  const auto print = [&](const Line& line) {
    append(lines, line.wrapped(context.window.width - 2));
  };
  const auto pause = [&] { lines.resize(lines.size() + (roomy ? 1 : 0)); };

  print({heading_of(view), theme.accent});
  pause();
  print({context.spelling.of(view.game_title()), theme.strong});
  print({capitalised(view.ending->cause), theme.text});
  pause();
  if (view.hero.gold > 0) print({fmt::format("{} gold", view.hero.gold), theme.gold});
  print(score_line(context));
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
    canvas.write(course, Line(outline.substr(indent, course.width), theme.rule).as_picture());
  }
  canvas.write(row_of(area, area.height - 1),
               Line(kGrass, theme.history[index_of(Tone::Good)]).as_picture(), Align::Centre);
  take_top(stone, arch_rows - 1);
  canvas.write(stone, words, Align::Centre);
}

// Where to go next on the first rows, and under them the rest.
Lines prompts_for(Canvas& canvas, int columns, const Context& context) {
  constexpr int kWidestPrompts = 72;
  if (context.host.filming) return {};
  Lines onward;
  Lines others;
  for (const NextStep& offer : next_steps(context)) {
    Line line = prompt(name_of(offer.key), offer.label, context.theme);
    if (context.view->heist && onward.empty()) {
      line = Line(name_of(offer.key), context.theme.accent);
      line.add(" " + offer.label, context.theme.strong).as_button(offer.key);
    }
    (offer.leads_on ? onward : others).push_back(std::move(line));
  }
  const int width = std::min(columns, kWidestPrompts);
  const int gap = columns > kLeastWindow.width + 4 ? 4 : 2;
  Lines rows = flowed(offer_prompts(canvas, onward), width, gap);
  append(rows, flowed(offer_prompts(canvas, others), width, gap));
  append(rows, storage_warning_lines(columns, context));
  return rows;
}

Lines verdict(Canvas& canvas, int columns, bool roomy, const Context& context) {
  const Theme& theme = context.theme;
  const PlayerView& view = *context.view;
  Lines lines = {{heading_of(view), theme.accent}};
  if (roomy) append(lines, {{}, {context.name, theme.strong}});
  append(lines, Line(view.ending->cause, theme.text).wrapped(columns));
  if (roomy) lines.emplace_back();
  append(lines, flowed({score_line(context), rank_line(context)}, roomy ? 0 : columns, 2));
  if (roomy) append(lines, {{fmt::format("seed {}", view.seed), theme.muted}, {}});
  append(lines, prompts_for(canvas, columns, context));
  return lines;
}

// The verdict stands beside the map if there is room, and else under it.
void draw_last_map(Canvas& canvas, const Context& context) {
  const Size map = context.view->map.size();
  const bool wide_cells = 2 * map.width + kVerdictWidth + 4 <= context.window.width;
  const Size abreast = {(wide_cells ? 2 : 1) * map.width + kVerdictWidth + 4,
                        context.window.height};
  const bool beside = context.window.width >= abreast.width;
  Rect area = beside ? centred_in(context.window, abreast) : context.window;
  const Lines words = verdict(canvas, beside ? kVerdictWidth : area.width, beside, context);
  if (!beside) area = centred_in(area, {area.width, map.height + 1 + height_of(words)});
  const Rect place =
      beside ? take_right(area, kVerdictWidth + 2) : take_bottom(area, height_of(words));

  Context framed = context;
  framed.camera.centre_on(context.view->hero.pos, map, {area.width, area.height});
  draw_map(canvas, area, framed);
  canvas.write(centred_in(place, {place.width, height_of(words)}), words, Align::Centre);
}

void draw_snuffed_candle(Canvas& canvas, const Rect& area, const Theme& theme) {
  const int rows = std::min<int>(area.height, std::size(kSnuffedCandle));
  Lines picture;
  for (const std::string_view row : std::span(kSnuffedCandle).last(rows))
    picture.push_back(Line(row, theme.muted).as_picture());
  canvas.write(centred_in(area, {area.width, rows}), picture, Align::Centre);
}

// A win, or the close of a story: a picture, and words under it.
void draw_finale(Canvas& canvas, const Context& context) {
  const Rect window = context.window;
  const int gap = window.height >= 22 ? 1 : 0;
  Lines words(1);
  append(words, context.view->chapter ? colophon(gap > 0, context) : inscription(gap > 0, context));
  words.emplace_back();
  append(words, prompts_for(canvas, window.width, context));

  const bool won = context.view->status == Status::Won;
  const int most_rows = won ? kLargestSunrise.height : static_cast<int>(std::size(kSnuffedCandle));
  const int picture_rows = std::clamp(window.height - height_of(words) - 2 * gap, 0, most_rows);
  Rect rest = centred_in(window, {window.width, picture_rows + height_of(words)});
  const Rect picture = centred_in(take_top(rest, picture_rows), kLargestSunrise);
  if (picture_rows >= kLeastSunriseRows)
    (won ? draw_sunrise : draw_snuffed_candle)(canvas, picture, context.theme);
  canvas.write(rest, words, Align::Centre);
}

void draw_end_of_job(Canvas& canvas, const Context& context) {
  const PlayerView& view = *context.view;
  Lines standing = {score_line(context)};
  if (Line rank = rank_line(context); !rank.empty()) standing.push_back(std::move(rank));
  standing.emplace_back(fmt::format("seed {}", view.seed), context.theme.muted);
  append(standing, codex_news(kLeastWindow.width - 2, context));
  draw_job_report(canvas, heading_of(view), standing,
                  prompts_for(canvas, context.window.width, context), context);
}

// No movement key does anything here, since the player may well still be holding one.
class EndingScreen : public Screen {
 public:
  void draw(Canvas& canvas, const Context& context) const override {
    if (context.view->heist && !context.view->chapter) return draw_end_of_job(canvas, context);
    if (context.view->mode->presentation.ends_on_map) return draw_last_map(canvas, context);
    if (context.view->status == Status::Won || is_lost_alive(*context.view))
      return draw_finale(canvas, context);
    const Rect window = context.window;
    const Lines prompts = prompts_for(canvas, window.width, context);
    const int gap = window.height >= 22 ? 1 : 0;
    const Lines words = inscription(gap > 0, context);
    const int stone_rows = stone_height(words) + gap;
    const int other_rows = stone_rows + 1 + gap + height_of(prompts);
    const Size log_room = {std::min(window.width - 2, kWidestLog),
                           std::clamp(window.height - other_rows - gap, 1, kMostLastWords)};
    const Lines log = context.view->heist ? context.log.chronicle(log_room, context.theme)
                                          : context.log.lines(log_room, context.theme);

    Rect rest = centred_in(window, {window.width, other_rows + height_of(log)});
    canvas.write(take_bottom(rest, height_of(prompts)), prompts, Align::Centre);
    draw_stone(canvas, take_top(rest, stone_rows), words, context.theme);
    take_top(rest, gap);
    const Canvas::Hush hush(canvas);  // These last words were spoken as they happened.
    canvas.write(rest, log, Align::Centre);
  }

  Millis time_to_read(Key /*key*/) const override { return kTimeToTakeHeed; }
  bool waits_out_a_rhythm() const override { return true; }

  Reply handle(Key key, const Context& context) override {
    if (context.keys.dir_of(key)) return {};
    for (const NextStep& offer : next_steps(context)) {
      if (name_of(offer.key) == name_of(key)) return offer.effect(context);
    }
    if (context.keys.does(key, "export")) return export_data(context);
    return {};
  }
};

}  // namespace

std::unique_ptr<Screen> ending_screen(const Context& /*context*/) {
  return std::make_unique<EndingScreen>();
}

}  // namespace rl::ui
