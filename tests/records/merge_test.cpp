#include <gmock/gmock.h>

#include "app/run_store.hpp"
#include "records/formats.hpp"
#include "records/settings.hpp"
#include "records/stored_runs.hpp"
#include "records/transfer.hpp"
#include "support/sweep.hpp"

#include <nlohmann/json.hpp>

namespace rl {
namespace {

constexpr const char* kCell = "#####\n#@.>#\n#####";

std::string exported(Storage& storage) { return export_all(storage).value().text; }

void take(Storage& storage, const std::string& text) {
  const Result<std::string> report = import_all(storage, text);
  ASSERT_TRUE(report) << report.error().message;
}

// Plays on one of the unfinished runs, or begins one.
void play_on(Storage& storage, Rng& rng, const std::vector<Command>& commands) {
  RunStore runs(storage, rng.next(), false);
  runs.set_clock(rng.below(1000));
  const std::vector<RunSummary> unfinished = run_list_in(storage).unfinished;
  Session session = (unfinished.empty() ? runs.open({.seed = "1", .level = kCell}, {})
                                        : runs.resume(rng.pick(unfinished).id))
                        .value();
  for (const Command& command : commands) {
    session.play(command);
    runs.note(session);
  }
  ASSERT_FALSE(runs.save(session, "Ann"));
}

// Exports made at various times by three devices that play, and now and then swap data.
std::vector<std::string> tangled_exports(Rng& rng) {
  const std::vector<Command> plays[] = {
      {Wait{}}, {Search{}}, {Wait{}, Wait{}}, {Quit{}}, std::vector<Command>(90, Answer{})};
  std::array<MemoryStorage, 3> devices;
  play_on(devices[0], rng, {Wait{}});
  std::vector<std::string> exports = {exported(devices[0])};
  for (MemoryStorage& device : devices) take(device, exports[0]);
  while (exports.size() < 7) {
    MemoryStorage& device = devices[rng.below(3)];
    if (rng.one_in(3)) take(device, rng.pick(exports));
    const std::string theme = rng.one_in(2) ? "light" : "pet";
    if (rng.one_in(3)) write_setting(device, {"theme", theme}, std::to_string(rng.below(3)));
    play_on(device, rng, plays[rng.below(5)]);
    exports.push_back(exported(device));
  }
  return exports;
}

TEST(Import, GivesTheSameStoreInAnyOrderAnyNumberOfTimes) {
  for (int seed = 1; seed <= seeds_to_sweep(300, 6); ++seed) {
    SCOPED_TRACE(seed);
    Rng rng{static_cast<std::uint64_t>(seed)};
    std::vector<std::string> exports = tangled_exports(rng);
    MemoryStorage in_order;
    for (const std::string& text : exports) take(in_order, text);
    const std::string expected = exported(in_order);

    MemoryStorage shuffled;
    while (!exports.empty()) {
      take(shuffled, rng.pick(exports));
      const auto next = exports.begin() + rng.below(static_cast<int>(exports.size()));
      take(shuffled, *next);
      exports.erase(next);
    }
    EXPECT_TRUE(exported(shuffled) == expected);
    const std::vector<std::string> files = shuffled.list();
    take(shuffled, expected);
    EXPECT_EQ(shuffled.list(), files);
    EXPECT_THAT(run_list_in(shuffled).troubles, testing::IsEmpty());
  }
}

TEST(Import, EachWayAgainAndAgainLeavesOneScoreForEachEnding) {
  Rng rng{1};
  MemoryStorage here;
  MemoryStorage there;
  play_on(here, rng, {Wait{}});
  take(there, exported(here));
  play_on(here, rng, {Wait{}, Quit{}});
  play_on(there, rng, {Search{}, Quit{}});
  for (int round = 0; round < 3; ++round) {
    take(there, exported(here));
    take(here, exported(there));
    EXPECT_THAT(run_list_in(here).finished, testing::SizeIs(2));
    EXPECT_TRUE(exported(here) == exported(there));
  }
}

TEST(Import, BringsBackALostLog) {
  Rng rng{1};
  MemoryStorage storage;
  play_on(storage, rng, std::vector<Command>(90, Answer{}));
  play_on(storage, rng, {Quit{}});
  const std::string backup = exported(storage);
  storage.remove(run_list_in(storage).finished.at(0).id + ".log0.json");
  EXPECT_THAT(export_all(storage)->omissions, testing::ElementsAre(testing::HasSubstr("log0")));
  EXPECT_THAT(*import_all(storage, exported(storage)), testing::HasSubstr("1 already here"));
  take(storage, backup);
  EXPECT_TRUE(exported(storage) == backup);
}

// An export of one finished run, changed with a checksum that fits.
std::string export_edited_by(const std::function<void(nlohmann::json& runs)>& edit) {
  MemoryStorage storage;
  RunStore runs(storage, 1, false);
  Session session = runs.open({.mode = "arena", .seed = "1"}, {}).value();
  session.play(Quit{});
  runs.note(session);
  runs.save(session, "Ann");
  nlohmann::json data = nlohmann::json::parse(exported(storage))["data"];
  edit(data["runs"]);
  return sealed(kExportFormat, *Json::parse(data.dump()));
}

TEST(Import, RefusesAResultThatPlayCouldNotReach) {
  const std::pair<const char*, nlohmann::json> forgeries[] = {
      {"depth", -5}, {"depth", 1'000'000}, {"mode", "chess"},     {"turn", -1},
      {"gold", -1},  {"score", -1},        {"status", "playing"}, {"rules", -1}};
  for (const auto& forgery : forgeries) {
    MemoryStorage storage;
    const auto forge = [&](nlohmann::json& runs) {
      runs[0]["result"][forgery.first] = forgery.second;
    };
    EXPECT_FALSE(import_all(storage, export_edited_by(forge))) << forgery.first;
    EXPECT_THAT(storage.list(), testing::IsEmpty());
  }
}

TEST(Import, ListsTheStoreOnceHoweverManyRunsThereAre) {
  struct Counting : MemoryStorage {
    std::vector<std::string> list() override {
      ++listings;
      return MemoryStorage::list();
    }
    int listings = 0;
  } storage;
  // In the full sweep this is some 40 MB.
  constexpr int kRuns = kFullSweep ? 4000 : 20;
  const std::string many = export_edited_by([](nlohmann::json& runs) {
    runs[0]["result"]["logTail"] = std::string(10'000, '5');
    runs[0]["result"]["commands"] = 10'000;
    for (int number = 1; number < kRuns; ++number) {
      runs.push_back(runs[0]);
      runs.back()["result"]["id"] = "arena-1-" + std::to_string(number);
    }
  });
  take(storage, many);
  take(storage, many);
  EXPECT_EQ(storage.listings, 2);
  MemoryStorage elsewhere;
  take(elsewhere, exported(storage));
  EXPECT_THAT(run_list_in(elsewhere).finished, testing::SizeIs(kRuns));
}

}  // namespace
}  // namespace rl
