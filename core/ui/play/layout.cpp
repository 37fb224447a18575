#include "ui/play/layout.hpp"

#include <algorithm>

#include "ui/play/status.hpp"

namespace rl::ui {
namespace {

constexpr int kNarrowBelow = 64;  // Then the status, threats and log each need another row.
constexpr int kMapColumnsBeforeSidebar = 78;
constexpr int kLeastSidebar = 22;
constexpr int kWidestSidebar = 30;
constexpr int kLeastLogRows = 3;
constexpr int kMostLogRows = 10;

// A huge window is not filled, or the log and sidebar would lie far from the action.
Rect stage_in(const Rect& window, Size map) {
  constexpr Size kAroundMap = {kWidestSidebar + 24, kMostLogRows + 12};
  return centred_in(window, {std::max(map.width, kMapColumnsBeforeSidebar) + kAroundMap.width,
                             map.height + kAroundMap.height});
}

}  // namespace

Layout layout_of(const Context& context) {
  const Size map = context.view->map.size();
  Rect rest = stage_in(context.window, map);
  const int extra_row = rest.width < kNarrowBelow ? 1 : 0;
  const int spare_columns = rest.width - kMapColumnsBeforeSidebar;

  Layout layout;
  layout.status = take_top(rest, status_rows({rest.width, 1 + extra_row}, context));
  const int spare_rows = rest.height - map.height - 1;
  layout.log = take_bottom(rest, std::clamp(spare_rows, kLeastLogRows + extra_row, kMostLogRows));
  layout.threats = take_bottom(rest, context.view->mode->features.stealth ? 1 + extra_row : 1);
  if (spare_columns >= kLeastSidebar) {
    layout.sidebar = take_right(rest, std::min(spare_columns, kWidestSidebar));
  }
  layout.map = rest;
  return layout;
}

}  // namespace rl::ui
