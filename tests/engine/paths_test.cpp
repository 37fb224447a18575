#include "engine/world/paths.hpp"

#include <gtest/gtest.h>

#include "base/random.hpp"
#include "engine/world/pathfinder.hpp"

namespace rl {
namespace {

constexpr int kMaps = 100;
constexpr Size kMapSize = {17, 11};

Grid<Terrain> jumble(Rng& rng) {
  Grid<Terrain> terrain(kMapSize, Terrain::Wall);
  for (const Pos cell : terrain.bounds().grown(-1))
    terrain[cell] = rng.one_in(2) ? Terrain::Floor : rng.pick(all_of<Terrain>());
  return terrain;
}

Pos cell_inside(Rng& rng) {
  const int x = rng.between(1, kMapSize.width - 2);
  return {x, rng.between(1, kMapSize.height - 2)};
}

TEST(Paths, MatchThePlainFloodForEveryFooting) {
  Rng rng{1};
  for (int map = 0; map < kMaps; ++map) {
    const Grid<Terrain> terrain = jumble(rng);
    const Pos from = cell_inside(rng);
    const std::array avoid = {cell_inside(rng), cell_inside(rng)};
    const int limit = rng.between(1, 20);
    const auto check = [&](const Footing& footing, auto allows) {
      const auto may_step = [&](Pos cell, Dir dir) {
        EXPECT_EQ(can_step(terrain, footing, cell, dir), allows(terrain, cell, dir));
        return allows(terrain, cell, dir) && cell + dir != avoid[0] && cell + dir != avoid[1];
      };
      EXPECT_TRUE(
          distances_over(exits_over(terrain, footing), from, {.limit = limit, .avoid = avoid}) ==
          flood(kMapSize, from, may_step, limit))
          << "map " << map;
    };
    check(kWalking, can_walk);
    check(kFlying, can_fly);
    check(kPhasing, [](const Grid<Terrain>& ground, Pos cell, Dir dir) {
      const Pos to = cell + dir;
      const auto is_warded = [&](Pos place) { return kind_of(ground[place]).warded; };
      if (!ground.bounds().grown(-1).contains(to) || is_warded(to)) return false;
      const bool cuts_a_ward =
          is_diagonal(dir) && (is_warded({cell.x, to.y}) || is_warded({to.x, cell.y}));
      return !cuts_a_ward && !kind_of(ground[to]).bottomless;
    });
  }
}

TEST(Paths, StopEarlyWithEveryNearerCellCounted) {
  Rng rng{2};
  for (int map = 0; map < kMaps; ++map) {
    const Grid<Terrain> terrain = jumble(rng);
    const Pos from = cell_inside(rng);
    const Pos goal = cell_inside(rng);
    const Exits exits = exits_over(terrain, kWalking);
    const Distances all = distances_over(exits, from);
    const Distances some = distances_over(exits, from, {.until = goal});
    for (const Pos cell : terrain.bounds()) {
      if (cell != goal && all[cell] >= all[goal]) continue;
      ASSERT_EQ(some[cell], all[cell]) << "map " << map;
    }
  }
}

TEST(Paths, LeaveNoTraceInTheNextFlood) {
  Rng rng{4};
  const Grid<Terrain> terrain = jumble(rng);
  Pathfinder pathfinder;
  for (int round = 0; round < 500; ++round) {
    const Pos from = cell_inside(rng);
    const std::array avoid = {cell_inside(rng), cell_inside(rng)};
    const Bounds bounds{.limit = rng.below(12), .avoid = avoid};
    ASSERT_TRUE(pathfinder.within(terrain, kFlying, from, bounds) ==
                distances_over(exits_over(terrain, kFlying), from, bounds))
        << "round " << round;
  }
}

TEST(Paths, AimedWithinALimitGiveTheSameFirstSteps) {
  Rng rng{5};
  for (int map = 0; map < 10 * kMaps; ++map) {
    const Exits exits = exits_over(jumble(rng), kFlying);
    const Pos from = cell_inside(rng);
    const Pos goal = cell_inside(rng);
    const int limit = distance(from, goal) + rng.below(4);
    const Distances all = distances_over(exits, from, {.limit = limit});
    const Distances aimed = distances_over(exits, from, {.limit = limit, .until = goal});
    ASSERT_EQ(aimed[goal], all[goal]) << "map " << map;
    if (all[goal] == kUnreached) continue;
    for (const Dir dir : kAllDirs)
      ASSERT_EQ(aimed[goal + dir] < all[goal], all[goal + dir] < all[goal]) << "map " << map;
  }
}

TEST(Paths, AreKeptOnlyWhileTheyHold) {
  Rng rng{3};
  Grid<Terrain> terrain = jumble(rng);
  std::vector<Pos> sources(12);  // More than are kept at once.
  for (Pos& source : sources) source = cell_inside(rng);
  Pathfinder pathfinder;
  for (int round = 0; round < 2000; ++round) {
    const Pos goal = cell_inside(rng);
    if (rng.one_in(50)) terrain[goal] = rng.pick(all_of<Terrain>());
    const Footing& footing = rng.one_in(2) ? kWalking : kFlying;
    const Pos from = rng.pick(sources);
    const Distances all = distances_over(exits_over(terrain, footing), from);
    if (rng.one_in(5)) {
      ASSERT_TRUE(pathfinder.distances(terrain, footing, from) == all) << "round " << round;
    }
    const Distances& kept = pathfinder.distances(terrain, footing, from, goal);
    for (const Pos cell : terrain.bounds()) {
      if (cell != goal && all[cell] >= all[goal]) continue;
      ASSERT_EQ(kept[cell], all[cell]) << "round " << round;
    }
  }
}

TEST(Paths, OverALargeMapHoldHoweverManyAreKept) {
  Rng rng{6};
  Grid<Terrain> terrain({72, 72}, Terrain::Wall);
  terrain.fill(terrain.bounds().grown(-1), Terrain::Floor);
  Pathfinder pathfinder;
  for (int round = 0; round < 400; ++round) {
    const int source = rng.below(80);
    const Pos from{1 + source / 2, 1 + source % 2};
    const Pos goal = rng.one_in(20) ? from + Dir::East : Pos{rng.between(1, 70), 70};
    ASSERT_EQ(pathfinder.distances(terrain, kWalking, from, goal)[goal], distance(from, goal));
  }
}

}  // namespace
}  // namespace rl
