#include "play.hpp"

#include <algorithm>
#include <chrono>

#include "platform.hpp"

namespace rl::native {
namespace {

using std::chrono::milliseconds;

constexpr Size kUsualWindow = {80, 24};
// A terminal may claim 65535 cells each way, which no memory would hold.
constexpr Size kLargestWindow = {1000, 300};

Millis now() {
  const auto uptime = std::chrono::steady_clock::now().time_since_epoch();
  return std::chrono::duration_cast<milliseconds>(uptime).count();
}

std::optional<milliseconds> time_until(std::optional<Millis> moment) {
  if (!moment) return std::nullopt;
  return milliseconds{std::max<Millis>(*moment - now(), 0)};
}

void refit(App& app, const Terminal& terminal) {
  const Size window = terminal.size().value_or(kUsualWindow);
  app.resize({std::min(window.width, kLargestWindow.width),
              std::min(window.height, kLargestWindow.height)});
  app.redraw();
}

void run(App& app, Terminal& terminal) {
  refit(app, terminal);
  while (!app.exit_requested()) {
    terminal.write(app.take_output());
    const TerminalEvent event = terminal.wait(time_until(app.next_tick()));
    switch (event.kind) {
      case TerminalEvent::Kind::Nothing: break;
      case TerminalEvent::Kind::Input: app.input(event.bytes, now()); break;
      case TerminalEvent::Kind::Disturbed: refit(app, terminal); break;
      case TerminalEvent::Kind::Closed: return;
    }
    if (const auto due = app.next_tick(); due && *due <= now()) app.tick(now());
  }
}

}  // namespace

Exit play_in_terminal(const AppOptions& options) {
  // The game first, so that a wrong mode is reported as such even where there is no terminal.
  auto app = App::start(options, kUsualWindow);
  if (!app) return fail(Exit::Usage, app.error());
  const auto terminal = Terminal::open();
  if (!terminal) return fail(Exit::Failure, terminal.error());
  run(*app, **terminal);
  return Exit::Success;
}

}  // namespace rl::native
