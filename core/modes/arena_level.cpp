#include "modes/arena_level.hpp"

#include <cstdlib>
#include <utility>

namespace rl {
namespace {

constexpr Size kArenaSize{20, 20};
constexpr int kSwords = 5;

// Moves for the hero, who cannot go diagonally.
int paces_between(Pos a, Pos b) { return std::abs(a.x - b.x) + std::abs(a.y - b.y); }

Level scatter(int round, Rng& rng) {
  Level level = solid_level(kArenaSize);
  level.scenery.stone = Hue::Teal;
  level.terrain.fill(inside_of(level), Terrain::Floor);
  std::vector<Pos> cells;
  for (const Pos cell : inside_of(level)) cells.push_back(cell);
  rng.shuffle(cells);

  auto next = cells.begin();
  level.start = level.exit = *next++;
  for (int i = 0; i < kSwords; ++i) level.items.push_back({{kArenaItems}, *next++});
  for (int i = 0; i < round; ++i) {
    Monster& monster = level.monsters.emplace_back(make_monster(kArenaMonsters[0], *next++, rng));
    monster.hp = monster.max_hp = 1;
  }
  return level;
}

// The chase without the rest of the engine, small enough to search.
struct Chase {
  Pos hero;
  std::vector<Pos> monsters;
  std::vector<Pos> swords;
  bool armed = false;

  // One move, or a wait, by the rules of arena.cpp. False if the hero dies.
  bool advance(Pos to) {
    if (std::erase(monsters, to) > 0) {
      if (!std::exchange(armed, false)) return false;
    } else {
      hero = to;
      armed = armed || std::erase(swords, to) > 0;
    }
    for (auto monster = monsters.begin(); monster != monsters.end();) {
      const Pos next = *monster + *dir_toward(*monster, hero);
      if (next == hero) {
        if (!std::exchange(armed, false)) return false;
        monster = monsters.erase(monster);
        continue;
      }
      if (std::find(monsters.begin(), monsters.end(), next) == monsters.end()) *monster = next;
      ++monster;
    }
    return true;
  }

  bool walk_to(Pos goal) {
    while (hero != goal && !monsters.empty()) {
      const Pos gap = goal - hero;
      if (!advance(hero + (gap.x != 0 ? Pos{sign(gap.x), 0} : Pos{0, sign(gap.y)}))) return false;
    }
    return true;
  }
};

// Tries each sword in turn: walk to it, then wait there for a monster.
bool can_be_won(const Chase& chase) {
  if (chase.monsters.empty()) return true;
  return std::any_of(chase.swords.begin(), chase.swords.end(), [&](Pos sword) {
    Chase trial = chase;
    if (!trial.walk_to(sword)) return false;
    while (trial.armed && !trial.monsters.empty()) {
      if (!trial.advance(trial.hero)) return false;
    }
    return trial.swords.size() < chase.swords.size() && can_be_won(trial);
  });
}

bool is_a_good_race(const Level& level) {
  Chase chase{.hero = level.start};
  for (const Monster& monster : level.monsters) chase.monsters.push_back(monster.pos);
  for (const FloorItem& lying : level.items) chase.swords.push_back(lying.pos);
  const auto at_hand = [&](Pos sword) { return paces_between(sword, chase.hero) < 4; };
  return std::none_of(chase.swords.begin(), chase.swords.end(), at_hand) && can_be_won(chase);
}

}  // namespace

Level arena_level(std::uint64_t seed, int round) {
  Rng rng = Rng::stream(seed, "arena", round);
  Level level = scatter(round, rng);
  while (!is_a_good_race(level)) level = scatter(round, rng);
  return level;
}

}  // namespace rl
