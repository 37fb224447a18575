#include "ui/screens/job_report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <string>
#include <vector>

#include "base/text.hpp"
#include "ui/play/job_words.hpp"
#include "ui/play/map.hpp"
#include "ui/play/names.hpp"
#include "ui/play/thief_panel.hpp"
#include "ui/themes/decor.hpp"
#include "ui/widgets/skyline.hpp"
#include "ui/widgets/sunrise.hpp"

namespace rl::ui {
namespace {

constexpr int kReportWidth = 34;
constexpr int kGapBesideScene = 4;
constexpr Size kLeastScene = {34, 5};
constexpr Size kLargestScene = {58, 20};
constexpr int kMostSunriseRows = 14;
constexpr int kLeastRowsOfCity = 8;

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

// A floor's three marks, or how the run ended there. Blank if it was never reached.
Line floor_in_grid(int floor, const Context& context) {
  const PlayerView& view = *context.view;
  const HeistView& heist = *view.heist;
  const bool is_last = floor + 1 == view.depth;
  const bool is_rated = floor < std::ssize(heist.ratings);
  if (!is_rated && !(is_last && view.status == Status::Won)) {
    if (!is_last) return {};
    return {view.status == Status::Died ? "caught" : "quit", context.theme.danger};
  }
  const Rating& rating = is_rated ? heist.ratings[floor] : heist.rating;
  Line marks;
  for (const Merit& merit : kMerits)
    marks.add(merit_badge(merit, rating.*merit.is_earned, context));
  return marks;
}

// The route, a house to a row, with the ratings of its floors.
Lines grid_of_job(const Context& context) {
  constexpr int kFloorColumns = 8;
  const PlayerView& view = *context.view;
  const HeistView& heist = *view.heist;
  Lines rows;
  for (int first = 0; first < view.depth; first += kFloorsPerHouse) {
    const GuildHouse house =
        first < std::ssize(heist.ratings) ? heist.ratings[first].house : heist.house;
    Line& row = rows.emplace_back(short_name_of(house), pen_of(house, context.theme));
    for (int floor = 0; floor < kFloorsPerHouse; ++floor) {
      row.pad_to(kReportWidth + 2 - (kFloorsPerHouse - floor) * kFloorColumns)
          .add(floor_in_grid(first + floor, context));
    }
  }
  return rows;
}

// "U 4 unseen", which is also the key to the grid.
Lines merits_of_job(const Context& context) {
  const PlayerView& view = *context.view;
  std::vector<Rating> ratings = view.heist->ratings;
  if (view.status == Status::Won && std::ssize(ratings) < view.depth)
    ratings.push_back(view.heist->rating);
  Lines counts;
  for (const Merit& merit : kMerits) {
    const auto floors = std::ranges::count(ratings, true, merit.is_earned);
    if (floors == 0) continue;
    Line& count = counts.emplace_back();
    if (context.shows_tiles) count = merit_badge(merit, true, context);
    count.add(fmt::format("{} {}", floors, merit.id), {.ink = context.theme.pen_of(merit.hue).ink});
  }
  return flowed(counts, kReportWidth, context.shows_tiles ? 1 : 2);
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

// The sum that gives the score. A thief keeps the purse only by getting away.
Lines ledger_of_job(const PlayerView& view, const Theme& theme) {
  const HeistView& heist = *view.heist;
  const bool won = view.status == Status::Won;
  Lines rows;
  const auto enter = [&](std::string_view what, const std::string& figure, const Pen& pen) {
    const Line sum(figure, pen);
    rows.push_back(Line(what, theme.text).pad_to(kReportWidth - sum.width()).add(sum));
  };
  enter("Banked with the fence", std::to_string(heist.banked), theme.gold);
  if (won) {
    enter("Carried off", fmt::format("+{}", view.hero.gold), theme.gold);
  } else {
    enter("Lost with the purse", fmt::format("({})", view.hero.gold), theme.muted);
  }
  if (won && heist.has_flame)
    enter("The First Flame", fmt::format("+{}", kWorthOfTheFlame), theme.gold);
  if (heist.debt > 0) enter("Owed", fmt::format("-{}", heist.debt), theme.danger);
  if (const int vows = static_cast<int>(heist.terms.vows.size()); vows > 0)
    enter(counted(vows, "vow"), fmt::format("+{}%", vows * kPercentPerVow), theme.accent);
  return rows;
}

Lines boons_of_job(bool named, const Context& context) {
  const std::vector<BoonView>& boons = context.view->heist->boons;
  if (!named)
    return context.shows_tiles ? boons_at_a_glance(kReportWidth, false, context) : Lines{};
  if (context.shows_tiles) return boons_at_a_glance(kReportWidth, true, context);
  std::vector<std::string_view> names;
  for (const BoonView& boon : boons) names.push_back(boon.name);
  if (names.empty()) return {};
  return Line("Boons: " + listed(names, "and"), context.theme.muted).wrapped(kReportWidth);
}

Lines vows_of_job(const PlayerView& view, const Theme& theme) {
  std::vector<std::string_view> names;
  for (const Vow vow : view.heist->terms.vows) names.push_back(kind_of(vow).name);
  if (names.empty()) return {};
  return Line("Vows: " + listed(names, "and"), theme.muted).wrapped(kReportWidth);
}

void draw_last_scene(Canvas& canvas, Rect area, const Context& context) {
  const PlayerView& view = *context.view;
  if (view.status == Status::Won && context.host.shows_shades && !context.host.ascii &&
      area.height >= kLeastRowsOfCity)
    return draw_city_relit(canvas, area, context.theme);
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
        grid_(grid_of_job(context)),
        ledger_(ledger_of_job(*context.view, context.theme)),
        standing_(flowed(standing, kReportWidth, 2)),
        score_(std::to_string(std::max(context.view->ending->score, 0))) {
    const auto add_if_room = [&](Lines& part, const Lines& more) {
      const bool has_room = height() + height_of(more) <= rows;
      if (has_room) append(part, more);
      return has_room;
    };
    // The score comes first, and the rest of the standing is in the list of runs.
    if (height() > rows) standing_.resize(1);
    add_if_room(grid_, merits_of_job(context));
    if (!add_if_room(kit_, boons_of_job(true, context)))
      add_if_room(kit_, boons_of_job(false, context));
    add_if_room(kit_, vows_of_job(*context.view, context.theme));
    if (height() + kGaps <= rows) gap_ = 1;
    const bool fits = kFigureWidth * std::ssize(score_) <= kReportWidth + 2;
    const bool is_worth_showing = score_ != "0" && !context.practice;
    if (fits && is_worth_showing && height() + kFigureRows + 1 <= rows)
      figure_rows_ = kFigureRows + 1;
  }

  int height() const {
    return 1 + height_of(tale_) + height_of(grid_) + height_of(kit_) + height_of(ledger_) +
           height_of(standing_) + kGaps * gap_ + figure_rows_;
  }

  void draw(Canvas& canvas, Rect area, std::string_view heading, const Context& context) const {
    const Theme& theme = context.theme;
    const bool died = context.view->status == Status::Died;
    canvas.write(take_top(area, 1), Line(heading, died ? theme.danger : theme.accent),
                 Align::Centre);
    canvas.write(take_top(area, height_of(tale_) + gap_), tale_, Align::Centre);
    if (figure_rows_ > 0)
      draw_large_number(canvas, take_top(area, figure_rows_), score_, theme.gold.ink);
    canvas.write(take_top(area, height_of(grid_)), grid_);
    canvas.write(take_top(area, height_of(kit_) + gap_), kit_);
    canvas.write(take_top(area, height_of(ledger_) + gap_), ledger_);
    canvas.write(area, standing_, Align::Centre);
  }

 private:
  static constexpr int kGaps = 3;

  Lines tale_;
  Lines grid_;
  Lines ledger_;
  Lines kit_;  // The boons and the vows.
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
