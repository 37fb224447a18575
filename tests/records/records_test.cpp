#include <gmock/gmock.h>

#include "app/run_store.hpp"
#include "base/text.hpp"
#include "engine/state/snapshot.hpp"
#include "engine/step.hpp"
#include "modes/classics.hpp"
#include "modes/rulesets.hpp"
#include "records/calendar.hpp"
#include "records/command_log.hpp"
#include "records/formats.hpp"
#include "records/settings.hpp"
#include "records/stored_runs.hpp"
#include "records/transfer.hpp"
#include "support/random_player.hpp"

#include <nlohmann/json.hpp>

namespace rl {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::SizeIs;

// A player at one window.
struct Sitting {
  explicit Sitting(Storage& storage, const GameOptions& game = {.mode = "descent", .seed = "42"})
      : runs(storage, 1, false),
        session(std::move(*runs.open(game, RunStore::Unseeded::ResumeLatest))) {}

  Sitting& play(const Command& command, int times = 1) {
    while (times-- > 0) {
      session.play(command);
      runs.note(session);
      if (times >= 2) continue;  // Of a long burst only the end is saved, to keep the tests quick.
      EXPECT_FALSE(runs.save(session, "Ann"));
    }
    return *this;
  }

  std::string hash() const { return hash_of(session.game()); }
  int turn() const { return session.view().turn; }

  RunStore runs;
  Session session;
};

std::string file_named(Storage& storage, std::string_view part) {
  for (const std::string& name : storage.list()) {
    if (name.find(part) != std::string::npos) return name;
  }
  return "";
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
  const std::size_t at = text.find(from);
  EXPECT_NE(at, std::string::npos) << from;
  return at == std::string::npos ? text : text.replace(at, from.size(), to);
}

// This many free commands fill a log file without giving the dungeon a chance to end the run.
constexpr int kLogful = 250;

TEST(Saves, ResumingAfterEveryCommandChangesNoHashInAnyMode) {
  for (const Ruleset* mode : built_in_rulesets().all()) {
    const GameOptions game{.mode = std::string(mode->info.id), .seed = "7"};
    Session unbroken = std::move(*Session::start(game));
    MemoryStorage storage;
    Rng rng{7};
    for (int i = 0; i < 60 && !unbroken.view().ending; ++i) {
      const Command command = random_command(unbroken.view(), rng);
      unbroken.play(command);
      ASSERT_EQ(Sitting(storage, game).play(command).hash(), hash_of(unbroken.game()))
          << *game.mode;
    }
  }
}

TEST(Saves, AFriendsSeedLeavesTheRunInProgressAlone) {
  MemoryStorage storage;
  Sitting(storage).play(Wait{}, 3);
  EXPECT_EQ(Sitting(storage, {.mode = "descent", .seed = "43"}).play(Wait{}).turn(), 1);
  EXPECT_EQ(Sitting(storage, {.mode = "hoard", .seed = "42"}).play(Wait{}).turn(), 1);
  EXPECT_EQ(Sitting(storage).turn(), 3);
  EXPECT_THAT(run_list_in(storage).unfinished, SizeIs(3));
}

TEST(Saves, AModeWithNoSeedResumesItsLatestRun) {
  MemoryStorage storage;
  Sitting(storage).play(Wait{}, 3);
  EXPECT_EQ(Sitting(storage, {.mode = "descent"}).turn(), 3);
}

TEST(Saves, ALevelFilesRunIsKeptApartAndKeepsItsLevel) {
  MemoryStorage storage;
  Sitting(storage, {.seed = "42", .level = "#####\n#@.>#\n#####\n"}).play(Wait{}, 2);
  EXPECT_EQ(Sitting(storage).turn(), 0);
  const Sitting again(storage, {.level = "#####\r\n#@.>#\r\n#####\r\n"});
  EXPECT_EQ(again.turn(), 2);
  EXPECT_EQ(transcript_of(storage, again.runs.run()->record().summary.id)->level,
            "#####\n#@.>#\n#####");
}

TEST(Saves, AGameThatIsOnlyLookedAtStoresNothing) {
  MemoryStorage storage;
  Sitting sitting(storage);
  sitting.runs.save(sitting.session, "Ann");
  EXPECT_THAT(storage.list(), IsEmpty());
}

TEST(Saves, ARunHasOneWriter) {
  MemoryStorage storage;
  const Sitting first(storage);
  RunStore second(storage, 2, false);
  EXPECT_EQ(second.open({.mode = "descent", .seed = "42"}, {}).error().message, kOpenElsewhere);
}

TEST(Saves, TheirSizeDoesNotGrowWithTheLogWhichIsKeptWhole) {
  MemoryStorage storage;
  Sitting sitting(storage);
  sitting.play(Wait{});
  const std::size_t early = storage.read(file_named(storage, "save0"))->size();
  for (int i = 0; i < 10; ++i) sitting.play(Answer{}, kLogful);
  EXPECT_LT(storage.read(file_named(storage, "save0"))->size(), early + 4000);
  const std::string id = sitting.runs.run()->record().summary.id;
  EXPECT_THAT(*commands_in(transcript_of(storage, id)->log), SizeIs(1 + 10 * kLogful));
}

TEST(Results, AnEndingIsScoredOnceEvenIfItsSnapshotsOutliveIt) {
  MemoryStorage storage;
  Sitting(storage).play(Wait{});
  const std::string name = file_named(storage, "save0");
  const std::string snapshot = *storage.read(name);
  Sitting(storage).play(Quit{});
  storage.write(name, snapshot);

  const RunList run_list = run_list_in(storage);
  EXPECT_THAT(run_list.unfinished, IsEmpty());
  ASSERT_THAT(score_table(run_list, descent_rules().info), SizeIs(1));
  EXPECT_EQ(run_list.finished[0].name, "Ann");
  EXPECT_EQ(Sitting(storage).turn(), 0);
}

TEST(Results, TheTableIsPerModeBestFirstAndLeavesOutWizardsAndLevelFiles) {
  const RunList run_list{
      .finished = {{.id = "low", .ruleset = "maze", .score = 1},
                   {.id = "high", .ruleset = "maze", .score = 9},
                   {.id = "wizard", .ruleset = "maze", .wizard = true, .score = 99},
                   {.id = "drawn", .ruleset = "maze", .title = "Mine", .score = 99},
                   {.id = "other", .ruleset = "arena", .score = 99}}};
  const auto has_id = [](const char* id) { return testing::Field(&RunSummary::id, id); };
  EXPECT_THAT(score_table(run_list, maze_rules().info), ElementsAre(has_id("high"), has_id("low")));
}

struct Damage {
  std::string name;
  std::string (*inflict)(const std::string& save);
  std::string message;
};

// With a checksum that fits, as only a program could do it.
std::string forged(const std::string& save, const char* path, const nlohmann::json& value) {
  nlohmann::json data = nlohmann::json::parse(save)["data"];
  data[nlohmann::json::json_pointer(path)] = value;
  return sealed(kSaveFormat, *Json::parse(data.dump()));
}

using Text = const std::string&;

class DamagedSave : public testing::TestWithParam<Damage> {};
INSTANTIATE_TEST_SUITE_P(
    Saves, DamagedSave,
    testing::Values(
        Damage{"Empty", [](Text) { return std::string(); }, "is empty"},
        Damage{"Truncated", [](Text save) { return save.substr(0, 900); }, "ends too soon"},
        Damage{"Altered", [](Text save) { return replaced(save, R"("gold":0)", R"("gold":9)"); },
               "altered"},
        Damage{"TooNew",
               [](Text save) { return replaced(save, R"("version":2)", R"("version":99)"); },
               "newer Rushlight"},
        Damage{"TooDeep", [](Text) { return std::string(100000, '['); }, "nested"},
        Damage{"OfAnotherKind", [](Text) { return sealed(kSettingsFormat, *Json::parse("[]")); },
               "not a rushlight-save"},
        Damage{"OffTheMap", [](Text save) { return forged(save, "/game/hero/x", 500); },
               "off the map"},
        Damage{"UnknownId",
               [](Text save) { return forged(save, "/game/hero/pack/0/kind", "laser"); },
               "unknown id"},
        Damage{"WrongType", [](Text save) { return forged(save, "/game/turn", "soon"); },
               "whole number"},
        Damage{"NoLore",
               [](Text save) { return forged(save, "/game/lore", nlohmann::json::array()); },
               "appearance"},
        Damage{"EscapeInAName",
               [](Text save) { return forged(save, "/game/lore/0/nickname", "\x1b[2J"); },
               "plain text"},
        Damage{"PathInItsId", [](Text save) { return forged(save, "/run/id", "descent-42-/../x"); },
               "id"}),
    [](const auto& each) { return each.param.name; });

TEST_P(DamagedSave, IsNamedPassedOverAndLeftUntouched) {
  MemoryStorage storage;
  Sitting(storage).play(Wait{}, 2);
  const std::string newest = file_named(storage, "save1");
  const std::string damaged = GetParam().inflict(*storage.read(newest));
  storage.write(newest, damaged);
  EXPECT_THAT(run_list_in(storage).troubles,
              ElementsAre(testing::AllOf(HasSubstr(newest), HasSubstr(GetParam().message))));

  Sitting resumed(storage);
  EXPECT_EQ(resumed.turn(), 1);
  resumed.play(Wait{}, 2).play(Wait{}, 2).play(Quit{});
  EXPECT_TRUE(*storage.read(newest) == damaged);
}

TEST(Formats, AFileOverTheLimitIsRefused) {
  EXPECT_FALSE(why_too_large(kLargestFile));
  EXPECT_THAT(unsealed(kSaveFormat, std::string(kLargestFile + 1, ' ')).error().message,
              HasSubstr("larger than"));
}

TEST(Saves, SurviveAnEditorAndTheMail) {
  MemoryStorage storage;
  const std::string hash = Sitting(storage).play(Wait{}).hash();
  const std::string name = file_named(storage, "save0");
  std::string mangled = "\xEF\xBB\xBF";
  for (const char byte : nlohmann::json::parse(*storage.read(name)).dump(4, ' ', true)) {
    mangled += byte == '\n' ? "\r\n" : std::string(1, byte);
  }
  storage.write(name, mangled);
  EXPECT_EQ(Sitting(storage).hash(), hash);
}

TEST(Formats, AnOldFileGoesThroughEachLaterMigration) {
  static constexpr Migration kMigrations[] = {
      [](JsonEditor data) { data.append(*Json::parse("2")); },
      [](JsonEditor data) { data.append(*Json::parse("3")); }};
  const Json list = *Json::parse("[1]");
  const Format second{"list", std::span(kMigrations).first(1)};
  const Format third{"list", kMigrations};
  EXPECT_THAT(*unsealed(third, sealed({"list"}, list))->array(), SizeIs(3));
  EXPECT_THAT(*unsealed(third, sealed(second, list))->array(), SizeIs(2));
  EXPECT_THAT(unsealed(second, sealed(third, list)).error().message, HasSubstr("newer"));
}

TEST(Transfer, ARunGoesBackAndForthWithItsWholeLog) {
  MemoryStorage here;
  MemoryStorage there;
  Sitting(here).play(Wait{}).play(Answer{}, kLogful);
  ASSERT_TRUE(import_all(there, export_all(here)->text));
  const std::string hash = Sitting(there).play(Answer{}, kLogful).play(Search{}).hash();
  ASSERT_TRUE(import_all(here, export_all(there)->text));

  const RunList run_list = run_list_in(here);
  ASSERT_THAT(run_list.unfinished, SizeIs(1));
  EXPECT_EQ(Sitting(here).hash(), hash);
  EXPECT_THAT(*commands_in(transcript_of(here, run_list.unfinished[0].id)->log),
              SizeIs(2 + 2 * kLogful));
}

TEST(Transfer, KeepsBothSidesOfARunThatWentTwoWaysAndOnlyOnce) {
  MemoryStorage here;
  MemoryStorage there;
  Sitting(here).play(Wait{});
  ASSERT_TRUE(import_all(there, export_all(here)->text));
  Sitting(here).play(Wait{});
  Sitting(there).play(Search{}, 2);
  ASSERT_TRUE(import_all(here, export_all(there)->text));
  EXPECT_THAT(*import_all(here, export_all(there)->text), HasSubstr("1 already here"));
  EXPECT_THAT(run_list_in(here).unfinished, SizeIs(2));
}

TEST(Transfer, AnOldExportNeitherRewindsNorRevives) {
  MemoryStorage storage;
  Sitting(storage).play(Wait{});
  const std::string old = export_all(storage)->text;
  Sitting(storage).play(Wait{});
  ASSERT_TRUE(import_all(storage, old));
  EXPECT_EQ(Sitting(storage).turn(), 2);
  Sitting(storage).play(Quit{});
  ASSERT_TRUE(import_all(storage, old));
  EXPECT_THAT(run_list_in(storage).unfinished, IsEmpty());
}

TEST(Transfer, MergesResultsAndSettingsWithThoseHereWinning) {
  MemoryStorage here;
  MemoryStorage there;
  Sitting(here).play(Quit{});
  Sitting(there, {.mode = "maze", .seed = "1"}).play(Quit{});
  write_setting(here, {"name", "Ann"});
  write_setting(there, {"name", "Bo"});
  write_setting(there, {"theme", "pet"});
  ASSERT_TRUE(import_all(here, export_all(there)->text));
  EXPECT_THAT(run_list_in(here).finished, SizeIs(2));
  EXPECT_EQ(*read_settings(here), (Settings{{"name", "Ann"}, {"theme", "pet"}}));
}

TEST(Transfer, AFaultyFileChangesNothing) {
  MemoryStorage there;
  Sitting(there, {.mode = "arena", .seed = "1"}).play(Quit{});
  Sitting(there).play(Wait{});
  nlohmann::json data = nlohmann::json::parse(export_all(there)->text)["data"];
  data["runs"][1]["save"]["game"]["depth"] = 0;

  MemoryStorage here;
  EXPECT_THAT(import_all(here, sealed(kExportFormat, *Json::parse(data.dump()))).error().message,
              HasSubstr("run 2: the depth"));
  EXPECT_THAT(here.list(), IsEmpty());
}

TEST(Daily, HasOneSeedForEachModeAndUtcDate) {
  constexpr std::int64_t kLeapDay = 1835395200;
  EXPECT_EQ(timestamp_of(kLeapDay + 86399), "2028-02-29T23:59:59Z");
  const auto seed_at = [](std::int64_t time, const char* mode) {
    MemoryStorage storage;
    RunStore runs(storage, static_cast<std::uint64_t>(time), false);
    runs.set_clock(time);
    return runs.open({.mode = mode, .daily = true}, {})->view().seed;
  };
  EXPECT_EQ(seed_at(kLeapDay, "maze"), seed_at(kLeapDay + 86399, "maze"));
  EXPECT_NE(seed_at(kLeapDay, "maze"), seed_at(kLeapDay + 86400, "maze"));
  EXPECT_NE(seed_at(kLeapDay, "maze"), seed_at(kLeapDay, "hoard"));
}

TEST(Epilogue, NamesTheUnknownAndWhatMightHaveSavedTheHero) {
  const std::string level =
      "a: potion of healing\nb: ring of adornment\n#####\n#@ab#\n###E>\n#####";
  Session session = std::move(*Session::start({.seed = "1", .level = level}));
  session.play(Move{Dir::East});
  session.play(Move{Dir::East});
  for (int i = 0; i < 3000 && !session.view().ending; ++i) session.play(Wait{});
  const std::vector<Revelation> told = session.view().ending.value().revelations;
  ASSERT_THAT(told, SizeIs(2));
  EXPECT_EQ(told[0].truth, "a potion of healing");
  EXPECT_THAT(told[0].known_as, testing::EndsWith(" potion"));
  EXPECT_TRUE(told[0].might_have_saved);
  EXPECT_FALSE(told[1].might_have_saved);
}

}  // namespace
}  // namespace rl
