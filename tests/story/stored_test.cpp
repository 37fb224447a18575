#include <gmock/gmock.h>

#include "app/replay.hpp"
#include "app/run_store.hpp"
#include "engine/state/snapshot.hpp"
#include "records/storage.hpp"
#include "records/stored_runs.hpp"
#include "records/transfer.hpp"
#include "support/adventures.hpp"

namespace rl {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;

constexpr std::string_view kErrand = R"(
title: The Errand
death: restarts
== level: Yard ==
whenever: enter d
then: go to Shed
c: crate
D: door, locked by iron key
x: rat, route 1
>D@$d#x.1
##c######
##~######
== level: Shed ==
whenever: enter d
then: go to Yard
d@m
== person: Marta ==
glyph: m
says: Well?
choice: The key, please.
then: give iron key
== monster: rat ==
== item: iron key ==
like: key)";

struct Outing {
  Outing()
      : runs(storage, 1, false),
        session(runs.open({.seed = "1", .level = std::string(kErrand)}, {}).value()) {}

  void play(std::initializer_list<Command> commands) {
    for (const Command& command : commands) {
      session.play(command);
      runs.note(session);
    }
    const std::optional<Error> error = runs.save(session, "Ann");
    ASSERT_FALSE(error) << error->message;
  }

  // It leaves the hero in the middle of a talk, with a level left behind.
  void play_to_marta() {
    play({Move{Dir::South}, Move{Dir::North}, Move{Dir::East}, Move{Dir::East}, Move{Dir::East}});
  }

  std::string id() const { return runs.run()->record().summary.id; }

  MemoryStorage storage;
  RunStore runs;
  Session session;
};

TEST(StoredAdventure, GoesOnElsewhereWithoutItsFile) {
  Outing outing;
  outing.play_to_marta();
  MemoryStorage elsewhere;
  ASSERT_TRUE(import_all(elsewhere, export_all(outing.storage).value().text));
  Session resumed = RunStore(elsewhere, 1, false).resume(outing.id()).value();
  EXPECT_EQ(resumed.view().question->speaker, "Marta");

  for (const Command& command :
       std::vector<Command>{Choose{'A'}, Restart{}, Move{Dir::East}, Choose{'A'}, Move{Dir::West},
                            Move{Dir::West}}) {
    outing.session.play(command);
    resumed.play(command);
    ASSERT_EQ(hash_of(resumed.game()), hash_of(outing.session.game()));
  }
  EXPECT_THAT(words_in(resumed.events()), HasSubstr("You open the door with the iron key."));
}

TEST(StoredAdventure, IsRecordedAndVerified) {
  Outing outing;
  outing.play_to_marta();
  outing.play({Choose{'A'}, Restart{}, Quit{}});
  const std::string cast =
      make_recording(transcript_of(outing.storage, outing.id()).value()).value();
  const Verdict verdict = verify(read_recording(cast).value().run.value()).value();
  EXPECT_THAT(verdict.false_claims, IsEmpty());
  EXPECT_EQ(verdict.outcome.depth, 2);
  EXPECT_EQ(run_list_in(outing.storage).finished.at(0).title, "The Errand");
}

TEST(StoredAdventure, WhoseTextIsLostSaysSoAndKeepsItsSave) {
  Outing outing;
  outing.play_to_marta();
  outing.storage.remove(outing.id() + ".level.json");
  const std::vector<std::string> files = outing.storage.list();
  EXPECT_THAT(run_list_in(outing.storage).troubles.at(0),
              HasSubstr("its adventure cannot be read"));
  EXPECT_EQ(outing.storage.list(), files);
}

TEST(StoredLevel, ThatWasMisreadStillReplaysAsItWasPlayed) {
  const RecordedRun run{.mode = "descent", .seed = 1, .level = "```\n#@.>#\n```", .rules = 2};
  const Rerun rerun = rerun_of(run).value();
  EXPECT_EQ((rerun.session.game().level.terrain[{1, 1}]), Terrain::Bones);
}

}  // namespace
}  // namespace rl
