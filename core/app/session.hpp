#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "app/game_options.hpp"
#include "app/modes.hpp"
#include "base/result.hpp"
#include "protocol/command.hpp"
#include "protocol/event.hpp"
#include "protocol/view.hpp"

namespace rl {

struct Game;
struct GameSetup;
class LiveView;

// One game with no screen. Headless play is this alone; App puts screens in front of it.
class Session {
 public:
  static constexpr std::size_t kLongestLine = 65536;
  static const std::size_t kLongestLevel;  // In bytes.

  static Result<Session> start(std::string_view mode, std::string_view seed, bool wizard = false);
  // The options must have a seed.
  static Result<Session> start(const GameOptions& options, bool wizard = false,
                               const Rulesets& rulesets = built_in_rulesets());
  static Session start(const GameSetup& setup, std::uint64_t seed, bool wizard);
  static Session resume(Game game, Events recap);
  Session(Session&& other) noexcept;
  Session& operator=(Session&& other) noexcept;
  ~Session();

  void play(const Command& command);
  const Game& game() const { return *game_; }
  const Command& last_command() const { return last_command_; }
  const PlayerView& view() const;
  const Events& events() const { return events_; }  // Of the last command, or of the opening.

  // Lines of headless play, without their newline.
  std::string view_line() const;
  std::string reply_to(std::string_view line);

  // How many commands have been played, by either route.
  int commands_played() const { return commands_played_; }

 private:
  explicit Session(Game game);

  std::unique_ptr<Game> game_;
  std::unique_ptr<LiveView> view_;
  Events events_;
  Command last_command_;
  int commands_played_ = 0;
};

std::string error_line(const Error& error);

// A level's plan, as `rushlight map` prints it.
Result<std::string> map_text(std::string_view mode, std::string_view seed, int depth);

}  // namespace rl
