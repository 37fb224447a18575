#include <gmock/gmock.h>

#include "content/levels/dungeon.hpp"
#include "engine/plan.hpp"
#include "engine/stairs.hpp"
#include "modes/modes.hpp"
#include "support/pictures.hpp"

namespace rl {
namespace {

// One case per depth, so that they run in parallel.
class EveryDepth : public testing::TestWithParam<int> {};
INSTANTIATE_TEST_SUITE_P(Dungeon, EveryDepth, testing::Range(1, kDungeonDepth + 1));

TEST_P(EveryDepth, TheWayOnCanBeWalkedToForAThousandSeeds) {
  for (int seed = 0; seed < 1000; ++seed) {
    const Level level = dungeon_level(seed, GetParam());
    ASSERT_NE(walking_distances(level, level.start)[level.exit], kUnreached) << plan_of(level);
    ASSERT_NE(level.start, level.exit);
  }
}

TEST(Dungeon, ALevelDoesNotDependOnHowTheOnesAboveWerePlayed) {
  Game idle = new_game(descent_mode(), 5);
  Game busy = idle;
  play(busy, "hjkl....llll");
  enter_level(idle, 2);
  enter_level(busy, 2);
  EXPECT_EQ(plan_of(idle.level), plan_of(busy.level));
  EXPECT_NE(plan_of(idle.level), plan_of(dungeon_level(6, 2)));
}

}  // namespace
}  // namespace rl
