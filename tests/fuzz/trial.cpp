#include "fuzz/trial.hpp"

#include <fmt/format.h>

#include "base/json.hpp"
#include "engine/state/invariants.hpp"
#include "engine/state/snapshot.hpp"
#include "engine/step.hpp"
#include "support/random_player.hpp"

namespace rl::fuzz {
namespace {

constexpr int kCommandsBetweenSaves = 12;

// Plays on from a save, beside the game that it was made from.
std::optional<std::string> fault_after_saving(Session& session, int commands, Rng& rng) {
  const Game& game = session.game();
  const Result<Json> saved = Json::parse(snapshot_of(game));
  if (!saved) return "its snapshot is not JSON";
  Result<Game> loaded = game_from_snapshot(*saved, *game.rules);
  if (!loaded) return "its save would not load: " + loaded.error().message;
  if (hash_of(*loaded) != hash_of(game)) return "its save loads as another game";

  for (; commands > 0 && game.status == Status::Playing; --commands) {
    const Command command = random_command(session.view(), rng);
    session.play(command);
    if (const std::optional<Error> fault = broken_invariant(game))
      return fmt::format("after {}, {}", command_to_json(command), fault->message);
    step(*loaded, command);
  }
  if (hash_of(*loaded) != hash_of(game)) return "it goes on differently after being loaded";
  if (!Json::parse(session.view_line())) return "the view is not JSON";
  return std::nullopt;
}

}  // namespace

std::optional<std::string> fault_in_playing(Session session, int commands, Rng& rng) {
  do {
    if (const auto fault = fault_after_saving(session, kCommandsBetweenSaves, rng))
      return fmt::format("by command {}: {}", session.commands_played(), *fault);
  } while (session.commands_played() < commands && session.game().status == Status::Playing);
  return std::nullopt;
}

}  // namespace rl::fuzz
