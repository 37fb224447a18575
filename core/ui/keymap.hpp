#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/geometry.hpp"
#include "protocol/key.hpp"

namespace rl::ui {

struct Action;

// The keys in force: which of them does each Action. No key does two things.
class Keymap {
 public:
  Keymap();  // The keys in the table of actions.

  const Action* action_for(Key key) const;  // Null if the key is unbound.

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

  std::vector<Binding> bindings_;
};

std::string name_of(Key key);  // "k", "PgUp"

}  // namespace rl::ui
