// The core's two doors, Session and App, as plain C functions. src/core/exports.ts mirrors them.
#include <emscripten/emscripten.h>

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <utility>

#include "app/app.hpp"
#include "app/session.hpp"
#include "base/text.hpp"

namespace {

// A string crossing the boundary, or null for none. Whichever side receives it frees it.
using Text = std::string*;

// JavaScript asks a new handle for its error, and uses it only if there is none.
using SessionHandle = rl::Result<rl::Session>*;
using AppHandle = rl::Result<rl::App>*;

Text give(std::string text) { return new std::string(std::move(text)); }

std::optional<std::string> take(Text text) {
  if (text == nullptr) return std::nullopt;
  return std::move(*std::unique_ptr<std::string>(text));
}

template <class T>
Text error_of(const rl::Result<T>& result) {
  return result ? nullptr : give(result.error().message);
}

}  // namespace

#define EXPORT extern "C" EMSCRIPTEN_KEEPALIVE

EXPORT Text text_new(std::size_t size) { return new std::string(size, '\0'); }
EXPORT char* text_data(Text text) { return text->data(); }
EXPORT std::size_t text_size(Text text) { return text->size(); }
EXPORT void text_free(Text text) { delete text; }

EXPORT SessionHandle session_start(Text mode, Text seed, Text level) {
  return new rl::Result<rl::Session>(rl::Session::start({take(mode), take(seed), take(level)}));
}

EXPORT Text session_error(SessionHandle session) { return error_of(*session); }
EXPORT void session_free(SessionHandle session) { delete session; }
EXPORT Text session_view(SessionHandle session) { return give((*session)->view_line()); }

EXPORT Text session_act(SessionHandle session, Text command) {
  return give((*session)->reply_to(*take(command)));
}

// An App has a wasm instance to itself and is freed along with it, so there is no app_free.
EXPORT AppHandle app_start(Text mode, Text seed, Text level, Text name, std::uint64_t entropy,
                           int columns, int rows) {
  const rl::AppOptions options{.game = {take(mode), take(seed), take(level)},
                               .name = take(name).value_or(""),
                               .can_exit = false,
                               .entropy = entropy};
  auto* app = new rl::Result<rl::App>(rl::App::start(options, {columns, rows}));
  if (*app) (*app)->collect_notices();
  return app;
}

EXPORT Text app_error(AppHandle app) { return error_of(*app); }

EXPORT void app_input(AppHandle app, Text bytes, double now) {
  (*app)->input(*take(bytes), static_cast<rl::Millis>(now));
}

EXPORT void app_resize(AppHandle app, int columns, int rows) { (*app)->resize({columns, rows}); }
EXPORT void app_redraw(AppHandle app) { (*app)->redraw(); }

// Negative if no tick is wanted.
EXPORT double app_next_tick(AppHandle app) {
  return static_cast<double>((*app)->next_tick().value_or(-1));
}

EXPORT void app_tick(AppHandle app, double now) { (*app)->tick(static_cast<rl::Millis>(now)); }
EXPORT Text app_take_output(AppHandle app) { return give((*app)->take_output()); }
EXPORT Text app_view(AppHandle app) { return give((*app)->view()); }
EXPORT Text app_act(AppHandle app, Text command) { return give((*app)->act(*take(command))); }

// Returns the error, if any.
EXPORT Text app_new_game(AppHandle app, Text mode, Text seed, Text level) {
  const std::optional<rl::Error> error = (*app)->new_game({take(mode), take(seed), take(level)});
  return error ? give(error->message) : nullptr;
}

// One row to a line.
EXPORT Text app_screen(AppHandle app) {
  std::string lines;
  for (const std::string& row : (*app)->screen()) lines += row + '\n';
  return give(std::move(lines));
}

// One JSON object to a line.
EXPORT Text app_take_notices(AppHandle app) {
  std::string lines;
  for (const rl::Notice& notice : (*app)->take_notices()) {
    lines += rl::formatted("{{\"kind\":\"{}\",\"detail\":{}}}\n", notice.kind, notice.json);
  }
  return give(std::move(lines));
}
