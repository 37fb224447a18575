#include <gmock/gmock.h>
#include <filesystem>
#include <set>

#include "app/app.hpp"
#include "app/run_store.hpp"
#include "engine/state/invariants.hpp"
#include "engine/state/snapshot.hpp"
#include "records/command_log.hpp"
#include "records/settings.hpp"
#include "records/stored_runs.hpp"
#include "records/transfer.hpp"
#include "support/fixtures.hpp"
#include "support/random_player.hpp"

// Each folder of tests/fixtures/releases holds what one release wrote: its data folder as `home`,
// and an export of the same. They are never edited, and every later release must pass with all of
// them.
namespace rl {
namespace {

namespace fs = std::filesystem;

std::vector<fs::path> releases() { return {fs::directory_iterator(fixture("releases")), {}}; }

class Release : public testing::TestWithParam<fs::path> {};
INSTANTIATE_TEST_SUITE_P(Fixtures, Release, testing::ValuesIn(releases()),
                         [](const auto& each) { return each.param.filename().string(); });

TEST_P(Release, OpensWhole) {
  MemoryStorage storage = home_of(GetParam());
  const RunList run_list = run_list_in(storage);
  EXPECT_THAT(run_list.troubles, testing::IsEmpty());
  EXPECT_THAT(*read_settings(storage), testing::Not(testing::IsEmpty()));
  for (const auto* runs : {&run_list.unfinished, &run_list.finished}) {
    ASSERT_FALSE(runs->empty());
    for (const RunSummary& run : *runs) {
      const Result<Transcript> transcript = transcript_of(storage, run.id);
      ASSERT_TRUE(transcript) << transcript.error().message;
      EXPECT_TRUE(commands_in(transcript->log)) << run.id;
    }
  }
}

TEST_P(Release, ExportHoldsTheSameRuns) {
  MemoryStorage home = home_of(GetParam());
  MemoryStorage imported;
  const Result<std::string> report = import_all(imported, contents_of(GetParam() / "export.json"));
  ASSERT_TRUE(report) << report.error().message;
  EXPECT_EQ(run_list_in(imported).unfinished, run_list_in(home).unfinished);
  EXPECT_EQ(run_list_in(imported).finished, run_list_in(home).finished);
}

TEST(Fixtures, EachSaveOfVersion0_2IsTheGameThatWasLeft) {
  const fs::path release = fixture("releases/v0_2");
  MemoryStorage storage = home_of(release);
  int resumed = 0;
  for (const Json& run : json_lines_of(release / "runs.jsonl")) {
    if (text_at(run, "status") != "playing") continue;
    const Result<Session> session = RunStore(storage, 1, false).resume(text_at(run, "id"));
    EXPECT_EQ(hash_of(session.value().game()), text_at(run, "hash"));
    ++resumed;
  }
  EXPECT_EQ(resumed, std::ssize(run_list_in(storage).unfinished));
}

TEST(Migration, AnOldSaveIsLeftAsItWasUntilPlayGoesOnFromIt) {
  MemoryStorage storage = home_of(fixture("releases/v0_1_rules2"));
  const std::string id = "hoard-2-7e26fa67";
  const auto versions = [&] {
    std::multiset<int> found;
    for (const char* part : {".save0.json", ".save1.json"})
      found.insert(*Json::parse(storage.read(id + part).value())->member("version")->integer());
    return found;
  };
  RunStore runs(storage, 1, false);
  Session session = runs.resume(id).value();
  EXPECT_EQ(runs.run()->record().summary.ruleset, "hoard");
  EXPECT_EQ(versions(), (std::multiset{1, 1}));

  session.play(Wait{});
  runs.note(session);
  ASSERT_FALSE(runs.save(session, "Wren"));
  EXPECT_EQ(versions(), (std::multiset{1, 2}));
  EXPECT_TRUE(runs.resume(id)->view() == session.view());
}

TEST_P(Release, EveryItemOfEveryRunCanBeShown) {
  MemoryStorage storage = home_of(GetParam());
  for (const RunSummary& run : run_list_in(storage).unfinished) {
    const PlayerView view = RunStore(storage, 1, false).resume(run.id)->view();
    if (!view.mode->features.pack || view.question || run.is_level_file()) continue;
    App app = std::move(*App::start({.game = {.mode = run.mode, .seed = std::to_string(run.seed)},
                                     .wizard = run.wizard,
                                     .storage = &storage},
                                    {120, 40}));
    app.input("i", 0);
    for (const PackItemView& item : view.pack) {
      const std::string opening(item.description.substr(0, item.description.find(' ', 8)));
      EXPECT_THAT(app.screen(), testing::Contains(testing::HasSubstr(opening))) << item.name;
      app.input("\x1b[B", 0);
    }
  }
}

TEST_P(Release, EveryRunPlaysOnForFiveHundredTurns) {
  MemoryStorage storage = home_of(GetParam());
  Rng rng{1};
  for (const RunSummary& run : run_list_in(storage).unfinished) {
    // Random play dies young, so the run is taken up as often as it takes.
    for (int turns = 0; turns < 500;) {
      Session session = std::move(*RunStore(storage, 1, false).resume(run.id));
      while (!session.view().ending && turns + session.view().turn - run.turn < 500) {
        session.play(random_command(session.view(), rng));
        ASSERT_FALSE(broken_invariant(session.game())) << run.id;
      }
      turns += session.view().turn - run.turn;
    }
  }
}

}  // namespace
}  // namespace rl
