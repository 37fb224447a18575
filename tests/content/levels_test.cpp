#include <gmock/gmock.h>

#include <set>

#include "content/levels/dungeon.hpp"
#include "content/levels/hunt_and_kill.hpp"
#include "content/levels/level_kinds.hpp"
#include "content/levels/place_monsters.hpp"
#include "content/levels/vaults.hpp"
#include "engine/actions/stairs.hpp"
#include "engine/state/invariants.hpp"
#include "engine/view/map_dump.hpp"
#include "engine/world/phasing.hpp"
#include "modes/classics.hpp"
#include "support/pictures.hpp"
#include "support/sweep.hpp"

namespace rl {
namespace {

// With no step onto a trap or a rooted monster.
Distances safe_distances(Level level) {
  for (const Trap& trap : level.traps) level.terrain[trap.pos] = Terrain::Wall;
  for (const Monster& monster : level.monsters) {
    if (has(monster, Trait::Rooted)) level.terrain[monster.pos] = Terrain::Wall;
  }
  return walking_distances(level, level.start);
}

void expect_way_on(const Level& level, const Distances& walked, int depth) {
  const int steps = walked[level.exit];
  EXPECT_NE(steps, kUnreached);
  EXPECT_GE(steps, 20);
  const bool last = depth == kDungeonDepth;
  EXPECT_EQ(level.terrain[level.start], last ? Terrain::StairsUp : Terrain::Floor);
  EXPECT_EQ(level.terrain[level.exit], last ? Terrain::Floor : Terrain::StairsDown);
}

void expect_all_but_vaults_joined(Level level) {
  for (const Pos cell : inside_of(level)) {
    if (level.terrain[cell] == Terrain::SecretDoor) level.terrain[cell] = Terrain::Door;
  }
  for (const Vault& vault : level.vaults) level.terrain.fill(vault.floor, Terrain::Wall);
  const Distances steps = walking_distances(level, level.start);
  const Rect inside = inside_of(level);
  for (const Pos cell : steps.bounds()) {
    const Terrain terrain = level.terrain[cell];
    if (terrain == Terrain::Wall) continue;
    if (!inside.contains(cell)) FAIL() << "a gap in the outer wall";
    if (steps[cell] == kUnreached && is_ground(terrain)) FAIL() << "ground that is cut off";
  }
}

void expect_fair_stock(const Level& level, int depth) {
  for (const FloorItem& lying : level.items) EXPECT_TRUE(is_ground(level.terrain[lying.pos]));
  const int strays = depth < 5 ? 0 : 2;
  EXPECT_THAT(std::ssize(level.monsters),
              testing::AllOf(testing::Ge(4 + depth / 3), testing::Le(10 + depth / 3 + strays)));
  for (const Monster& monster : level.monsters) {
    EXPECT_TRUE(is_ground(level.terrain[monster.pos]));
    if (has(monster, Trait::Trades)) continue;
    EXPECT_GT(distance(monster.pos, level.start), kSafeRadius);
  }
}

void expect_sealed_with_gold(const Level& level, const Rect& floor) {
  for (const Pos cell : floor.grown(1)) {
    EXPECT_EQ(level.terrain[cell], floor.contains(cell) ? Terrain::Floor : Terrain::Wall);
  }
  EXPECT_TRUE(std::any_of(level.items.begin(), level.items.end(), [&](const FloorItem& lying) {
    return floor.contains(lying.pos) && lying.item.kind->category == Category::Gold;
  }));
}

// Cells of rock on the shortest way from ground that can be walked to.
int rock_before(const Level& level, const Distances& walked, const Rect& floor) {
  const Rect near = floor.grown(kThickestVaultWall + 1).overlap(inside_of(level));
  int least = kUnreached;
  for (const Pos outside : near) {
    if (walked[outside] == kUnreached) continue;
    for (const Pos inside : floor) least = std::min(least, distance(outside, inside) - 1);
  }
  return least;
}

// One case per depth, so that they run in parallel.
class EveryDepth : public testing::TestWithParam<int> {};
INSTANTIATE_TEST_SUITE_P(Dungeon, EveryDepth, testing::Range(1, kDungeonDepth + 1));

TEST_P(EveryDepth, IsFairForAThousandSeeds) {
  const Hero novice = new_game(descent_rules(), 1).hero;
  int vaults = 0;
  for (int seed = 0; seed < seeds_to_sweep(1000); ++seed) {
    const Level level = descent_rules().level_at(seed, GetParam());
    const Distances walked = safe_distances(level);
    expect_way_on(level, walked, GetParam());
    expect_all_but_vaults_joined(level);
    expect_fair_stock(level, GetParam());
    for (const Vault& vault : level.vaults) {
      ++vaults;
      expect_sealed_with_gold(level, vault.floor);
      const int rock = rock_before(level, walked, vault.floor);
      EXPECT_LE(rock, kThickestVaultWall);
      EXPECT_LT(2 * rock * phasing_toll(novice), novice.hp);
    }
    ASSERT_FALSE(HasFailure()) << "seed " << seed << '\n' << map_dump_of(level);
  }
  // Nine levels in ten try for one, and a few of those have no rock to spare.
  EXPECT_GT(vaults, kFullSweep ? 800 : 15);
}

TEST(Dungeon, EveryGameMeetsEveryKindAndNoneForLong) {
  std::set<std::string> third_levels;
  for (int seed = 0; seed < 30; ++seed) {
    Game game = new_game(descent_rules(), seed);
    std::multiset<std::string> met;
    for (int depth = 1; depth <= kDungeonDepth; ++depth) {
      enter_level(game, depth);
      ASSERT_FALSE(broken_invariant(game).has_value());
      met.insert(game.level.scenery.name);
      if (depth == 3) third_levels.insert(game.level.scenery.name);
    }
    for (const LevelKind& kind : level_kinds()) {
      EXPECT_THAT(met.count(std::string(kind.name)), testing::AnyOf(1U, 2U, 3U)) << kind.name;
    }
  }
  EXPECT_EQ(third_levels.size(), 5U);
}

TEST(Dungeon, ThePedlarKeepsALitRoomAndThreeUncursedWares) {
  for (int seed = 0; seed < seeds_to_sweep(200); ++seed) {
    const Level level = descent_rules().level_at(seed, 2 + 3 * (seed % 8));
    const auto pedlar = std::find_if(level.monsters.begin(), level.monsters.end(),
                                     [](const Monster& one) { return has(one, Trait::Trades); });
    ASSERT_NE(pedlar, level.monsters.end()) << seed;
    EXPECT_TRUE(level.lamplit[pedlar->pos]);
    EXPECT_THAT(pedlar->pack, testing::SizeIs(3));
    EXPECT_THAT(pedlar->pack, testing::Each(testing::Field(&Item::cursed, false)));
  }
}

TEST(Dungeon, TheAmuletLiesOnALevelThatCannotBeFallenFrom) {
  for (int seed = 0; seed < seeds_to_sweep(100); ++seed) {
    const Level level = descent_rules().level_at(seed, kDungeonDepth);
    ASSERT_NE(item_at(level, level.exit), nullptr);
    EXPECT_EQ(item_at(level, level.exit)->item.kind->category, Category::Amulet);
    for (const Pos cell : inside_of(level)) ASSERT_NE(level.terrain[cell], Terrain::Chasm);
    for (const Trap& trap : level.traps) EXPECT_NE(trap.kind->id, "trapdoor");
  }
}

TEST(HuntAndKill, CarvesOneTreeRoundWhatIsAlreadyDug) {
  const Rect room{5, 3, 5, 3};
  for (int seed = 0; seed < 50; ++seed) {
    Level level = solid_level({17, 11});
    level.terrain.fill(room, Terrain::Floor);
    Rng rng = Rng::stream(seed, "maze");
    const std::vector<Pos> order = carve_maze(level.terrain, rng);

    constexpr int kJunctions = 8 * 5 - 3 * 2;
    EXPECT_EQ(std::ssize(order), 2 * kJunctions - 1);  // A tree has one link fewer.
    const Distances steps = walking_distances(level, order.front());
    for (const Pos cell : order) {
      EXPECT_NE(steps[cell], kUnreached);
      EXPECT_FALSE(room.grown(1).contains(cell));
    }
  }
}

TEST(Dungeon, ALevelDoesNotDependOnHowTheOnesAboveWerePlayed) {
  Game idle = new_game(descent_rules(), 5);
  Game busy = idle;
  play(busy, "hjkl....llll");
  enter_level(idle, 2);
  enter_level(busy, 2);
  EXPECT_EQ(map_dump_of(idle.level), map_dump_of(busy.level));
  EXPECT_NE(map_dump_of(idle.level), map_dump_of(descent_rules().level_at(6, 2)));
}

}  // namespace
}  // namespace rl
