// Every screen at three sizes, against the text in tests/app/snapshots.
#include <gtest/gtest.h>

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <iterator>
#include <regex>

#include "app/app.hpp"
#include "app/heist_table.hpp"
#include "base/text.hpp"
#include "records/settings.hpp"
#include "records/storage.hpp"
#include "support/short_tale.hpp"

namespace rl {
namespace {

// Drawn by hand, so that a change to level generation disturbs no snapshot.
constexpr std::string_view kStoreroom = R"(title: The Storeroom
1: potion of healing
2: scroll of identify
3: wand of fire
4: ring of stealth
5: two-handed sword
^: bear trap, found
$: 400 gold
h: hobgoblin, guard, 6 hp

##############################
#.0.......#,,,,,,,,,,""""""""#
#:@1234$..+,,,,,,,,,,""""""""#
#.^.......#,,,~~~~,,,,,,,,,,,#
#...5.....####~~~~######+#####
#.............~~~~..h......>.#
##############################
)";
constexpr std::string_view kGallery = R"(title: The Gallery
@: sign Take the gold, and mind the guard. [help] shows the keys.
h: hobgoblin, guard, 6 hp

###################
#@..$...#.........#
#.###.#.#.###.###.#
#.....#.....$.....#
#.###.#.###.#.###.#
#.........h......>#
###################
)";
constexpr std::string_view kPit = "#########\n#@s....M#\n#.......#\n#########\n";
constexpr std::string_view kLastSteps = "#######\n#@$>..#\n#######\n";
constexpr std::string_view kDen = "J: jabberwock, angered\n\n########\n#@$...J#\n########\n";
constexpr std::string_view kAmbush =
    "$: 500 gold\nO: orc, angered, 90 hp\n\n########\n#@$...O#\n########\n";
constexpr std::string_view kStall = "$: 400 gold\n!: potion of healing\n\n######\n#!$@p#\n######\n";
constexpr std::string_view kCell = "###\n#@#\n###\n";

struct Scene {
  std::string_view name;
  std::string_view shows;  // Proof that the keys led to the right screen.
  std::string_view level;  // With neither this nor a mode, it begins at the title.
  std::string_view mode;
  bool wizard = false;
  bool has_past = false;  // Runs in storage, both ended and not.
  void (*mishap)(App& app, Storage& storage) = nullptr;
  std::string_view menu;  // The rows to choose before the keys, parted by slashes.
  std::string_view keys;
  std::string_view held_key;  // Pressed after those, until it shows.
  std::string_view
      then;  // If there are any, the key is held until the game ends, and these follow.
};

void fill_the_disk(App& app, Storage& /*storage*/) {
  app.data().set_storage_trouble("no space left on device");
}
void win_elsewhere(App& app, Storage& storage) {
  for (const char* met : {"calling/debtor", "house/belfry", "monster/hound", "monster/gaunt"})
    write_setting(storage, {fmt::format("codex/{}", met), "an earlier run"});
  app.data().storage_changed();
}
void import_rubbish(App& app, Storage& /*storage*/) { app.data().open_file("rubbish"); }

void damage_files(App& app, Storage& storage) {
  for (const std::string& name : storage.list()) storage.write(name, "{");
  app.data().storage_changed();
}

// clang-format off
constexpr Scene kScenes[] = {
  {.name = "title", .shows = "Daily game"},
  {.name = "title_with_runs", .shows = "Continue", .has_past = true},
  {.name = "unfinished_runs", .shows = "To abandon", .has_past = true, .menu = "Unfinished"},
  {.name = "unreadable_files", .shows = "would not load", .has_past = true, .mishap = damage_files,
   .menu = "Unreadable"},
  {.name = "adventures", .shows = "Make your own", .menu = "Adventures"},
  {.name = "own_adventure", .shows = "--reload", .menu = "Adventures", .keys = "jjj\r"},
  {.name = "classics", .shows = "Tutorial", .menu = "Classics"},
  {.name = "more", .shows = "Watch a bot", .menu = "More"},
  {.name = "daily", .shows = "midnight", .menu = "Daily game"},
  {.name = "demo_modes", .shows = "what a player would", .menu = "More/Watch a bot"},
  {.name = "demo", .shows = "The bot is playing", .menu = "More/Watch a bot", .keys = "jjjj\r"},
  {.name = "seed_modes", .shows = "same game", .menu = "More/Play a seed"},
  {.name = "seed", .shows = "jelly", .menu = "More/Play a seed", .keys = "\rjelly"},
  {.name = "score_modes", .shows = "Scores", .has_past = true, .menu = "More/Scores"},
  {.name = "scores", .shows = "Wren", .has_past = true, .menu = "More/Scores", .keys = "\r"},
  {.name = "run_history", .shows = "1970", .has_past = true, .menu = "More/History"},
  {.name = "past_run", .shows = "Watch it", .has_past = true, .menu = "More/History", .keys = "\r"},
  {.name = "data", .shows = "this device", .menu = "More/Your data"},
  {.name = "settings", .shows = "Reduced motion", .menu = "More/Settings"},
  {.name = "themes", .shows = "in use", .menu = "More/Settings", .keys = "\r"},
  {.name = "key_presets", .shows = "replaces all", .menu = "More/Settings", .keys = "j\r"},
  {.name = "keys", .shows = "Explore", .menu = "More/Settings", .keys = "jj\r"},
  {.name = "keys_of_command", .shows = "Add a key", .menu = "More/Settings", .keys = "jj\rj\r"},
  {.name = "key_capture", .shows = "the new key", .menu = "More/Settings", .keys = "jj\rj\r\r"},
  {.name = "key_clash", .shows = "is taken", .menu = "More/Settings", .keys = "jj\rj\r\rg"},
  {.name = "name", .shows = "Moth", .menu = "More/Settings", .keys = "k\rMoth"},
  {.name = "notice", .shows = "cannot be", .mishap = import_rubbish},

  {.name = "play_descent", .shows = "Gallery", .level = kGallery, .mode = "descent"},
  {.name = "play_hoard", .shows = "Gallery", .level = kGallery, .mode = "hoard", .keys = "lll"},
  {.name = "play_maze", .shows = "Gallery", .level = kGallery, .mode = "maze", .keys = "lll"},
  {.name = "play_arena", .shows = "sword", .level = kPit, .mode = "arena", .keys = "l"},
  {.name = "play_tutorial", .shows = "@", .mode = "tutorial"},
  {.name = "help", .shows = "Being noticed", .level = kStoreroom, .keys = "?"},
  {.name = "help_hoard", .shows = "How to play", .level = kGallery, .mode = "hoard", .keys = "?"},
  {.name = "commands", .shows = "Explore", .level = kStoreroom, .keys = "\r"},
  {.name = "pack", .shows = "ration", .level = kStoreroom, .keys = "lllli"},
  {.name = "item_verbs", .shows = "Drop", .level = kStoreroom, .keys = "llllij\r"},
  {.name = "drink", .shows = "Drink", .level = kStoreroom, .keys = "lq"},
  {.name = "nickname", .shows = "fizzy", .level = kStoreroom, .keys = "lc\rfizzy"},
  {.name = "discoveries", .shows = "Discoveries", .level = kStoreroom, .keys = "lq\rD"},
  {.name = "target", .shows = "Fire one of", .level = kDen, .keys = "f"},
  {.name = "look", .shows = "you hit", .level = kDen, .keys = ";"},
  {.name = "travel", .shows = "Travel", .level = kStoreroom, .keys = "X"},
  {.name = "run", .shows = "Run", .level = kStoreroom, .keys = "g"},
  {.name = "phase", .shows = "Phase", .level = kGallery, .keys = "p"},
  {.name = "messages", .shows = "newest first", .level = kStoreroom, .keys = "lllllm"},
  {.name = "legend", .shows = "brazier", .level = kStoreroom, .keys = "/"},
  {.name = "exits", .shows = "Door", .level = kStoreroom, .keys = "("},

  {.name = "ask_topple", .shows = "Kick", .level = kStoreroom, .keys = "k"},
  {.name = "ask_identify", .shows = "Identify which", .level = kStoreroom, .keys = "llllr\r"},
  {.name = "ask_trade", .shows = "his coat", .level = kStall, .keys = "hhllll"},
  {.name = "ask_trade_selected", .shows = "> A", .level = kStall, .keys = "hhllll\x1b[B"},
  {.name = "ask_appraise", .shows = "  f a violet", .level = kStall, .keys = "hhllllI"},
  {.name = "ask_bribe", .shows = "Fight on", .level = kAmbush, .keys = "l", .held_key = "."},
  {.name = "deadly_step", .shows = "Really?", .level = kStoreroom, .keys = "j"},
  {.name = "grave_news", .shows = "Take heed", .level = kCell, .held_key = "...................."},
  {.name = "cannot_save", .shows = "Cannot save", .level = kStoreroom, .mishap = fill_the_disk},
  {.name = "leave_unsaved", .shows = "Leave anyway", .level = kStoreroom, .mishap = fill_the_disk,
   .keys = "S"},
  {.name = "quit", .shows = "Really quit?", .level = kStoreroom, .keys = "Q"},
  {.name = "share", .shows = "--seed 7", .mode = "tutorial", .keys = "I"},

  {.name = "end_quit", .shows = "FAREWELL", .level = kStoreroom, .keys = "Q\r"},
  {.name = "end_death", .shows = "play again", .level = kDen, .held_key = "."},
  {.name = "practice", .shows = "PRACTICE", .level = kDen, .held_key = ".", .then = "p"},
  {.name = "practice_menu", .shows = "Leave practice", .level = kDen, .held_key = ".", .then = "pQ"},
  {.name = "end_victory", .shows = "play again", .level = kLastSteps, .keys = "ll>"},
  {.name = "end_hoard", .shows = "play again", .level = kLastSteps, .mode = "hoard", .keys = "ll"},
  {.name = "end_maze", .shows = "play again", .level = kLastSteps, .mode = "maze", .keys = "ll"},
  {.name = "end_arena", .shows = "play again", .level = kPit, .mode = "arena", .held_key = "l"},
  {.name = "story", .shows = "last turns", .level = kStoreroom, .keys = "lllllQ\rt"},
  {.name = "recording", .shows = "asciinema", .level = kStoreroom, .keys = "Q\rr"},
  {.name = "player", .shows = "Storeroom", .level = kStoreroom, .keys = "lllQ\rr\r "},
  {.name = "player_keys", .shows = "Watching", .level = kStoreroom, .keys = "lllQ\rr\r ?"},

  {.name = "adventure_page", .shows = "grandmother's", .level = kShortTale},
  {.name = "adventure_play", .shows = "cellar door", .level = kShortTale, .keys = "\rl"},
  {.name = "adventure_talk", .shows = "Go home", .level = kShortTale, .keys = "\rlll"},
  {.name = "adventure_speech", .shows = "looks away", .level = kShortTale, .keys = "\rlllBA"},
  {.name = "adventure_history", .shows = "my brother", .level = kShortTale, .keys = "\rlllBA\rm"},
  {.name = "adventure_help", .shows = "Restart level", .level = kShortTale, .keys = "\r?"},
  {.name = "adventure_pack", .shows = "Tools", .level = kShortTale, .keys = "\rlllAi"},
  {.name = "adventure_restart", .shows = "Restart", .level = kShortTale, .keys = "\rV"},
  {.name = "adventure_lost", .shows = "THE END", .level = kShortTale, .keys = "\rlllC\r"},
  {.name = "calling", .shows = "Lamplighter", .keys = "\rl"},
  {.name = "vows", .shows = "[x] Frailty", .mishap = win_elsewhere, .keys = "\rv\rj\r"},
  {.name = "calling_sworn", .shows = "score x1.4", .mishap = win_elsewhere, .keys = "\rv\rj\r\x7f"},
  {.name = "codex", .shows = "1 of 4", .mishap = win_elsewhere, .menu = "Codex"},
  {.name = "codex_monsters", .shows = "Hound.", .mishap = win_elsewhere, .menu = "Codex/Monsters"},
  {.name = "codex_houses", .shows = "The Belfry.", .mishap = win_elsewhere, .menu = "Codex/Houses"},
  {.name = "heist_play", .shows = "snuff the lamp", .level = kCountingRoom, .keys = "l"},
  {.name = "heist_hunted", .shows = "THREATENED", .level = kCountingRoom, .keys = "v", .held_key = "."},
  {.name = "heist_offers", .shows = "Toss a coin", .level = kCountingRoom, .keys = " "},
  {.name = "heist_aim", .shows = "It would land", .level = kCountingRoom, .keys = " tj"},
  {.name = "heist_look", .shows = "facing", .level = kCountingRoom, .keys = ";"},
  {.name = "heist_bargain", .shows = "look away", .level = kCountingRoom, .keys = "lll b"},
  {.name = "heist_help", .shows = "Threatened", .level = kCountingRoom, .keys = "?"},
  {.name = "heist_legend", .shows = "Threatened", .level = kCountingRoom, .keys = "/"},
  {.name = "heist_caught", .shows = "play again", .level = kCountingRoom, .keys = "v",
   .held_key = ".\r"},
  {.name = "wizard_warp", .shows = "Warp", .mode = "tutorial", .wizard = true, .keys = "%"},
  {.name = "wizard_conjure", .shows = "Conjure", .level = kCell, .wizard = true, .keys = "&ring"},
  {.name = "wizard_diagrams", .shows = "Steps", .level = kGallery, .mode = "maze", .wizard = true,
   .keys = "#"},
};
// clang-format on

class Stage {
 public:
  explicit Stage(const Scene& scene, bool touch = false) : app_(open(scene, storage_, touch)) {
    if (scene.mishap != nullptr) scene.mishap(app_, storage_);
    for (const std::string_view row : split(scene.menu, '/')) {
      if (row.empty()) continue;
      repeat("j", fmt::format("> {}", row));
      type("\r");
    }
    type(scene.keys);
    if (!scene.held_key.empty())
      repeat(scene.held_key, scene.then.empty() ? scene.shows : "play again");
    if (!scene.then.empty()) type(scene.then);
  }

  // Slowly, so that the keys do not count as held down, and then until all is still.
  void type(std::string_view keys) {
    while (!keys.empty()) {
      const std::string_view key = keys.substr(0, keys.starts_with("\x1b[") ? 3 : 1);
      app_.input(key, now_ += 1000);
      keys.remove_prefix(key.size());
    }
    for (int tick = 0; tick < 50 && app_.next_tick(); ++tick)
      app_.tick(now_ = std::max(now_, *app_.next_tick()));
  }

  std::string picture(Size window) {
    app_.resize(window);
    std::string text = fmt::format("=== {}x{}\n", window.width, window.height);
    for (const std::string& row : app_.screen())
      text += row.substr(0, row.find_last_not_of(' ') + 1) + '\n';
    return text;
  }

  int lines_cut() { return app_.lines_cut(); }

  std::string buttons() {
    std::string labels;
    for (const TouchButton& button : app_.controls().buttons()) {
      if (!button.pad) labels += fmt::format("[{}]", button.label);
    }
    return labels;
  }

  std::string pictures() {
    std::string text;
    for (const Size window : {Size{36, 18}, kUsual, Size{120, 40}}) text += picture(window);
    return text + "===\n";
  }

 private:
  static constexpr Size kUsual = {80, 24};

  static App open(const Scene& scene, Storage& storage, bool touch = false) {
    if (scene.has_past) live_a_past(storage);
    AppOptions options = {.fallback_name = "Wren",
                          .touch = touch,
                          .wizard = scene.wizard,
                          .entropy = 1,
                          .unix_seconds = 86'400,
                          .storage = &storage};
    if (!scene.level.empty()) options.game.level = scene.level;
    if (!scene.mode.empty()) options.game.mode = scene.mode;
    if (options.game.level || options.game.mode) options.game.seed = "7";
    return std::move(*App::start(options, kUsual));
  }

  // Only generated games are scored, so these end before their levels can matter.
  static void live_a_past(Storage& storage) {
    open({.mode = "descent"}, storage).input("Q\r", 0);
    open({.level = kLastSteps}, storage).input("ll>", 0);
    open({.level = kStoreroom}, storage).input("llS", 0);
    open({.mode = "tutorial"}, storage).input(".S", 0);
  }

  void repeat(std::string_view keys, std::string_view until) {
    const auto has_come = [&] {
      return picture(kUsual).find(until) != std::string::npos ||
             buttons().find(capitalised(std::string(until))) != std::string::npos;
    };
    for (int count = 0; count < 200 && !has_come(); ++count) type(keys);
  }

  MemoryStorage storage_;
  App app_;
  Millis now_ = 0;
};

void expect_snapshot(std::string_view name, const std::string& drawn) {
  const std::string path = fmt::format("{}/tests/app/snapshots/{}.txt", RUSHLIGHT_SOURCE_DIR, name);
  if (std::getenv("RUSHLIGHT_REWRITE_SNAPSHOTS") != nullptr) std::ofstream(path) << drawn;
  std::ifstream file(path);
  const std::string kept(std::istreambuf_iterator<char>(file), {});
  if (drawn != kept) ADD_FAILURE() << path << " has:\n" << kept << "The game drew:\n" << drawn;
}

TEST(Snapshots, EveryScreenIsAsItWasAndSurvivesAWindowTooSmall) {
  for (const Scene& scene : kScenes) {
    SCOPED_TRACE(scene.name);
    Stage stage(scene);
    const std::string drawn = stage.pictures();
    EXPECT_NE(drawn.find(scene.shows), std::string::npos) << "It never shows " << scene.shows;
    expect_snapshot(scene.name, drawn);

    if (scene.name.starts_with("player")) continue;  // It crops the picture to any window.
    EXPECT_NE(stage.picture({35, 17}).find("too small"), std::string::npos);
    stage.type("l\r");
    EXPECT_TRUE(stage.pictures() == drawn) << "It came back as:\n" << stage.pictures();
  }
}

// The least, a phone's, and each side of the widths at which screens change their layout.
constexpr Size kTightWindows[] = {{36, 18}, {36, 22}, {41, 25}, {48, 30},  {63, 18},  {64, 18},
                                  {72, 21}, {79, 23}, {80, 24}, {100, 18}, {102, 24}, {108, 30}};

void expect_nothing_cut(Stage& stage) {
  for (const Size window : kTightWindows) {
    const std::string drawn = stage.picture(window);
    EXPECT_TRUE(stage.lines_cut() == 0 && drawn.find("…") == std::string::npos) << drawn;
  }
}

TEST(EveryScreen, FitsWithKeys) {
  for (const Scene& scene : kScenes) {
    SCOPED_TRACE(scene.name);
    Stage stage(scene);
    expect_nothing_cut(stage);
  }
}

TEST(EveryScreen, FitsWithTouchAndHasButtonsInPlaceOfKeys) {
  const std::regex key_name(
      R"(\b(Enter|Esc|Space|Shift|Arrows|PgUp|(Any|arrow) keys?|with S|E exports|q leave)\b|\? help)");
  for (const Scene& scene : kScenes) {
    SCOPED_TRACE(scene.name);
    Stage stage(scene, true);
    expect_nothing_cut(stage);
    EXPECT_NE(stage.buttons(), "");
    if (scene.name.find("key") != std::string_view::npos) continue;  // Keys are what it is about.
    const std::string drawn = stage.picture({60, 60});
    EXPECT_FALSE(std::regex_search(drawn, key_name)) << drawn;
  }
}

TEST(EveryScreen, AQuestionsButtonsAreItsAnswers) {
  const std::pair<std::string_view, std::string_view> answers[] = {
      {"ask_bribe", "[Pay][Fight on]"},
      {"ask_topple", "[Kick it][Leave it]"},
      {"ask_trade", "[Leave]"},
      {"ask_trade_selected", "[Leave][Pay 360]"},
      {"ask_identify", "[Keep the scroll]"}};
  for (const auto& [name, labels] : answers)
    EXPECT_EQ(Stage(*std::ranges::find(kScenes, name, &Scene::name), true).buttons(), labels);
}

// No drawn level has a fence, so the question is put by hand.
TEST(Snapshots, TheFenceIsAsItWasAndFits) {
  for (const bool touch : {false, true}) {
    HeistTable table(kCountingRoom, {.touch = touch});
    table.meet_fence(140);
    std::string drawn;
    for (const std::u32string_view keys : {U"j", U"A"}) {
      table.type(keys);
      for (const Size window : kTightWindows) {
        table.screens.resize(window);
        EXPECT_EQ(table.screens.lines_cut(), 0) << table.text();
        EXPECT_EQ(table.text().find("…"), std::string::npos) << table.text();
        if (window == Size{36, 18} || window == Size{80, 24})
          drawn += fmt::format("=== {}x{}\n{}", window.width, window.height, table.text());
      }
    }
    if (!touch) expect_snapshot("heist_fence", drawn + "===\n");
  }
}

// A drawn level is an adventure, with endings of its own, so these are put by hand too.
TEST(Snapshots, TheEndsOfAJobAreAsTheyWereAndFit) {
  for (const bool won : {false, true}) {
    HeistTable table(kCountingRoom, {.name = "Wren"});
    PlayerView& view = table.view;
    view.chapter.reset();
    view.status = won ? Status::Won : Status::Died;
    view.depth = won ? 9 : 5;
    view.turn = 412;
    view.hero.gold = 945;
    view.heist->floors = 9;
    view.heist->house = won ? GuildHouse::Chandlery : GuildHouse::Belfry;
    view.heist->rating = {view.heist->house, false, true, true};
    constexpr GuildHouse kRoute[] = {GuildHouse::TollHouse, GuildHouse::Belfry,
                                     GuildHouse::Chandlery};
    for (int floor = 0; floor + 1 < view.depth; ++floor)
      view.heist->ratings.push_back(
          {kRoute[floor / 3], floor % 2 == 0, floor != 3, floor % 3 == 0});
    view.heist->terms.vows = {Vow::Haste, Vow::Mercy};
    view.heist->debt = 25;
    view.heist->has_flame = won;
    view.heist->banked = 280;
    view.heist->boons = {{.name = "Light fingers"}, {.name = "Wall walker"}};
    view.ending = {won ? "stole the First Flame" : "killed by a porter", won ? 3080 : 357};
    table.screens.show_turn({});
    std::string drawn;
    for (const Size window : kTightWindows) {
      table.screens.resize(window);
      EXPECT_EQ(table.screens.lines_cut(), 0) << table.text();
      if (window == Size{36, 18} || window == Size{80, 24})
        drawn += fmt::format("=== {}x{}\n{}", window.width, window.height, table.text());
    }
    expect_snapshot(won ? "heist_end_won" : "heist_end_caught", drawn + "===\n");
  }
}

TEST(Snapshots, AWindowTooSmallSaysWhatIsNeeded) {
  Stage stage({.level = kStoreroom});
  std::string drawn;
  for (const Size window : {Size{35, 18}, Size{80, 17}, Size{12, 6}})
    drawn += stage.picture(window);
  expect_snapshot("too_small", drawn + "===\n");
}

}  // namespace
}  // namespace rl
