#include <gmock/gmock.h>

#include "records/storage.hpp"
#include "support/visit.hpp"

namespace rl::classic_look_test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

TEST(ClassicLook, TheSidebarHasHealthEquipmentAndKeys) {
  MemoryStorage storage;
  Visit visit(storage, {.game = {.mode = "descent", .seed = "1"}}, {110, 30});
  EXPECT_THAT(visit.screen(), AllOf(HasSubstr("Health"), HasSubstr("mace"), HasSubstr("v Veil")));
  EXPECT_THAT(visit.type("v"), HasSubstr("v Unveil"));
}

TEST(ClassicLook, CellsAreSquareOnlyWhereTheWholeDungeonFits) {
  for (const int columns : {160, 200}) {
    MemoryStorage storage;
    Visit visit(storage, {.game = {.mode = "descent", .seed = "1"}}, {columns, 40});
    EXPECT_EQ(visit.screen().find("· · ·") != std::string::npos, columns == 200) << visit.screen();
  }
}

TEST(ClassicLook, TheHelpKeyOnAClassicsRowTellsOfThatGame) {
  MemoryStorage storage;
  Visit visit(storage, {});
  EXPECT_THAT(visit.choose("Classics"), Not(HasSubstr("Phase")));
  EXPECT_THAT(visit.type("?"), AllOf(HasSubstr("Phase"), HasSubstr("Zap a wand")));
}

}  // namespace
}  // namespace rl::classic_look_test
