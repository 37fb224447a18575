#include <gmock/gmock.h>

#include <algorithm>
#include <string>

#include "heist_table.hpp"

namespace rl::motion_test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

constexpr std::string_view kYard = R"(mode: heist
light: lit
q: porter, asleep
########
#......#
#.@q..>#
#......#
########
)";

// Every frame of what follows, one after another.
std::string frames_after(HeistTable& table, const Events& events) {
  table.screens.show_turn(events);
  std::string frames;
  for (ui::Millis now = 0; const auto due = table.screens.next_tick();) {
    now = std::max(now, *due);
    table.screens.tick(now);
    frames += table.text();
  }
  return frames;
}

TEST(Figures, AddUpEachSidesWoundsAndThenGo) {
  HeistTable table(kYard);
  const Pos hero = table.view.hero.pos;
  const Events fight = {Wound{hero + Dir::East, 7}, Wound{hero, 2, true}, Wound{hero, 3, true}};
  EXPECT_THAT(frames_after(table, fight), HasSubstr("-5-7"));
  EXPECT_THAT(table.text(), AllOf(Not(HasSubstr("-5")), Not(HasSubstr("-7"))));
}

TEST(Figures, TellOfGoldUntilAKeyIsPressed) {
  HeistTable table(kYard);
  table.screens.show_turn({GoldEvent{.amount = 35}});
  table.screens.tick(0);
  table.screens.tick(50);
  EXPECT_THAT(table.text(), HasSubstr("+35"));
  EXPECT_THAT(table.type(U"~"), Not(HasSubstr("+35")));
}

TEST(Figures, AreLeftOutWithReducedMotion) {
  HeistTable table(kYard, {.reduced_motion = true});
  EXPECT_EQ(frames_after(table, {Wound{table.view.hero.pos, 2, true}}), "");
}

}  // namespace
}  // namespace rl::motion_test
