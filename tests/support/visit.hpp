#pragma once

#include <gtest/gtest.h>

#include "app/app.hpp"

namespace rl {

// One opening of the game, on a player's stored data.
class Visit {
 public:
  Visit(Storage& storage, AppOptions options, Size window = {80, 24})
      : app(std::move(*App::start(over(storage, std::move(options)), window))) {}

  std::string screen() {
    std::string text;
    for (const std::string& row : app.screen()) text += row + '\n';
    return text;
  }

  std::string type(std::string_view keys) {
    app.input(keys, 0);
    return screen();
  }

  std::string escape() {
    app.input("\x1b", 0);
    app.tick(1000);
    return screen();
  }

  std::string choose(const std::string& label) {
    const auto is_selected = [&] { return screen().find("> " + label) != std::string::npos; };
    for (int row = 0; row < 20 && !is_selected(); ++row) type("j");
    EXPECT_TRUE(is_selected()) << label << '\n' << screen();
    return type("\r");
  }

  // From the title screen.
  std::string choose_from_more(const std::string& label) {
    choose("More");
    return choose(label);
  }

  App app;

 private:
  static AppOptions over(Storage& storage, AppOptions options) {
    options.storage = &storage;
    options.fallback_name = "Wren";
    if (options.unix_seconds == 0) options.unix_seconds = 86'400;
    return options;
  }
};

}  // namespace rl
