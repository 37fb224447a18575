#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "app/run_store.hpp"
#include "base/to_json.hpp"
#include "engine/state/game.hpp"
#include "engine/state/snapshot.hpp"
#include "records/formats.hpp"
#include "records/transfer.hpp"

// A save packs the lists of a level that has very much on it.
namespace rl {
namespace {

using testing::HasSubstr;

// More than 500 each of monsters, items, traps and signs, of several sorts, with gaps between.
std::string crowded_level() {
  std::string text =
      "a: 7 gold, bear trap, sign Look out.\n"
      "b: wand of fire, poison gas trap, found, sign \"灯\"\n"
      "c: orc, wandering, arrows\n"
      "d: xeroc\n"
      "@\n";
  Rng rng{1};
  for (int row = 0; row < 40; ++row, text += '\n') {
    for (int x = 0; x < 40; ++x) text += rng.pick(std::string_view("aabbccd.#"));
  }
  return text;
}

Session crowded_session() {
  Session session = Session::start({.seed = "1", .level = crowded_level()}, true).value();
  session.play(ToggleInvulnerable{});
  return session;
}

nlohmann::json as_saved(const Game& game) { return nlohmann::json::parse(to_json(Snapshot{game})); }

Result<Game> loaded_from(const nlohmann::json& snapshot, const Game& like) {
  return game_from_snapshot(*Json::parse(snapshot.dump()), *like.rules);
}

TEST(PackedSave, ComesBackAsTheSameGameThroughoutPlay) {
  Session session = crowded_session();
  Rng rng{1};
  for (int round = 0; round < 3; ++round) {
    const nlohmann::json saved = as_saved(session.game());
    for (const char* list : {"monsters", "items", "traps", "signs"})
      EXPECT_TRUE(saved["level"][list].is_object()) << list;
    EXPECT_TRUE(saved["memory"]["items"].is_object());
    EXPECT_LT(saved.dump().size(), snapshot_of(session.game()).size() / 4);
    EXPECT_EQ(hash_of(loaded_from(saved, session.game()).value()), hash_of(session.game()));
    for (int step = 0; step < 4; ++step) session.play(Move{rng.pick(kAllDirs)});
  }
}

TEST(PackedSave, HoldsCloudsAndLocksToo) {
  Game game = crowded_session().game();
  const ItemKind* key = game.level.items[0].item.kind;
  for (const Pos cell : inside_of(game.level)) {
    game.level.air.push_back({cell.y % 2 == 0 ? Cloud::Fire : Cloud::Sleep, cell, cell.x});
    game.level.locks.push_back({cell, key});
  }
  const nlohmann::json saved = as_saved(game);
  EXPECT_TRUE(saved["level"]["air"].is_object() && saved["level"]["locks"].is_object());
  EXPECT_EQ(hash_of(loaded_from(saved, game).value()), hash_of(game));
}

TEST(PackedSave, LongListsThatAnEarlierReleaseWroteOutStillLoad) {
  const Game game = crowded_session().game();
  const nlohmann::json plain = nlohmann::json::parse(snapshot_of(game));
  ASSERT_TRUE(plain["level"]["items"].is_array());
  EXPECT_EQ(hash_of(loaded_from(plain, game).value()), hash_of(game));
}

TEST(PackedSave, AnOrdinaryGameIsSavedAsItIsHashed) {
  const Session session = Session::start("descent", "1").value();
  EXPECT_EQ(to_json(Snapshot{session.game()}), snapshot_of(session.game()));
}

TEST(PackedSave, AloneIsTooNewForAReleaseThatCannotUnpackIt) {
  for (const bool crowded : {false, true}) {
    MemoryStorage storage;
    RunStore runs(storage, 1, false);
    Session session =
        runs.open({.seed = "1", .level = crowded ? crowded_level() : "@.>"}, {}).value();
    session.play(Wait{});
    runs.note(session);
    ASSERT_FALSE(runs.save(session, "Ann"));
    const std::string id = runs.run()->record().summary.id;
    const std::string exported = export_all(storage).value().text;

    for (const auto& [format, text] : {std::pair(kSaveFormat, *storage.read(id + ".save0.json")),
                                       std::pair(kExportFormat, exported)}) {
      const Result<Json> by_older = unsealed({format.name, format.migrations.first(1)}, text);
      EXPECT_EQ(by_older.has_value(), !crowded);
      EXPECT_THAT(by_older ? "newer" : by_older.error().message, HasSubstr("newer"));
    }
    MemoryStorage elsewhere;
    ASSERT_TRUE(import_all(elsewhere, exported));
    EXPECT_EQ(hash_of(RunStore(elsewhere, 1, false).resume(id).value().game()),
              hash_of(session.game()));
  }
}

TEST(PackedSave, IsRefusedIfItsPartsDoNotFit) {
  const Game game = crowded_session().game();
  nlohmann::json saved = as_saved(game);
  const auto fault_with = [&](const char* sorts, const char* which, const char* across,
                              const char* down) {
    saved["level"]["traps"] = {{"sorts", nlohmann::json::parse(sorts)},
                               {"which", which},
                               {"across", across},
                               {"down", down}};
    const Result<Game> loaded = loaded_from(saved, game);
    return loaded ? "" : loaded.error().message;
  };
  const std::string one = nlohmann::json::array({saved["level"]["traps"]["sorts"][0]}).dump();
  const char* sort = one.c_str();
  const auto is_unfit = HasSubstr(R"("level.traps" cannot be unpacked)");
  EXPECT_EQ(fault_with(sort, "0*2", "1*2", "1 0"), "");
  EXPECT_THAT(fault_with(sort, "0 1", "1*2", "1 0"), is_unfit);
  EXPECT_THAT(fault_with(sort, "0 -1", "1*2", "1 0"), is_unfit);
  EXPECT_THAT(fault_with(sort, "0*2", "1", "1 0"), is_unfit);
  EXPECT_THAT(fault_with(sort, "0*2", "1*2", "one"), is_unfit);
  EXPECT_THAT(fault_with(sort, "0*2", "2147483647*2", "1 0"), is_unfit);
  EXPECT_THAT(fault_with(sort, "0*99999999", "0*99999999", "0*99999999"), is_unfit);
  EXPECT_THAT(fault_with(sort, "0*2", "1 -1", "1 0"), HasSubstr("off the map"));
  EXPECT_THAT(fault_with("[{}]", "0*2", "1*2", "1 0"), HasSubstr("kind\" is missing"));
}

TEST(PackedSave, MayNotUnpackToMoreThanAFileCouldHold) {
  const Game game = crowded_session().game();
  nlohmann::json saved = as_saved(game);
  saved["level"]["signs"] = {{"which", "0*3000"}, {"across", "0*3000"}, {"down", "0*3000"}};
  saved["level"]["signs"]["sorts"][0]["text"] = std::string(100'000, 'x');
  EXPECT_THAT(loaded_from(saved, game).error().message, HasSubstr("cannot be unpacked"));
}

}  // namespace
}  // namespace rl
