#include "ui/play/layout.hpp"

#include <algorithm>

#include "ui/play/heading.hpp"
#include "ui/play/sign.hpp"
#include "ui/play/status.hpp"

namespace rl::ui {
namespace {

constexpr int kNarrowBelow = 64;  // Then the status, threats and log each need another row.
constexpr int kMapColumnsBeforeSidebar = 78;
constexpr Size kHouse = {80, 20};
constexpr int kLeastRowsForThief = 24;  // With fewer, the sidebar would have none for the Watch.
constexpr int kMostHouseLogRows = 5;
constexpr int kLeastSidebar = 22;
constexpr int kWidestSidebar = 30;
constexpr int kLeastMapRows = 3;
constexpr int kLeastLogRows = 2;
constexpr int kUsualLogRows = 3;
constexpr int kMostLogRows = 10;
constexpr Size kLargestSmallLevel = {60, 30};

// A huge window is not filled, or the log and sidebar would lie far from the action.
Rect stage_in(const Rect& window, Size map) {
  constexpr Size kAroundMap = {kWidestSidebar + 24, kMostLogRows + 12};
  const bool is_square =
      2 * map.width >= kWideMapWindow && window.width >= 2 * map.width + kWidestSidebar;
  const int width = is_square ? 2 * map.width + kWidestSidebar + 2
                              : std::max(map.width, kMapColumnsBeforeSidebar) + kAroundMap.width;
  return centred_in(window, {width, map.height + kAroundMap.height});
}

// `spare` is what the whole map and the sign would leave.
int log_rows(int spare, int extra_row, const PlayerView& view) {
  if (spare >= kLeastLogRows) return std::min(spare, kMostLogRows);
  const bool news_is_elsewhere = view.mode->presentation.ticker || !view.hint.empty();
  return (news_is_elsewhere ? kLeastLogRows : kUsualLogRows) + extra_row;
}

// The sidebar does the work of the status line. Beside it, all else keeps close to the map.
Layout house_beside_sidebar(const Rect& window, const Context& context) {
  constexpr Size kAroundHouse = {kWidestSidebar + 4, 12};
  const Size map = context.view->map.size();
  const Size house = {std::max(2 * map.width, kHouse.width), std::max(map.height, kHouse.height)};
  Rect rest =
      centred_in(window, {house.width + kAroundHouse.width, house.height + kAroundHouse.height});
  Layout layout;
  layout.sidebar = take_right(rest, std::min(rest.width - kHouse.width, kWidestSidebar));
  const int title = height_of(house_heading(rest.width - 2, context));
  const int sign = std::min(height_of(sign_lines(rest.width, context)), rest.height / 2);
  const int spare = rest.height - title - house.height - 1;
  rest = centred_in(rest, {rest.width, rest.height - std::max(spare - kMostHouseLogRows, 0)});
  layout.title = take_top(rest, title);
  layout.log =
      take_bottom(rest, std::max(std::min(spare, kMostHouseLogRows) - sign, kLeastLogRows));
  layout.threats = take_bottom(rest, 1);
  layout.sign = take_bottom(rest, sign);
  rest.width -= rest.width % 2;
  layout.map = rest;
  return layout;
}

Layout layout_in(const Rect& window, const Context& context) {
  const PlayerView& view = *context.view;
  if (view.heist && window.width >= kHouse.width + kLeastSidebar &&
      window.height >= kLeastRowsForThief)
    return house_beside_sidebar(window, context);
  const ModeInfo& mode = *view.mode;
  const Size map = view.map.size();
  Rect rest = stage_in(window, map);
  const int extra_row = rest.width < kNarrowBelow ? 1 : 0;
  const int spare_columns = view.heist ? 0 : rest.width - kMapColumnsBeforeSidebar;

  Layout layout;
  layout.title = take_top(rest, height_of(heading_lines(rest.width - 2, context)));
  const int status = status_rows({rest.width, mode.features.pack ? 1 + extra_row : 1}, context);
  if (!mode.presentation.status_below) layout.status = take_top(rest, status);
  layout.ticker = take_top(rest, mode.presentation.ticker ? 1 + extra_row : 0);

  const int threats = mode.features.stealth ? 1 + extra_row : 1;
  const int shared = rest.height - threats - (mode.presentation.status_below ? status : 0);
  const int sign = std::min(height_of(sign_lines(rest.width, context)),
                            std::max(shared - kLeastMapRows - kLeastLogRows - extra_row, 0));
  // The sign takes its rows from the log if it can, so that the map stays where it is.
  const int most_log = view.heist ? kMostHouseLogRows : kMostLogRows;
  const int spare_rows = std::min(shared - map.height, most_log) - sign;
  layout.log = take_bottom(rest, log_rows(spare_rows, extra_row, view));
  layout.threats = take_bottom(rest, threats);
  layout.sign = take_bottom(rest, sign);
  if (mode.presentation.status_below) layout.status = take_bottom(rest, status);
  if (spare_columns >= kLeastSidebar) {
    layout.sidebar = take_right(rest, std::min(spare_columns, kWidestSidebar));
  }
  if (view.heist) rest.width -= rest.width % 2;  // Half a cell would lose its mark.
  layout.map = rest;
  return layout;
}

}  // namespace

Layout layout_of(const Context& context) { return layout_in(context.window, context); }

Size window_for_level(const Context& context) {
  const Size map = context.view->map.size();
  if (context.view->heist || map.width > kLargestSmallLevel.width ||
      map.height > kLargestSmallLevel.height)
    return kLeastWindow;
  Rect window = {0, 0, std::max(map.width, kLeastWindow.width), kLeastWindow.height};
  // The stage stops growing, so a very long sign may never leave room.
  while (layout_in(window, context).map.height < map.height &&
         stage_in(window, map).height == window.height)
    ++window.height;
  return {window.width, window.height};
}

}  // namespace rl::ui
