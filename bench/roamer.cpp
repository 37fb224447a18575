#include "roamer.hpp"

#include <utility>

#include "engine/step.hpp"
#include "engine/view/view_of.hpp"
#include "protocol/routes.hpp"

namespace rl {
namespace {

class Roamer {
 public:
  Command choose(const PlayerView& view) {
    if (view.question) return Answer{false};
    const bool was_refused = std::exchange(last_turn_, view.turn) == view.turn;
    if (was_refused) path_.clear();
    if (was_refused || rng_.one_in(kStepsPerPause)) return Search{};
    for (const MonsterView& monster : view.monsters) {
      const bool in_reach = distance(monster.pos, view.hero.pos) == 1 &&
                            !cuts_corner(view.map, view.hero.pos, monster.pos);
      if (in_reach && !monster.stands_apart) return Move{*dir_toward(view.hero.pos, monster.pos)};
    }
    if (path_.empty() || distance(path_.back(), view.hero.pos) != 1) plan(view);
    if (path_.empty()) return Search{};
    const Pos next = path_.back();
    path_.pop_back();
    return Move{*dir_toward(view.hero.pos, next)};
  }

 private:
  static constexpr int kStepsPerPause = 20;
  static constexpr int kCellsPerWhim = 300;

  void plan(const PlayerView& view) {
    const Routes routes(view);
    std::optional<Pos> goal = routes.nearest([&](Pos cell) { return borders_unknown(view, cell); });
    if (!goal) goal = routes.nearest([&](Pos /*cell*/) { return rng_.one_in(kCellsPerWhim); });
    path_ = routes.path_to(goal.value_or(view.hero.pos));
    std::reverse(path_.begin(), path_.end());
  }

  Rng rng_{1};
  int last_turn_ = -1;
  std::vector<Pos> path_;  // The next step is last.
};

}  // namespace

Playthrough roam(const Game& start, int turns) {
  Playthrough played{.start = start, .deepest = start.depth};
  Game game = start;
  LiveView live(game);
  for (Roamer roamer; game.turn < turns && game.status == Status::Playing; live.refresh(game))
    step(game, played.commands.emplace_back(roamer.choose(live.view())));
  played.turns = game.turn;
  return played;
}

}  // namespace rl
