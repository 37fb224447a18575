// Two versions of a new mode, stored beside the classics.
#include <gmock/gmock.h>

#include "app/replay.hpp"
#include "app/run_store.hpp"
#include "engine/state/snapshot.hpp"
#include "modes/classics.hpp"
#include "records/transfer.hpp"
#include "support/fixtures.hpp"
#include "support/trial_rules.hpp"
#include "support/visit.hpp"

namespace rl {
namespace {

using testing::HasSubstr;
using testing::SizeIs;

constexpr std::int64_t kNewYear2027 = 1'798'761'600;

// As a release with the first `versions` of the trial would have them.
Rulesets with_trials(int versions) {
  const auto classics = built_in_rulesets().all();
  std::vector<const Ruleset*> all(classics.begin(), classics.end());
  for (int version = 1; version <= versions; ++version) all.push_back(&trial_rules(version));
  return Rulesets(all);
}

class Versions : public testing::Test {
 protected:
  Visit visit(const Rulesets& release, GameOptions game, std::int64_t time = 0) {
    return {storage,
            {.game = std::move(game),
             .page_address = "https://a.test/",
             .unix_seconds = time,
             .rulesets = &release}};
  }

  RunList runs() { return run_list_in({storage, later}); }

  const Rulesets earlier = with_trials(1);
  const Rulesets later = with_trials(2);
  MemoryStorage storage;
};

TEST_F(Versions, ARunGoesOnUnderItsOwnWhileNewRunsTakeTheNewest) {
  visit(earlier, {.mode = "trial", .seed = "7"}).type("..");
  visit(later, {.mode = "trial", .seed = "7"}).type(".");
  const RunList list = runs();
  ASSERT_THAT(list.unfinished, SizeIs(2));
  for (const RunSummary& run : list.unfinished) {
    const Session session = RunStore({storage, later}, 1, false).resume(run.id).value();
    EXPECT_EQ(session.game().rules, &trial_rules(run.turn == 2 ? 1 : 2));
  }
}

TEST_F(Versions, EachHasItsOwnScoresLinksAndRecordings) {
  EXPECT_THAT(visit(earlier, {.mode = "trial", .seed = "7"}).type("..Q\rc"),
              HasSubstr("?mode=trial-v1&seed=7"));
  visit(later, {.mode = "trial", .seed = "7"}).type(".Q\r");
  for (const int version : {1, 2}) {
    const std::vector<RunSummary> table = score_table(runs(), trial_rules(version).info);
    ASSERT_THAT(table, SizeIs(1));
    const Transcript transcript = transcript_of({storage, later}, table[0].id).value();
    const RecordedRun run = read_recording(make_recording(transcript, later).value())->run.value();
    EXPECT_EQ(run.rules, version);
    EXPECT_THAT(verify(run, later).value().false_claims, testing::IsEmpty());
    EXPECT_EQ(verify(run, earlier).has_value(), version == 1);
  }
  EXPECT_THAT(visit(later, {}).choose_from_more("Scores"), HasSubstr("Trial, version 1"));
}

TEST_F(Versions, TheDailyGamePicksByDate) {
  visit(later, {.mode = "trial", .daily = true}, kNewYear2027 - 1).type(".");
  visit(later, {.mode = "trial", .daily = true}, kNewYear2027).type(".");
  EXPECT_THAT(runs().unfinished,
              testing::ElementsAre(testing::Field(&RunSummary::ruleset, "trial-v2"),
                                   testing::Field(&RunSummary::ruleset, "trial-v1")));
}

TEST_F(Versions, ARunUnderUnknownRulesIsNamedAndLeftAlone) {
  visit(later, {.mode = "trial", .seed = "7"}).type(".");
  visit(earlier, {.mode = "trial", .seed = "7"}).type(".");
  EXPECT_THAT(run_list_in({storage, earlier}).troubles,
              testing::ElementsAre(HasSubstr(R"("trial-v2", are not in this Rushlight)")));
  EXPECT_THAT(runs().unfinished, SizeIs(2));
}

TEST_F(Versions, TheyTravelInAnExport) {
  visit(earlier, {.mode = "trial", .seed = "7"}).type("..");
  visit(later, {.mode = "trial", .seed = "7"}).type(".");
  MemoryStorage elsewhere;
  ASSERT_TRUE(import_all({elsewhere, later}, export_all({storage, later})->text));
  EXPECT_EQ(run_list_in({elsewhere, later}).unfinished, runs().unfinished);
}

TEST_F(Versions, EveryReleasedRunAndRecordingStillHoldsBesideThem) {
  const std::filesystem::path release = fixture("releases/v0_1_rules2");
  storage = home_of(release);
  visit(later, {.mode = "trial", .seed = "7"}).type("..");
  EXPECT_THAT(runs().troubles, testing::IsEmpty());
  for (const Json& run : json_lines_of(release / "runs.jsonl")) {
    if (text_at(run, "status") != "playing") continue;
    const auto session = RunStore({storage, later}, 1, false).resume(text_at(run, "id"));
    EXPECT_EQ(hash_of(session.value().game()), text_at(run, "hash"));
  }
  for (const auto& file : std::filesystem::directory_iterator(release / "recordings")) {
    const RecordedRun run = read_recording(contents_of(file))->run.value();
    EXPECT_THAT(verify(run, later).value().false_claims, testing::IsEmpty()) << file;
  }
}

}  // namespace
}  // namespace rl
