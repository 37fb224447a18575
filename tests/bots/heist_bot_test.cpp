#include <gmock/gmock.h>

#include "app/bot_game.hpp"
#include "app/session.hpp"
#include "bots/bots.hpp"

namespace rl {
namespace {

struct Career {
  int wins = 0;
  int score = 0;
};

Career career_of(BotStyle style, int games, Skills skills = {}) {
  Career career;
  for (int seed = 1; seed <= games; ++seed) {
    Result<Session> session = Session::start("heist", std::to_string(seed));
    const BotOutcome outcome =
        play_to_end(*session, *make_bot(*session->view().mode, style, skills));
    EXPECT_FALSE(outcome.stalled) << id_of(style) << " on seed " << seed;
    career.wins += outcome.won ? 1 : 0;
    career.score += session->view().ending.value_or(Ending{}).score;
  }
  return career;
}

TEST(HeistBots, CareWinsMoreOftenThanRecklessness) {
  EXPECT_GT(career_of(BotStyle::Careful, 4).wins, career_of(BotStyle::Reckless, 4).wins);
}

TEST(HeistBots, LeavingTheGoldScoresLess) {
  EXPECT_LT(career_of(BotStyle::Careful, 2, {.gold = false}).score,
            career_of(BotStyle::Careful, 2).score);
}

// On the last floor of each, hunters wait behind a door that it must go through.
TEST(HeistBots, DoNotDitherInADoorwayForEver) {
  for (const auto& [seed, skills] :
       {std::pair("99", Skills{.stealth = false}), std::pair("88", Skills{.light = false})}) {
    Result<Session> session = Session::start("heist", seed);
    const auto bot = make_bot(*session->view().mode, BotStyle::Careful, skills);
    EXPECT_FALSE(play_to_end(*session, *bot).stalled) << seed;
  }
}

// On the last floor of each, the rush runs low every few steps from the lamp.
TEST(HeistBots, DoNotGoBackToALampForEver) {
  for (const char* seed : {"150", "178"}) {
    Result<Session> session = Session::start("heist", seed);
    const auto bot = make_bot(*session->view().mode, BotStyle::Careful, {.stealth = false});
    EXPECT_FALSE(play_to_end(*session, *bot).stalled) << seed;
  }
}

// What the careful bot was seen to do in a game.
struct Conduct {
  int turns = 0;
  int turns_lit = 0;
  int work_by_rushlight = 0;
  int vaults = 0;
  int banked = 0;
};

Conduct conduct_on(const std::string& seed) {
  Result<Session> session = Session::start("heist", seed);
  const auto bot = make_bot(*session->view().mode, BotStyle::Careful, {});
  Conduct conduct;
  StallWatch watch;
  while (session->view().status == Status::Playing && !watch.sees_stall(session->view())) {
    const PlayerView& view = session->view();
    const Command command = bot->choose(view);
    if (const auto* move = std::get_if<Move>(&command)) {
      const Terrain ahead = view.map[view.hero.pos + move->dir];
      ++conduct.turns;
      conduct.turns_lit += view.hero.veiled ? 0 : 1;
      conduct.work_by_rushlight += ahead == Terrain::Coffer && !view.hero.veiled ? 1 : 0;
      conduct.vaults += ahead == Terrain::Table ? 1 : 0;
    }
    conduct.banked = view.heist.value_or(HeistView{}).banked;
    session->play(command);
  }
  return conduct;
}

TEST(HeistBots, CareWalksInTheDarkWorksByLightVaultsAndBanks) {
  const Conduct conduct = conduct_on("3");
  EXPECT_LT(4 * conduct.turns_lit, conduct.turns);
  EXPECT_GT(conduct.work_by_rushlight, 0);
  EXPECT_GT(conduct.vaults, 0);
  EXPECT_GT(conduct.banked, 0);
}

// How many of the first turns end with the rush veiled.
int turns_veiled(Skills skills, int turns) {
  Result<Session> session = Session::start("heist", "1");
  const auto bot = make_bot(*session->view().mode, BotStyle::Careful, skills);
  int veiled = 0;
  for (int turn = 0; turn < turns; ++turn) {
    session->play(bot->choose(session->view()));
    veiled += session->view().hero.veiled ? 1 : 0;
  }
  return veiled;
}

TEST(HeistBots, KeepToTheirHandicaps) {
  EXPECT_EQ(turns_veiled({.stealth = false}, 20), 0);
  EXPECT_EQ(turns_veiled({.light = false}, 20), 20);
}

}  // namespace
}  // namespace rl
