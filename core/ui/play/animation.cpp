#include "ui/play/animation.hpp"

namespace rl::ui {
namespace {

constexpr Millis kFrameTime = 50;
constexpr int kSways[] = {0, 1, -1, 1, -1};

}  // namespace

Animation::Animation(const Events& events) {
  for (const Event& event : events) {
    if (const auto* clash = std::get_if<Clash>(&event)) clashes_.push_back(*clash);
  }
  if (!clashes_.empty()) timer_.start(kFrameTime);
}

bool Animation::tick(Millis now) {
  if (!timer_.rings(now)) return false;
  if (++frame_ < std::size(kSways)) {
    timer_.start(kFrameTime);
  } else {
    *this = {};
  }
  return true;
}

int Animation::sway_at(Pos cell) const {
  for (const Clash& clash : clashes_) {
    // A fighter may have taken a step since.
    if (distance(cell, clash.first) <= 1 || distance(cell, clash.second) <= 1)
      return kSways[frame_];
  }
  return 0;
}

}  // namespace rl::ui
