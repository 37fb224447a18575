#include <algorithm>
#include <set>

#include <gmock/gmock.h>

#include "base/flood.hpp"
#include "engine/actions/stairs.hpp"
#include "engine/state/invariants.hpp"
#include "engine/step.hpp"
#include "engine/view/view_of.hpp"
#include "modes/heist/floors/floors.hpp"
#include "modes/heist/heist.hpp"
#include "modes/heist/kinds.hpp"
#include "modes/heist/peoples.hpp"
#include "modes/heist/watching.hpp"
#include "support/sweep.hpp"

namespace rl::heist::floors_test {
namespace {

using testing::AllOf;
using testing::Ge;
using testing::Le;

using Map = Grid<Terrain>;

Distances walk_from(const Map& map, Pos source, Pos barred = {}) {
  return flood(map.size(), source,
               [&](Pos from, Dir dir) { return from + dir != barred && can_walk(map, from, dir); });
}

int count_of(const Level& level, std::string_view id) {
  return static_cast<int>(std::ranges::count_if(
      level.monsters, [&](const Monster& monster) { return monster.kind->id == id; }));
}

// With every lock open whose key is carried by someone who can be walked up to.
Map with_keys_used(const Level& level) {
  const Distances steps = walk_from(level.terrain, level.start);
  Map map = level.terrain;
  for (const Monster& monster : level.monsters) {
    for (const Lock& lock : level.locks) {
      if (steps[monster.pos] != kUnreached &&
          std::ranges::count(monster.pack, lock.key, &Item::kind) > 0)
        map[lock.pos] = Terrain::Door;
    }
  }
  return map;
}

std::vector<Pos> prizes_of(const Level& level) {
  std::vector<Pos> cells;
  for (const FloorItem& lying : level.items) {
    if (lying.item.kind->prize) cells.push_back(lying.pos);
  }
  return cells;
}

void check_shell(const Level& level) {
  ASSERT_EQ(level.terrain.size(), (Size{40, 20}));
  for (const Pos cell : level.terrain.bounds()) {
    ASSERT_TRUE(inside_of(level).contains(cell) || level.terrain[cell] == Terrain::Wall);
    ASSERT_FALSE(level.lamplit[cell]);
  }
}

void check_stairs(const Level& level, int depth) {
  EXPECT_EQ(level.terrain[level.exit], Terrain::StairsDown);
  EXPECT_THAT(walk_from(with_keys_used(level), level.start)[level.exit], AllOf(Ge(20), Le(120)));
  EXPECT_EQ(walk_from(level.terrain, level.start)[level.exit] != kUnreached, depth < kFloors);
  const Distances phasing = flood(level.terrain.size(), level.start, [&](Pos from, Dir dir) {
    return inside_of(level).contains(from + dir) && !kind_of(level.terrain[from + dir]).warded;
  });
  EXPECT_EQ(phasing[level.exit] != kUnreached, depth < kFloors);
}

// Only a cell on a shortest way can be on every way.
void check_two_ways_to_prize(const Level& level) {
  ASSERT_EQ(prizes_of(level).size(), 1U);
  const Pos prize = prizes_of(level).front();
  const Map map = with_keys_used(level);
  const Distances out = walk_from(map, level.start);
  const Distances back = walk_from(map, prize);
  const Distances first_room = rooms_round(level, std::span(&level.start, 1));
  std::set<int> tried = {out[prize]};
  for (const Pos cell : inside_of(level)) {
    if (out[cell] + back[cell] != out[prize] || first_room[cell] != kUnreached ||
        !tried.insert(out[cell]).second)
      continue;
    EXPECT_NE(walk_from(map, level.start, cell)[prize], kUnreached) << cell.x << "," << cell.y;
  }
}

void check_loot(const Level& level) {
  const Distances steps = walk_from(level.terrain, level.start);
  int gold = 0;
  for (const FloorItem& lying : level.items) {
    const auto is_reached = [&](Dir dir) { return steps[lying.pos + dir] != kUnreached; };
    EXPECT_TRUE(level.terrain[lying.pos] == Terrain::Coffer
                    ? std::ranges::any_of(kAllDirs, is_reached)
                    : steps[lying.pos] != kUnreached)
        << lying.item.kind->id;
    if (lying.item.kind->category == Category::Gold && !lying.item.kind->prize)
      gold += gold_in(lying.item);
  }
  EXPECT_THAT(gold, AllOf(Ge(110), Le(180)));
}

void check_rounds(const Level& level) {
  const auto can_go = [&](Pos from, Dir dir) {
    const Monster* other = monster_at(level, from + dir);
    return can_walk(level.terrain, from, dir) && level.terrain[from + dir] != Terrain::Curtain &&
           (other == nullptr || !has(*other, Condition::Asleep));
  };
  for (const Monster& monster : level.monsters) {
    if (monster.duty != Duty::Patrol) continue;
    EXPECT_THAT(monster.route.size(), AllOf(Ge(2U), Le(4U)));
    const Distances steps = flood(level.terrain.size(), monster.pos, can_go);
    for (const Pos stop : monster.route) EXPECT_LE(steps[stop], 22) << monster.kind->id;
  }
}

void check_people(const Level& level, int depth) {
  for (const char* id : {"watchman", "porter", "lurker"}) EXPECT_GE(count_of(level, id), 2) << id;
  for (const char* id : {"hound", "arbalest", "moths", "gaunt"})
    EXPECT_EQ(count_of(level, id), depth > 1 ? 1 : 0) << id;
  EXPECT_EQ(count_of(level, "tollmaster"), depth == kFloors ? 1 : 0);
}

bool is_marked_near_hero(const Game& game) {
  const HeistView view = view_of(game).heist.value_or(HeistView{});
  const auto is_near = [&](Pos cell) { return distance(cell, game.hero.pos) <= 1; };
  return std::ranges::any_of(view.watched, is_near) ||
         std::ranges::any_of(view.threatened, is_near);
}

Game arrived_on(int seed, int depth) {
  Game game = new_game(heist_rules(), seed);
  if (depth > 1) enter_level(game, depth);
  return game;
}

void check_quiet_arrival(Game& game) {
  EXPECT_FALSE(broken_invariant(game));
  for (int turn = 0; turn < 5; ++turn) {
    EXPECT_FALSE(is_marked_near_hero(game));
    step(game, Wait{});
    EXPECT_TRUE(std::ranges::all_of(game.level.monsters, is_calm));
  }
}

// A piece with a flaw would never be used, and nothing else would tell.
TEST(HeistSetPieces, HaveNoGroundThatIsShutOff) {
  const std::span pieces = std::span(heist_content().levels).subspan(1);
  ASSERT_GE(pieces.size(), 14U);
  int number = 0;
  for (const level_file::Blueprint& piece : pieces) {
    Rng rng;
    Level level = level_file::drawn_level(piece, {}, heist_rules().content, rng);
    for (const Lock& lock : level.locks) level.terrain[lock.pos] = Terrain::OpenGate;
    const Distances steps = walk_from(level.terrain, level.start);
    ++number;
    for (const Pos cell : inside_of(level)) {
      EXPECT_EQ(steps[cell] != kUnreached, is_ground(level.terrain[cell]))
          << heist_content().story.chapters[number].name;
    }
  }
}

class HeistFloor : public testing::TestWithParam<int> {};

TEST_P(HeistFloor, CanBeRobbedAndLeftAndIsEnteredUnseen) {
  const int depth = GetParam();
  for (int seed = 0; seed < seeds_to_sweep(3334, 12) && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    Game game = arrived_on(seed, depth);
    check_shell(game.level);
    check_stairs(game.level, depth);
    check_two_ways_to_prize(game.level);
    check_loot(game.level);
    check_rounds(game.level);
    check_people(game.level, depth);
    check_quiet_arrival(game);
  }
}

// By the rules themselves, and with no other walker, since one who is jostled may skip a stop.
// True if he sees the prize on the way.
bool check_round_is_walked(Game game, const Monster& walker) {
  std::erase_if(game.level.monsters, [&](const Monster& other) {
    return other.pos != walker.pos && !has(other, Condition::Asleep);
  });
  const Pos prize = prizes_of(game.level).front();
  const Monster* self = monster_at(game.level, walker.pos);
  std::vector<Pos> stops = walker.route;
  bool sees_prize = false;
  for (int turn = 0; turn < 70 && !stops.empty(); ++turn) {
    step(game, Wait{});
    if (self->pos == stops.front()) stops.erase(stops.begin());
    sees_prize = sees_prize || std::ranges::count(cells_seen_by(game, *self), prize) > 0;
  }
  EXPECT_TRUE(stops.empty()) << walker.kind->id;
  return sees_prize;
}

TEST_P(HeistFloor, EachRoundIsWalkedAndOneLooksInOnThePrize) {
  for (int seed = 0; seed < seeds_to_sweep(50, 3) && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    const Game game = arrived_on(seed, GetParam());
    bool is_prize_seen = false;
    for (const Monster& monster : game.level.monsters) {
      if (!monster.route.empty() && check_round_is_walked(game, monster)) is_prize_seen = true;
    }
    EXPECT_TRUE(is_prize_seen);
  }
}

TEST(HeistRounds, TwoWhoWantOneDoorTakeTurns) {
  Game game = arrived_on(1, 1);
  Level& level = game.level;
  level.terrain.fill(inside_of(level), Terrain::Floor);
  level.terrain.fill({20, 1, 1, 18}, Terrain::Wall);
  level.terrain[Pos{20, 10}] = Terrain::Door;
  level.monsters.clear();
  game.hero.pos = {38, 1};
  for (const Pos cell : {Pos{21, 10}, Pos{22, 11}}) {
    level.monsters.push_back(make_monster(monster_kind(heist_rules(), "watchman"), cell, game.rng));
    level.monsters.back().route = {{2, 10}, {2, 15}};
  }
  for (int turn = 0; turn < 12; ++turn) step(game, Wait{});
  for (const Monster& monster : level.monsters) EXPECT_LT(monster.pos.x, 20);
}

TEST_P(HeistFloor, TheDirectWayIsWatchedByTwoOrMore) {
  for (int seed = 0; seed < seeds_to_sweep(50, 3) && !HasFailure(); ++seed) {
    Game game = arrived_on(seed, GetParam());
    Map map = game.level.terrain;
    for (const Lock& lock : game.level.locks) {
      if (map[lock.pos] == Terrain::Gate) map[lock.pos] = Terrain::OpenGate;
    }
    const Distances out = walk_from(map, game.level.start);
    const Distances back = walk_from(map, game.level.exit);
    const auto is_on_way = [&](Pos cell) { return out[cell] + back[cell] == out[game.level.exit]; };
    std::set<const Monster*> watchers;
    for (int turn = 0; turn < 60; ++turn) {
      step(game, Wait{});
      for (const Monster& monster : game.level.monsters) {
        if (std::ranges::any_of(cells_seen_by(game, monster), is_on_way)) watchers.insert(&monster);
      }
    }
    EXPECT_GE(watchers.size(), 2U) << "seed " << seed;
  }
}

TEST_P(HeistFloor, DependsOnTheSeedAlone) {
  const Level level = build_floor(heist_rules(), 7, GetParam());
  EXPECT_TRUE(level.terrain == build_floor(heist_rules(), 7, GetParam()).terrain);
  EXPECT_FALSE(level.terrain == build_floor(heist_rules(), 8, GetParam()).terrain);
}

INSTANTIATE_TEST_SUITE_P(TollHouse, HeistFloor, testing::Range(1, kFloors + 1));

}  // namespace
}  // namespace rl::heist::floors_test
