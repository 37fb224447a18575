// The screens of a heist show what its rules promise, and spend nothing by accident.
#include <fmt/format.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>

#include "app/heist_table.hpp"
#include "protocol/earshot.hpp"

namespace rl {
namespace {

using testing::AllOf;
using testing::ContainsRegex;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

constexpr Key kEnterKey = {.code = Key::Code::Enter};
constexpr Key kEscapeKey = {.code = Key::Code::Escape};

// The first place where these characters stand side by side.
Pos place_showing(HeistTable& table, std::u32string_view text) {
  const Grid<Cell>& cells = table.screens.frame().cells;
  for (const Pos at : cells.bounds()) {
    const std::span<const Cell> rest = cells.row(at.y).subspan(at.x);
    if (rest.size() >= text.size() &&
        std::ranges::equal(rest.first(text.size()), text, {}, &Cell::character))
      return at;
  }
  ADD_FAILURE() << table.text();
  return {};
}

Pos place_of_cell(HeistTable& table, Pos cell) {
  const Pos gap = cell - table.view.hero.pos;
  return place_showing(table, U"@") + Pos{2 * gap.x, gap.y};
}

// Row by row.
std::vector<Pos> cells_marked_with(HeistTable& table, char32_t mark) {
  const Pos corner = place_of_cell(table, {});
  std::vector<Pos> marked;
  for (const Pos cell : table.view.map.bounds()) {
    const Pos at = corner + Pos{2 * cell.x + 1, cell.y};
    if (table.screens.frame().cells[at].character == mark) marked.push_back(cell);
  }
  return marked;
}

std::string click_at(HeistTable& table, Pos at) {
  return table.press({.code = Key::Code::Click, .at = at});
}

std::vector<std::string> labels_of_buttons(HeistTable& table) {
  std::vector<std::string> labels;
  for (const ui::Button& button : table.screens.buttons()) {
    if (!button.pad) labels.push_back(button.label);
  }
  return labels;
}

void expect_marks_shown(HeistTable& table) {
  const HeistView heist = table.view.heist.value();
  std::vector<Pos> threatened = heist.threatened;
  std::vector<Pos> watched = heist.watched;
  const auto is_taken = [&](Pos cell) { return thing_at(cell, table.view.monsters) != nullptr; };
  std::erase_if(watched, [&](Pos cell) {
    return is_taken(cell) || std::ranges::count(threatened, cell) > 0;
  });
  std::erase_if(threatened, is_taken);
  EXPECT_EQ(cells_marked_with(table, U'/'), watched) << table.text();
  EXPECT_EQ(cells_marked_with(table, U'X'), threatened) << table.text();
}

TEST(HeistMap, MarksJustTheWatchedAndThreatenedCellsInEveryTheme) {
  for (const ui::Theme* theme : ui::all_themes()) {
    for (const bool ascii : {false, true}) {
      HeistTable table(kCountingRoom,
                       {.settings = {{"theme", std::string(theme->id)}}, .ascii = ascii});
      table.type(U"v");
      std::string seen;
      for (int turn = 0; turn < 40 && table.game.hero.hp == table.game.hero.max_hp; ++turn) {
        expect_marks_shown(table);
        seen += table.text();
        table.type(U".");
      }
      EXPECT_THAT(seen, AllOf(HasSubstr("@/"), HasSubstr("WATCHED: move!"), HasSubstr("p?"),
                              HasSubstr("p!"), HasSubstr("@X"), HasSubstr("THREATENED: move!")));
    }
  }
}

TEST(HeistMap, ShowsFacingWhatIsHeardThePrizeAndTheStairsInAscii) {
  HeistTable table(kCountingRoom, {.ascii = true});
  monster_at(table.game.level, table.view.monsters.front().pos)->heading = Dir::NorthEast;
  table.refresh();
  EXPECT_THAT(table.text(),
              AllOf(HasSubstr("p9"), HasSubstr("))"), HasSubstr("$$"), HasSubstr(">>")));
}

TEST(HeistMap, KeepsItsCellsSquareInTheLeastWindow) {
  HeistTable table(kCountingRoom);
  table.screens.resize(ui::kLeastWindow);
  EXPECT_EQ(place_showing(table, U"¤") - place_showing(table, U"@"), (Pos{2, -1}));
}

TEST(HeistNoise, ACoinIsShownBeforeItIsMadeAndRipplesAfterwards) {
  HeistTable table(kCountingRoom);
  EXPECT_THAT(table.type(U" t"), HasSubstr("would hear it"));
  EXPECT_THAT(table.sent, IsEmpty());
  const int reach =
      std::ranges::find(table.view.heist->offers, "Toss a coin", &Offer::label)->noise;
  const Grid<std::int8_t> volumes = earshot(table.view.map, table.view.monsters.front().pos, reach);
  const std::vector<Pos> marked = cells_marked_with(table, U'\'');
  EXPECT_GT(marked.size(), 10U);
  for (const Pos cell : marked) EXPECT_GE(volumes[cell], 0);

  const std::string still = table.press(kEnterKey);
  EXPECT_THAT(still, HasSubstr("The coin rings"));
  table.screens.tick(0);
  table.screens.tick(50);
  EXPECT_NE(table.text(), still);
  table.type(U".");
  EXPECT_EQ(table.sent.size(), 2U) << "The ripple holds up no key.";
}

TEST(HeistNoise, HasNoRippleUnderReducedMotion) {
  HeistTable table(kCountingRoom, {.reduced_motion = true});
  EXPECT_THAT(table.type(U" tt"), HasSubstr("The coin rings"));
  EXPECT_FALSE(table.screens.next_tick());
}

TEST(HeistNoise, TheLineUnderTheMapGivesThePursesShare) {
  HeistTable table(kCountingRoom);
  table.game.hero.gold = 110;
  table.refresh();
  EXPECT_THAT(table.text(), HasSubstr(fmt::format("(purse {})", table.view.heist->clink)));
  EXPECT_THAT(cells_marked_with(table, U'\''), Not(IsEmpty()));
}

TEST(HeistOffers, ACoinIsAimedByTwoTapsAndKeepsItsLetter) {
  HeistTable table(kCountingRoom, {.touch = true});
  EXPECT_THAT(labels_of_buttons(table), ElementsAre("Menu", "Act", "Explore", "Unveil"));
  const Pos target = table.view.hero.pos + Pos{3, 1};
  const Pos place = place_of_cell(table, target);
  table.type(U" ");
  EXPECT_THAT(click_at(table, place_showing(table, U"Toss a coin")), HasSubstr("It would land"));
  EXPECT_THAT(click_at(table, place + Dir::East), HasSubstr("It would land 3 cells "));
  EXPECT_THAT(table.sent, IsEmpty());
  click_at(table, place);
  ASSERT_EQ(table.sent.size(), 1U);
  EXPECT_EQ(std::get<Act>(table.sent[0]).target, target);

  table.game.hero.gold = 0;
  table.refresh();
  EXPECT_THAT(table.type(U" t"), Not(HasSubstr("Toss")));
  EXPECT_THAT(table.type(U"f"), HasSubstr("flares white"));
}

TEST(HeistOffers, TheClassicCommandsAreNotListed) {
  HeistTable table(kCountingRoom);
  table.screens.resize({80, 60});
  const std::string listed = table.press(kEnterKey);
  EXPECT_THAT(listed, HasSubstr("Act"));
  for (const char* word : {"Rest", "Search", "Fire", "Zap", "Wield", "ring", "Discov", "Go up"})
    EXPECT_THAT(listed, Not(HasSubstr(word)));
}

TEST(HeistHints, NameTheKeysStayAWhileAndAreKept) {
  HeistTable table(kCountingRoom);
  table.refresh({Message{"Try [act], or [veil].", Tone::Hint}});
  EXPECT_THAT(table.type(U"vv"), HasSubstr("Try [Space], or [v]."));
  EXPECT_THAT(table.type(U"~~~~"), Not(HasSubstr("Try [Space]")));
  EXPECT_THAT(table.type(U"m"), HasSubstr("Try [Space], or [v]."));
}

TEST(HeistLog, ReadsInOrderSaysWhatIsNewAndLetsTheOldGo) {
  HeistTable table("mode: heist\n#@....>#");
  table.refresh({Message{"First."}, Message{"Second."}});
  EXPECT_THAT(table.text(), HasSubstr("NOW: First. Second."));
  EXPECT_THAT(table.type(U".."), AllOf(HasSubstr("2 turns ago: First."), Not(HasSubstr("NOW"))));
  table.refresh({Message{"Third."}});
  EXPECT_THAT(table.text(), HasSubstr("2 turns ago: First. Second.\n NOW: Third."));
  EXPECT_THAT(table.type(U"...."),
              AllOf(Not(HasSubstr("First.")), HasSubstr("4 turns ago: Third.")));
  EXPECT_THAT(table.type(U"m"), HasSubstr("6 turns ago: First."));
}

TEST(HeistMap, TellsLightAndThePrizeUnderMarks) {
  HeistTable table(kCountingRoom);
  HeistView& heist = table.view.heist.value();
  const Pos lit = {3, 2};
  const Pos dark = {4, 2};
  table.view.sight[dark].light.band = 0;
  heist.watched = {lit, dark, heist.prize_at.value()};
  table.screens.show_turn({});
  EXPECT_THAT(table.text(), AllOf(HasSubstr("@ ·/ /"), HasSubstr("£/")));
}

TEST(HeistMap, PicksOutOneWhoRunsForTheBell) {
  HeistTable table(kCountingRoom);
  monster_at(table.game.level, table.view.monsters.front().pos)->errand = Errand::Bell;
  table.refresh();
  EXPECT_THAT(table.text(), AllOf(HasSubstr("pΔ"), HasSubstr("p RUNNING FOR THE BELL")));
}

TEST(HeistBar, SaysWhatEachStepIntoAMarkWouldCost) {
  HeistTable table("mode: heist\nq: porter\n#>.@.q#");
  table.view.monsters.at(0).noticed = Noticed::Hero;
  table.view.heist->threatened = {table.view.hero.pos + Dir::East};
  table.view.heist->harm = {2};
  table.view.heist->watched = {};
  table.screens.show_turn({});
  EXPECT_THAT(table.text(), HasSubstr("Would cost up to 2 HP: east"));
  table.type(U"l");
  EXPECT_EQ(table.sent.size(), 1U) << "Nothing is asked.";
}

TEST(HeistBar, GivesEachStepItsOwnFigureWhereTheyDiffer) {
  HeistTable table("mode: heist\nq: porter\n#>.@.qq#");
  for (MonsterView& monster : table.view.monsters) monster.noticed = Noticed::Hero;
  table.view.heist->threatened = {table.view.hero.pos + Dir::West, table.view.hero.pos + Dir::East};
  table.view.heist->harm = {2, 4};
  table.screens.show_turn({});
  EXPECT_THAT(table.text(), HasSubstr("-4 HP: E, -2 HP: W"));
}

TEST(HeistBar, JudgesAVaultByItsLandingAndACofferByWhereTheHeroStays) {
  HeistTable table("mode: heist\nt: table\nk: coffer, candlestick\n#k@t..>#");
  const Pos hero = table.view.hero.pos;
  const auto bar_watching = [&](std::vector<Pos> cells) {
    table.view.heist->watched = std::move(cells);
    table.screens.resize({160, 24});
    table.screens.show_turn({});
    return table.text();
  };
  EXPECT_THAT(bar_watching({hero + Dir::West, hero + Dir::East}), Not(HasSubstr("seen")));
  EXPECT_THAT(bar_watching({hero + Pos{2, 0}}), ContainsRegex("vault[a-z ]*, noise ., seen"));
  EXPECT_THAT(bar_watching({hero}), AllOf(HasSubstr("), noise 3, seen"),
                                          Not(ContainsRegex("vault[a-z ]*, noise ., seen"))));
}

TEST(HeistSidebar, TakesThePlaceOfTheStatusLineAndItsDeedsCanBeClicked) {
  HeistTable table(kCountingRoom);
  table.game.hero.gold = 110;
  table.refresh();
  table.screens.resize({110, 30});
  const std::string shown = table.text();
  for (const char* fact : {"8/8", "32/32", "Alarm", "110", "clinks", "Veiled", "Clock", "porter"}) {
    EXPECT_THAT(shown, HasSubstr(fact));
    EXPECT_EQ(shown.find(fact), shown.rfind(fact)) << fact << " is told twice:\n" << shown;
  }
  EXPECT_THAT(click_at(table, place_showing(table, U"Unveil light")),
              HasSubstr("Lit  seen from afar"));
}

TEST(HeistStatus, IsInWordsInTheLeastWindow) {
  HeistTable table(kCountingRoom);
  table.screens.resize(ui::kLeastWindow);
  for (const char* fact : {"Floor 1", "HP 8/8", "Rush 32", "Gold 15", "Alarm quiet", "Veiled"})
    EXPECT_THAT(table.text(), HasSubstr(fact));
}

TEST(HeistCoffer, ShowsItsWorthAndIsWorkedATurnToAClick) {
  HeistTable table("mode: heist\nk: coffer, candlestick\n#>..@k#");
  table.screens.resize({110, 32});
  EXPECT_THAT(table.text(), ContainsRegex("coffer +east 20 gold"));
  EXPECT_THAT(click_at(table, place_showing(table, U"[$")), HasSubstr("force the coffer"));
  EXPECT_EQ(table.sent.size(), 1U);
  EXPECT_THAT(table.text(), Not(HasSubstr("Travelling")));
  EXPECT_THAT(table.type(U";"), HasSubstr("Coffer with 20 gold."));
}

TEST(HeistFence, TellsEveryEffectAtOnceAndWhatIsBankedStaysInView) {
  HeistTable table(kCountingRoom);
  table.meet_fence(100);
  for (const QuestionView::Choice& deal : std::span(table.view.question->choices).first(6)) {
    const std::string_view effect = deal.ware ? deal.ware->description : deal.detail;
    EXPECT_THAT(table.text(),
                ContainsRegex(fmt::format("{}[a-z ()]*[.] {}", deal.label, effect.substr(0, 14))));
  }
  table.type(U"L");
  table.game.question.reset();
  table.refresh();
  EXPECT_THAT(table.text(), HasSubstr("Bank 80"));
  table.screens.resize({110, 32});
  EXPECT_THAT(table.text(), AllOf(HasSubstr(" 0 gold"), HasSubstr("80 banked")));
}

TEST(HeistFence, IsLeftOnlyOnPurpose) {
  HeistTable table(kCountingRoom);
  table.meet_fence(100);
  table.press(kEnterKey);
  table.type(U"hjklyubnad >");
  for (int press = 0; press < 5; ++press) table.press(kEscapeKey);
  EXPECT_THAT(table.sent, IsEmpty());
  EXPECT_THAT(table.text(), HasSubstr("no coming back"));
  table.press(kEnterKey);
  ASSERT_EQ(table.sent.size(), 1U);
  EXPECT_FALSE(std::get<Answer>(table.sent[0]).yes);
}

TEST(HeistFence, TellsOfEachDealAndASecondEnterBuysNothingElse) {
  HeistTable table(kCountingRoom);
  table.meet_fence(300);
  table.type(U"a");
  table.press(kEnterKey);
  table.press(kEnterKey);
  EXPECT_EQ(table.view.heist->boons.size(), 1U);
  EXPECT_THAT(table.type(U"H"), AllOf(HasSubstr("The fence"), HasSubstr("stitches you up")));
}

TEST(HeistFence, AFirstTapOnlyDescribes) {
  HeistTable table(kCountingRoom, {.touch = true});
  table.meet_fence(100);
  const Pos row = place_showing(table, U"Bank all");
  EXPECT_THAT(click_at(table, row), HasSubstr("scores even if you die"));
  EXPECT_THAT(labels_of_buttons(table), ElementsAre("Leave", "Deal"));
  EXPECT_EQ(table.game.hero.gold, 100);
  click_at(table, row);
  EXPECT_EQ(table.view.heist->banked, 80);
}

}  // namespace
}  // namespace rl
