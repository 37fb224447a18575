#include "bots/heist/heist_bot.hpp"

#include <set>

#include <gmock/gmock.h>

#include "app/bot_game.hpp"
#include "app/session.hpp"
#include "bots/bots.hpp"
#include "engine/step.hpp"
#include "modes/heist/heist.hpp"

namespace rl {
namespace {

// With HP to spare, so that what a bot does is seen whatever its luck.
Session hardy_thief(int seed, const HeistTerms& terms = {}) {
  Game game = new_game(heist::heist_rules(), seed, false, terms);
  game.hero.hp = game.hero.max_hp = 200;
  return Session::resume(std::move(game), {});
}

// What a bot was seen to do.
struct Conduct {
  int moves = 0;
  int moves_lit = 0;
  int work_by_rushlight = 0;
  std::set<Trick> tricks;
  std::set<QuestionView::Deal> deals;
};

void note_conduct(const PlayerView& view, const Command& command, Conduct& conduct) {
  if (const auto* move = std::get_if<Move>(&command)) {
    const bool is_at_coffer = view.map[view.hero.pos + move->dir] == Terrain::Coffer;
    ++conduct.moves;
    conduct.moves_lit += view.hero.veiled ? 0 : 1;
    conduct.work_by_rushlight += is_at_coffer && !view.hero.veiled ? 1 : 0;
  }
  if (const auto* act = std::get_if<Act>(&command)) conduct.tricks.insert(act->trick);
  const auto* choose = std::get_if<Choose>(&command);
  if (choose == nullptr || !view.question) return;
  for (const QuestionView::Choice& choice : view.question->choices) {
    if (choice.key == choose->choice) conduct.deals.insert(choice.deal);
  }
}

// Until it has left that many floors, or the game ends.
Conduct rob_floors(Session& session, int floors, Skills skills = {}, thief::Manner manner = {}) {
  const auto bot = heist_bot(BotStyle::Careful, skills, manner);
  Conduct conduct;
  StallWatch watch;
  while (session.view().status == Status::Playing && session.view().depth <= floors) {
    if (watch.sees_stall(session.view())) {
      ADD_FAILURE() << "stalled on floor " << session.view().depth;
      break;
    }
    const Command command = bot->choose(session.view());
    note_conduct(session.view(), command, conduct);
    session.play(command);
  }
  return conduct;
}

TEST(HeistBots, CareCarriesTheFirstFlameOutInTheDarkAndBuysWhatItNeeds) {
  Session session = hardy_thief(1);
  const Conduct conduct = rob_floors(session, 9);
  EXPECT_EQ(session.view().status, Status::Won);
  EXPECT_LT(4 * conduct.moves_lit, conduct.moves);
  EXPECT_GT(conduct.work_by_rushlight, 0);
  EXPECT_THAT(conduct.tricks, testing::Contains(Trick::Flit));
  EXPECT_THAT(conduct.deals, testing::Contains(QuestionView::Deal::Tool));
}

TEST(HeistBots, CareRobsAFloorInEveryOtherCalling) {
  int seed = 1;
  for (const Calling calling : {Calling::Lamplighter, Calling::Bellringer, Calling::Debtor}) {
    Session session = hardy_thief(++seed, {calling});
    rob_floors(session, 1);
    EXPECT_EQ(session.view().depth, 2) << id_of(calling);
  }
}

TEST(HeistBots, CareKeepsTheVowOfGreedThoughItLeavesOtherGold) {
  Session session = hardy_thief(5, {.vows = {Vow::Greed}});
  rob_floors(session, 1, {.gold = false});
  EXPECT_EQ(session.view().depth, 2);
}

TEST(HeistBots, RecklessnessDies) {
  for (const char* seed : {"1", "2"}) {
    Result<Session> session = Session::start("heist", seed);
    const auto bot = make_bot(*session->view().mode, BotStyle::Reckless);
    play_to_end(*session, *bot);
    EXPECT_EQ(session->view().status, Status::Died) << seed;
  }
}

TEST(HeistBots, ChooseTheirHouseByTheSeed) {
  std::set<char> choices;
  for (const int seed : {1, 2}) {
    const Session session = hardy_thief(seed);
    choices.insert(
        std::get<Choose>(heist_bot(BotStyle::Careful, {})->choose(session.view())).choice);
  }
  EXPECT_EQ(choices.size(), 2U);
}

TEST(HeistBots, KeepToTheirHandicaps) {
  Session lit = hardy_thief(1);
  const Conduct without_stealth = rob_floors(lit, 1, {.stealth = false});
  EXPECT_GT(without_stealth.moves_lit, 20);

  Session veiled = hardy_thief(1);
  const Conduct without_light = rob_floors(veiled, 1, {.light = false}, {.buys = false});
  EXPECT_EQ(without_light.moves_lit, 0);
  using Deal = QuestionView::Deal;
  EXPECT_THAT(without_light.deals, testing::IsSubsetOf({Deal::None, Deal::Sell, Deal::Bank}));
}

}  // namespace
}  // namespace rl
