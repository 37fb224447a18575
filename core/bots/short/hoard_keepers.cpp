#include "bots/short/hoard_keepers.hpp"

#include "base/random.hpp"
#include "bots/short/hoard_map.hpp"

namespace rl {

bool can_strike(const PlayerView& view, Pos keeper, Pos cell) {
  return distance(keeper, cell) == 1 && is_ground(view.map[cell]) &&
         !cuts_corner(view.map, keeper, cell);
}

const MonsterView* keeper_in_reach(const PlayerView& view) {
  for (const MonsterView& keeper : view.monsters) {
    if (!keeper.peaceful && can_strike(view, keeper.pos, view.hero.pos)) return &keeper;
  }
  return nullptr;
}

int odds_against(const MonsterView& keeper, const HeroView& hero) {
  constexpr int kRehearsals = 100;
  Rng rng;
  const auto blow = [&](int power) { return std::max(1, rng.between(power / 4, power * 3 / 4)); };
  int wins = 0;
  for (int i = 0; i < kRehearsals; ++i) {
    int hp = hero.hp;
    for (int its_hp = keeper.hp; its_hp > 0 && hp > 0;) {
      const int dealt = blow(hp + hero.xp);
      hp -= blow(its_hp);
      its_hp -= dealt;
    }
    if (hp > 0) ++wins;
  }
  return wins;
}

std::optional<CheapestWay> float_to(const PlayerView& view, std::span<const MonsterView> feared,
                                    const CellTest& wanted) {
  const auto cost_of = [&](Pos from, Dir dir) -> std::optional<int> {
    const Pos to = from + dir;
    std::optional<int> cost = hoard_step_cost(view, from, dir);
    if (!cost || thing_at(to, view.monsters) != nullptr) return std::nullopt;
    for (const MonsterView& keeper : feared) {
      if (keeper.pos == to || can_strike(view, keeper.pos, to))
        *cost += 100 * keeper.its_attack.least;
    }
    return cost;
  };
  return cheapest_way(view, cost_of, wanted);
}

}  // namespace rl
