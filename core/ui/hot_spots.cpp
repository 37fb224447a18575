#include "ui/hot_spots.hpp"

#include <algorithm>

namespace rl::ui {

void HotSpots::cover(const Rect& area, std::optional<Key> key) {
  add({area, Key::Code::Hover, std::nullopt});
  add({area, Key::Code::Click, key});
}

void HotSpots::add_map_cell(const Rect& area, Pos cell) {
  add({area, Key::Code::Hover, key_of_cell(cell)});
  add({area, Key::Code::Click, key_of_cell(cell)});
}

void HotSpots::add_wheel(Key up, Key down) {
  constexpr Rect kAnywhere = {0, 0, 10'000, 10'000};
  add({kAnywhere, Key::Code::WheelUp, up});
  add({kAnywhere, Key::Code::WheelDown, down});
}

const HotSpots::Spot* HotSpots::find(Key::Code gesture, Pos at) const {
  const auto found = std::find_if(spots_.rbegin(), spots_.rend(), [&](const Spot& spot) {
    return spot.gesture == gesture && spot.area.contains(at);
  });
  return found != spots_.rend() ? &*found : nullptr;
}

bool HotSpots::offers(Key key) const {
  return std::any_of(spots_.begin(), spots_.end(),
                     [&](const Spot& spot) { return spot.key == key; });
}

}  // namespace rl::ui
