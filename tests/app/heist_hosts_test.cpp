// Heist as programs, stores and authors meet it.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "app/authoring.hpp"
#include "app/recordings.hpp"
#include "app/replay.hpp"
#include "app/run_store.hpp"
#include "app/session.hpp"
#include "engine/state/snapshot.hpp"
#include "records/transfer.hpp"
#include "support/fixtures.hpp"
#include "support/visit.hpp"
#include "ui/play/auto_move.hpp"
#include "ui/play/fixtures.hpp"

namespace rl::heist_hosts {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;
using testing::SizeIs;

constexpr std::string_view kTollBooth = "mode: heist\n#########\n#@.p...>#\n#########\n";

std::string refusal_of(const GameOptions& options) {
  const Result<Session> session = Session::start(options);
  return session ? "" : session.error().message;
}

TEST(HeistView, HasItsOwnMembersInAHeistAlone) {
  const auto view = nlohmann::json::parse(
      Session::start({.level = "mode: heist\n#####\n#>@p#\n#####\n"})->view_line());
  EXPECT_EQ(view["alarm"], 0);
  EXPECT_THAT(view["watched"], testing::Contains(nlohmann::json{{"x", 2}, {"y", 1}}));
  EXPECT_EQ(view["threatened"], nlohmann::json::array());
  EXPECT_EQ(view["heard"], nlohmann::json::array());
  EXPECT_EQ(view["hero"]["calling"], "cutpurse");
  EXPECT_EQ(view["hero"]["boons"], nlohmann::json::array());
  EXPECT_GT(view["hero"]["rush"], 0);
  EXPECT_EQ(view["hero"]["banked"], 0);
  EXPECT_EQ(view["monsters"][0]["facing"], "w");
  EXPECT_EQ(view["monsters"][0]["side"], "watch");

  const std::string classic = Session::start({.level = "#####\n#>@O#\n#####\n"})->view_line();
  for (const char* member : {"alarm", "watched", "heard", "calling", "rush", "facing", "side"})
    EXPECT_THAT(classic, testing::Not(HasSubstr(fmt::format("\"{}\"", member))));
}

TEST(HeistCalling, IsTheCutpurseUnlessOneIsNamed) {
  EXPECT_EQ(hash_of(Session::start({.mode = "heist", .seed = "7", .calling = "cutpurse"})->game()),
            hash_of(Session::start("heist", "7")->game()));
  EXPECT_EQ(refusal_of({.level = std::string(kTollBooth), .calling = "cutpurse"}), "");
}

TEST(HeistCalling, IsAnyOfTheFourInAHouseOrOnADrawnLevel) {
  for (const Calling calling : all_of<Calling>()) {
    for (GameOptions game :
         {GameOptions{.mode = "heist"}, GameOptions{.level = std::string(kTollBooth)}}) {
      game.calling = id_of(calling);
      const auto view = nlohmann::json::parse(Session::start(game).value().view_line());
      EXPECT_EQ(view["hero"]["calling"], *game.calling);
    }
  }
}

TEST(HeistCalling, IsRefusedWithItsReason) {
  EXPECT_THAT(refusal_of({.mode = "heist", .vows = {Vow::Haste, Vow::Haste}}), HasSubstr("vows"));
  EXPECT_FALSE(
      App::start({.game = {.mode = "heist", .daily = true, .calling = "debtor"}}, {80, 24}));
  EXPECT_THAT(refusal_of({.mode = "heist", .calling = "bard"}), HasSubstr("unknown calling"));
  EXPECT_THAT(refusal_of({.mode = "maze", .calling = "cutpurse"}), HasSubstr("has no callings"));
  EXPECT_FALSE(App::start({.game = {.calling = "bard"}}, {80, 24}));
}

// A stored run, played by commands.
class HeistRun : public testing::Test {
 protected:
  void open(const GameOptions& options, bool wizard) {
    runs.emplace(archive(), 1, wizard);
    session.emplace(runs->open(options, RunStore::Unseeded::StartAfresh).value());
    if (session->view().question) play(Answer{false});
  }

  void play(const Command& command) {
    session->play(command);
    runs->note(*session);
  }

  // Straight there, whoever is watching.
  void walk_to_stairs() {
    for (int steps = 0; steps < 300; ++steps) {
      const PlayerView& view = session->view();
      const Pos stairs = ui::known_stairs(view).at(0);
      if (view.hero.pos == stairs) return;
      PlayerView plan = {.mode = view.mode, .hero = view.hero, .map = view.map};
      for (const Pos cell : plan.map.bounds()) {
        if (plan.map[cell] == Terrain::LockedDoor) plan.map[cell] = Terrain::Door;
      }
      play(Move{Routes(plan).first_step_to(stairs).value()});
    }
  }

  // From the store, and from an export of it, and then one more command in each.
  void expect_to_resume(const Command& next) {
    ASSERT_FALSE(runs->save(*session, "Wren"));
    const std::string id = runs->run()->record().summary.id;
    runs->close();
    MemoryStorage elsewhere;
    ASSERT_TRUE(import_all({elsewhere, built_in_rulesets()}, export_all(archive())->text));
    const PlayerView before = session->view();
    const std::string hash = hash_of(session->game());
    session->play(next);
    for (MemoryStorage* store : {&storage, &elsewhere}) {
      Session resumed = RunStore({*store, built_in_rulesets()}, 1, false).resume(id).value();
      EXPECT_EQ(hash_of(resumed.game()), hash);
      EXPECT_EQ(resumed.view().question, before.question);
      EXPECT_EQ(resumed.view().heist, before.heist);
      resumed.play(next);
      EXPECT_EQ(hash_of(resumed.game()), hash_of(session->game()));
    }
    const Transcript transcript = transcript_of(archive(), id).value();
    const std::string cast = make_recording(transcript, built_in_rulesets()).value();
    EXPECT_THAT(verify_cast(cast).value().false_claims, IsEmpty());
    const RecordedRun recorded = read_recording(cast).value().run.value();
    EXPECT_EQ(recorded.terms, before.heist->terms);
    EXPECT_EQ(recorded.outcome.hash, hash);
  }

  Archive archive() { return {storage, built_in_rulesets()}; }

  MemoryStorage storage;
  std::optional<RunStore> runs;
  std::optional<Session> session;
};

TEST_F(HeistRun, GoesOnFromTheMiddleOfAFloor) {
  open({.mode = "heist", .seed = "7", .calling = "debtor", .vows = {Vow::Haste, Vow::Mercy}},
       false);
  play(Act{Trick::Flare});
  play(Act{Trick::Stub, session->view().hero.pos + Pos{2, 0}});
  for (int turn = 0; turn < 3; ++turn) play(Wait{});
  expect_to_resume(Wait{});
}

TEST_F(HeistRun, GoesOnFromTheMiddleOfTheFence) {
  open({.mode = "heist", .seed = "7"}, true);
  play(ToggleInvulnerable{});
  walk_to_stairs();
  play(Descend{});
  play(Choose{'L'});
  ASSERT_EQ(session->view().question.value().topic, "fence");
  EXPECT_GT(session->view().heist->banked, 0);
  expect_to_resume(Answer{false});
  EXPECT_EQ(session->view().depth, 2);
}

TEST_F(HeistRun, KeepsTheRatingsOfItsFloorsInItsResult) {
  open({.mode = "heist", .seed = "7"}, true);
  play(ToggleInvulnerable{});
  walk_to_stairs();
  for (const Command& command : {Command{Descend{}}, Command{Answer{false}}, Command{Quit{}}})
    play(command);
  ASSERT_FALSE(runs->save(*session, "Wren"));
  EXPECT_THAT(session->view().heist->ratings, SizeIs(1));
  EXPECT_EQ(run_list_in(archive()).finished.at(0).ratings, session->view().heist->ratings);
}

TEST_F(HeistRun, GoesOnFromTheMiddleOfABargain) {
  open({.seed = "7", .level = std::string(kTollBooth)}, false);
  play(Act{Trick::Bargain, {3, 1}});
  ASSERT_EQ(session->view().question.value().topic, "bargain");
  expect_to_resume(Choose{'A'});
  EXPECT_EQ(session->view().hero.gold, 0);
}

TEST_F(HeistRun, IsScoredAndLinkedUnderItsVersion) {
  const GameOptions game = {.mode = "heist", .seed = "7"};
  EXPECT_THAT(
      Visit(storage, {.game = game, .page_address = "https://a.test/"}).type("l\rA\x7f..Q\rc"),
      HasSubstr("?mode=heist-v1&seed=7&calling=lamplighter"));
  const ModeInfo& mode = *find_mode("heist-v1").value();
  EXPECT_THAT(score_table(run_list_in(archive()), mode), SizeIs(1));
}

TEST_F(HeistRun, IsKeptWhenItsChoiceOfHouseIsLeft) {
  open({.mode = "heist", .seed = "7"}, true);
  play(Warp{3});
  Game game = session->game();
  game.question = {.topic = Question::Topic::House, .about = game.hero.pos};
  session.emplace(Session::resume(std::move(game), {}));
  ASSERT_FALSE(runs->save(*session, "Wren"));
  runs->close();

  Visit visit(storage, {});
  const std::string houses = visit.choose("Continue");
  ASSERT_THAT(houses, HasSubstr("The second house"));
  EXPECT_THAT(visit.escape(), HasSubstr("> Continue"));
  EXPECT_EQ(visit.type("\r"), houses);
}

TEST_F(HeistRun, HasHelpAndQuittingAtItsChoiceOfHouseButShowsNoFloor) {
  Visit visit(storage, {.game = {.mode = "heist", .seed = "7", .calling = "cutpurse"}});
  const std::string houses = visit.screen();
  EXPECT_THAT(houses, HasSubstr("←→ select"));
  EXPECT_THAT(visit.type("?"), HasSubstr("How to play"));
  EXPECT_EQ(visit.escape(), houses);
  EXPECT_THAT(visit.type("Q"),
              testing::AllOf(HasSubstr("Really quit?"), testing::Not(HasSubstr("#"))));
  EXPECT_THAT(visit.type("\r"), HasSubstr("FAREWELL"));
}

TEST_F(HeistRun, HasADailyGameThatResumes) {
  for (const char* keys : {"A\x7f.", "."})
    Visit(storage, {.game = {.mode = "heist", .daily = true}}).type(keys);
  const RunList list = run_list_in(archive());
  ASSERT_THAT(list.unfinished, SizeIs(1));
  EXPECT_EQ(list.unfinished[0].ruleset, "heist-v1");
  EXPECT_EQ(list.unfinished[0].daily, "1970-01-02");
  EXPECT_EQ(list.unfinished[0].turn, 2);
  EXPECT_EQ(list.unfinished[0].terms, HeistTerms{Calling::Lamplighter});
}

std::string causes_in(const std::string& file) {
  std::string causes;
  const Result<std::vector<Problem>> problems = problems_in(file, std::nullopt);
  for (const Problem& problem : *problems) causes += problem.cause + '\n';
  return causes;
}

constexpr std::string_view kKeyBehindItsLock =
    "phasing: no\nL: locked door\nk: key\nwhen: unlock L\nthen: say Click.\n"
    "#######\n#@Lk.>#\n#######\n";

TEST(HeistAdventure, IsPlayedToItsEndByPickingALock) {
  Session session =
      Session::start({.level = fmt::format("mode: heist\n== level ==\n{}== level ==\n#@.>#\n",
                                           kKeyBehindItsLock)})
          .value();
  std::string heard;
  for (int move = 0; move < 20 && !session.view().ending; ++move) {
    session.play(Move{Dir::East});
    heard += session.view_line();
  }
  EXPECT_THAT(heard, HasSubstr("Click."));
  EXPECT_EQ(session.view().depth, 2);
  EXPECT_EQ(session.view().status, Status::Won);
}

TEST(HeistAdventure, PassesTheCheckWhereAThiefCanGetThrough) {
  EXPECT_NE(causes_in(std::string(kKeyBehindItsLock)), "");
  EXPECT_EQ(causes_in(fmt::format("mode: heist\n{}", kKeyBehindItsLock)), "");
  const std::string house = "mode: heist\nphasing: no\nX: gate, locked by gate key\n";
  EXPECT_EQ(causes_in(house + "q: clerk, carries gate key\n#@qX>#"), "");
  EXPECT_EQ(causes_in(house + "#@XT>#"), "");  // He sells his key through the bars.
  EXPECT_EQ(causes_in("mode: heist\nphasing: no\nX: wedged door\n#@X>#"), "");
  EXPECT_NE(causes_in(house + "k: gate key\n#@Xk>#"), "");
}

}  // namespace
}  // namespace rl::heist_hosts
