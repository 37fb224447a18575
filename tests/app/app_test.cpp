#include "app/app.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>

#include "app/session.hpp"
#include "base/flood.hpp"
#include "base/json.hpp"
#include "base/random.hpp"
#include "records/storage.hpp"

namespace rl {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

App started(const AppOptions& options, Size window = {80, 24}) {
  return std::move(*App::start(options, window));
}

std::string text_of(App& app) {
  std::string text;
  for (const std::string& row : app.screen()) text += row + '\n';
  return text;
}

bool shows(App& app, std::string_view words) {
  return text_of(app).find(words) != std::string::npos;
}

// Only an ending shows it.
std::string seed_shown(App& app) {
  const std::string text = text_of(app);
  const std::size_t start = text.find("seed ") + 5;
  return text.substr(start, text.find(' ', start) - start);
}

// Roams until something is angered, and then stands still. It pays no bribe.
void play_to_lose(App& app) {
  Rng rng{1};
  for (int move = 0; move < 5000 && !shows(app, "play again"); ++move) {
    if (shows(app, "Enter choose")) app.script().act(R"({"do":"answer","yes":false})");
    const char key = shows(app, "hunting") ? '.' : rng.pick(std::string_view("hjklyubn"));
    if (shows(app, "Really?")) app.input("\r", 1000 * move);
    app.input(std::string(rng.between(1, 6), key), 1000 * move);  // A held key halts at a wound.
  }
}

// None once the hero stands on them.
std::optional<Dir> way_to_stairs_up(const PlayerView& view) {
  std::vector<Pos> stairs;
  for (const Pos cell : view.map.bounds()) {
    if (view.map[cell] == Terrain::StairsUp) stairs.push_back(cell);
  }
  const auto can_step = [&](Pos from, Dir dir) { return can_walk(view.map, from, dir); };
  const Distances steps = flood(view.map.size(), stairs, can_step);
  const Pos hero = view.hero.pos;
  for (const Dir dir : kAllDirs) {
    if (can_step(hero, dir) && steps[hero + dir] < steps[hero]) return dir;
  }
  return std::nullopt;
}

TEST(App, GoesFromTitleToTombstoneToAFreshGame) {
  App app = started({.name = "Wren", .entropy = 1});
  EXPECT_THAT(text_of(app), AllOf(HasSubstr("> Play Heist"), HasSubstr("y k u")));
  EXPECT_THAT(app.script().view(), HasSubstr("no game is open"));

  app.input("jjj\r\r", 0);
  EXPECT_THAT(text_of(app), HasSubstr("Depth 1"));
  play_to_lose(app);
  ASSERT_THAT(text_of(app),
              AllOf(HasSubstr("REST IN PEACE"), HasSubstr("Wren"), HasSubstr("killed by")));
  const std::string first_seed = seed_shown(app);
  EXPECT_THAT(first_seed, testing::MatchesRegex("[0-9]{6}"));

  app.input("\r", 0);
  EXPECT_THAT(text_of(app), HasSubstr("Turn 0"));
  app.input("Q\r", 0);
  EXPECT_NE(seed_shown(app), first_seed);
}

TEST(App, NamesButtonsAndNotKeysOnATouchScreen) {
  App app = started({.touch = true});
  EXPECT_THAT(text_of(app),
              AllOf(HasSubstr("tap an arrow"), Not(HasSubstr("y k u")), Not(HasSubstr("Enter"))));
  app.script().new_game({.level = "@: sign Try [move], [se], [veil] or [eat].\n\n@.>"});
  EXPECT_THAT(text_of(app),
              HasSubstr("Try the arrow buttons, [south-east arrow], [Veil] or [Menu: Eat]."));
}

TEST(App, OffersNoExploringWhereAllIsInSight) {
  for (const std::string mode : {"arena", "maze"}) {
    App app = started({.game = {.mode = mode}});
    app.input("?", 0);
    EXPECT_EQ(shows(app, "Explore"), mode == "maze");
  }
}

TEST(App, TheSeedOnTheEndingGivesTheSameGameAgain) {
  App first = started({.game = {.mode = "descent"}, .entropy = 99});
  const std::string opening = first.script().view();
  first.input("Q\r", 0);
  EXPECT_EQ(started({.game = {.seed = seed_shown(first)}}).script().view(), opening);
}

TEST(App, AnUnknownModeIsRefusedAndHarmsNoGame) {
  EXPECT_THAT(App::start({.game = {.mode = "golf"}}, {80, 24}).error().message, HasSubstr("golf"));
  App app = started({.game = {.seed = "7"}});
  const std::string before = text_of(app);
  EXPECT_TRUE(app.script().new_game({.mode = "golf"}));
  EXPECT_EQ(text_of(app), before);
}

TEST(App, OnlyAWizardHasAWizardsCommandsAndKeepsThemInTheNextGame) {
  for (const bool wizard : {true, false}) {
    App app = started({.game = {.seed = "7"}, .wizard = wizard}, {120, 40});
    app.input("Q\r", 0);
    EXPECT_EQ(shows(app, "not scored"), wizard);
    app.input("\r?", 0);
    EXPECT_EQ(shows(app, "Conjure"), wizard);
    app.input("?%5\r", 0);
    EXPECT_EQ(shows(app, "to depth 5"), wizard);
  }
}

TEST(App, FaintingMustBeAcknowledged) {
  App app = started({.game = {.seed = "7"}, .wizard = true});
  for (int turn = 0; turn < 3000 && !shows(app, "You faint"); turn += 10) {
    if (shows(app, "Take heed")) app.input(" ", 0);
    app.input("%1\r..........", 0);  // A fresh level each time, so that no monster interferes.
  }
  ASSERT_THAT(text_of(app), AllOf(HasSubstr("Take heed"), HasSubstr("You faint")));
  const std::string before = app.script().view();
  app.input("hjklyubn5.ie", 0);
  EXPECT_EQ(app.script().view(), before);
  app.input("\r", 0);
  EXPECT_THAT(text_of(app), AllOf(Not(HasSubstr("Take heed")), HasSubstr("Starving")));
}

TEST(App, ClimbingOutWithTheAmuletShowsTheVictoryScreen) {
  App app = started({.game = {.seed = "7"}, .name = "Wren", .wizard = true});
  Session twin = std::move(*Session::start("descent", "7", true));  // To read the map from.
  app.input("!&amulet\r%1\r", 0);
  for (const Command& command :
       {Command{ToggleInvulnerable{}}, Command{Conjure{"amulet"}}, Command{Warp{1}}}) {
    twin.play(command);
  }
  for (int step = 0; step < 1000; ++step) {
    const std::optional<Dir> dir = way_to_stairs_up(twin.view());
    if (!dir) break;
    twin.play(Move{*dir});
    app.script().act(command_to_json(Move{*dir}));
  }
  app.input("<", 0);
  EXPECT_THAT(text_of(app),
              AllOf(HasSubstr("DAYLIGHT"), HasSubstr("Wren"), HasSubstr("not scored")));
}

TEST(App, ExitsOnlyWhereThereIsSomewhereToGo) {
  for (const bool can_exit : {true, false}) {
    for (const char* keys : {"Q", "k\r", "\r\rA\x7fQ\rQ", "\r\x03"}) {
      App app = started({.can_exit = can_exit});
      EXPECT_EQ(shows(app, "Exit"), can_exit);
      app.input(keys, 0);
      EXPECT_EQ(app.exit_requested(), can_exit);
    }
  }
}

TEST(App, WhenIdleItWritesNothingAndAsksForNoTick) {
  App app = started({.game = {.seed = "7"}});
  const std::string whole_screen = app.take_output();
  app.tick(5000);
  EXPECT_EQ(app.take_output(), "");
  EXPECT_FALSE(app.next_tick());

  app.redraw();
  EXPECT_EQ(app.take_output(), whole_screen);
  app.input(".", 6000);
  EXPECT_THAT(app.take_output(), AllOf(Not(testing::IsEmpty()), Not(HasSubstr("Depth"))));
  EXPECT_FALSE(app.next_tick());
}

// Plays the host's part until the game asks for no more ticks. Returns the time by then.
Millis run_until_idle(App& app, Millis now) {
  for (int tick = 0; tick < 10'000 && app.next_tick(); ++tick) {
    now = std::max(now, *app.next_tick());
    app.tick(now);
  }
  EXPECT_FALSE(app.next_tick());
  return now;
}

TEST(App, InHoardShiftFloatsAndStandingStillHeals) {
  App app = started({.game = {.mode = "hoard", .seed = "7"}});
  EXPECT_THAT(app.screen()[1], HasSubstr("Take all the gold."));
  EXPECT_EQ(run_until_idle(app, 70'000), 72'000);

  for (int step = 0; step < 8 && !shows(app, "In rock"); ++step) app.input("\x1b[1;2A", 80'000);
  ASSERT_THAT(text_of(app), HasSubstr("In rock: 2 HP"));
  app.input("j", 80'000);
  EXPECT_THAT(text_of(app), Not(HasSubstr("HP 50/50")));
  const Millis now = run_until_idle(app, 80'000);
  EXPECT_THAT(text_of(app), HasSubstr("HP 50/50"));
  app.take_output();
  app.tick(now + 5000);
  EXPECT_EQ(app.take_output(), "");
}

TEST(App, MazeHasItsPanelUnderTheMapAndOffersOnlyWhatItHas) {
  App app = started({.game = {.mode = "maze", .seed = "7"}});
  EXPECT_LT(text_of(app).find('@'), text_of(app).find("Weapon"));
  EXPECT_THAT(text_of(app), HasSubstr("knife"));
  app.resize({80, 60});  // Room for every command.
  app.input("\r", 0);
  EXPECT_THAT(text_of(app),
              AllOf(HasSubstr("Go east"), HasSubstr("Go down"), Not(HasSubstr("Go up")),
                    Not(HasSubstr("north-west")), Not(HasSubstr("Drop")), Not(HasSubstr("Phase"))));
  app.input("?", 0);
  EXPECT_THAT(text_of(app), AllOf(HasSubstr("h @ l"), Not(HasSubstr("y k u"))));
}

TEST(App, AWizardSeesAMazesDistancesAndThenItsCarving) {
  App watched = started({.game = {.mode = "maze", .seed = "7"}, .wizard = true});
  App skipped = started({.game = {.mode = "maze", .seed = "7"}, .wizard = true});
  watched.input("#", 0);
  EXPECT_THAT(text_of(watched), HasSubstr("Steps from you"));
  watched.input(" ", 0);
  const std::string uncarved = text_of(watched);
  EXPECT_GT(run_until_idle(watched, 0), 1000);
  EXPECT_NE(text_of(watched), uncarved);
  skipped.input("# x", 0);
  EXPECT_EQ(text_of(skipped), text_of(watched));
}

TEST(App, TheWholeArenaShowsAndAnInvalidMoveIsExplained) {
  App app = started({.game = {.mode = "arena", .seed = "7"}});
  for (const int row : {1, 20}) EXPECT_THAT(app.screen()[row], HasSubstr(std::string(40, '#')));
  app.input("y", 0);
  EXPECT_THAT(text_of(app), HasSubstr("You can only move north"));
}

TEST(App, TheTutorialsFirstSignShowsWholeInTheLeastWindow) {
  App app = started({.game = {.mode = "tutorial"}}, {36, 18});
  EXPECT_THAT(text_of(app), AllOf(HasSubstr("You are the @."), HasSubstr("arrow"), HasSubstr("it."),
                                  Not(HasSubstr("[move]"))));
}

TEST(App, TheThemeIsRemembered) {
  MemoryStorage storage;
  App first = started({.storage = &storage});
  const std::string dark = started({.storage = &storage}).take_output();
  first.input("C", 0);
  const std::string green = first.take_output();
  EXPECT_NE(green, dark);
  EXPECT_EQ(started({.storage = &storage}).take_output(), green);
}

TEST(App, ALoneEscapeActsOnTheTickThatItAsksFor) {
  App app = started({.game = {.seed = "7"}});
  app.input("Q\r\x1b", 1000);
  EXPECT_LE(app.next_tick().value(), 1100);
  app.tick(*app.next_tick());
  EXPECT_THAT(text_of(app), HasSubstr("> Play Heist"));
  EXPECT_THAT(app.script().act(R"({"do":"wait"})"), HasSubstr("no game is open"));
}

TEST(App, ScriptsCanActAndHearOfEachTurnAndOneEnding) {
  App app = started({});
  app.script().collect_events();
  ASSERT_FALSE(app.script().new_game({.seed = "7"}));
  EXPECT_THAT(app.script().act("nonsense"), HasSubstr("error"));
  app.script().act(R"({"do":"wait"})");
  EXPECT_THAT(text_of(app), HasSubstr("Turn 1"));
  app.script().act(R"({"do":"quit"})");
  app.script().act(R"({"do":"quit"})");
  EXPECT_THAT(text_of(app), HasSubstr("play again"));

  std::vector<std::string_view> kinds;
  for (const HostEvent& notice : app.script().take_events()) {
    kinds.push_back(notice.kind);
    EXPECT_TRUE(Json::parse(notice.json));
  }
  EXPECT_EQ(kinds.front(), "message");
  EXPECT_EQ(std::count(kinds.begin(), kinds.end(), "turn"), 2);
  EXPECT_EQ(std::count(kinds.begin(), kinds.end(), "end"), 1);
  EXPECT_TRUE(app.script().take_events().empty());
}

TEST(App, SurvivesAnyBytesAndResizesAndKeepsToAscii) {
  const auto is_ascii = [](char byte) { return static_cast<unsigned char>(byte) < 0x80; };
  for (const ColorDepth color :
       {ColorDepth::None, ColorDepth::Ansi16, ColorDepth::Ansi256, ColorDepth::TrueColor}) {
    Rng rng{static_cast<std::uint64_t>(color)};
    App app = started({.name = "Zoë", .display = {color, true}, .wizard = true, .can_exit = false});
    for (Millis now = 0; now < 30'000; now += 30) {
      if (rng.one_in(40)) {
        const int width = rng.between(30, 130);
        app.resize({width, rng.between(15, 45)});
      }
      const char any_byte = static_cast<char>(rng.below(256));
      const char useful_key = rng.pick(std::string_view("hjkl.>?Qiqrtzfcd&%\r\x1b"));
      app.input(std::string{any_byte, useful_key}, now);
      app.tick(now + 29);
      const std::string output = app.take_output();
      ASSERT_TRUE(std::all_of(output.begin(), output.end(), is_ascii));
    }
  }
}

}  // namespace
}  // namespace rl
