#include "ui/screens/practice.hpp"

#include <string>
#include <utility>

#include "ui/widgets/panel.hpp"

namespace rl::ui {

void draw_practice_banner(Canvas& canvas, bool is_under_map, const Context& context) {
  constexpr int kGap = 3;
  const Theme& theme = context.theme;
  const Rect row = row_of(canvas.bounds(), canvas.bounds().bottom());
  Line line = Line("PRACTICE", theme.accent).add(": not scored, not saved", theme.strong);
  if (is_under_map && !context.host.touch) {
    const std::string key = context.keys.key_for("quit");
    const Line way_out = prompt(key, "try again or leave", theme);
    if (line.width() + kGap + way_out.width() > row.width) line = Line("PRACTICE", theme.accent);
    line.add_gap(kGap).add(way_out);
  }
  canvas.fill(row, theme.selection, true);
  canvas.spots().cover(row);
  canvas.write(row, line, Align::Centre);
}

Dialog practice_dialog(const Context& context) {
  const auto go_on = [](const Context&) { return Reply{.close = true}; };
  Choices choices = {{"Keep practising", "", "", go_on},
                     {"Try again", "", "From before the latest trouble.", asks(TryAgain{})}};
  if (context.practice->can_go_further_back) {
    choices.push_back(
        {"Go further back", "", "To before this try began.", asks(TryAgain{.further_back = true})});
  }
  choices.push_back({"Leave practice", "", "Back to where you came from.", asks(LeavePractice{})});
  return {"Practice",
          "Nothing here is scored or saved. It is gone when you leave it or close the game.",
          std::move(choices)};
}

}  // namespace rl::ui
