#include "terminal/play.hpp"

#include <algorithm>
#include <chrono>

#include "cli/environment.hpp"
#include "cli/streams.hpp"
#include "platform/platform.hpp"
#include "terminal/host_requests.hpp"
#include "terminal/link.hpp"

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

// Sleeps until something happens or is due. A draft that has been saved meanwhile is taken up
// first.
TerminalEvent await_event(App& app, Terminal& terminal, WatchedFile* draft) {
  std::optional<Millis> due = app.next_tick();
  if (draft == nullptr) return terminal.wait(time_until(due));

  due = std::min(due.value_or(draft->next_look()), draft->next_look());
  TerminalEvent event = terminal.wait(time_until(due));
  if (const auto saved = draft->news(now())) app.revise(*saved);
  return event;
}

void refit(App& app, const Terminal& terminal) {
  const Size window = terminal.size().value_or(kUsualWindow);
  app.resize({std::min(window.width, kLargestWindow.width),
              std::min(window.height, kLargestWindow.height)});
  app.redraw();
}

// Nothing is left unsaved while the game waits, which is when Ctrl-Z takes effect.
void show_and_save(App& app, Terminal& terminal, Link& link) {
  const std::string frame = app.take_output();
  const Millis start = now();
  terminal.write(frame);
  link.note_write(now() - start);
  app.save();
  terminal.write(app.take_output());  // Saving may have raised a warning, or lifted one.
  if (!frame.empty()) terminal.write(link.question(now()));
}

// A journey keeps its pace on a slow disk: the steps that fell due during the last save are all
// taken before the next frame. `clock` is the time that the app was last told.
void catch_up(App& app, Millis& clock) {
  constexpr Millis kLongestLag = 100;
  constexpr int kMostTicks = 50;  // Resting has no pace, but must still heed a key.
  clock = std::max(clock, now() - kLongestLag);
  for (int ticks = 0; ticks < kMostTicks && app.is_busy() && *app.next_tick() <= now(); ++ticks)
    app.tick(clock = std::max(clock, *app.next_tick()));
}

void run_on_screen(App& app, Terminal& terminal, FileStorage& storage, WatchedFile* draft) {
  Link link;
  terminal.write(link.question(now()));
  refit(app, terminal);
  Millis clock = now();
  while (!app.exit_requested()) {
    serve_host_requests(app, terminal, storage);
    show_and_save(app, terminal, link);
    const TerminalEvent event = await_event(app, terminal, draft);
    app.set_clock(unix_seconds());
    switch (event.kind) {
      case TerminalEvent::Kind::Nothing: break;
      case TerminalEvent::Kind::Input:
        clock = now();
        app.input(event.bytes, clock, link.hear(event.bytes, clock));
        break;
      case TerminalEvent::Kind::Disturbed:
        link.stop_waiting();  // The shell may have had the answer.
        refit(app, terminal);
        break;
      case TerminalEvent::Kind::Closed: return;
    }
    if (app.is_busy()) {
      catch_up(app, clock);
    } else if (const auto due = app.next_tick(); due && *due <= now()) {
      app.tick(clock = now());
    }
  }
}

// Lays out menus and pages with room to cut nothing short, whatever the real window.
constexpr Size kSpokenWindow = {120, 60};

// Nobody is watching, so exploring and resting need not take their time.
void finish_and_speak(App& app, Terminal& terminal, FileStorage& storage) {
  while (app.is_busy() && !app.exit_requested()) app.tick(std::max(*app.next_tick(), now()));
  serve_host_requests(app, terminal, storage, Terminal::Use::Lines);
  terminal.write(app.take_speech());
  app.save();
  terminal.write(app.take_speech());
}

void run_in_text(App& app, Terminal& terminal, FileStorage& storage, WatchedFile* draft) {
  const Press press = is_terminal(stdin) ? Press::Unknown : Press::Scripted;
  app.resize(kSpokenWindow);
  finish_and_speak(app, terminal, storage);
  while (!app.exit_requested()) {
    const TerminalEvent event = await_event(app, terminal, draft);
    if (event.kind == TerminalEvent::Kind::Closed) break;
    const Millis arrival = now();
    app.set_clock(unix_seconds());
    // A pipe brings many keys at once, and each must have its answer.
    for (const char byte : event.bytes) {
      app.input({&byte, 1}, arrival, press);
      finish_and_speak(app, terminal, storage);
    }
    if (const auto due = app.next_tick(); due && *due <= now()) app.tick(now());
    finish_and_speak(app, terminal, storage);
  }
  if (press != Press::Scripted) return;
  app.input({}, now(), Press::Fresh);  // No more will come, so a last ESC is the Escape key.
  finish_and_speak(app, terminal, storage);
}

}  // namespace

Result<Exit> play_in_terminal(AppOptions options, FileStorage& storage, WatchedFile* draft) {
  options.storage = &storage;
  options.unix_seconds = unix_seconds();
  options.has_screen = !options.speaks;
  // The game first, so that a wrong mode is reported as such even where there is no terminal.
  auto app = App::start(options, kUsualWindow);
  if (!app) return failure(app.error());
  auto terminal = Terminal::open(options.speaks ? Terminal::Use::Lines : Terminal::Use::Screen);
  if (!terminal) return fail(Exit::Failure, terminal.error());
  (options.speaks ? run_in_text : run_on_screen)(*app, **terminal, storage, draft);
  app->save();
  terminal->reset();  // Or the warning would vanish with the game's screen.
  if (const auto& error = storage.last_write_error()) {
    warn("the latest progress was not saved: " + error->message);
  } else if (app->exit_requested() && app->has_run_to_resume()) {
    print("Your game is saved. To go on with it, run rushlight and choose Continue.\n");
  }
  return Exit::Success;
}

}  // namespace rl::native
