#include "ui/play/earshots.hpp"

#include <algorithm>

#include "protocol/earshot.hpp"
#include "ui/play/awareness.hpp"
#include "ui/play/interrupt_watch.hpp"

namespace rl::ui {

std::vector<Pos> edge_of_next_step(const PlayerView& view) {
  constexpr int kLeastStepMarked = 2;
  const int loudest = noise_of_steps(view).second;
  if (loudest < kLeastStepMarked || hunter_in_sight(view) != nullptr) return {};
  Grid<bool> hears(view.map.size());
  for (const Dir dir : kAllDirs) {
    const StepView& step = view.heist->steps[index_of(dir)];
    if (!step.bump.empty() || step.noise != loudest) continue;
    const Earshot volumes = earshot(view.map, view.hero.pos + dir, loudest);
    for (const Pos cell : view.map.bounds()) hears[cell] = hears[cell] || volumes[cell] >= 0;
  }
  std::vector<Pos> edge;
  for (const Pos cell : view.map.bounds()) {
    const auto is_deaf = [&](Dir dir) {
      return !hears.value_or(cell + dir, true) && is_open_to_noise(view.map[cell + dir]);
    };
    if (hears[cell] && std::ranges::any_of(kStraightDirs, is_deaf)) edge.push_back(cell);
  }
  return edge;
}

}  // namespace rl::ui
