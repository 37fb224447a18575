#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>

#include "ui/screen.hpp"

namespace rl::ui {

using OpenScreen = std::unique_ptr<Screen> (*)(const Context&);

using Begin = Reply (*)(const Context&);

// Asks for an item that fits the ItemVerb with the action's id.
struct WithItem {};

// Something the player can do in a game. Key handling, the help and the menu of commands are all
// made from the one table of these.
struct Action {
  std::string_view id;
  std::string_view label;
  std::array<std::optional<Key>, 3> keys;                 // Until the Keymap says otherwise.
  std::variant<Dir, OpenScreen, Begin, WithItem> effect;  // A Dir is a step that way.
  bool wizard_only = false;
  bool Features::*needs = nullptr;  // Of the mode.
  bool on_every_screen = false;
  // It is listed only where it has a use, and gets its key after all the rest have theirs.
  bool for_adventures = false;
};

std::span<const Action> all_actions();
const Action& action_with_id(std::string_view id);
bool is_offered(const Action& action, const Context& context);
bool belongs_in(const Action& action, const ModeInfo& mode);
bool shift_phases(const ModeInfo& mode);  // With a direction. If not, it runs.
Reply perform(const Action& action, const Context& context);
std::optional<Dir> dir_of(const Action& action);  // Where a move goes.

}  // namespace rl::ui
