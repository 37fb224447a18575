#include "app/modes.hpp"

#include "modes/rulesets.hpp"

namespace rl {

std::vector<const ModeInfo*> available_modes(const Rulesets& rulesets) {
  std::vector<const ModeInfo*> modes;
  for (const Ruleset* rules : rulesets.all()) {
    if (rulesets.is_newest(*rules)) modes.push_back(&rules->info);
  }
  return modes;
}

std::vector<const ModeInfo*> every_ruleset(const Rulesets& rulesets) {
  std::vector<const ModeInfo*> modes;
  for (const Ruleset* rules : rulesets.all()) modes.push_back(&rules->info);
  return modes;
}

Result<const ModeInfo*> find_mode(std::string_view name) {
  return built_in_rulesets().named(name).map([](const Ruleset* rules) { return &rules->info; });
}

}  // namespace rl
