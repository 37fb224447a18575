#pragma once

#include <variant>

#include "protocol/command.hpp"
#include "protocol/view.hpp"

// What the screens ask of whoever runs the game, since they cannot reach it themselves.
namespace rl::ui {

// With a fresh seed.
struct NewGame {
  const ModeInfo* mode = nullptr;
};

// Back to the title screen.
struct LeaveGame {};

struct Exit {};

using Request = std::variant<Command, NewGame, LeaveGame, Exit>;

}  // namespace rl::ui
