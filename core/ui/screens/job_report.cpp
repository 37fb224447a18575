#include "ui/screens/job_report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <string>
#include <vector>

#include "base/text.hpp"
#include "ui/play/map.hpp"
#include "ui/play/names.hpp"
#include "ui/widgets/sunrise.hpp"

namespace rl::ui {
namespace {

constexpr int kReportWidth = 34;
constexpr int kGapBesideScene = 4;
constexpr Size kLeastScene = {34, 5};
constexpr Size kLargestScene = {58, 20};
constexpr int kMostSunriseRows = 14;

constexpr int kFigureRows = 5;
constexpr int kFigureWidth = 8;  // Three square cells, and one between.
constexpr std::string_view kFigures[kFigureRows] = {
    "### ##  ### ### # # ### ### ### ### ### ", "# #  #    #   # # # #   #     # # # # # ",
    "# #  #  ### ### ### ### ###   # ### ### ", "# #  #  #     #   #   # # #   # # #   # ",
    "### ### ### ###   # ### ###   # ### ### ",
};

void draw_large_number(Canvas& canvas, const Rect& area, std::string_view digits, Color ink) {
  const int left = area.x + (area.width + 2 - kFigureWidth * static_cast<int>(digits.size())) / 2;
  for (const Pos dot : Rect{0, 0, 4 * static_cast<int>(digits.size()), kFigureRows}) {
    const int column = 4 * (digits[dot.x / 4] - '0') + dot.x % 4;
    if (kFigures[dot.y][column] == '#')
      canvas.fill({left + 2 * dot.x, area.y + dot.y, 2, 1}, ink, true);
  }
}

// Each floor and then the way out, with those that were crossed filled in.
void draw_floors_crossed(Canvas& canvas, const Rect& row, const PlayerView& view,
                         const Theme& theme) {
  const Canvas::Hush hush(canvas);  // The tale has the floor.
  const int stages = view.heist->floors + 1;
  const int width = (row.width + 1) / stages - 1;
  const int left = row.x + (row.width + 1 - stages * (width + 1)) / 2;
  const int reached = view.status == Status::Won ? stages + 1 : view.depth;
  for (int stage = 1; stage <= stages; ++stage) {
    const Rect place = {left + (stage - 1) * (width + 1), row.y, width, 1};
    const Pen& done = stage < reached ? theme.news[index_of(Tone::Good)] : theme.danger;
    const bool was_entered = stage <= reached;
    canvas.fill(place, was_entered ? done.ink : theme.panel, was_entered);
    const std::string name = stage < stages ? fmt::format("Floor {}", stage) : "Away";
    canvas.write(place, Line(name, was_entered ? Pen{.ink = theme.page} : theme.muted),
                 Align::Centre);
  }
}

Lines tale_of_job(const Context& context) {
  const PlayerView& view = *context.view;
  const std::string& cause = view.ending->cause;
  Line tale(context.name, context.theme.strong);
  const bool won = view.status == Status::Won;
  Lines rows = tale.add((view.status == Status::Died ? ", " : " ") + cause, context.theme.text)
                   .wrapped(kReportWidth);
  if (!won) {
    rows.emplace_back(
        fmt::format("{} of {}", whereabouts(*view.mode, view.depth), view.heist->floors),
        context.theme.text);
  }
  return rows;
}

// A thief keeps the purse only by getting away.
Lines ledger_of_job(const PlayerView& view, const Theme& theme) {
  const bool won = view.status == Status::Won;
  const auto entry = [&](std::string_view what, int gold, const Pen& pen) {
    const Line sum(fmt::format("{} gold", gold), pen);
    return Line(what, theme.text).pad_to(kReportWidth - sum.width()).add(sum);
  };
  return {entry("Banked with the fence", view.heist->banked, theme.gold),
          entry(won ? "Carried off" : "Lost with the purse", view.hero.gold,
                won ? theme.gold : theme.muted)};
}

Lines boons_of_job(const PlayerView& view, const Theme& theme) {
  std::vector<std::string_view> names;
  for (const BoonView& boon : view.heist->boons) names.push_back(boon.name);
  if (names.empty()) return {};
  return Line("Boons: " + listed(names, "and"), theme.muted).wrapped(kReportWidth);
}

void draw_last_scene(Canvas& canvas, Rect area, const Context& context) {
  const PlayerView& view = *context.view;
  if (view.status == Status::Won)
    return draw_sunrise(canvas,
                        centred_in(area, {area.width, std::min(area.width / 4, kMostSunriseRows)}),
                        context.theme);
  area.width -= area.width % 2;
  Context framed = context;
  framed.camera.centre_on(view.hero.pos, view.map.size(), {area.width, area.height});
  draw_map(canvas, area, framed);
}

// The words, and which of the parts that are only for show have room among them.
class JobReport {
 public:
  JobReport(const Lines& standing, int rows, const Context& context)
      : tale_(tale_of_job(context)),
        ledger_(ledger_of_job(*context.view, context.theme)),
        standing_(flowed(standing, kReportWidth, 2)),
        score_(std::to_string(std::max(context.view->ending->score, 0))) {
    const Lines boons = boons_of_job(*context.view, context.theme);
    if (height() + height_of(boons) <= rows) append(ledger_, boons);
    if (height() + kGaps <= rows) gap_ = 1;
    const bool fits = kFigureWidth * std::ssize(score_) <= kReportWidth + 2;
    // Nothing is no sum to make a show of.
    if (fits && score_ != "0" && height() + kFigureRows + 1 <= rows) figure_rows_ = kFigureRows + 1;
  }

  int height() const {
    return 2 + height_of(tale_) + height_of(ledger_) + height_of(standing_) + kGaps * gap_ +
           figure_rows_;
  }

  void draw(Canvas& canvas, Rect area, std::string_view heading, const Context& context) const {
    const Theme& theme = context.theme;
    const bool died = context.view->status == Status::Died;
    canvas.write(take_top(area, 1), Line(heading, died ? theme.danger : theme.accent),
                 Align::Centre);
    canvas.write(take_top(area, height_of(tale_) + gap_), tale_, Align::Centre);
    if (figure_rows_ > 0)
      draw_large_number(canvas, take_top(area, figure_rows_), score_, theme.gold.ink);
    canvas.write(take_top(area, height_of(ledger_) + gap_), ledger_);
    draw_floors_crossed(canvas, row_of(take_top(area, 1 + gap_), 0), *context.view, theme);
    canvas.write(area, standing_, Align::Centre);
  }

 private:
  static constexpr int kGaps = 3;

  Lines tale_;
  Lines ledger_;
  Lines standing_;
  std::string score_;
  int gap_ = 0;
  int figure_rows_ = 0;
};

}  // namespace

void draw_job_report(Canvas& canvas, std::string_view heading, const Lines& standing,
                     const Lines& prompts, const Context& context) {
  const Rect window = context.window;
  const int foot = prompts.empty() ? 0 : height_of(prompts) + 1;
  const int rows = window.height - foot;
  const JobReport report(standing, rows, context);
  const int beside = window.width - kReportWidth - kGapBesideScene - 2;

  Rect stage;
  Rect scene;
  if (beside >= kLeastScene.width) {
    const int width = std::min(beside, kLargestScene.width);
    const int height = std::max(std::min(rows - 1, kLargestScene.height), report.height());
    stage = centred_in(window, {width + kGapBesideScene + kReportWidth, height + foot});
    scene = {stage.x, stage.y, width, height};
  } else {
    const int spare = std::min(rows - report.height() - 1, kLargestScene.height);
    const int height = spare >= kLeastScene.height ? spare : 0;
    const int above = height > 0 ? height + 1 : 0;
    stage = centred_in(window, {kLargestScene.width, above + report.height() + foot});
    scene = {stage.x, stage.y, stage.width, height};
  }
  const Rect under = take_bottom(stage, foot);
  if (!scene.empty()) draw_last_scene(canvas, scene, context);
  const Rect words = scene.width < stage.width ? take_right(stage, kReportWidth)
                                               : take_bottom(stage, report.height());
  report.draw(canvas, centred_in(words, {kReportWidth, report.height()}), heading, context);
  canvas.write({window.x, under.y + 1, window.width, height_of(prompts)}, prompts, Align::Centre);
}

}  // namespace rl::ui
