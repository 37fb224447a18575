#pragma once

#include <string>
#include <vector>

#include "ui/screens/choices.hpp"

namespace rl::ui {

// What the ending of a game offers, each at one key.
struct NextStep {
  Key key;
  std::string label;
  Choice::Effect effect;
  bool leads_on = false;  // If not, it looks back on the game.
};

std::vector<NextStep> next_steps(const Context& context);

}  // namespace rl::ui
