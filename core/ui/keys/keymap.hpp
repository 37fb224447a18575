#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/geometry.hpp"
#include "ui/keys/key_names.hpp"

namespace rl::ui {

struct Action;

inline constexpr std::string_view kKeysSetting = "keys";

// Enter, Escape, Space, Tab and the arrows keep their meanings, so that no set of keys can lock the
// player out. Ctrl belongs to the terminal and the browser.
bool can_be_rebound(Key key);

// The keys in force: which of them does each Action. No key does two things.
class Keymap {
 public:
  static constexpr std::size_t kMostKeys = 4;  // For one action, besides any that is fixed.

  Keymap() : Keymap("") {}

  // Each line is an action's id and its keys: "wait . 5". Whatever makes no sense is skipped. An
  // action that is not named has its keys from the table, or a spare one if they are taken.
  explicit Keymap(std::string_view text);
  std::string text() const;

  // If another action has `key`, it gets `replaced` in exchange, or a spare key if it needs one.
  void bind(const Action& action, Key key, std::optional<Key> replaced = std::nullopt);
  void unbind(Key key);

  const Action* action_for(Key key) const;  // Null if the key is unbound.
  bool does(Key key, std::string_view action_id) const;

  // Where a move goes. Menus and pages follow the same keys as the hero.
  std::optional<Dir> dir_of(Key key) const;
  std::optional<Dir> shifted_dir_of(Key key) const;  // None unless Shift is held.

  std::vector<Key> bound_to(const Action& action) const;  // The one to teach comes first.
  std::string key_for(std::string_view action_id) const;  // The name of its first key.
  std::string keys_of(const Action& action) const;        // "k 8 Up"

 private:
  struct Binding {
    Key key;
    const Action* action = nullptr;
  };

  const Action* read_line(std::string_view line);  // Null if it sets no action's keys.
  bool is_free(Key key) const;                     // Even of being a step with Shift.
  void give_usual_keys(std::span<const Action* const> named, bool for_adventures);
  void give_spare_key(const Action& action);

  std::vector<Binding> bindings_;
};

}  // namespace rl::ui
