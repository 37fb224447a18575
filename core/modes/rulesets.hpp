#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "base/result.hpp"
#include "engine/state/ruleset.hpp"

namespace rl {

// Every version of every mode that can be played.
class Rulesets {
 public:
  // Modes in the order of the title screen, and the versions of each from the oldest.
  explicit Rulesets(std::vector<const Ruleset*> all) : all_(std::move(all)) {}

  std::span<const Ruleset* const> all() const { return all_; }
  bool is_newest(const Ruleset& rules) const { return *named(rules.info.id) == &rules; }

  // By its ruleset_name(), or by the id of a mode for the newest version of that.
  Result<const Ruleset*> named(std::string_view name) const;
  const Ruleset* find(std::string_view mode, int version) const;  // Null if there is none.

  // The version of the same mode that everyone plays on that date, whichever release they have.
  const Ruleset& for_daily_game(const Ruleset& rules, std::string_view date) const;

 private:
  std::vector<const Ruleset*> all_;
};

const Rulesets& built_in_rulesets();

}  // namespace rl
