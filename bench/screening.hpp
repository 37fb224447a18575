#pragma once

#include <string>

#include "app/session.hpp"
#include "engine/state/game.hpp"
#include "term/painter.hpp"
#include "ui/ui.hpp"

namespace rl {

// A game on a true-colour terminal: all that App does for a command, but for reading the key and
// saving.
class Screening {
 public:
  explicit Screening(const Game& game, Size window = {80, 24},
                     const ui::UiOptions& options = {.modes = available_modes()})
      : session_(Session::resume(game, {Arrived{}})), screens_(options, window) {
    screens_.show_game(session_.view(), session_.events());
  }

  // Returns the bytes for the terminal.
  std::string play(const Command& command) {
    session_.play(command);
    screens_.show_turn(session_.events());
    return paint();
  }

  std::string paint() {
    const Frame& frame = screens_.frame();
    return frame.tiles.empty() ? painter_.paint(frame) : painter_.paint(with_tiles_shown(frame));
  }

  int turn() const { return session_.view().turn; }
  const Game& game() const { return session_.game(); }

 private:
  Session session_;
  ui::Ui screens_;
  term::Painter painter_{ColorDepth::TrueColor};
};

}  // namespace rl
