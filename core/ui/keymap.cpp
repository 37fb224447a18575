#include "ui/keymap.hpp"

#include "base/text.hpp"
#include "ui/actions.hpp"

namespace rl::ui {
namespace {

// In the order of Key::Code.
constexpr std::string_view kKeyNames[] = {"",     "Enter", "Esc",    "Tab",   "Backspace", "Delete",
                                          "Up",   "Down",  "Left",   "Right", "Home",      "End",
                                          "PgUp", "PgDn",  "Centre", "F1"};
static_assert(std::size(kKeyNames) == index_of(Key::Code::F1) + 1);

}  // namespace

Keymap::Keymap() {
  for (const Action& action : all_actions()) {
    for (const std::optional<Key>& key : action.keys) {
      if (key) bindings_.push_back({*key, &action});
    }
  }
}

const Action* Keymap::action_for(Key key) const {
  key.shift = false;  // Some terminals report the keypad as shifted, depending on NumLock.
  for (const Binding& binding : bindings_) {
    if (binding.key == key) return binding.action;
  }
  return nullptr;
}

std::optional<Dir> Keymap::dir_of(Key key) const {
  const Action* action = action_for(key);
  return action != nullptr ? ui::dir_of(*action) : std::nullopt;
}

std::optional<Dir> Keymap::shifted_dir_of(Key key) const {
  if (key.character >= U'A' && key.character <= U'Z') {
    key.character += U'a' - U'A';
    return dir_of(key);
  }
  return key.shift ? dir_of(key) : std::nullopt;
}

std::vector<Key> Keymap::bound_to(const Action& action) const {
  std::vector<Key> keys;
  for (const Binding& binding : bindings_) {
    if (binding.action == &action) keys.push_back(binding.key);
  }
  return keys;
}

std::string Keymap::key_for(std::string_view action_id) const {
  const std::vector<Key> keys = bound_to(action_with_id(action_id));
  return keys.empty() ? "(menu)" : name_of(keys.front());
}

std::string Keymap::keys_of(const Action& action) const {
  std::string names;
  for (const Key key : bound_to(action)) names += (names.empty() ? "" : " ") + name_of(key);
  return names;
}

std::string name_of(Key key) {
  std::string name = key.ctrl ? "Ctrl-" : "";
  if (key.code != Key::Code::Character) return name.append(kKeyNames[index_of(key.code)]);
  if (key.character == U' ') return name + "Space";
  append_utf8(name, key.character);
  return name;
}

}  // namespace rl::ui
