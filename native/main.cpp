#include <algorithm>
#include <string>

#include "app/callings.hpp"
#include "app/name_list.hpp"
#include "app/session.hpp"
#include "base/text.hpp"
#include "cli/command_line.hpp"
#include "cli/environment.hpp"
#include "cli/streams.hpp"
#include "commands/check.hpp"
#include "commands/data_commands.hpp"
#include "commands/headless.hpp"
#include "commands/recordings.hpp"
#include "commands/sim_command.hpp"
#include "platform/platform.hpp"
#include "storage/files.hpp"
#include "terminal/play.hpp"

namespace rl::native {
namespace {

std::string mode_of(const Request& request) {
  return request.game.mode.value_or(std::string(available_modes().front()->id));
}

// A mistake in a level file is told apart from one in the arguments.
Exit fail_to_start(const Request& request, const Error& error) {
  const bool wrong_mode = request.game.mode && !find_mode(*request.game.mode);
  const auto blames_calling = [&](const ModeInfo* mode) {
    const Result<HeistTerms> terms = terms_in(request.game, *mode);
    return !terms && terms.error().message == error.message;
  };
  const bool wrong_calling =
      request.game.calling && std::ranges::any_of(available_modes(), blames_calling);
  if (wrong_mode || wrong_calling || !request.level_path) return fail(Exit::Usage, error);
  return fail_by_line(*request.level_path, error);
}

Display display_for(const Request& request) {
  return {.color = request.color.value_or(detect_color_depth()),
          .ascii = request.ascii || !locale_is_utf8()};
}

Exit play(const Request& request, const AppOptions& options, FileStorage& storage,
          WatchedFile* draft = nullptr) {
  const Result<Exit> played = play_in_terminal(options, storage, draft);
  return played ? *played : fail_to_start(request, played.error());
}

Exit run_play(const Request& request, FileStorage& storage, WatchedFile* draft) {
  return play(request,
              {.game = request.game,
               .name = request.name.value_or(""),
               .fallback_name = user_name(),
               .display = display_for(request),
               .speaks = request.text,
               .theme = request.theme,
               .wizard = request.wizard,
               .is_draft = draft != nullptr,
               .entropy = fresh_entropy()},
              storage, draft);
}

Exit run_watch(const Request& request, FileStorage& storage) {
  Result<std::string> cast = load_recording(request.data_file);
  if (!cast) return fail(Exit::Failure, cast.error());
  return play(
      request,
      {.recording = std::move(*cast), .display = display_for(request), .speaks = request.text},
      storage);
}

Exit run_scores(const Request& request, FileStorage& storage) {
  const std::optional<std::string>& mode = request.game.mode;
  if (mode && !find_mode(*mode)) return fail(Exit::Usage, find_mode(*mode).error());
  return print_scores(storage, mode);
}

Exit run_headless(const Request& request) {
  GameOptions game = request.game;
  if (!game.seed) game.seed = std::to_string(fresh_entropy());
  auto session = Session::start(game, request.wizard);
  if (!session) return fail_to_start(request, session.error());
  if (request.record_path) return play_and_record(*session, game, *request.record_path);
  return play_headless(*session);
}

Exit run_map(const Request& request) {
  if (request.wizard) return fail(Exit::Usage, {"--wizard does not apply to `map`"});
  if (request.game.calling) return fail(Exit::Usage, {"--calling does not apply to `map`"});
  if (!request.game.seed) return fail(Exit::Usage, {"`map` needs a --seed"});
  const auto plan = map_text(mode_of(request), *request.game.seed, request.depth);
  return plan ? print(*plan).value_or(Exit::Success) : fail(Exit::Usage, plan.error());
}

Exit run_sim(const Request& request) {
  const Result<const ModeInfo*> mode = find_mode(mode_of(request));
  if (!mode) return fail(Exit::Usage, mode.error());
  const Result<HeistTerms> terms = terms_in(request.game, **mode);
  if (!terms) return fail(Exit::Usage, terms.error());
  Simulation simulation = request.simulation;
  simulation.mode = *mode;
  simulation.terms = *terms;
  return print_simulation(simulation, request.json);
}

Exit run(Request request) {
  if (request.action == Request::Action::Refuse) return fail(Exit::Usage, {request.explanation});
  if (request.reload && !request.level_path)
    return fail(Exit::Usage, {"--reload needs a file to watch: give --level FILE"});
  std::optional<WatchedFile> draft;
  if (request.level_path) {
    if (request.action == Request::Action::Map)
      return fail(Exit::Usage, {"--level does not apply to `map`"});
    if (request.level_path->empty()) return fail(Exit::Usage, {"--level takes the name of a file"});
    const Path path = to_path(*request.level_path);
    Result<std::string> bytes =
        request.reload ? draft.emplace(path).read() : read_file(path, Session::kLongestLevel + 1);
    if (!bytes) return fail(Exit::Failure, about_file(path, bytes.error()));
    request.game.level = std::move(*bytes);
  }
  FileStorage storage(data_folder());
  switch (request.action) {
    case Request::Action::Play: return run_play(request, storage, draft ? &*draft : nullptr);
    case Request::Action::Scores: return run_scores(request, storage);
    case Request::Action::Export: return export_to(storage, to_path(request.data_file));
    case Request::Action::Import: return import_from(storage, to_path(request.data_file));
    case Request::Action::Watch: return run_watch(request, storage);
    case Request::Action::Verify: return verify_recording(request.data_file);
    case Request::Action::Headless: return run_headless(request);
    case Request::Action::Map: return run_map(request);
    case Request::Action::Sim: return run_sim(request);
    case Request::Action::Check: return check_level(request.data_file, request.game.mode);
    case Request::Action::Names: return print(name_list()).value_or(Exit::Success);
    case Request::Action::Refuse:
    case Request::Action::Explain: break;
  }
  return print(request.explanation).value_or(Exit::Success);
}

}  // namespace
}  // namespace rl::native

int main(int argc, char** argv) {
  using namespace rl::native;
  set_up_streams();
  const Request request = parse_command_line(program_arguments(argc, argv));
  const Exit status = run(request);
  if (status == Exit::Usage) write_text(stderr, fmt::format("Try `{} --help`.\n", request.command));
  return static_cast<int>(status);
}
