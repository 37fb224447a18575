#include "ui/screens/practice.hpp"

#include <optional>
#include <utility>
#include <vector>

#include "ui/keys/actions.hpp"
#include "ui/keys/key_names.hpp"

namespace rl::ui {

void draw_practice_banner(Canvas& canvas, bool is_under_map, const Context& context) {
  constexpr int kGap = 3;
  const Theme& theme = context.theme;
  const Rect row = row_of(canvas.bounds(), canvas.bounds().bottom());
  Line line = Line("PRACTICE", theme.accent).add(": not scored, not saved", theme.strong);
  const std::vector<Key> keys = context.keys.bound_to(action_with_id("quit"));
  const auto key = is_under_map && !keys.empty() ? std::optional(keys.front()) : std::nullopt;
  if (key) {
    Line way_out(context.host.touch ? "Tap" : name_of(*key), theme.accent);
    way_out.add(" to retry or leave", theme.text);
    if (line.width() + kGap + way_out.width() > row.width) line = Line("PRACTICE", theme.accent);
    line.add_gap(kGap).add(way_out);
  }
  canvas.fill(row, theme.selection, true);
  canvas.spots().cover(row, key);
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
