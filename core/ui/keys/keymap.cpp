#include "ui/keys/keymap.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "ui/keys/actions.hpp"

namespace rl::ui {
namespace {

constexpr std::string_view kSpareKeys =
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ=+*():_$'\"[]{}|~^@";

}  // namespace

bool can_be_rebound(Key key) {
  switch (key.code) {
    case Key::Code::Character: return !key.ctrl && key.character > U' ';
    case Key::Code::Backspace:
    case Key::Code::Delete:
    case Key::Code::Home:
    case Key::Code::End:
    case Key::Code::PageUp:
    case Key::Code::PageDown:
    case Key::Code::Centre:
    case Key::Code::F1: return !key.ctrl;
    default: return false;
  }
}

Keymap::Keymap(std::string_view text) {
  std::vector<const Action*> named;
  for (const std::string_view line : split(text, '\n')) {
    if (const Action* action = read_line(line)) named.push_back(action);
  }
  give_usual_keys(named, false);
  give_usual_keys(named, true);
}

void Keymap::give_usual_keys(std::span<const Action* const> named, bool for_adventures) {
  std::vector<const Action*> displaced;
  for (const Action& action : all_actions()) {
    if (action.for_adventures != for_adventures) continue;
    const bool keeps_defaults = std::find(named.begin(), named.end(), &action) == named.end();
    for (const std::optional<Key>& key : action.keys) {
      if (key && (!can_be_rebound(*key) || (keeps_defaults && is_free(*key))))
        bindings_.push_back({*key, &action});
    }
    if (keeps_defaults && action.keys.front() && action_for(*action.keys.front()) != &action)
      displaced.push_back(&action);
  }
  for (const Action* action : displaced) give_spare_key(*action);
}

const Action* Keymap::read_line(std::string_view line) {
  const std::vector<std::string_view> words = split(line, ' ');
  const Action* action = words.empty() ? nullptr : row_with_id(all_actions(), words.front());
  if (action == nullptr) return nullptr;
  for (std::size_t word = 1; word < words.size(); ++word) {
    const std::optional<Key> key = key_named(words[word]);
    if (key && can_be_rebound(*key) && action_for(*key) == nullptr &&
        bound_to(*action).size() < kMostKeys)
      bindings_.push_back({*key, action});
  }
  const bool all_refused = words.size() > 1 && bound_to(*action).empty();
  return all_refused ? nullptr : action;
}

std::string Keymap::text() const {
  std::string text;
  for (const Action& action : all_actions()) {
    text += action.id;
    for (const Key key : bound_to(action)) {
      if (can_be_rebound(key)) text += ' ' + name_of(key);
    }
    text += '\n';
  }
  return text;
}

void Keymap::bind(const Action& action, Key key, std::optional<Key> replaced) {
  const Action* holder = action_for(key);
  if (!replaced) {
    unbind(key);
    bindings_.push_back({key, &action});
    if (holder != nullptr && bound_to(*holder).empty()) give_spare_key(*holder);
    return;
  }
  for (Binding& binding : bindings_) {
    if (binding.key == *replaced) {
      binding.key = key;
    } else if (binding.key == key) {
      binding.key = *replaced;
    }
  }
}

void Keymap::unbind(Key key) {
  std::erase_if(bindings_, [key](const Binding& binding) { return binding.key == key; });
}

bool Keymap::is_free(Key key) const { return action_for(key) == nullptr && !shifted_dir_of(key); }

// A letter of its label is the easiest to remember.
void Keymap::give_spare_key(const Action& action) {
  for (const char32_t letter : decode_utf8(fmt::format("{}{}", action.label, kSpareKeys))) {
    const Key key = {.character = letter};
    if (!can_be_rebound(key) || !is_free(key)) continue;
    bindings_.insert(bindings_.begin(), {key, &action});
    return;
  }
}

const Action* Keymap::action_for(Key key) const {
  key.shift = false;  // Some terminals report the keypad as shifted, depending on NumLock.
  for (const Binding& binding : bindings_) {
    if (binding.key == key) return binding.action;
  }
  return nullptr;
}

bool Keymap::does(Key key, std::string_view action_id) const {
  const Action* action = action_for(key);
  return action != nullptr && action->id == action_id;
}

std::optional<Dir> Keymap::dir_of(Key key) const {
  const Action* action = action_for(key);
  return action != nullptr ? ui::dir_of(*action) : std::nullopt;
}

std::optional<Dir> Keymap::shifted_dir_of(Key key) const {
  if (key.character >= U'A' && key.character <= U'Z') {
    if (action_for(key) != nullptr) return std::nullopt;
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
  for (const Key key : bound_to(action)) {
    if (!names.empty()) names += ' ';
    names += name_of(key);
  }
  return names;
}

}  // namespace rl::ui
