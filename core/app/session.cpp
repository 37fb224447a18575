#include "app/session.hpp"

#include "base/to_json.hpp"
#include "content/level_file/build.hpp"
#include "engine/state/snapshot.hpp"
#include "engine/step.hpp"
#include "engine/view/map_dump.hpp"
#include "engine/view/view_of.hpp"
#include "modes/modes.hpp"
#include "protocol/view_json.hpp"

namespace rl {
namespace {

Result<const Ruleset*> mode_for(const GameOptions& options, const level_file::Drawing& drawing) {
  if (options.mode) return mode_named(*options.mode);
  if (!drawing.mode) return all_modes().front();
  Result<const Ruleset*> mode = mode_named(level_file::lowered(drawing.mode->text));
  if (!mode) return failure(level_file::mistake_at(drawing.mode->place, mode.error().message));
  return mode;
}

Result<Game> game_on_level(const GameOptions& options, std::uint64_t seed, bool wizard) {
  const Result<level_file::Drawing> drawing = level_file::parse(*options.level);
  if (!drawing) return failure(drawing.error());
  const Result<const Ruleset*> mode = mode_for(options, *drawing);
  if (!mode) return failure(mode.error());
  Result<Scenario> scenario = level_file::build_scenario(*drawing, **mode, seed);
  if (!scenario) return failure(scenario.error());
  return new_game(**mode, std::move(*scenario), seed, wizard);
}

}  // namespace

const std::size_t Session::kLongestLevel = level_file::kMostBytes;

std::vector<const ModeInfo*> available_modes() {
  std::vector<const ModeInfo*> modes;
  for (const Ruleset* mode : all_modes()) modes.push_back(&mode->info);
  return modes;
}

Result<const ModeInfo*> find_mode(std::string_view id) {
  return mode_named(id).map([](const Ruleset* mode) { return &mode->info; });
}

Session::Session(Game game)
    : game_(std::make_unique<Game>(std::move(game))),
      view_(std::make_unique<LiveView>(*game_)),
      events_(take_events(*game_)) {}

Session::Session(Session&& other) noexcept = default;
Session& Session::operator=(Session&& other) noexcept = default;
Session::~Session() = default;

Result<Session> Session::start(std::string_view mode, std::string_view seed, bool wizard) {
  const Result<const Ruleset*> chosen = mode_named(mode);
  if (!chosen) return failure(chosen.error());
  return Session(new_game(**chosen, seed_from(seed), wizard));
}

Result<Session> Session::start(const GameOptions& options, bool wizard) {
  const std::string seed = options.seed.value_or("");
  if (!options.level) {
    return start(options.mode ? *options.mode : all_modes().front()->info.id, seed, wizard);
  }
  Result<Game> game = game_on_level(options, seed_from(seed), wizard);
  if (!game) return failure(game.error());
  return Session(std::move(*game));
}

Result<const Ruleset*> Session::mode_of(const GameOptions& options) {
  if (!options.level) return mode_for(options, {});
  const Result<level_file::Drawing> drawing = level_file::parse(*options.level);
  return drawing ? mode_for(options, *drawing) : failure(drawing.error());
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
  const Result<const Ruleset*> found = mode_named(mode);
  if (!found) return failure(found.error());
  const Ruleset& chosen = **found;
  if (depth < 1 || depth > chosen.deepest) {
    return failure(fmt::format("{} has no depth {}: try 1 to {}", mode, depth, chosen.deepest));
  }
  return map_dump_of(chosen.level_at(seed_from(seed), depth));
}

}  // namespace rl
