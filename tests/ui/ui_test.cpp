#include "ui/ui.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cctype>
#include <cmath>
#include <functional>

#include "base/text.hpp"
#include "ui/actions.hpp"
#include "ui/characters.hpp"
#include "ui/presets.hpp"

namespace rl::ui {
namespace {

using Code = Key::Code;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

constexpr ModeInfo kMode = {.id = "cellar",
                            .title = "Cellar",
                            .tagline = "A short walk below stairs.",
                            .help = "Mind the rats.\nBring back the cheese.",
                            .defeat = "Rest in peace",
                            .features = {.diagonals = true,
                                         .phasing = true,
                                         .stealth = true,
                                         .pack = true,
                                         .secrets = true,
                                         .stairs = true}};
constexpr Size kSizes[] = {kLeastWindow, {80, 24}, {120, 40}};

// One lit hall, with the longest figures that a game is likely to reach.
PlayerView hall() {
  PlayerView view{.mode = &kMode, .seed = UINT64_MAX, .turn = 23456, .depth = 26};
  view.hero = {.pos = {5, 5}, .hp = 100, .max_hp = 120, .gold = 12345};
  view.gauges = {{"Depth", "D", 26},       {"HP", "HP", 100, 120, Gauge::Kind::Health},
                 {"Str", "St", 17, 18},    {"Gold", "$", 12345, std::nullopt, Gauge::Kind::Gold},
                 {"Armour", "Ar", 11},     {"Turn", "T", 23456},
                 {"Level", "L", 14, 54321}};
  view.map = Grid<Terrain>({78, 24}, Terrain::Wall);
  view.map.fill(view.map.bounds().grown(-1), Terrain::Floor);
  view.sight = Grid<CellSight>(view.map.size(), {.in_sight = true, .light = {2}});
  return view;
}

MonsterView rat(Pos pos, Mood mood) {
  return {
      .name = "rat", .glyph = {'R', Hue::Brown}, .pos = pos, .hp = 2, .max_hp = 5, .mood = mood};
}

PackItemView item(char slot, Category category, std::string name, int count = 1) {
  return {{.name = std::move(name),
           .category = category,
           .glyph = kind_of(category).glyph,
           .count = count,
           .description = "It has seen better days.",
           .figures = "Weight 3."},
          slot};
}

std::vector<PackItemView> kit() {
  std::vector<PackItemView> pack = {
      item('a', Category::Weapon, "a mace"),        item('b', Category::Weapon, "3 darts", 3),
      item('c', Category::Weapon, "9 arrows", 9),   item('e', Category::Wand, "an oak wand"),
      item('f', Category::Wand, "a wand of light"), item('k', Category::Potion, "a red potion"),
      item('q', Category::Potion, "a blue potion")};
  pack[0].equipped = pack[1].missile = pack[2].missile = pack[3].aimed = true;
  return pack;
}

QuestionView toll() {
  return {.text = "The rat asks for 5 gold. You would win this fight about one time in three.",
          .yes = "Pay",
          .no = "Refuse"};
}

// The screens over a view that the test changes by hand.
struct Player {
  explicit Player(Size window, UiOptions options = {.modes = {&kMode}, .name = "Wren"})
      : ui(options, window) {}

  void begin() { ui.show_game(view, {Arrived{}}); }
  std::optional<Request> press(char32_t character) { return ui.handle({.character = character}); }
  std::optional<Request> press(Code code) { return ui.handle({.code = code}); }

  // The last request that comes of the keys.
  std::optional<Request> type(std::u32string_view keys) {
    std::optional<Request> request;
    for (const char32_t key : keys) request = key == U'\r' ? press(Code::Enter) : press(key);
    return request;
  }

  void expect_steps_do_nothing() {
    for (const Action& action : all_actions()) {
      if (!dir_of(action)) continue;
      for (const std::optional<Key>& key : action.keys) EXPECT_FALSE(ui.handle(*key));
    }
  }

  void die() {
    view.status = Status::Died;
    view.ending = Ending{.cause = "killed by a rat"};
    ui.show_turn({Message{"The rat bites.", Tone::Bad}});
  }

  std::string row(int y) {
    const Grid<Cell>& cells = ui.frame().cells;
    std::string text;
    for (const Pos at : row_of(cells.bounds(), y)) append_utf8(text, cells[at].character);
    return text;
  }

  std::string text() {
    std::string all;
    for (int y = 0; y < ui.frame().cells.height(); ++y) all += row(y) + '\n';
    return all;
  }

  std::optional<Pos> hero_on_screen() {
    const Grid<Cell>& cells = ui.frame().cells;
    for (const Pos at : cells.bounds()) {
      if (cells[at].character == U'@' && cells[at].style.reverse) return at;
    }
    return std::nullopt;
  }

  // Calls look() on each screen in turn.
  void tour(const auto& look) {
    look();
    view.monsters = {rat({6, 5}, Mood::Angered), rat({7, 5}, Mood::Resting)};
    view.pack = kit();
    view.wizard = true;
    view.hero.conditions = {Condition::Blind, Condition::Hasted};
    begin();
    ui.show_turn({Message{"Good.", Tone::Good}, Message{"Bad.", Tone::Bad}, Message{"Plain."}});
    look();
    for (const auto* keys :
         {U"?", U"Q", U"\r", U"i", U"ik", U"f", U"ck", U"D", U"&", U"O", U"O\r", U"p"}) {
      type(keys);
      look();
      ui.show_turn({});
    }
    view.question = toll();
    ui.show_turn({Message{"You faint.", Tone::Grave}});
    look();
    press(Code::Enter);
    look();
    die();
    look();
    view.status = Status::Won;
    ui.show_turn({});
    look();
  }

  PlayerView view = hall();
  Ui ui;
};

std::string command_in(const std::optional<Request>& request) {
  const Command* command = request ? std::get_if<Command>(&*request) : nullptr;
  return command != nullptr ? command_to_json(*command) : "none";
}

TEST(Keys, EveryDirectionHasALetterADigitAndACursorKey) {
  Player player({80, 24});
  player.begin();
  const Code codes[] = {Code::Up,   Code::PageUp, Code::Right, Code::PageDown,
                        Code::Down, Code::End,    Code::Left,  Code::Home};
  for (const Dir dir : kAllDirs) {
    const std::string move = command_to_json(Move{dir});
    EXPECT_EQ(command_in(player.press(U"kulnjbhy"[index_of(dir)])), move);
    EXPECT_EQ(command_in(player.press(U"89632147"[index_of(dir)])), move);
    EXPECT_EQ(command_in(player.press(codes[index_of(dir)])), move);
  }
}

TEST(Keys, NoKeyIsBoundTwice) {
  for (const Action& action : all_actions()) {
    for (const std::optional<Key>& key : action.keys) {
      EXPECT_TRUE(!key || Keymap().action_for(*key) == &action) << action.id;
    }
  }
}

TEST(Keys, EveryPresetIsCompleteAndFreeOfClashes) {
  for (const Preset& preset : all_presets()) {
    const Keymap keys = keymap_of(preset);
    EXPECT_EQ(Keymap(keys.text()).text(), keys.text());
    for (const Action& action : all_actions()) {
      EXPECT_FALSE(keys.bound_to(action).empty()) << preset.label << ' ' << action.id;
      for (const Key key : keys.bound_to(action)) EXPECT_EQ(keys.action_for(key), &action);
    }
  }
}

TEST(Keys, NoStepOfAnyPresetAnswersAQuestionOrLeavesTheEnding) {
  for (const Preset& preset : all_presets()) {
    Player player({80, 24}, {.modes = {&kMode}, .settings = {{"keys", keymap_of(preset).text()}}});
    player.view.question = toll();
    player.begin();
    for (const char step : preset.steps) EXPECT_FALSE(player.press(static_cast<char32_t>(step)));
    player.die();
    const std::string ending = player.text();
    for (const char step : preset.steps) EXPECT_FALSE(player.press(static_cast<char32_t>(step)));
    EXPECT_EQ(player.text(), ending);
  }
}

TEST(Keys, BadStoredKeysAreSkippedAndTheFixedOnesRemain) {
  EXPECT_EQ(Keymap("juggle j\nwait Up Esc Nonsense\n\xff\n\n").text(), Keymap().text());
  const Keymap bare("n\ncommands");
  EXPECT_EQ(bare.keys_of(action_with_id("n")), "Up");
  EXPECT_EQ(bare.key_for("commands"), "Enter");
}

TEST(Keys, AClashIsReportedAndCanBeCancelledOrSwapped) {
  Player player({80, 24});
  player.begin();
  EXPECT_FALSE(player.type(U"Ojj\r\r\rv"));  // Replaces the first key of waiting with the veil's.
  EXPECT_THAT(player.text(), HasSubstr("v is the key for"));
  EXPECT_FALSE(player.type(U"\r"));
  const Keymap stored(std::get<Setting>(player.type(U"\rvj\r").value()).value);
  EXPECT_EQ(stored.key_for("wait"), "v");
  EXPECT_EQ(stored.key_for("veil"), ".");
  player.ui.show_turn({});
  EXPECT_EQ(command_in(player.press(U'v')), command_to_json(Wait{}));
}

TEST(Keys, ACyrillicLetterIsItsLatinTwinUnlessBound) {
  Player player({80, 24}, {.modes = {&kMode}, .settings = {{"keys", "wait о"}}});
  player.begin();
  EXPECT_EQ(command_in(player.press(U'л')), command_to_json(Move{Dir::North}));
  EXPECT_EQ(command_in(player.press(U'о')), command_to_json(Wait{}));
}

TEST(Keys, AnUnknownKeyGivesAHintUntilTheNextKey) {
  Player player({80, 24});
  player.begin();
  EXPECT_FALSE(player.press(U'~'));
  EXPECT_THAT(player.text(), HasSubstr("No command on ~. Try ? for help."));
  player.press(U'.');
  EXPECT_THAT(player.text(), Not(HasSubstr("No command")));
}

TEST(Keys, NoStepAnswersTheQuitQuestionOrLeavesTheEnding) {
  Player player({80, 24});
  const auto press_every_step = [&] {
    const std::string before = player.text();
    player.expect_steps_do_nothing();
    EXPECT_EQ(player.text(), before);
  };
  player.begin();
  player.press(U'Q');
  press_every_step();
  EXPECT_FALSE(player.press(Code::Escape));
  player.press(U'Q');
  EXPECT_EQ(command_in(player.press(Code::Enter)), command_to_json(Quit{}));
  player.die();
  press_every_step();
}

TEST(Menus, TheCommandListCarriesOutTheRowUnderTheCursor) {
  Player player(kLeastWindow);
  player.begin();
  player.press(Code::Enter);
  player.press(Code::Up);
  const Pos cursor = player.ui.frame().cursor.value();
  EXPECT_THAT(player.row(cursor.y), HasSubstr("> Go south-east"));
  EXPECT_EQ(command_in(player.press(Code::Enter)), command_to_json(Move{Dir::SouthEast}));
  EXPECT_FALSE(player.ui.frame().cursor);
}

TEST(Menus, ALongMenuScrollsToKeepTheChoiceInSight) {
  constexpr ModeInfo kLast = {.id = "attic", .title = "Attic"};
  std::vector<const ModeInfo*> modes(12, &kMode);
  modes.push_back(&kLast);
  Player player(kLeastWindow, {.modes = modes});
  EXPECT_THAT(player.text(), AllOf(Not(HasSubstr("Attic")), HasSubstr("↓")));
  for (int row = 0; row < 12; ++row) player.press(U'j');
  EXPECT_THAT(player.row(player.ui.frame().cursor.value().y), HasSubstr("> Attic"));
  EXPECT_EQ(std::get<NewGame>(player.press(Code::Enter).value()).mode, &kLast);
}

TEST(Menus, HelpScrollsToItsLastLine) {
  Player player(kLeastWindow);
  player.press(U'?');
  EXPECT_THAT(player.text(), AllOf(HasSubstr("y k u"), Not(HasSubstr("cheese"))));
  player.press(Code::End);
  EXPECT_THAT(player.text(), HasSubstr("Bring back the cheese."));
}

Player& equipped(Player& player) {
  player.view.pack = kit();
  player.begin();
  return player;
}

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

TEST(Pack, AHeldKeyUsesNothing) {
  Player player({80, 24});
  equipped(player);
  for (int repeat = 0; repeat < 5; ++repeat) EXPECT_FALSE(player.press(U'q'));
  EXPECT_EQ(command_in(player.press(Code::Enter)), command_to_json(Use{'q'}));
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

TEST(Question, TheKeyThatBroughtItOnDoesNotChoose) {
  Player player({80, 24});
  player.begin();
  player.press(U'h');
  player.view.question = {.text = "Which?", .no = "None", .choices = {{'h', "hat"}, {'j', "jug"}}};
  player.ui.show_turn({});
  EXPECT_FALSE(player.press(U'h'));
  EXPECT_FALSE(player.press(U'j'));  // A step only selects.
  EXPECT_EQ(command_in(player.press(Code::Enter)), command_to_json(Choose{'j'}));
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
    EXPECT_THAT(player.text(),
                AllOf(HasSubstr("Lit: seen 12, heard 6"), HasSubstr("rat resting: sneak attack!")));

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
              AllOf(HasSubstr("@ Wren"), HasSubstr("$ 9 gold"), Not(HasSubstr("7 gold"))));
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
    EXPECT_THAT(player.text(), HasSubstr(ascii ? "Zoe ??" : "Zoë ??"));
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

// As WCAG defines it.
double contrast(Color a, Color b) {
  const auto linear = [](int channel) {
    const double value = channel / 255.0;
    return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
  };
  const auto luminance = [&](Color color) {
    return 0.2126 * linear(color.red) + 0.7152 * linear(color.green) + 0.0722 * linear(color.blue) +
           0.05;
  };
  return std::max(luminance(a) / luminance(b), luminance(b) / luminance(a));
}

// A wall's '#' is only a texture on its block, so it is measured against the floor beside it.
void expect_legible(const Theme& theme, CellSight sight, double least) {
  const Palette palette(theme, false);
  const auto check = [&](const Cell& cell, Color paper) {
    EXPECT_GE(contrast(cell.style.ink, paper), least)
        << "U+" << std::hex << +cell.character << " in band " << +sight.light.band;
    EXPECT_NE(cell.style.ink.ansi, paper.ansi);
    EXPECT_EQ(displayable(cell.character, false), cell.character);
  };
  std::vector<Color> papers = {theme.alarm, theme.wary, theme.phasing};
  const auto check_ground = [&](const Cell& cell) {
    check(cell, cell.style.paper);
    papers.push_back(cell.style.paper);
  };
  for (const Terrain terrain : all_of<Terrain>()) {
    if (terrain == Terrain::Unknown || terrain == Terrain::Wall) continue;
    check_ground(palette.terrain(terrain, sight));
  }
  for (const Cloud cloud : all_of<Cloud>()) check_ground(palette.cloud(cloud, sight));
  const Color floor = palette.terrain(Terrain::Floor, sight).style.paper;
  for (const Hue hue : all_of<Hue>()) {
    for (const Cell& wall :
         {palette.terrain(Terrain::Wall, sight, hue), palette.painted_wall(sight.in_sight, hue)}) {
      const bool solid = theme.id == kPetTheme.id;  // A block, which is seen against the floor.
      check(wall, solid ? floor : wall.style.paper);
    }
    for (const Color paper : papers) check(palette.thing({'x', hue}, sight, paper), paper);
  }
}

TEST(Theme, TheMapIsLegibleInEveryLight) {
  for (const Theme* theme : all_themes()) {
    SCOPED_TRACE(theme->id);
    expect_legible(*theme, {}, 3);
    for (std::size_t glow = 0; glow < kGlowCount; ++glow) {
      for (std::uint8_t band = 0; band <= kBrightest; ++band) {
        expect_legible(*theme, {.in_sight = true, .light = {band, static_cast<Glow>(glow)}}, 4.5);
      }
    }
  }
}

TEST(Theme, EveryPenIsLegibleOnItsPapers) {
  for (const Theme* theme : all_themes()) {
    const auto check = [&](std::span<const Pen> pens, Color paper) {
      for (const Pen& pen : pens) {
        EXPECT_GE(contrast(pen.ink, paper), 4.5) << theme->id << " pen " << &pen - pens.data();
        EXPECT_NE(pen.ink.ansi, paper.ansi) << theme->id;
      }
    };
    std::vector<Pen> pens = {theme->text, theme->strong, theme->accent, theme->gold, theme->danger};
    for (const Hue hue : all_of<Hue>()) pens.push_back(theme->pen_of(hue));
    check(pens, theme->selection);
    pens.push_back(theme->muted);
    for (const Color paper : {theme->page, theme->panel}) {
      check(pens, paper);
      check(theme->news, paper);
      check(theme->history, paper);
    }
  }
}

TEST(Theme, EveryLetterOfEveryScreenIsLegible) {
  for (const Theme* theme : all_themes()) {
    Player player({120, 40}, {.modes = {&kMode}, .settings = {{"theme", std::string(theme->id)}}});
    player.tour([&] {
      const Grid<Cell>& cells = player.ui.frame().cells;
      for (const Pos at : cells.bounds()) {
        const auto& [character, style] = cells[at];
        if (character > U'z' || std::isalnum(static_cast<int>(character)) == 0) continue;
        ASSERT_GE(contrast(style.ink, style.paper), 4.5) << player.row(at.y);
        ASSERT_NE(style.ink.ansi, style.paper.ansi) << player.row(at.y);
      }
    });
  }
}

TEST(Theme, OneKeyTurnsEveryScreenGreenAndBack) {
  Player player({120, 40});
  player.tour([&] {
    if (player.text().find("Nickname") != std::string::npos ||
        player.text().find("Conjure") != std::string::npos)
      return;
    const Frame before = player.ui.frame();
    EXPECT_EQ(std::get<Setting>(player.press(U'C').value()).value, "pet");
    const Grid<Cell>& cells = player.ui.frame().cells;
    for (const Pos at : cells.bounds()) {
      for (const Color color : {cells[at].style.ink, cells[at].style.paper})
        ASSERT_GE(color.green, std::max(color.red, color.blue)) << player.text();
    }
    EXPECT_EQ(std::get<Setting>(player.press(U'C').value()).value, "dark");
    EXPECT_TRUE(player.ui.frame() == before);
  });
}

TEST(Theme, ItsKeyIsOnlyALetterWhileTyping) {
  Player player({80, 24});
  EXPECT_FALSE(equipped(player).type(U"ckC"));
  EXPECT_THAT(command_in(player.type(U"ure\r")), HasSubstr("Cure"));
}

constexpr ModeInfo kLively = {
    .id = "lively",
    .features = {.diagonals = true, .phasing = true},
    .presentation = {.ticker = true, .shift_phases = true, .rests_by_itself = true}};

// With a clock that only the test moves. Each wait that the screens send heals 1 HP.
struct TimedPlayer : Player {
  TimedPlayer() : Player({80, 24}) {
    view.mode = &kLively;
    view.hero.hp = view.hero.max_hp;
    begin();
  }

  void pass(Millis time) {
    const Millis end = now + time;
    while (ui.next_tick() && *ui.next_tick() <= end) {
      now = std::max(now, *ui.next_tick());
      if (command_in(ui.tick(now)) != command_to_json(Wait{})) continue;
      ++view.hero.hp;
      ui.show_turn({});
    }
    now = end;
  }

  Millis now = 50'000;
};

TEST(Ticker, ShowsEachMessageForTwoSecondsWhateverIsPressed) {
  TimedPlayer player;
  player.ui.show_turn({Message{"First."}, Message{"Second."}});
  player.pass(1999);
  EXPECT_TRUE(player.press(U'l'));
  player.ui.show_turn({});
  EXPECT_THAT(player.row(1), AllOf(HasSubstr("First."), Not(HasSubstr("Second."))));
  player.pass(1);
  EXPECT_THAT(player.row(1), HasSubstr("Second."));
  player.pass(2000);
  EXPECT_EQ(player.row(1), std::string(80, ' '));
  EXPECT_FALSE(player.ui.next_tick());
}

TEST(Ticker, AQuestionJumpsTheQueueAndTheBacklogIsShort) {
  TimedPlayer player;
  for (int turn = 1; turn <= 50; ++turn)
    player.ui.show_turn({Message{formatted("News {}.", turn)}});
  player.view.question = toll();
  player.ui.show_turn({});
  player.pass(60'000);
  EXPECT_THAT(player.row(1), HasSubstr("The rat asks"));
  player.view.question.reset();
  player.ui.show_turn({});
  player.pass(6000);
  EXPECT_THAT(player.row(1), HasSubstr("News 50."));
}

TEST(Animation, AClashShakesBothUntilItEndsOrAKeyIsPressed) {
  TimedPlayer player;
  player.view.monsters = {rat({6, 5}, Mood::Angered)};
  const Events clash = {Clash{{5, 5}, {6, 5}}};
  player.ui.show_turn(clash);
  const Pos still = player.hero_on_screen().value();
  player.pass(60);
  EXPECT_EQ(player.hero_on_screen(), still + Dir::East);
  EXPECT_THAT(player.row(still.y), HasSubstr("@R"));
  player.pass(500);
  EXPECT_EQ(player.hero_on_screen(), still);
  EXPECT_FALSE(player.ui.next_tick());

  player.ui.show_turn(clash);
  player.pass(60);
  player.press(U'~');
  EXPECT_EQ(player.hero_on_screen(), still);
}

TEST(Rest, BeginsAfterAPauseSinceTheLastKeyAndEndsWhenHealed) {
  TimedPlayer player;
  player.view.hero.hp = 100;
  for (int key = 0; key < 3; ++key) {
    player.press(U'~');
    player.pass(900);
  }
  EXPECT_EQ(player.view.hero.hp, 100);
  player.pass(60'000);
  EXPECT_EQ(player.view.hero.hp, 120);
  EXPECT_FALSE(player.ui.next_tick());
}

TEST(Rest, NeedsSafetyOpenGroundAndNothingOverTheMap) {
  const std::function<void(Player&)> hindrances[] = {
      [](Player& player) {
        player.view.monsters = {rat({6, 5}, Mood::Angered)};
      },
      [](Player& player) {
        player.view.hero.pos = {0, 5};
      },
      [](Player& player) { player.view.mode = &kMode; }, [](Player& player) { player.press(U'?'); },
      [](Player& player) {
        player.ui.resize({10, 10});
      }};
  for (const auto& hinder : hindrances) {
    TimedPlayer player;
    player.view.hero.hp = 100;
    hinder(player);
    player.ui.resize(player.ui.frame().cells.size());
    EXPECT_FALSE(player.ui.next_tick());
  }
}

TEST(Keys, ShiftPhasesOnlyWhereTheModeSaysSo) {
  TimedPlayer player;
  constexpr Key kShiftLeft = {.code = Code::Left, .shift = true};
  EXPECT_EQ(command_in(player.ui.handle(kShiftLeft)), command_to_json(Phase{Dir::West}));
  for (const Dir dir : kAllDirs)
    EXPECT_EQ(command_in(player.press(U"KULNJBHY"[index_of(dir)])), command_to_json(Phase{dir}));
  player.view.mode = &kMode;
  EXPECT_FALSE(player.ui.handle(kShiftLeft));
  EXPECT_THAT(player.text(), HasSubstr("Running"));
}

TEST(Keys, WithoutAPackItemCommandsComeWithSomethingToUse) {
  TimedPlayer player;
  player.view.pack = {item('a', Category::Weapon, "a sword")};
  player.press(U'?');
  EXPECT_THAT(player.text(), AllOf(Not(HasSubstr("Drink")), Not(HasSubstr("Wield"))));
  player.view.pack.push_back(item('b', Category::Potion, "a red potion"));
  player.type(U"??");
  EXPECT_THAT(player.text(), AllOf(HasSubstr("Drink"), Not(HasSubstr("Zap"))));
}

TEST(Sign, NamesRealKeysAndStaysWholeAtEverySize) {
  for (const Size size : kSizes) {
    Player player(size);
    player.view.title = "The Pantry";
    player.view.hint = "] [[drink] [cheese] [move] " + std::string(100, 'o') + " End[";
    player.begin();
    for (int turn = 0; turn < 20; ++turn) player.ui.show_turn({Message{formatted("{}.", turn)}});
    EXPECT_THAT(player.text(), AllOf(HasSubstr("] [[q] [cheese] the arrow keys"), HasSubstr("End["),
                                     HasSubstr("The Pantry")));
    EXPECT_TRUE(player.hero_on_screen());
  }
}

}  // namespace
}  // namespace rl::ui
