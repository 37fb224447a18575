#include "modes/rulesets.hpp"

#include "base/text.hpp"
#include "modes/classics.hpp"
#include "modes/heist/heist.hpp"

namespace rl {

Result<const Ruleset*> Rulesets::named(std::string_view name) const {
  const Ruleset* found = nullptr;
  std::vector<std::string_view> modes;
  for (const Ruleset* rules : all_) {
    if (rules->info.id == name || ruleset_name(rules->info) == name) found = rules;
    if (modes.empty() || modes.back() != rules->info.id) modes.push_back(rules->info.id);
  }
  if (found != nullptr) return found;
  return failure(
      fmt::format("unknown mode \"{}\": try {}", printable(name, 40), listed(modes, "or")));
}

const Ruleset* Rulesets::find(std::string_view mode, int version) const {
  for (const Ruleset* rules : all_) {
    if (rules->info.id == mode && rules->info.version == version) return rules;
  }
  return nullptr;
}

const Ruleset& Rulesets::for_daily_game(const Ruleset& rules, std::string_view date) const {
  const Ruleset* chosen = &rules;
  for (const Ruleset* other : all_) {
    if (other->info.id == rules.info.id && other->info.since <= date) chosen = other;
  }
  return *chosen;
}

const Rulesets& built_in_rulesets() {
  static const Rulesets kBuiltIn({&descent_rules(), &hoard_rules(), &maze_rules(), &arena_rules(),
                                  &tutorial_rules(), &heist::heist_rules()});
  return kBuiltIn;
}

}  // namespace rl
