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
  std::array<std::optional<Key>, 3> keys;                 // The one to teach comes first.
  std::variant<Dir, OpenScreen, Begin, WithItem> effect;  // A Dir is a step that way.
  bool wizard_only = false;
  bool Features::*needs = nullptr;  // Of the mode.
  bool on_every_screen = false;
};

std::span<const Action> all_actions();
const Action* action_for(Key key);  // Null if the key is unbound.
const Action& action_with_id(std::string_view id);
bool is_offered(const Action& action, const Context& context);
bool belongs_in(const Action& action, const ModeInfo& mode);
Reply perform(const Action& action, const Context& context);

// Where a move goes. Menus and pages follow the same keys as the hero.
std::optional<Dir> dir_of(const Action& action);
std::optional<Dir> dir_of(Key key);
std::optional<Dir> shifted_dir_of(Key key);  // None unless Shift is held.

std::string name_of(Key key);                     // "k", "PgUp"
std::string key_for(std::string_view action_id);  // The name of its first key.
std::string keys_of(const Action& action);        // "k 8 Up"

}  // namespace rl::ui
