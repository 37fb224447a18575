// Measures what docs/heist.md says of how hard Heist is, and prints its table.
#include <algorithm>
#include <cstdio>
#include <cstdlib>

#include <fmt/format.h>

#include "app/bot_game.hpp"
#include "app/session.hpp"
#include "bots/bots.hpp"

namespace rl {
namespace {

constexpr int kFirstSeed = 400001;  // Tuning and debugging use lower ones.
constexpr int kTurnsThatEndAChase = 15;

struct Player {
  std::string_view name;
  BotStyle style = BotStyle::Careful;
  Skills skills;
};

constexpr Player kPlayers[] = {{"`careful`"},
                               {"`careful`, always lit", BotStyle::Careful, {.stealth = false}},
                               {"`careful`, always veiled", BotStyle::Careful, {.light = false}},
                               {"`careful`, taking no gold", BotStyle::Careful, {.gold = false}},
                               {"`reckless`", BotStyle::Reckless}};

struct Career {
  int wins = 0;
  int stalls = 0;
  int score = 0;
  int floors_left = 0;
  int turns_on_floors_left = 0;
  int chases = 0;
  int deaths_in_chases = 0;
};

bool is_chased(const PlayerView& view) {
  return std::ranges::any_of(view.monsters, [](const MonsterView& monster) {
    return monster.side == Allegiance::Watch && monster.mood == Mood::Angered &&
           monster.noticed == Noticed::Hero;
  });
}

void play(const Player& player, int seed, Career& career) {
  Result<Session> session = Session::start("heist", std::to_string(seed));
  const std::unique_ptr<Bot> bot = make_bot(*session->view().mode, player.style, player.skills);
  StallWatch watch;
  int arrived = 0;
  int chase_ends = 0;
  while (session->view().status == Status::Playing && !watch.sees_stall(session->view())) {
    const int floor = session->view().depth;
    session->play(bot->choose(session->view()));
    const PlayerView& view = session->view();
    if (is_chased(view) && std::exchange(chase_ends, view.turn + kTurnsThatEndAChase) <= view.turn)
      ++career.chases;
    if (view.depth == floor && view.status != Status::Won) continue;
    ++career.floors_left;
    career.turns_on_floors_left += view.turn - std::exchange(arrived, view.turn);
  }
  const PlayerView& end = session->view();
  career.wins += end.status == Status::Won ? 1 : 0;
  career.stalls += end.status == Status::Playing ? 1 : 0;
  career.deaths_in_chases += end.status == Status::Died && end.turn < chase_ends ? 1 : 0;
  career.score += end.ending.value_or(Ending{}).score;
}

int rounded_share(int part, int whole) { return whole == 0 ? 0 : (part + whole / 2) / whole; }

void report(int games) {
  std::puts("| Bot | Wins | Mean score | Turns on a floor | Chases survived | Stalls |");
  std::puts("|---|---|---|---|---|---|");
  for (const Player& player : kPlayers) {
    Career career;
    for (int game = 0; game < games; ++game) play(player, kFirstSeed + game, career);
    const std::string row =
        fmt::format("| {} | {}% | {} | {} | {}% of {} | {} |", player.name,
                    rounded_share(100 * career.wins, games), rounded_share(career.score, games),
                    rounded_share(career.turns_on_floors_left, career.floors_left),
                    rounded_share(100 * (career.chases - career.deaths_in_chases), career.chases),
                    career.chases, career.stalls);
    std::puts(row.c_str());
    std::fflush(stdout);
  }
}

}  // namespace
}  // namespace rl

int main(int argc, char** argv) {
  constexpr int kMostGames = 100'000;
  const int games = argc == 2 ? std::atoi(argv[1]) : 0;
  if (games < 1 || games > kMostGames) {
    std::fputs("Usage: rushlight_heist_balance GAMES\n", stderr);
    return 2;
  }
  rl::report(games);
  return 0;
}
