#include <gmock/gmock.h>
#include <filesystem>
#include <fstream>

#include "app/app.hpp"
#include "app/run_store.hpp"
#include "engine/state/invariants.hpp"
#include "records/command_log.hpp"
#include "records/settings.hpp"
#include "records/stored_runs.hpp"
#include "records/transfer.hpp"
#include "support/random_player.hpp"

// Each folder of tests/fixtures/releases holds what one release wrote: its data folder as `home`,
// and an export of the same. They are never edited, and every later release must pass with all of
// them.
namespace rl {
namespace {

namespace fs = std::filesystem;

std::string contents_of(const fs::path& file) {
  std::ifstream stream(file, std::ios::binary);
  return {std::istreambuf_iterator<char>(stream), {}};
}

std::vector<fs::path> releases() {
  return {fs::directory_iterator(fs::path(RUSHLIGHT_SOURCE_DIR) / "tests/fixtures/releases"), {}};
}

MemoryStorage home_of(const fs::path& release) {
  MemoryStorage storage;
  for (const auto& file : fs::directory_iterator(release / "home")) {
    storage.write(file.path().filename().string(), contents_of(file));
  }
  return storage;
}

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

TEST_P(Release, EveryItemOfEveryRunCanBeShown) {
  MemoryStorage storage = home_of(GetParam());
  for (const RunSummary& run : run_list_in(storage).unfinished) {
    const PlayerView view = RunStore(storage, 1, false).resume(run.id)->view();
    if (!view.mode->features.pack || view.question || !run.title.empty()) continue;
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
