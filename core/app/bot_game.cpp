#include "app/bot_game.hpp"

#include <algorithm>
#include <utility>

namespace rl {
namespace {

int cells_known_on(const Grid<Terrain>& map) {
  int known = 0;
  for (int y = 0; y < map.height(); ++y) {
    for (int x = 0; x < map.width(); ++x) known += map[{x, y}] != Terrain::Unknown ? 1 : 0;
  }
  return known;
}

bool beats_record(int& record, int value) {
  return value > std::exchange(record, std::max(record, value));
}

}  // namespace

bool StallWatch::sees_stall(const PlayerView& view) {
  if (std::exchange(turn_, view.turn) != view.turn) commands_this_turn_ = 0;
  if (sees_progress(view)) turn_of_progress_ = view.turn;
  return ++commands_this_turn_ > kMostCommandsInATurn ||
         view.turn - turn_of_progress_ >= kMostTurnsWithoutProgress || view.turn >= kMostTurns;
}

bool StallWatch::sees_progress(const PlayerView& view) {
  if (std::exchange(depth_, view.depth) != view.depth)
    most_xp_ = most_gold_ = most_cells_known_ = 0;
  const bool wiser = beats_record(most_xp_, view.hero.xp);
  const bool richer = beats_record(most_gold_, view.hero.gold);
  return beats_record(most_cells_known_, cells_known_on(view.map)) || wiser || richer;
}

BotOutcome play_to_end(Session& session, Bot& bot) {
  StallWatch watch;
  int deepest = session.view().depth;
  while (session.view().status == Status::Playing && !watch.sees_stall(session.view())) {
    session.play(bot.choose(session.view()));
    deepest = std::max(deepest, session.view().depth);
  }
  const PlayerView& view = session.view();
  const bool won = view.status == Status::Won;
  const bool died = view.status == Status::Died;
  return {.won = won,
          .stalled = !won && !died,  // Giving up counts too.
          .last_depth = view.depth,
          .deepest = deepest,
          .turns = view.turn,
          .cause = died ? view.ending->cause : ""};
}

BotOutcome play_seed(const ModeInfo& mode, std::uint64_t seed, Bot& bot, const HeistTerms& terms) {
  Session session = session_for_bot(mode, seed, terms);
  return play_to_end(session, bot);
}

Session session_for_bot(const ModeInfo& mode, std::uint64_t seed, const HeistTerms& terms) {
  GameOptions options{.mode = ruleset_name(mode), .seed = std::to_string(seed)};
  if (mode.features.heist) options.set_terms(terms);
  return std::move(*Session::start(options));
}

}  // namespace rl
