#include <gmock/gmock.h>
#include <filesystem>
#include <fstream>

#include "app/session.hpp"
#include "base/text.hpp"
#include "content/level_file/adventure.hpp"
#include "engine/state/invariants.hpp"
#include "engine/step.hpp"
#include "engine/view/view_of.hpp"
#include "modes/classics.hpp"
#include "modes/rulesets.hpp"
#include "support/fixtures.hpp"
#include "support/pictures.hpp"
#include "support/random_player.hpp"

namespace rl {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

Result<Session> open(std::string level, std::optional<std::string> mode = std::nullopt) {
  return Session::start({.mode = std::move(mode), .seed = "1", .level = std::move(level)});
}

std::string hash_or_error(std::string level) {
  Result<Session> session = open(std::move(level));
  return session ? session->reply_to(R"({"do":"hash"})") : session.error().message;
}

Result<Game> game_on(std::string_view text, const Ruleset& mode = descent_rules()) {
  const auto adventure = level_file::read_stored(text, mode);
  if (!adventure) return failure(adventure.error());
  return level_file::new_game(*adventure, 1);
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
  for (std::size_t at = 0; (at = text.find(from, at)) != std::string::npos; at += to.size())
    text.replace(at, from.size(), to);
  return text;
}

std::string repeated(std::string_view text, int times) {
  std::string all;
  while (times-- > 0) all += text;
  return all;
}

std::string as_utf16(std::string_view text, bool big_endian) {
  std::string bytes;
  for (const char32_t character : decode_utf8(text)) {
    const auto high = static_cast<char>(character >> 8U);
    const auto low = static_cast<char>(character);
    bytes += big_endian ? std::string{high, low} : std::string{low, high};
  }
  return bytes;
}

const std::string kClean =
    "title: Zoé’s café\n"
    "mode: descent\n"
    "goal: gold\n"
    "o: orc, guard, 20 arrows\n"
    "1: sign Déjà vu, again: go on.\n"
    "#####\n"
    "#@1.#######\n"
    "#...+.o.$.#\n"
    "###########\n";

TEST(LevelFile, IsTheSameGameHoweverItWasTypedOrSaved) {
  const std::string expected = hash_or_error(kClean);
  ASSERT_THAT(expected, StartsWith(R"({"hash":)"));
  const std::string windows = replaced(kClean, "\n", "\r\n");
  const std::string variants[] = {
      windows,
      replaced(kClean, "\n", "\r"),
      "\uFEFF" + windows,
      as_utf16("\uFEFF" + windows, false),
      as_utf16("\uFEFF" + windows, true),
      as_utf16(kClean, false),
      as_utf16(kClean, true),
      replaced(replaced(replaced(kClean, "é", "\xE9"), "à", "\xE0"), "’", "\x92"),
      replaced(kClean, "é", "e\u0301"),
      "\n \n" + replaced(kClean, "\n", "\n\n"),
      kClean.substr(0, kClean.size() - 1),
      replaced(kClean, "\n", " \t \n"),
      "    " + replaced(kClean, "\n", "\n    "),
      "\t" + replaced(kClean, "\n", "\n        "),
      "\u00A0" + replaced(replaced(kClean, " ", "\u00A0"), "\n", "\n\u00A0"),
      replaced(kClean, "e: ", "e :\t"),
      replaced(kClean, "o: orc", "o:orc"),
      replaced(kClean, "\n#####\n", "\n###########\n"),
      replaced(kClean, "mode: descent\ngoal: gold", "GOAL: Gold\nMode: DESCENT"),
      replaced(kClean, "orc, guard, 20 arrows", "An Orc,GUARD, 20 weapon.arrow,"),
      "// By: me\n" + kClean};
  for (const std::string& variant : variants)
    EXPECT_EQ(hash_or_error(variant), expected) << variant;
}

TEST(LevelFile, NeedsNoHeader) {
  Game game = *game_on("########\n#@$+>.S#\n########");
  EXPECT_EQ(first_monster(game).kind->id, "snake");
  play(game, "lll");
  EXPECT_EQ(game.hero.gold, 10);
  EXPECT_EQ(game.status, Status::Won);
}

TEST(LevelFile, GetsAWallOnlyWhereItIsOpen) {
  EXPECT_THAT(picture_of(*game_on("@:.>")), ElementsAre("######", "#@:.>#", "######"));
  EXPECT_THAT(picture_of(*game_on("###\n#@.>")), ElementsAre("#####", "#@.>#", "#####"));
}

TEST(LevelFile, PlacesEveryKindByIdAndByName) {
  for (const Ruleset* mode : built_in_rulesets().all()) {
    for (const MonsterKind& kind : mode->own_monsters) {
      Game game = *game_on(fmt::format("x: {}\n@...x", kind.name), *mode);
      EXPECT_EQ(first_monster(game).kind, &kind);
    }
  }
  const auto level_with = [](std::string_view name) {
    const Result<Game> game = game_on(fmt::format("x: {}\n@.x", name));
    EXPECT_TRUE(game) << game.error().message;
    return game ? game->level : Level{};
  };
  const Content& content = descent_rules().content;
  for (const MonsterKind& kind : content.monsters)
    EXPECT_EQ(level_with(kind.id).monsters.at(0).kind, &kind);
  for (const ItemKind& kind : content.items)
    EXPECT_EQ(level_with(kind.id).items[0].item.kind, &kind);
  for (const TrapKind& kind : content.traps) EXPECT_EQ(level_with(kind.name).traps[0].kind, &kind);
  for (const TerrainKind& kind : std::span(kTerrains).subspan(1))
    EXPECT_EQ(kind_of(level_with(kind.name).terrain.value_or({3, 1}, Terrain::Wall)).id, kind.id);
}

TEST(LevelFile, StacksThingsOnACellAndModifiesThem) {
  Game game = *game_on(
      "x: orc, angered, patrol, 7 HP, 2 healing potions, known, water, bear trap, found\n@.x");
  const Monster& orc = first_monster(game);
  EXPECT_EQ(orc.mood, Mood::Angered);
  EXPECT_EQ(orc.duty, Duty::Patrol);
  EXPECT_EQ(orc.hp, 7);
  EXPECT_EQ(item_at(game.level, orc.pos)->item.count, 2);
  EXPECT_TRUE(item_at(game.level, orc.pos)->item.known);
  EXPECT_EQ(game.level.terrain[orc.pos], Terrain::Water);
  EXPECT_TRUE(trap_at(game.level, orc.pos)->found);
}

TEST(LevelFile, LightsRoomByRoom) {
  for (const char* text : {"light: dark\n@: lit\n@..+...", "x: dark\n@..+..x"}) {
    const Level level = game_on(text)->level;
    EXPECT_TRUE((level.lamplit[{3, 1}])) << text;
    EXPECT_FALSE((level.lamplit[{5, 1}])) << text;
  }
}

TEST(LevelFile, IsWonByItsGoal) {
  Game gold = *game_on("goal: gold\n@$>$");
  play(gold, "ll");
  EXPECT_EQ(gold.status, Status::Playing);
  play(gold, "l");
  EXPECT_EQ(gold.status, Status::Won);

  Game monsters = *game_on("goal: monsters\nx: emu, 1 hp\n@x");
  play(monsters, "l");
  EXPECT_EQ(monsters.status, Status::Won);
  EXPECT_EQ(game_on("@s.M", arena_rules())->goal, Goal::Monsters);
}

TEST(LevelFile, TakesItsOwnModeUnlessGivenAnother) {
  EXPECT_EQ(open("mode: maze\n@.>")->view().mode->id, "maze");
  EXPECT_EQ(open("mode: maze\n@.>", "hoard")->view().mode->id, "hoard");
}

TEST(LevelFile, KeepsItsTextPrintableAndShort) {
  const Game game = *game_on("title: \x1b[2J<b>\u009b\a" + repeated("é", 500) +
                             "\n@: sign \x1b]0;x\a" + repeated("y", 500) + "\n@>");
  EXPECT_EQ(game.title, "[2J<b>" + repeated("é", 54));
  EXPECT_EQ(game.memory.hint, "]0;x" + repeated("y", 236));
}

TEST(LevelFile, NamesTheLineColumnAndCauseOfAMistake) {
  const std::pair<std::string, std::string_view> mistakes[] = {
      {"", "line 1, column 1: there is no picture"},
      {"\n  #..>#", "line 2, column 3: the picture has no @"},
      {"#@.\n#.@", "line 2, column 3: a second @: the hero is already on line 1, column 2"},
      {"\t#@é>", "line 1, column 4: unknown symbol \"é\""},
      {"#@\x1b>", "line 1, column 3: unknown symbol U+001B"},
      {"Titel: x\n@", R"(line 1, column 1: unknown key "Titel": did you mean "title"?)"},
      {"goal: win\n@", R"(line 1, column 7: unknown goal "win": try exit, gold, monsters, fetch)"},
      {"mode: chess\n@", R"(line 1, column 7: unknown mode "chess": try descent)"},
      {"title: a\ntitle: b\n@", "line 2, column 1: the title is already given, on line 1"},
      {"x: water, trol\n@", R"(line 1, column 11: unknown name "trol": did you mean "troll"?)"},
      {"x: orc\nx: bat\n@", "line 2, column 1: \"x\" is already in the legend, on line 1"},
      {"x: orc, bat\n@", "line 1, column 9: a cell can have only one monster"},
      {"x: 2 orcs\n@", "line 1, column 4: only items come in piles"},
      {"x: 2 maces\n@", "line 1, column 4: only gold, missiles"},
      {"x: 99999999999 gold\n@", "line 1, column 4: a number from 1 to 9999"},
      {"x: guard\n@", "line 1, column 1: a state, a duty or HP needs a monster"},
      {"x: orc, wall\n@", "line 1, column 1: nothing can stand on that terrain"},
      {"@: orc\n@", "line 1, column 1: a monster cannot share"},
      {"x: sign\n@", "line 1, column 4: the sign has no text"},
      {"goal: gold\n@>", "line 1, column 7: the goal is \"gold\", but the picture has no gold"},
      {"mode: maze\n@#>", "line 2, column 1: the hero cannot walk to the exit"},
      {"@" + repeated(".", 256), "line 1, column 257: the picture is more than 256 cells wide"},
      {"@" + repeated("\n.", 256), "line 257, column 1: the picture is more than 256 cells tall"},
      {"@" + repeated("\nBBBBBBBBBB", 101), "line 102, column 1: there are more than 1000"},
      {"@" + std::string(level_file::kLongestFile, ' '), "a level may be at most 1 MB"}};
  for (const auto& [text, error] : mistakes) EXPECT_THAT(hash_or_error(text), StartsWith(error));
}

TEST(LevelFile, MayBeAsLargeAsItsLimits) {
  std::string text = "@" + repeated("\n" + repeated(".", 256), 255);
  text.resize(level_file::kLongestFile, ' ');
  EXPECT_THAT(hash_or_error(text), StartsWith(R"({"hash":)"));
}

TEST(LevelFile, WhenDamagedIsRefusedOrPlaysSoundlyInEveryMode) {
  constexpr std::string_view kDamage = "@#:,\n\t 0$>+AFIPXp~\xFF";
  Rng rng = Rng::stream(1, "damage");
  int played = 0;
  for (int trial = 0; trial < 200; ++trial) {
    std::string text = kClean;
    for (int i = 0; i < 3; ++i) {
      const int at = rng.below(static_cast<int>(text.size()));
      text[at] = rng.pick(kDamage);
    }
    Result<Game> game = game_on(text, *rng.pick(built_in_rulesets().all()));
    if (!game) {
      EXPECT_THAT(game.error().message, StartsWith("line "));
      continue;
    }
    ++played;
    for (int turn = 0; turn < 30; ++turn) {
      step(*game, random_command(view_of(*game), rng));
      ASSERT_FALSE(broken_invariant(*game)) << text;
    }
  }
  EXPECT_GT(played, 10);
}

TEST(LevelFile, ExamplesLoadAndAreAsDocumented) {
  const std::filesystem::path root = RUSHLIGHT_SOURCE_DIR;
  const std::string guide = contents_of(root / "docs/adventure-reference.md");
  int examples = 0;
  for (const auto& entry : std::filesystem::directory_iterator(root / "examples")) {
    if (entry.path().extension() != ".txt") continue;
    const std::string text = contents_of(entry.path());
    EXPECT_THAT(hash_or_error(text), StartsWith(R"({"hash":)"));
    EXPECT_THAT(guide, HasSubstr(text));
    ++examples;
  }
  EXPECT_GE(examples, 2);

  const std::string tutorial = contents_of(root / "docs/adventures.md");
  for (const auto& entry : std::filesystem::directory_iterator(root / "examples/adventures")) {
    EXPECT_THAT(hash_or_error(contents_of(entry.path())), StartsWith(R"({"hash":)"));
    EXPECT_THAT(tutorial, HasSubstr("examples/adventures/" + entry.path().filename().string()));
  }
}

}  // namespace
}  // namespace rl
