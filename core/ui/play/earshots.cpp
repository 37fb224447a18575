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
  std::vector<Pos> steps;
  for (const Dir dir : kAllDirs) {
    const StepView& step = view.heist->steps[index_of(dir)];
    if (step.bump.empty() && step.noise == loudest) steps.push_back(view.hero.pos + dir);
  }
  const Earshot volumes = earshot(view.map, steps, loudest);
  std::vector<Pos> edge;
  for (const Pos cell : square_around(view.hero.pos, loudest + 1).overlap(view.map.bounds())) {
    const auto is_deaf = [&](Dir dir) {
      return volumes.value_or(cell + dir, 0) < 0 && is_open_to_noise(view.map[cell + dir]);
    };
    if (volumes[cell] >= 0 && std::ranges::any_of(kStraightDirs, is_deaf)) edge.push_back(cell);
  }
  return edge;
}

}  // namespace rl::ui
