// Getting about a heist by exploring, travel and the mouse, and by ear.
#include <gmock/gmock.h>

#include "app/app.hpp"
#include "app/session.hpp"
#include "engine/state/game.hpp"
#include "support/adventures.hpp"
#include "ui/play/auto_move.hpp"
#include "ui/play/fixtures.hpp"
#include "ui/play/warnings.hpp"
#include "ui/speech/lookout.hpp"
#include "ui/speech/places.hpp"

namespace rl::ui::heist_walks {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

Session house(const std::string& text) {
  return Session::start({.seed = "1", .level = "mode: heist\n" + text}).value();
}

// Returns why it stopped. No step may enter a mark, or bump anything but `worked`.
std::string follow(AutoMove walk, Session& session, std::optional<Pos> worked = std::nullopt) {
  Bearings bearings;
  while (!session.view().ending) {
    const PlayerView& view = session.view();
    bearings.note(view);
    const AutoMove::Step step = walk.next(view, bearings);
    if (!step.command) return step.why_not;
    const Dir dir = std::get<Move>(*step.command).dir;
    const Pos to = view.hero.pos + dir;
    EXPECT_FALSE(is_marked(view, to));
    EXPECT_TRUE(to == worked || view.heist->steps[index_of(dir)].bump.empty());
    session.play(*step.command);
  }
  return "ended";
}

// As a player would who presses the key again after each stop.
std::string persist(const AutoMove& walk, Session& session, std::optional<Pos> worked = {}) {
  std::string reason;
  for (int stop = 0, turn = -1; stop < 12 && turn != session.view().turn; ++stop) {
    turn = session.view().turn;
    reason = follow(walk, session, worked);
  }
  return reason;
}

TEST(HeistWalk, NeverEntersAMarkOrBumpsOrTakesThePrize) {
  int turns = 0;
  for (int seed = 1; seed <= 6; ++seed) {
    Session session = Session::start("heist", std::to_string(seed)).value();
    session.play(Answer{false});
    const std::optional<Pos> prize = session.view().heist->prize_at;
    persist(
        seed % 2 == 0 ? AutoMove::exploring() : AutoMove::to(known_stairs(session.view()).at(0)),
        session);
    EXPECT_EQ(session.view().heist->prize_at, prize) << seed;
    turns += session.view().turn;
  }
  EXPECT_GT(turns, 30);
}

TEST(HeistWalk, CrossesRoomsThatAreOnlyOnThePlan) {
  Session session = house("light: dark\n#@.+.....+..>#");
  ASSERT_EQ(session.view().map[(Pos{6, 1})], Terrain::Unknown);
  EXPECT_EQ(follow(AutoMove::to({12, 1}), session), "ended");
}

TEST(HeistWalk, GoesRoundLoudGround) {
  Session session = house("x: broken glass\n#@.x...>#\n#.......#");
  EXPECT_THAT(Routes::stealthy(session.view()).path_to({6, 1}),
              AllOf(testing::SizeIs(5), Not(testing::Contains(Pos{3, 1}))));
  EXPECT_THAT(follow(AutoMove::running(Dir::East), session), HasSubstr("broken glass"));
}

TEST(HeistWalk, MovesUnderACalmEyeButStopsShortOfItsGaze) {
  Session session = house("q: porter, still\n#>@........q#");
  ASSERT_FALSE(session.view().heist->watched.empty());
  EXPECT_THAT(follow(AutoMove::to({9, 1}), session), HasSubstr("The way is watched"));
  EXPECT_THAT(follow(AutoMove::running(Dir::East), session), HasSubstr("watched"));
  EXPECT_GT(session.view().hero.pos.x, 2);
}

TEST(HeistWalk, WorksALampAndPicksALockToTheEnd) {
  Session session = house("l: lamp\nL: locked door\n#l...@...L.>#");
  follow(AutoMove::to_work({1, 1}), session, Pos{1, 1});
  EXPECT_EQ(session.game().level.terrain[(Pos{1, 1})], Terrain::ColdLamp);
  EXPECT_THAT(follow(AutoMove::to({11, 1}), session), HasSubstr("barred by a locked door"));
  follow(AutoMove::to_work({9, 1}), session, Pos{9, 1});
  EXPECT_EQ(session.view().map[(Pos{9, 1})], Terrain::Door);
  EXPECT_EQ(session.view().hero.pos, (Pos{8, 1}));
}

TEST(HeistWalk, StopsBesideACofferAndLeavesTheWorkToThePlayer) {
  for (const AutoMove& walk : {AutoMove::exploring(), AutoMove::to_work({8, 1})}) {
    Session session = house("k: coffer, candlestick\n#>@.....k#");
    EXPECT_THAT(follow(walk, session), HasSubstr("coffer with 20 gold is just east"));
    EXPECT_EQ(session.view().hero.pos, (Pos{7, 1}));
    EXPECT_THAT(follow(AutoMove::exploring(), session), HasSubstr("Still shut: 1 coffer."));
  }
}

TEST(HeistWalk, CutsABellRopeToTheEnd) {
  Session session = house("b: bell\n#>@..b#");
  follow(AutoMove::to_work({5, 1}), session, Pos{5, 1});
  EXPECT_EQ(session.view().map[(Pos{5, 1})], Terrain::CutBell);
}

TEST(HeistSpeech, TellsOfCoffersAndOfWhereAVaultLands) {
  PlayerView view = house("t: table\nk: coffer, candlestick\n#k.@t..>#").view();
  view.heist->watched = {{5, 1}};
  EXPECT_EQ(pointed_out(known_items(view).at(0), view), "Coffer with 20 gold: 2 west.");
  EXPECT_THAT(step_in_words(Dir::East, view),
              HasSubstr("vault the table and land 2 east: watched"));
  EXPECT_THAT(marks_in_words(view), testing::ElementsAre("Watched: a vault east."));
}

TEST(HeistWaiting, GoesOnUntilTheDinBegins) {
  PlayerView view = house("#>.@..#").view();
  EXPECT_TRUE(AutoMove::resting().next(view, {}).command);
  view.heist->turns_to_chime = 0;
  EXPECT_EQ(AutoMove::resting().next(view, {}).why_not, "Nobody can hear you now.");
}

TEST(HeistWarning, ComesOnlyForAMarkedBlowThatCouldKill) {
  PlayerView view = house("#>.@.p#").view();
  view.monsters.at(0).noticed = Noticed::Hero;
  view.heist->threatened = {{4, 1}};
  view.heist->harm = {2};
  EXPECT_FALSE(warning_about(Move{Dir::East}, view));
  view.hero.hp = view.monsters[0].its_attack.most;
  EXPECT_THAT(warning_about(Move{Dir::East}, view).value_or(""), HasSubstr("could kill you"));
  EXPECT_FALSE(warning_about(Wait{}, view));
  view.clouds = {{Cloud::Smoke, {2, 1}}};
  EXPECT_FALSE(warning_about(Move{Dir::West}, view));
}

TEST(HeistSpeech, TellsOfMarksFacingBumpsAndClocks) {
  const std::string level = "mode: heist\nl: lamp\nz: the day's takings\n#>zl@.p#\n#....###";
  App app =
      std::move(*App::start({.game = {.seed = "1", .level = level}, .speaks = true}, {80, 24}));
  Millis now = 0;
  const auto ask = [&](std::string_view key) {
    app.input(key, now += 1000);
    std::string answer = app.take_speech();
    app.input("\x1b", now += 1000);
    app.tick(now += 1000);
    return answer;
  };
  EXPECT_THAT(app.take_speech(), AllOf(HasSubstr("facing west"), HasSubstr("Lamp: 1 west."),
                                       HasSubstr("The prize, "), HasSubstr("Watched: ")));
  EXPECT_THAT(ask("="),
              AllOf(HasSubstr("Move to snuff the lamp"), HasSubstr("Step: watched, noise")));
  EXPECT_THAT(ask("@"), AllOf(HasSubstr("Alarm: quiet"), HasSubstr("The clock strikes in"),
                              HasSubstr("Rush")));
}

}  // namespace
}  // namespace rl::ui::heist_walks
