#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "app/game_options.hpp"
#include "base/geometry.hpp"
#include "base/result.hpp"
#include "protocol/frame.hpp"

namespace rl {

// Milliseconds on any steady clock.
using Millis = std::int64_t;

struct AppOptions {
  GameOptions game;  // With no mode, seed or level, the title screen opens.
  std::string name;
  Display display;
  bool can_exit = true;       // A web page has nowhere to exit to.
  bool wizard = false;        // For every game played.
  std::uint64_t entropy = 0;  // The source of fresh seeds.
};

// News for a page that embeds the game.
struct Notice {
  std::string_view kind;  // "turn", "message" or "end".
  std::string json;       // The view, or {"text":...} for a message.
};

// The whole interactive game, and all that a host talks to. It never waits and does no I/O: the
// host passes in bytes, the window size and the time, and writes out what take_output() returns.
class App {
 public:
  static Result<App> start(const AppOptions& options, Size window);
  App(App&& other) noexcept;
  App& operator=(App&& other) noexcept;
  ~App();

  void input(std::string_view bytes, Millis now);
  void resize(Size window);
  void redraw();  // For when something else has written to the terminal.

  // When the host should next call tick(). An idle game asks for none.
  std::optional<Millis> next_tick() const;
  void tick(Millis now);

  std::string take_output();  // Empty if nothing on the screen has changed.
  bool exit_requested() const;

  // For scripts on an embedding page. view() and act() return lines of headless play, an error
  // line while no game is open.
  std::vector<std::string> screen();
  std::string view() const;
  std::string act(std::string_view command_json);
  std::optional<Error> new_game(const GameOptions& options);
  void collect_notices();  // None are made until this is called.
  std::vector<Notice> take_notices();

 private:
  struct Parts;
  explicit App(std::unique_ptr<Parts> parts);

  std::unique_ptr<Parts> parts_;
};

}  // namespace rl
