#include "career.hpp"

#include <algorithm>
#include <iterator>

#include "app/bot_game.hpp"
#include "app/session.hpp"
#include "bots/heist/heist_bot.hpp"
#include "engine/step.hpp"
#include "modes/heist/boons.hpp"
#include "modes/heist/heist.hpp"

namespace rl::balance {
namespace {

Session start(const Player& player, int seed) {
  // The bot's choice of house goes by the seed's last bits, so the calling goes by others.
  constexpr auto kAllCallings = all_of<Calling>();
  HeistTerms terms{player.calling.value_or(kAllCallings[seed / 2 % kAllCallings.size()])};
  if (player.takes_every_vow) std::ranges::copy(all_of<Vow>(), std::back_inserter(terms.vows));
  Game game = new_game(heist::heist_rules(), seed, false, terms);
  auto boons = all_of<heist::Boon>();
  Rng::stream(seed, "granted boons").shuffle(boons);
  for (int i = 0; i < player.boons_granted; ++i) heist::grant(game, boons[i]);
  return Session::resume(std::move(game), {});
}

Visits& visits_to_floor(const PlayerView& view, Career& career) {
  const GuildHouse house = view.heist ? view.heist->house : GuildHouse::TollHouse;
  return career.floors[{house, (view.depth - 1) % kFloorsPerHouse + 1}];
}

void note_end(const PlayerView& end, Career& career) {
  const Ending ending = end.ending.value_or(Ending{});
  ++career.all.games;
  career.score += ending.score;
  career.last_floors.push_back(end.depth);
  if (end.status == Status::Won) {
    ++career.all.wins;
    career.turns_of_wins.push_back(end.turn);
  } else if (end.status == Status::Died) {
    ++career.causes[ending.cause];
    ++visits_to_floor(end, career).deaths;
  } else {
    ++career.stalls;
  }
}

}  // namespace

void play(const Player& player, int seed, Career& career) {
  Session session = start(player, seed);
  const std::vector<BoonView> granted = session.view().heist.value_or(HeistView{}).boons;
  const std::unique_ptr<Bot> bot = heist_bot(player.style, player.skills, player.manner);
  session.play(bot->choose(session.view()));  // The first house.
  StallWatch watch;
  int floor = 0;
  while (session.view().status == Status::Playing && !watch.sees_stall(session.view())) {
    const PlayerView& view = session.view();
    Visits& visits = visits_to_floor(view, career);
    if (std::exchange(floor, view.depth) != view.depth) ++visits.count;
    const int hp = view.hero.hp;
    const int turn = view.turn;
    session.play(bot->choose(view));
    visits.hp_lost += std::max(0, hp - std::max(0, session.view().hero.hp));
    visits.turns += session.view().turn - turn;
  }
  note_end(session.view(), career);
  for (const BoonView& boon : granted) {
    ++career.with_boon[boon.id].games;
    career.with_boon[boon.id].wins += session.view().status == Status::Won ? 1 : 0;
  }
}

}  // namespace rl::balance
