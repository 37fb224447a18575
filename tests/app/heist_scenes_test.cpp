// The screens that a whole heist adds: its houses, its tricks, its tolls and its reckonings.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <set>
#include <string>
#include <tuple>

#include "app/heist_table.hpp"
#include "protocol/heist_boons.hpp"
#include "ui/themes/decor.hpp"

namespace rl::heist_scenes_test {
namespace {

using testing::AllOf;
using testing::ContainsRegex;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

constexpr Key kEnter = {.code = Key::Code::Enter};
constexpr Size kWindows[] = {ui::kLeastWindow, {44, 30}, {80, 24}, {102, 24}, {113, 32}};

// The drawn level passes for a floor of that house, until the next command.
HeistView& move_into(HeistTable& table, GuildHouse house) {
  PlayerView& view = table.view;
  view.title.clear();
  view.chapter.reset();
  view.depth = 4;
  HeistView& heist = view.heist.value();
  heist.floors = 9;
  heist.house = house;
  heist.din = kind_of(house).din;
  heist.rating = {house, true, true, false};
  table.screens.show_turn({});
  return heist;
}

void expect_all_fits(HeistTable& table) {
  for (const Size window : kWindows) {
    table.screens.resize(window);
    EXPECT_EQ(table.screens.lines_cut(), 0) << table.text();
  }
}

std::string after_a_walk(HeistTable& table, std::u32string_view keys) {
  table.type(keys);
  for (int ticks = 0; ticks < 500; ++ticks) {
    const std::optional<Millis> due = table.screens.next_tick();
    if (!due) break;
    if (const std::optional<ui::Request> request = table.screens.tick(*due))
      table.refresh(step(table.game, std::get<Command>(*request)));
  }
  return table.text();
}

TEST(HeistHouses, EachHasItsOwnStoneInEveryTheme) {
  for (const ui::Theme* theme : ui::all_themes()) {
    HeistTable table(kCountingRoom, {.settings = {{"theme", std::string(theme->id)}}});
    std::set<std::tuple<int, int, int>> stones;
    for (const GuildHouse house : all_of<GuildHouse>()) {
      move_into(table, house);
      const Grid<Cell>& cells = table.screens.frame().cells;
      for (const Pos at : cells.bounds()) {
        if (cells[at].character != U'#') continue;
        const Color paper = cells[at].style.paper;
        stones.emplace(paper.red, paper.green, paper.blue);
        break;
      }
    }
    EXPECT_EQ(stones.size(), std::size(kGuildHouses)) << theme->id;
  }
}

TEST(HeistHouses, TheMillHasNoClockOnAnyScreen) {
  HeistTable table(kCountingRoom);
  move_into(table, GuildHouse::Mill);
  EXPECT_THAT(table.text(), AllOf(HasSubstr("Mill 4/9"), HasSubstr("Wheel")));
  table.screens.resize({113, 90});
  std::string seen = table.text();
  EXPECT_THAT(seen, AllOf(HasSubstr("The Drowned Mill, floor 4 of 9"), HasSubstr("turns in")));
  for (const std::u32string_view keys : {U"?", U"@"}) {
    EXPECT_THAT(table.type(keys), HasSubstr("The wheel drowns"));
    seen += table.text();
    table.press({.code = Key::Code::Escape});
  }
  EXPECT_THAT(seen, HasSubstr("Unseen, bloodless, 1 to sweep."));
  EXPECT_THAT(seen, Not(ContainsRegex("[Cc]lock[ .,:]")));
}

TEST(HeistHouses, AreOfferedAsCardsThatFitAndNoStepChoosesOne) {
  for (const bool shades : {false, true}) {
    HeistTable table(kCountingRoom, {.shows_shades = shades});
    move_into(table, GuildHouse::TollHouse);
    table.view.question = {.topic = "house",
                           .speaker = "The second house",
                           .text = "Which will you rob?",
                           .choices = {{.key = 'A', .label = "A mill", .id = "mill"},
                                       {.key = 'B', .label = "A belfry", .id = "belfry"}}};
    table.screens.show_turn({});
    expect_all_fits(table);
    EXPECT_THAT(table.text(), AllOf(HasSubstr("The Drowned Mill"), HasSubstr("Every noise"),
                                    HasSubstr("Its monks are blind")));
    EXPECT_THAT(table.type(U"hjkbl"), HasSubstr("Toll House → Belfry → Chandlery"));
    EXPECT_THAT(table.sent, IsEmpty());
    table.press(kEnter);
    ASSERT_EQ(table.sent.size(), 1U);
    EXPECT_EQ(std::get<Choose>(table.sent[0]).choice, 'B');
  }
}

TEST(HeistSidebar, KeepsWhoIsInSightBesideTenBoonsADebtAndTheFlame) {
  HeistTable table(kCountingRoom);
  HeistView& heist = move_into(table, GuildHouse::Chandlery);
  heist.boons.assign(kBoons, kBoons + 10);
  heist.debt = 120;
  heist.has_flame = true;
  table.view.hero.veiled = false;
  table.screens.show_turn({});
  EXPECT_THAT(table.text(), AllOf(ContainsRegex("Owed? 120"), HasSubstr("FLAME")));
  expect_all_fits(table);
  EXPECT_THAT(table.text(), AllOf(HasSubstr("porter"), HasSubstr("120 owed"),
                                  ContainsRegex("10 boons|Second wind"),
                                  HasSubstr("The First Flame"), HasSubstr("Unseen, bloodless")));
  table.screens.resize({102, 24});
  EXPECT_THAT(table.text(), HasSubstr("porter"));
}

TEST(HeistAiming, ATrickWithTargetsTakesNoOtherCell) {
  HeistTable table(kCountingRoom);
  const Pos near = table.view.hero.pos + Pos{2, 0};
  const Pos far = table.view.hero.pos + Pos{3, 3};
  table.view.heist->offers = {{.label = "Flit",
                               .command = Act{Trick::Flit},
                               .range = 3,
                               .is_lobbed = false,
                               .targets = {near, far}}};
  EXPECT_THAT(table.type(U"o"), AllOf(HasSubstr("You would land 2 cells east"), HasSubstr("flit")));
  EXPECT_THAT(table.type(U"kkk"), HasSubstr("You would land 2 cells east"));
  EXPECT_THAT(table.type(U" "), HasSubstr("You would land 3 cells"));
  EXPECT_THAT(table.type(U"l"), HasSubstr("You would land 2 cells east"));
  table.type(U"nh");
  table.press(kEnter);
  ASSERT_EQ(table.sent.size(), 1U);
  EXPECT_EQ(std::get<Act>(table.sent[0]).target, far);
}

TEST(HeistAiming, APealSoundsThroughAWallButNotBeyondItsReach) {
  HeistTable table(kCountingRoom);
  table.view.heist->offers = {
      {.label = "Peal", .command = Act{Trick::Peal}, .range = 4, .noise = 3, .is_lobbed = false}};
  EXPECT_THAT(table.type(U" cjjjj"),
              AllOf(HasSubstr("It would sound 4 cells south"), HasSubstr("out of sight")));
  EXPECT_THAT(table.type(U"j"), HasSubstr("Aim at open ground"));
  EXPECT_THAT(table.type(U"klllll"), HasSubstr("Too far"));
  table.press(kEnter);
  EXPECT_THAT(table.sent, IsEmpty());
}

TEST(HeistAiming, ALampIsHit) {
  HeistTable table("mode: heist\n*: lamp\n#>@..*#");
  EXPECT_THAT(table.type(U" tlll"),
              AllOf(HasSubstr("It would hit the lamp"), Not(HasSubstr("cannot get"))));
}

TEST(HeistLog, KeepsOnlyTheLatestWordOfWorkInHand) {
  HeistTable table("mode: heist\nlight: dark\nk: coffer, candlestick\n#>..@k#");
  table.refresh({Message{"A door slams."}});
  const std::string shown = table.type(U"lll");
  EXPECT_THAT(shown, AllOf(HasSubstr("A door slams."), HasSubstr("Still to go")));
  EXPECT_EQ(shown.find("Still to go"), shown.rfind("Still to go")) << shown;
}

TEST(HeistTravel, GoesRoundATurnstile) {
  HeistTable table(
      "mode: heist\nlight: lit\nx: turnstile\n#######\n#@.x.>#\n#.###.#\n#.....#\n#######");
  after_a_walk(table, U">");
  EXPECT_EQ(table.view.status, Status::Won);
  EXPECT_GT(table.view.turn, 6);
}

TEST(HeistTravel, StopsShortOfWaxWithABareRush) {
  HeistTable table("mode: heist\nlight: lit\ny: wax\n#@..yy.>#");
  EXPECT_THAT(after_a_walk(table, U"v>"), HasSubstr("Veil your rush first"));
  EXPECT_EQ(table.view.map[table.view.hero.pos + Dir::East], Terrain::Wax);
  after_a_walk(table, U"v>");
  EXPECT_EQ(table.view.status, Status::Won);
}

TEST(HeistTravel, ShowsATollAndLeavesItToThePlayer) {
  HeistTable table("mode: heist\nlight: lit\nx: turnstile\n#@x.>#");
  table.view.heist->steps[index_of(Dir::East)].toll = 14;
  table.screens.show_turn({});
  EXPECT_THAT(table.text(), HasSubstr("east: toll of 14 gold"));
  EXPECT_THAT(after_a_walk(table, U">"), HasSubstr("The turnstile takes 14 gold"));
  EXPECT_EQ(table.view.map[table.view.hero.pos + Dir::East], Terrain::Turnstile);
}

}  // namespace
}  // namespace rl::heist_scenes_test
