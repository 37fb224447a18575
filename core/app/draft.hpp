#pragma once

#include <optional>
#include <string>

#include "app/game_controller.hpp"
#include "records/storage.hpp"

namespace rl {

// A file that is played while it is being written. Each sound version takes the place of the last,
// and the problems of any other are shown over the game.
class Draft {
 public:
  // The controller keeps its runs in `runs`, which lasts only as long as one version.
  Draft(const AppOptions& options, GameController& game, MemoryStorage& runs, ui::Ui& screens)
      : options_(options.game),
        rulesets_(*options.rulesets),
        game_(game),
        runs_(runs),
        ui_(screens) {}

  // Fails only on the options, and never on what the file says.
  std::optional<Error> open();

  void revise(const Result<std::string>& bytes);

  // For an editor, which shows the problems itself. A version that cannot be played is passed over.
  void follow(const std::string& bytes, const std::optional<DraftStart>& start);

 private:
  void take_up(const std::string& bytes, const GameController::Carry& carry);
  void reload(const std::string& bytes);

  GameOptions options_;
  const Rulesets& rulesets_;
  GameController& game_;
  MemoryStorage& runs_;
  ui::Ui& ui_;
  std::optional<std::string> text_in_play_;
  std::optional<std::string> held_back_;  // A version that could be played, but has problems.
};

}  // namespace rl
