#include "ui/keys/key_changes.hpp"

#include <algorithm>
#include <string>
#include <vector>

#include "ui/keys/actions.hpp"

namespace rl::ui {

Keymap with_key_changes(const Keymap& theirs, const Keymap& before, const Keymap& after) {
  const auto action_for = [&](Key key) {
    return (before.action_for(key) == after.action_for(key) ? theirs : after).action_for(key);
  };
  std::string text;
  for (const Action& action : all_actions()) {
    const std::vector<Key> ours = after.bound_to(action);
    const std::vector<Key> others = theirs.bound_to(action);
    // The first key is the one that is taught, so whoever changed the action orders its keys.
    std::vector<Key> keys = ours == before.bound_to(action) ? others : ours;
    keys.insert(keys.end(), others.begin(), others.end());
    std::string names;
    for (const Key key : keys) {
      if (can_be_rebound(key) && action_for(key) == &action) names += ' ' + name_of(key);
    }
    // Left unnamed, one that lost its last key to the other window is given a spare.
    const auto has_one = [](const std::vector<Key>& bound) {
      return std::any_of(bound.begin(), bound.end(), can_be_rebound);
    };
    const bool robbed = names.empty() && has_one(ours) && has_one(others);
    if (!robbed) text += std::string(action.id) + names + '\n';
  }
  return Keymap(text);
}

}  // namespace rl::ui
