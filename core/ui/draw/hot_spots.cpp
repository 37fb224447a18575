#include "ui/draw/hot_spots.hpp"

#include <algorithm>

#include "protocol/letters.hpp"

namespace rl::ui {

void HotSpots::add_letter(Pos at, char32_t letter, Key key) {
  const bool runs_on = !spots_.empty() && spots_.back().key == key &&
                       !spots_.back().words.empty() &&
                       spots_.back().area.contains({at.x - 1, at.y});
  if (!runs_on) add({.area = {at.x, at.y, 0, 1}, .key = key});
  ++spots_.back().area.width;
  append_letter(spots_.back().words, letter);
}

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
