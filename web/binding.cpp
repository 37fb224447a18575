// Session, App and the workshop, as plain C functions. src/core/exports.ts mirrors them.
// Each frees the Texts and Arguments that it is given. One that fails returns null.
#include <emscripten/emscripten.h>

#include <memory>
#include <string>
#include <utility>

#include "app/session.hpp"
#include "app_calls.hpp"
#include "cell_properties.hpp"
#include "text.hpp"
#include "workshop_calls.hpp"

namespace {

using rl::web::Arguments;
using rl::web::give;
using rl::web::take;
using rl::web::Text;

std::string& last_error() {
  static std::string message;
  return message;
}

// Hands a value over to JavaScript, or keeps the error for take_error().
template <class T>
T* give_result(rl::Result<T> result) {
  if (result) return new T(std::move(*result));
  last_error() = std::move(result.error().message);
  return nullptr;
}

Arguments take_arguments(Arguments* arguments) {
  return arguments != nullptr ? std::move(*std::unique_ptr<Arguments>(arguments)) : Arguments();
}

}  // namespace

#define EXPORT extern "C" EMSCRIPTEN_KEEPALIVE

EXPORT Text text_new(std::size_t size) { return new std::string(size, '\0'); }
EXPORT char* text_data(Text text) { return text->data(); }
EXPORT std::size_t text_size(Text text) { return text->size(); }
EXPORT void text_free(Text text) { delete text; }

// Null stands for no arguments.
EXPORT Arguments* with_argument(Arguments* so_far, Text name, Text value) {
  Arguments* arguments = so_far != nullptr ? so_far : new Arguments;
  arguments->add(*take(name), *take(value));
  return arguments;
}

EXPORT Text take_error() { return give(std::exchange(last_error(), {})); }

// "wizard" is for tests. The package's own interface never passes it.
EXPORT rl::Session* session_start(Arguments* options) {
  Arguments arguments = take_arguments(options);
  return give_result(rl::Session::start(arguments.game(), arguments.flag("wizard")));
}

EXPORT Text session_view(rl::Session* session) { return give(session->view_line()); }
EXPORT Text session_act(rl::Session* session, Text command) {
  return give(session->reply_to(*take(command)));
}
EXPORT void session_free(rl::Session* session) { delete session; }

// An App has a wasm instance to itself and is freed along with it, so there is no app_free.
EXPORT rl::App* app_start(Arguments* options) {
  Arguments arguments = take_arguments(options);
  return give_result(rl::web::start_app(arguments));
}

EXPORT void app_input(rl::App* app, Text bytes, double now, bool held) {
  app->input(*take(bytes), static_cast<rl::Millis>(now), held ? rl::Press::Held : rl::Press::Fresh);
}
EXPORT Text app_take_output(rl::App* app) { return give(app->take_output()); }

EXPORT unsigned cell_properties(char32_t character, unsigned preceding) {
  return rl::web::cell_properties_of(character, preceding);
}

EXPORT Text app_call(rl::App* app, Text name, Arguments* given) {
  Arguments arguments = take_arguments(given);
  return give_result(rl::web::call_app(*app, *take(name), arguments));
}

EXPORT Text workshop_call(Text name, Arguments* given) {
  Arguments arguments = take_arguments(given);
  return give_result(rl::web::call_workshop(*take(name), arguments));
}
