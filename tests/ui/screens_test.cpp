#include "ui/keyboard_player.hpp"

namespace rl::ui::by_hand {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

TEST(Pack, AnItemShowsWhatItIsAndOffersWhatCanBeDone) {
  for (const Size size : kSizes) {
    Player player(size);
    equipped(player).press(U'i');
    EXPECT_THAT(player.text(),
                AllOf(HasSubstr("Weapons"), HasSubstr("a ) a mace"), HasSubstr("in hand"),
                      HasSubstr("better days"), HasSubstr("Weight 3.")));
    player.press(U'k');
    EXPECT_THAT(player.text(),
                AllOf(HasSubstr("q Drink"), HasSubstr("d Drop"), Not(HasSubstr("Wield"))));
    EXPECT_EQ(command_in(player.press(U'd')), command_to_json(Drop{'k'}));
  }
}

TEST(Pack, AVerbListsOnlyWhatFitsOrSaysThatNothingDoes) {
  Player player({80, 24});
  equipped(player).press(U'q');
  EXPECT_THAT(player.text(), AllOf(HasSubstr("red potion"), Not(HasSubstr("mace"))));
  EXPECT_FALSE(player.press(U'a'));
  EXPECT_FALSE(player.press(Code::Escape));
  EXPECT_EQ(command_in(player.type(U"q2\r")), command_to_json(Use{'q'}));
  EXPECT_FALSE(player.press(U'r'));
  EXPECT_THAT(player.text(), HasSubstr("You have nothing to read."));
}

TEST(Pack, ANicknameIsTypedAndCorrected) {
  Player player({80, 24});
  equipped(player).type(U"ckhëalx");
  player.press(Code::Backspace);
  EXPECT_EQ(command_in(player.press(Code::Enter)), command_to_json(Nickname{'k', "hëal"}));
}

TEST(Target, StartsOnTheNearestCyclesAndRemembersTheMissile) {
  Player player({80, 24});
  player.view.monsters = {rat({9, 5}, Mood::Angered), rat({5, 11}, Mood::Resting)};
  equipped(player).press(U'f');
  EXPECT_THAT(player.text(), AllOf(HasSubstr("@***R·"), HasSubstr("Rat, 2/5 HP, hunting")));
  EXPECT_EQ(command_in(player.press(U'f')), command_to_json(Throw{'c', {9, 5}}));
  EXPECT_EQ(command_in(player.type(U"tb l\r")), command_to_json(Throw{'b', {6, 11}}));
  EXPECT_EQ(command_in(player.type(U"f+ f")), command_to_json(Throw{'b', {9, 5}}));
  EXPECT_EQ(command_in(player.type(U"zez")), command_to_json(Zap{'e', {9, 5}}));
  EXPECT_EQ(command_in(player.type(U"fjfzf")), command_to_json(Zap{'f', {5, 5}}));
}

TEST(Target, TheCameraFollowsTheCursorAndComesBack) {
  Player player(kLeastWindow);
  EXPECT_FALSE(equipped(player).type(U"ff"));
  for (int step = 0; step < 100; ++step) {
    player.press(step < 30 ? U'j' : U'l');
    ASSERT_TRUE(player.ui.frame().cursor);
  }
  EXPECT_FALSE(player.press(Code::Escape));
  EXPECT_TRUE(player.hero_on_screen());
}

TEST(Question, FollowsTheViewAndNoStepOrEarlyEnterAnswersIt) {
  for (const Size size : kSizes) {
    Player player(size);
    player.view.question = toll();
    player.begin();
    EXPECT_THAT(player.text(), AllOf(HasSubstr("asks for 5 gold"), HasSubstr("100/120")));
    EXPECT_TRUE(player.hero_on_screen());
    EXPECT_FALSE(player.press(Code::Enter));
    player.expect_steps_do_nothing();
    EXPECT_EQ(command_in(player.press(U'a')), command_to_json(Answer{true}));
    EXPECT_EQ(command_in(player.press(Code::Escape)), command_to_json(Answer{false}));
    player.view.question.reset();
    player.ui.show_turn({});
    EXPECT_THAT(player.text(), Not(HasSubstr("asks for")));
  }
}

TEST(Play, HungerAndEveryConditionShowAtEverySize) {
  for (const Size size : kSizes) {
    Player player(size);
    player.view.hero.hunger = Hunger::Weak;
    for (const Condition each : all_of<Condition>()) player.view.hero.conditions.push_back(each);
    player.view.monsters = {rat({6, 5}, Mood::Angered)};
    player.view.monsters[0].conditions = {Condition::Slowed};
    player.begin();
    EXPECT_THAT(player.text(), AllOf(HasSubstr("Weak"), HasSubstr("rat hunting, slow")));
    for (const ConditionKind& kind : kConditions) EXPECT_THAT(player.text(), HasSubstr(kind.label));
    EXPECT_TRUE(player.hero_on_screen());
  }
}

TEST(Play, EveryGaugeShowsAtEverySize) {
  for (int width = kLeastWindow.width; width <= 140; ++width) {
    Player player({width, 24});
    player.begin();
    for (const char* figure : {"26", "100/120", "17/18", "12345", "11", "23456", "14/54321"}) {
      EXPECT_THAT(player.row(0) + player.row(1), HasSubstr(figure)) << width;
    }
  }
}

TEST(Play, ThreatsThatDoNotFitAreCounted) {
  Player player(kLeastWindow);
  player.view.monsters = {rat({6, 5}, Mood::Angered), rat({7, 5}, Mood::Wandering),
                          rat({8, 5}, Mood::Resting)};
  player.begin();
  EXPECT_THAT(player.text(), HasSubstr("R rat hunting   R rat unaware  +1"));
}

TEST(Play, PhasingNamesItsPriceAndAsksForADirection) {
  Player player({80, 24});
  player.view.hero.phasing_toll = 10;
  player.begin();
  EXPECT_FALSE(player.press(U'p'));
  EXPECT_THAT(player.text(), HasSubstr("costs 10 HP. You can survive 9."));
  EXPECT_EQ(command_in(player.press(U'h')), command_to_json(Phase{Dir::West}));
  player.press(U'p');
  player.press(Code::Escape);
  EXPECT_EQ(command_in(player.press(U'h')), command_to_json(Move{Dir::West}));
  EXPECT_EQ(command_in(player.press(U'v')), command_to_json(ToggleVeil{}));
}

TEST(Play, StealthAndSneakAttacksShowAtEverySize) {
  for (const Size size : kSizes) {
    Player player(size);
    player.view.hero.visibility = 12;
    player.view.hero.noise = 6;
    player.view.monsters = {rat({6, 5}, Mood::Resting)};
    player.view.monsters[0].unaware = true;
    player.begin();
    EXPECT_THAT(player.text(), AllOf(HasSubstr("Lit: seen 12 cells off, heard 6"),
                                     HasSubstr("rat resting: sneak attack!")));

    player.view.hero.veiled = true;
    player.view.monsters = {rat({6, 5}, Mood::Angered)};
    player.view.monsters[0].noticed = Noticed::Trail;
    player.ui.show_turn({});
    EXPECT_THAT(player.text(), AllOf(HasSubstr("Veiled: seen"), HasSubstr("rat searching"),
                                     Not(HasSubstr("sneak"))));
  }
}

TEST(Play, TheHeroKeepsThePaperOfWaterAndFire) {
  Player player({80, 24});
  player.view.map.fill({5, 5, 2, 1}, Terrain::Water);
  player.begin();
  const auto expect_same_paper_as = [&](char32_t neighbour) {
    const Pos hero = *player.hero_on_screen();
    const Grid<Cell>& cells = player.ui.frame().cells;
    EXPECT_EQ(cells[hero + Dir::East].character, neighbour);
    EXPECT_EQ(cells[hero].style.paper, cells[hero + Dir::East].style.paper);
  };
  expect_same_paper_as(U'≈');
  player.view.clouds = {{Cloud::Fire, {5, 5}}, {Cloud::Fire, {6, 5}}};
  player.ui.show_turn({});
  expect_same_paper_as(U'▲');
}

TEST(Play, TheSidebarListsOnlyWhatIsInSight) {
  Player player({120, 40});
  player.view.items = {{{.name = "9 gold pieces", .glyph = {'$'}}, {8, 8}},
                       {{.name = "7 gold pieces", .glyph = {'$'}}, {9, 9}}};
  player.view.sight[{9, 9}] = {};
  player.begin();
  EXPECT_THAT(player.text(),
              AllOf(HasSubstr("@  Wren"), HasSubstr("$  9 gold"), Not(HasSubstr("7 gold"))));
}

TEST(Play, ALargeMapScrollsInJumpsAndKeepsTheHeroFromTheEdge) {
  Player player(kLeastWindow);
  player.begin();
  int jumps = 0;
  for (int& x = player.view.hero.pos.x; x < 70;) {
    const Pos before = player.hero_on_screen().value();
    ++x;
    player.ui.show_turn({});
    const Pos after = player.hero_on_screen().value();
    if (after != before + Dir::East) ++jumps;
    EXPECT_THAT(after.x, AllOf(testing::Ge(6), testing::Lt(kLeastWindow.width - 6)));
  }
  EXPECT_THAT(jumps, AllOf(testing::Ge(2), testing::Le(5)));
}

TEST(Play, TheHeroIsOnScreenWhereverTheyLand) {
  for (const Size size : kSizes) {
    Player player(size);
    player.begin();
    for (const Pos cell : {Pos{1, 1}, Pos{76, 22}, Pos{40, 12}, Pos{1, 22}, Pos{76, 1}}) {
      player.view.hero.pos = cell;
      player.ui.show_turn({});
      EXPECT_TRUE(player.hero_on_screen());
    }
  }
}

TEST(Play, ASmallMapIsCentred) {
  Player player({80, 24});
  player.view.map = Grid<Terrain>({11, 11}, Terrain::Floor);
  player.begin();
  const Rect area = {0, 1, 80, 12};  // Between the status line and a full log.
  EXPECT_LE(distance(player.hero_on_screen().value(), area.centre()), 2);  // One wide cell.
}

TEST(Ending, TheTombstoneTellsAllAtEverySize) {
  for (const Size size : kSizes) {
    Player player(size);
    player.begin();
    player.die();
    for (const char* words : {"REST IN PEACE", "Wren", "killed by a rat", "depth 26", "12345 gold",
                              "seed 18446744073709551615", "The rat bites.", "Enter play again"}) {
      EXPECT_THAT(player.text(), HasSubstr(words));
    }
  }
}

TEST(Ending, TheStorySaysWhatMightHaveSavedTheHero) {
  Player player({80, 24});
  player.begin();
  player.die();
  player.view.ending->revelations = {{"a red potion", "a potion of healing", true},
                                     {"an oak wand", "a wand of light"}};
  player.press(U't');
  EXPECT_THAT(player.text(),
              AllOf(HasSubstr("A red potion was a potion of healing. It might have saved you."),
                    HasSubstr("An oak wand was a wand of light.  ")));
}

TEST(Ending, AWinOffersTheModeItLeadsToAndEnterStillPlaysAgain) {
  constexpr ModeInfo kPorch = {.id = "porch", .title = "Porch", .leads_to = "cellar"};
  Player player({80, 24}, {.modes = {&kPorch, &kMode}});
  player.view.mode = &kPorch;
  player.view.status = Status::Won;
  player.view.ending = Ending{.cause = "went in"};
  player.begin();
  EXPECT_EQ(std::get<NewGame>(player.press(U' ').value()).mode, &kMode);
  EXPECT_EQ(std::get<NewGame>(player.press(Code::Enter).value()).mode, &kPorch);
}

TEST(Ending, ANameCannotBreakTheGrid) {
  for (const bool ascii : {false, true}) {
    Player player({80, 24}, {.modes = {&kMode}, .name = "Zoë\x1b 龍🔥", .ascii = ascii});
    player.begin();
    player.die();
    EXPECT_THAT(player.text(), HasSubstr(ascii ? "Zoe ??" : "Zoë 龍🔥"));
  }
}

TEST(Window, EveryScreenDrawsAtEverySize) {
  for (int width = 0; width <= 150; width += width < 38 ? 1 : 13) {
    for (const int height : {0, 1, 2, 17, 18, 19, 22, 25, 50}) {
      Player player({width, height});
      player.tour([&] { ASSERT_EQ(player.ui.frame().cells.size(), (Size{width, height})); });
    }
  }
}

TEST(Window, TooSmallIgnoresKeysAndLosesNothing) {
  Player player({80, 24});
  player.begin();
  player.press(U'Q');
  const std::string before = player.text();
  player.ui.resize({35, 18});
  EXPECT_THAT(player.text(), HasSubstr("too small"));
  EXPECT_FALSE(player.press(Code::Enter));
  player.ui.resize({-5, INT32_MAX});
  EXPECT_TRUE(player.ui.frame().cells.bounds().empty());
  player.ui.resize({80, 24});
  EXPECT_EQ(player.text(), before);
}

std::vector<std::string> rows_of(const Log& log, Size room) {
  std::vector<std::string> rows;
  for (const Line& line : log.lines(room, kDarkTheme)) {
    rows.emplace_back();
    for (const Line::Letter& letter : line.letters()) append_utf8(rows.back(), letter.character);
  }
  return rows;
}

TEST(Log, ShowsTheNewestTurnFirstAndWrapsAtWords) {
  Log log;
  log.record({Message{"You wake."}});
  log.record({Message{"You hit the rat."}, Message{"It squeals."}});
  EXPECT_THAT(rows_of(log, {22, 5}), ElementsAre("You hit the rat. It", "squeals.", "You wake."));
}

TEST(Log, MergesRepeatsWithinAndBetweenTurns) {
  Log log;
  log.record({Message{"Drip."}, Message{"Drip."}});
  for (int turn = 0; turn < 3; ++turn) log.record({Message{"Wall."}});
  EXPECT_THAT(rows_of(log, {30, 5}), ElementsAre("Wall. (×3)", "Drip. (×2)"));
}

TEST(Log, MergesARepeatThatComesWithAHintAndKeepsTheHint) {
  Log log;
  log.record({Message{"Wall."}});
  log.record({Message{"Wall."}, Passage{"Hint", "Go round."}});
  log.record({Message{"Wall."}});
  EXPECT_THAT(rows_of(log, {30, 5}), ElementsAre("Wall. (×3)"));
  EXPECT_EQ(log.in_full(30, kDarkTheme).back().width(), Line("Go round.", {}).width());
}

TEST(Log, NewsDimsOnceATurnHasPassed) {
  Log log;
  const auto is_dim = [&] { return log.lines({30, 1}, kDarkTheme)[0].letters()[0].pen.dim; };
  log.record({Message{"Drip."}});
  EXPECT_FALSE(is_dim());
  log.record({});
  EXPECT_TRUE(is_dim());
}

TEST(Log, ALongTurnKeepsItsImportantMessages) {
  Log log;
  log.record({Message{"You miss the bat."}, Message{"The rat bites.", Tone::Bad},
              Message{"The emu misses."}, Message{"You feel faint.", Tone::Bad}});
  EXPECT_THAT(rows_of(log, {18, 2}), ElementsAre("… The rat bites.", "You feel faint."));
  log.record({Message{"One message that is far too long."}});
  EXPECT_THAT(rows_of(log, {18, 1}), ElementsAre("One message that …"));
}

TEST(Sign, NamesRealKeysAndStaysWholeAtEverySize) {
  for (const Size size : kSizes) {
    Player player(size);
    player.view.title = "The Pantry";
    player.view.hint = "] [[drink] [cheese] [move] " + std::string(100, 'o') + " End[";
    player.begin();
    for (int turn = 0; turn < 20; ++turn) player.ui.show_turn({Message{fmt::format("{}.", turn)}});
    EXPECT_THAT(player.text(), AllOf(HasSubstr("] [[q] [cheese] the arrow keys"), HasSubstr("End["),
                                     HasSubstr("The Pantry")));
    EXPECT_TRUE(player.hero_on_screen());
  }
}

}  // namespace
}  // namespace rl::ui::by_hand
