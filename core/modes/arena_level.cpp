#include "modes/arena_level.hpp"

#include <cstdlib>
#include <utility>

namespace rl {
namespace {

constexpr Size kArenaSize{20, 20};
constexpr Rect kFloor{1, 1, kArenaSize.width - 2, kArenaSize.height - 2};
constexpr std::size_t kSwords = 5;
constexpr int kShortestDash = 4;
constexpr int kHeadStart = 4;
constexpr int kMostWinningSwords = 2;
constexpr int kTriesForASword = 30;

// Moves for the hero, who cannot go diagonally.
int paces_between(Pos a, Pos b) { return std::abs(a.x - b.x) + std::abs(a.y - b.y); }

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

  // Runs for a sword, then waits there for a monster. False if the hero dies.
  bool kill_with(Pos sword) {
    while (hero != sword && !monsters.empty()) {
      const Pos gap = sword - hero;
      if (!advance(hero + (gap.x != 0 ? Pos{sign(gap.x), 0} : Pos{0, sign(gap.y)}))) return false;
    }
    while (armed && !monsters.empty()) {
      if (!advance(hero)) return false;
    }
    return true;
  }
};

bool wins_by_way_of(Chase chase, Pos sword) {
  if (sword == chase.hero || !chase.kill_with(sword)) return false;
  return chase.monsters.empty() ||
         std::any_of(chase.swords.begin(), chase.swords.end(),
                     [&](Pos next) { return wins_by_way_of(chase, next); });
}

// Neither a monster nor a sword is at hand, and most swords are the wrong one to run for.
bool is_a_good_race(const Chase& chase) {
  for (const Pos monster : chase.monsters) {
    if (distance(monster, chase.hero) < kHeadStart) return false;
  }
  int winning = 0;
  for (const Pos sword : chase.swords) {
    if (paces_between(sword, chase.hero) < kShortestDash) return false;
    if (wins_by_way_of(chase, sword)) ++winning;
  }
  return winning >= 1 && winning <= kMostWinningSwords;
}

Pos empty_cell(const Chase& chase, Rng& rng) {
  while (true) {
    const int x = rng.between(kFloor.x, kFloor.right());
    const Pos cell{x, rng.between(kFloor.y, kFloor.bottom())};
    const auto is_in = [&](const std::vector<Pos>& cells) {
      return std::find(cells.begin(), cells.end(), cell) != cells.end();
    };
    if (cell != chase.hero && !is_in(chase.monsters) && !is_in(chase.swords)) return cell;
  }
}

// Swords strewn blindly would almost never beat five monsters. So the round is rehearsed, and each
// sword is put, if a few tries allow, where the hero could get to it after the last kill.
Chase scatter(int round, Rng& rng) {
  Chase chase;
  chase.hero = empty_cell(chase, rng);
  for (int i = 0; i < round; ++i) chase.monsters.push_back(empty_cell(chase, rng));
  Chase rehearsal = chase;
  for (int tries = 0; chase.swords.size() < kSwords; ++tries) {
    const Pos sword = empty_cell(chase, rng);
    Chase trial = rehearsal;
    trial.swords = {sword};
    if (trial.kill_with(sword)) {
      rehearsal = trial;
    } else if (tries < kTriesForASword * round) {
      continue;
    }
    chase.swords.push_back(sword);
  }
  return chase;
}

}  // namespace

Level arena_level(const Ruleset& /*rules*/, std::uint64_t seed, int round) {
  Rng rng = Rng::stream(seed, "arena", round);
  Chase chase = scatter(round, rng);
  while (!is_a_good_race(chase)) chase = scatter(round, rng);

  Level level = solid_level(kArenaSize);
  level.scenery.stone = Hue::Teal;
  level.terrain.fill(kFloor, Terrain::Floor);
  level.start = level.exit = chase.hero;
  for (const Pos cell : chase.swords) level.items.push_back({{kArenaItems}, cell});
  for (const Pos cell : chase.monsters) {
    Monster& monster = level.monsters.emplace_back(make_monster(kArenaMonsters[0], cell, rng));
    monster.hp = monster.max_hp = 1;
  }
  return level;
}

}  // namespace rl
