#pragma once

#include <string>
#include <string_view>

#include "app/app.hpp"
#include "arguments.hpp"

// What src/core/app.ts may ask of an App, by name.
namespace rl::web {

Result<App> start_app(Arguments& arguments);
Result<std::string> call_app(App& app, std::string_view name, Arguments& arguments);

}  // namespace rl::web
