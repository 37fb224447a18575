#include "base/text.hpp"
#include "ui/screens/screens.hpp"

namespace rl::ui {
namespace {

constexpr int kTableWidth = 74;
constexpr int kRoomForFates = 60;
constexpr int kPlacesShown = 10;

struct ScoreRow {
  bool marked = false;
  std::string place;
  std::string score;
  std::string name;
  std::string depth;
  std::string fate;
};

Line line_of_scores(const ScoreRow& row, int columns, const Pen& pen) {
  constexpr int kNameWidth = 14;
  Line line(fmt::format("{}{:>3} {:>6} ", row.marked ? '>' : ' ', row.place, row.score), pen);
  line.add(Line(row.name, pen).shortened(kNameWidth).pad_to(kNameWidth));
  line.add(fmt::format(" {:>5}", row.depth), pen);
  if (columns >= kRoomForFates) line.add_gap(2).add(row.fate, pen);
  return line.shortened(columns);
}

// The best runs, and the one just played wherever it came.
Lines table_of_scores(const ModeInfo& mode, int columns, const Context& context) {
  const Theme& theme = context.theme;
  const std::vector<RunSummary> table = score_table(context.records.run_list, mode);
  if (table.empty()) return Line("No run has been scored yet.", theme.text).wrapped(columns);

  Lines lines = {
      line_of_scores({false, "", "Score", "Name", mode.features.heist ? "Floor" : "Depth", "Fate"},
                     columns, theme.muted)};
  int place = 0;
  for (const RunSummary& run : table) {
    const bool marked = context.view != nullptr && run.id == context.records.run.id;
    if (++place > kPlacesShown && !marked) continue;
    if (place > kPlacesShown + 1) lines.push_back(Line("   …", theme.muted).as_picture());
    const ScoreRow row = {marked,   std::to_string(place),     std::to_string(run.score),
                          run.name, std::to_string(run.depth), run.cause};
    lines.push_back(line_of_scores(row, columns, marked ? theme.accent : theme.text));
  }
  return lines;
}

}  // namespace

std::unique_ptr<Screen> scores_screen(const Context& context, const ModeInfo& mode) {
  const auto write = [&mode](int columns, const Context& now) {
    return table_of_scores(mode, columns, now);
  };
  return page_screen(context, {.title = mode.title, .widest = kTableWidth, .write = write});
}

}  // namespace rl::ui
