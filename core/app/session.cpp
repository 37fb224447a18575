#include "app/session.hpp"

#include "app/game_setup.hpp"
#include "base/to_json.hpp"
#include "engine/state/snapshot.hpp"
#include "engine/step.hpp"
#include "engine/view/map_dump.hpp"
#include "engine/view/view_of.hpp"
#include "protocol/view_json.hpp"

namespace rl {

const std::size_t Session::kLongestLevel = level_file::kLongestFile;

Session::Session(Game game)
    : game_(std::make_unique<Game>(std::move(game))),
      view_(std::make_unique<LiveView>(*game_)),
      events_(take_events(*game_)) {}

Session::Session(Session&& other) noexcept = default;
Session& Session::operator=(Session&& other) noexcept = default;
Session::~Session() = default;

Result<Session> Session::start(std::string_view mode, std::string_view seed, bool wizard) {
  return start({.mode = std::string(mode), .seed = std::string(seed)}, wizard);
}

Result<Session> Session::start(const GameOptions& options, bool wizard, const Rulesets& rulesets) {
  const Result<GameSetup> setup = set_up(options, rulesets);
  if (!setup) return failure(setup.error());
  return start(*setup, seed_from(options.seed.value_or("")), wizard);
}

Session Session::start(const GameSetup& setup, std::uint64_t seed, bool wizard) {
  return Session(new_game(setup, seed, wizard));
}

Session Session::resume(Game game, Events recap) {
  Session session(std::move(game));
  session.events_ = std::move(recap);
  return session;
}

void Session::play(const Command& command) {
  last_command_ = command;
  events_ = step(*game_, command);
  view_->refresh(*game_);
  ++commands_played_;
}

const PlayerView& Session::view() const { return view_->view(); }

std::string Session::view_line() const { return view_to_json(view(), events_); }

std::string Session::reply_to(std::string_view line) {
  if (line.size() > kLongestLine) {
    return error_line({fmt::format("the line is longer than {} bytes", kLongestLine)});
  }
  const Result<Json> json = Json::parse(line);
  if (!json) return error_line(json.error());

  const std::optional<Json> verb = json->member("do");
  if (verb && verb->string() == "hash") return to_json("hash", hash_of(*game_));

  const Result<Command> command = command_from_json(*json);
  if (!command) return error_line(command.error());
  play(*command);
  return view_line();
}

std::string error_line(const Error& error) { return to_json("error", error.message); }

Result<std::string> map_text(std::string_view mode, std::string_view seed, int depth) {
  const Result<const Ruleset*> found = built_in_rulesets().named(mode);
  if (!found) return failure(found.error());
  const Ruleset& chosen = **found;
  if (depth < 1 || depth > chosen.deepest) {
    return failure(fmt::format("{} has no depth {}: try 1 to {}", mode, depth, chosen.deepest));
  }
  return map_dump_of(chosen.level_at(seed_from(seed), depth));
}

}  // namespace rl
