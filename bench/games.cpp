#include "games.hpp"

#include <algorithm>
#include <deque>
#include <utility>

#include "app/bot_game.hpp"
#include "bots/bots.hpp"
#include "content/levels/dungeon.hpp"
#include "engine/step.hpp"
#include "modes/classics.hpp"
#include "modes/heist/heist.hpp"

namespace rl {
namespace {

constexpr std::size_t kGames = 3;
constexpr std::uint64_t kMostSeeds = 30;
constexpr int kCommandsPerStandpoint = 20;
constexpr std::size_t kRousedFloors = 20;
constexpr int kRoused = 2;
static_assert(kAlarmNames[kRoused] == "roused");

Playthrough play_carefully(const Ruleset& rules, std::uint64_t seed) {
  Playthrough played{.start = new_game(rules, seed)};
  Session session = Session::resume(played.start, {});
  const std::unique_ptr<Bot> bot = make_bot(rules.info, BotStyle::Careful);
  for (StallWatch watch; !session.view().ending && !watch.sees_stall(session.view());) {
    session.play(played.commands.emplace_back(bot->choose(session.view())));
    played.deepest = std::max(played.deepest, session.view().depth);
  }
  played.turns = session.view().turn;
  return played;
}

std::vector<Playthrough> play_careful_games() {
  std::vector<Playthrough> games;
  int deepest = 0;
  for (std::uint64_t seed = 1; seed <= kGames || (deepest < kDungeonDepth && seed <= kMostSeeds);
       ++seed) {
    games.push_back(play_carefully(descent_rules(), seed));
    deepest = std::max(deepest, games.back().deepest);
  }
  std::ranges::stable_sort(
      games, [](const Playthrough& a, const Playthrough& b) { return a.deepest > b.deepest; });
  games.resize(kGames);
  return games;
}

void add_roused_floors(const Playthrough& heist, std::vector<Playthrough>& floors) {
  Session session = Session::resume(heist.start, {});
  const PlayerView& view = session.view();
  int depth = 0;  // Of the last floor that was added.
  for (const Command& command : heist.commands) {
    // The fence and the choice of house come between floors.
    const bool is_on_floor = !view.question || view.question->topic == "bargain";
    const bool is_roused = is_on_floor && view.heist && view.heist->alarm >= kRoused;
    if (is_roused && std::exchange(depth, view.depth) != view.depth)
      floors.push_back({.start = session.game()});
    session.play(command);
    if (!is_roused) continue;
    floors.back().commands.push_back(command);
    floors.back().turns = view.turn - floors.back().start.turn;
  }
}

}  // namespace

const std::vector<Playthrough>& careful_games() {
  static std::vector<Playthrough> games = play_careful_games();
  return games;
}

Playthrough careful_heist() { return play_carefully(heist::heist_rules(), 1); }

const std::vector<Playthrough>& roused_floors() {
  static std::vector<Playthrough> floors;
  for (std::uint64_t seed = 1; floors.size() < kRousedFloors; ++seed)
    add_roused_floors(play_carefully(heist::heist_rules(), seed), floors);
  return floors;
}

const std::vector<Standpoint>& standpoints() {
  static std::deque<Level> levels;
  static std::vector<Standpoint> found;
  if (!found.empty()) return found;
  const Playthrough& played = careful_games().front();
  Game game = played.start;
  int count = 0;
  for (const Command& command : played.commands) {
    step(game, command);
    const bool on_foot = is_ground(game.level.terrain[game.hero.pos]);
    if (++count % kCommandsPerStandpoint != 0 || !on_foot) continue;
    if (levels.empty() || levels.back().terrain != game.level.terrain) levels.push_back(game.level);
    found.push_back({&levels.back(), game.hero.pos});
  }
  return found;
}

}  // namespace rl
