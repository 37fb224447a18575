#include "base/text.hpp"
#include "ui/screens/screens.hpp"

namespace rl::ui {
namespace {

constexpr int kTableWidth = 74;
constexpr int kMoreForTerms = 15;
constexpr int kRoomForFates = 60;
constexpr int kRoomForNameAndTerms = 47;
constexpr int kPlacesShown = 10;

struct ScoreRow {
  bool marked = false;
  std::string place;
  std::string score;
  std::string name;
  std::string depth;
  std::string fate;
  std::string terms = {};  // In a heist alone.
};

Line line_of_scores(const ScoreRow& row, int columns, const Pen& pen) {
  constexpr int kNameWidth = 14;
  Line line(fmt::format("{}{:>3} {:>6} ", row.marked ? '>' : ' ', row.place, row.score), pen);
  // In a narrow window, the terms say more than the name does.
  if (row.terms.empty() || columns >= kRoomForNameAndTerms)
    line.add(
        Line(row.name, pen).shortened(kNameWidth).pad_to(kNameWidth + (row.terms.empty() ? 0 : 1)));
  if (!row.terms.empty()) line.add(row.terms, pen);
  line.add(fmt::format(" {:>5}", row.depth), pen);
  if (columns >= kRoomForFates + std::ssize(row.terms)) line.add_gap(2).add(row.fate, pen);
  return line.shortened(columns);
}

std::string terms_column(const RunSummary& run) {
  if (!run.terms) return "";
  return fmt::format("{:<12} {}", kind_of(run.terms->calling).name, run.terms->vows.size());
}

// The best runs, and the one just played wherever it came.
Lines table_of_scores(const ModeInfo& mode, int columns, const Context& context) {
  const Theme& theme = context.theme;
  const std::vector<RunSummary> table = score_table(context.records.run_list, mode);
  if (table.empty()) return Line("No run has been scored yet.", theme.text).wrapped(columns);

  Lines lines = {
      line_of_scores({false, "", "Score", "Name", mode.features.heist ? "Floor" : "Depth", "Fate",
                      mode.features.heist ? "Calling   Vows" : ""},
                     columns, theme.muted)};
  int place = 0;
  for (const RunSummary& run : table) {
    const bool marked = context.view != nullptr && run.id == context.records.run.id;
    if (++place > kPlacesShown && !marked) continue;
    if (place > kPlacesShown + 1) lines.push_back(Line("   …", theme.muted).as_picture());
    const ScoreRow row = {marked,           std::to_string(place),     std::to_string(run.score),
                          run.name,         std::to_string(run.depth), run.cause,
                          terms_column(run)};
    lines.push_back(line_of_scores(row, columns, marked ? theme.accent : theme.text));
  }
  return lines;
}

}  // namespace

std::unique_ptr<Screen> scores_screen(const Context& context, const ModeInfo& mode) {
  const auto write = [&mode](int columns, const Context& now) {
    return table_of_scores(mode, columns, now);
  };
  return page_screen(context, {.title = mode.title,
                               .widest = kTableWidth + (mode.features.heist ? kMoreForTerms : 0),
                               .write = write});
}

}  // namespace rl::ui
