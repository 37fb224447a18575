// The core's two doors, Session and App, as plain C functions. src/core/exports.ts mirrors them.
#include <emscripten/emscripten.h>

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "app/app.hpp"
#include "app/session.hpp"
#include "base/text.hpp"
#include "base/to_json.hpp"
#include "page_storage.hpp"
#include "text.hpp"

namespace {

using rl::web::give;
using rl::web::take;
using rl::web::Text;

// JavaScript asks a new handle for its error, and uses it only if there is none.
using SessionHandle = rl::Result<rl::Session>*;
using AppHandle = rl::Result<rl::App>*;

template <class T>
Text error_of(const rl::Result<T>& result) {
  return result ? nullptr : give(result.error().message);
}

std::string_view name_of(rl::HostRequest::Kind kind) {
  constexpr std::string_view kNames[] = {"copy", "saveFile", "pickFile"};
  return kNames[static_cast<int>(kind)];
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
EXPORT AppHandle app_start(Text mode, Text seed, Text level, bool daily, Text name,
                           Text page_address, bool stored, bool reduced_motion, bool touch,
                           std::uint64_t entropy, double unix_seconds, int columns, int rows) {
  static rl::web::PageStorage storage;
  const rl::AppOptions options{.game = {take(mode), take(seed), take(level), daily},
                               .name = take(name).value_or(""),
                               .speaks = true,
                               .reduced_motion = reduced_motion,
                               .touch = touch,
                               .can_exit = false,
                               .can_pick_files = true,
                               .page_address = take(page_address).value_or(""),
                               .entropy = entropy,
                               .unix_seconds = static_cast<std::int64_t>(unix_seconds),
                               .storage = stored ? &storage : nullptr};
  auto* app = new rl::Result<rl::App>(rl::App::start(options, {columns, rows}));
  if (*app) (*app)->script().collect_events();
  return app;
}

EXPORT Text app_error(AppHandle app) { return error_of(*app); }

EXPORT void app_input(AppHandle app, Text bytes, double now) {
  (*app)->input(*take(bytes), static_cast<rl::Millis>(now));
}

EXPORT bool app_wants_character(AppHandle app, char32_t character) {
  return (*app)->controls().wants_character(character);
}

EXPORT bool app_takes_text(AppHandle app) { return (*app)->controls().takes_text(); }

// One JSON object to a line.
EXPORT Text app_buttons(AppHandle app) {
  std::string lines;
  for (const auto& [label, pad] : (*app)->controls().buttons()) {
    const std::string place = pad ? fmt::format("[{},{}]", pad->x, pad->y) : "null";
    lines += fmt::format("{{\"label\":{},\"pad\":{}}}\n", rl::to_json(label), place);
  }
  return give(lines);
}

EXPORT void app_press_button(AppHandle app, Text label, double now, bool held) {
  (*app)->controls().press_button(*take(label), static_cast<rl::Millis>(now), held);
}

EXPORT void app_show_in_theme(AppHandle app, Text id) {
  (*app)->controls().show_in_theme(take(id).value_or(""));
}

// As 0xRRGGBB.
EXPORT int app_page_color(AppHandle app) {
  const rl::Color color = (*app)->controls().page_color();
  return color.red << 16 | color.green << 8 | color.blue;
}

EXPORT void app_resize(AppHandle app, int columns, int rows) { (*app)->resize({columns, rows}); }
EXPORT void app_redraw(AppHandle app) { (*app)->redraw(); }

EXPORT void app_set_clock(AppHandle app, double unix_seconds) {
  (*app)->set_clock(static_cast<std::int64_t>(unix_seconds));
}

// Negative if no tick is wanted.
EXPORT double app_next_tick(AppHandle app) {
  return static_cast<double>((*app)->next_tick().value_or(-1));
}

EXPORT void app_tick(AppHandle app, double now) { (*app)->tick(static_cast<rl::Millis>(now)); }
EXPORT Text app_take_output(AppHandle app) { return give((*app)->take_output()); }
EXPORT Text app_take_speech(AppHandle app) { return give((*app)->take_speech()); }
EXPORT Text app_view(AppHandle app) { return give((*app)->script().view()); }
EXPORT Text app_act(AppHandle app, Text command) {
  return give((*app)->script().act(*take(command)));
}

// Returns the error, if any.
EXPORT Text app_new_game(AppHandle app, Text mode, Text seed, Text level, bool daily) {
  const std::optional<rl::Error> error =
      (*app)->script().new_game({take(mode), take(seed), take(level), daily});
  return error ? give(error->message) : nullptr;
}

EXPORT void app_save(AppHandle app) { (*app)->save(); }
EXPORT Text app_export_data(AppHandle app) { return give((*app)->data().export_data()); }

// Returns {"report":...} or {"error":...}.
EXPORT Text app_import_data(AppHandle app, Text text) {
  const rl::Result<std::string> report = (*app)->data().import_data(*take(text));
  return give(report ? rl::to_json("report", *report)
                     : rl::to_json("error", report.error().message));
}

EXPORT void app_open_file(AppHandle app, Text bytes) { (*app)->data().open_file(*take(bytes)); }

// Returns the error, if any.
EXPORT Text app_watch(AppHandle app, Text cast) {
  const std::optional<rl::Error> error = (*app)->data().watch(*take(cast));
  return error ? give(error->message) : nullptr;
}

EXPORT void app_inform(AppHandle app, Text news) { (*app)->inform(*take(news)); }

EXPORT void app_storage_failed(AppHandle app, Text reason) {
  (*app)->data().set_storage_trouble(*take(reason));
}
EXPORT void app_storage_recovered(AppHandle app) {
  (*app)->data().set_storage_trouble(std::nullopt);
}
EXPORT void app_storage_changed(AppHandle app) { (*app)->data().storage_changed(); }
EXPORT void app_claim_lost(AppHandle app) { (*app)->data().claim_lost(); }

// One row to a line.
EXPORT Text app_screen(AppHandle app) {
  std::string lines;
  for (const std::string& row : (*app)->screen()) lines += row + '\n';
  return give(lines);
}

// One JSON object to a line.
EXPORT Text app_take_host_events(AppHandle app) {
  std::string lines;
  for (const rl::HostEvent& notice : (*app)->script().take_events()) {
    lines += fmt::format("{{\"kind\":\"{}\",\"detail\":{}}}\n", notice.kind, notice.json);
  }
  return give(lines);
}

// One JSON object to a line.
EXPORT Text app_take_host_requests(AppHandle app) {
  std::string lines;
  for (const rl::HostRequest& request : (*app)->take_host_requests()) {
    lines += fmt::format("{{\"kind\":\"{}\",\"name\":{},\"text\":{}}}\n", name_of(request.kind),
                         rl::to_json(request.name), rl::to_json(request.text));
  }
  return give(lines);
}
