#include <string>

#include "app/session.hpp"
#include "command_line.hpp"
#include "environment.hpp"
#include "headless.hpp"
#include "platform.hpp"
#include "play.hpp"
#include "streams.hpp"

namespace rl::native {
namespace {

std::string mode_of(const Request& request) {
  return request.game.mode.value_or(std::string(available_modes().front()->id));
}

Exit run_play(const Request& request) {
  return play_in_terminal({.game = request.game,
                           .name = request.name.value_or(user_name()),
                           .display = {.color = request.color.value_or(detect_color_depth()),
                                       .ascii = request.ascii || !locale_is_utf8()},
                           .wizard = request.wizard,
                           .entropy = fresh_entropy()});
}

Exit run_headless(const Request& request) {
  const std::string seed = request.game.seed.value_or(std::to_string(fresh_entropy()));
  auto session = Session::start(mode_of(request), seed, request.wizard);
  return session ? play_headless(*session) : fail(Exit::Usage, session.error());
}

Exit run_map(const Request& request) {
  if (request.wizard) return fail(Exit::Usage, {"--wizard does not apply to `map`"});
  if (!request.game.seed) return fail(Exit::Usage, {"`map` needs a --seed"});
  const auto plan = map_text(mode_of(request), *request.game.seed, request.depth);
  return plan ? print(*plan).value_or(Exit::Success) : fail(Exit::Usage, plan.error());
}

Exit run(const Request& request) {
  switch (request.action) {
    case Request::Action::Play: return run_play(request);
    case Request::Action::Headless: return run_headless(request);
    case Request::Action::Map: return run_map(request);
    case Request::Action::Explain: break;
  }
  return print(request.explanation).value_or(Exit::Success);
}

}  // namespace
}  // namespace rl::native

int main(int argc, char** argv) {
  using namespace rl::native;
  survive_broken_pipes();
  const auto request = parse_command_line(argc, argv);
  return static_cast<int>(request ? run(*request) : fail(Exit::Usage, request.error()));
}
