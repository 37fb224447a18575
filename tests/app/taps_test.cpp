#include <gtest/gtest.h>

#include "heist_table.hpp"

namespace rl::taps_test {
namespace {

constexpr std::string_view kStoreroom = R"(mode: heist
light: lit
P: the day's takings
##############
#............#
#.@.....$....#
#............#
#....P......>#
##############
)";

Pos end_of_walk(Pos tapped, bool touch = true) {
  HeistTable table(kStoreroom, {.reduced_motion = true, .touch = touch});
  const Grid<Cell>& cells = table.screens.frame().cells;
  const Pos gap = tapped - table.view.hero.pos;
  Pos at;
  for (const Pos cell : cells.bounds()) {
    if (cells[cell].character == U'@') at = cell + Pos{2 * gap.x, gap.y};
  }
  table.press({.code = Key::Code::Click, .at = at});
  for (ui::Millis now = 0; now < 1000; now += 5) {
    if (const auto request = table.screens.tick(now))
      table.refresh(step(table.game, std::get<Command>(*request)));
  }
  return table.view.hero.pos;
}

TEST(Taps, BesideLootGoToItButAClickDoesNot) {
  EXPECT_EQ(end_of_walk({7, 1}), (Pos{8, 2}));
  EXPECT_EQ(end_of_walk({7, 1}, false), (Pos{7, 1}));
}

TEST(Taps, OnAWallGoToTheFloorBesideIt) { EXPECT_EQ(end_of_walk({5, 0}), (Pos{5, 1})); }

TEST(Taps, AreTakenAsTheyFallBesideTheHeroThePrizeAndAnAuthorsExit) {
  for (const Pos cell : {Pos{3, 1}, Pos{5, 3}, Pos{11, 4}}) EXPECT_EQ(end_of_walk(cell), cell);
}

}  // namespace
}  // namespace rl::taps_test
