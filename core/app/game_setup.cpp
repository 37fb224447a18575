#include "app/game_setup.hpp"

#include "content/level_file/build.hpp"
#include "engine/step.hpp"

namespace rl {
namespace {

Result<const Ruleset*> rules_for(const GameOptions& options, const GameSetup& setup,
                                 const Rulesets& rulesets) {
  if (options.mode) return rulesets.named(*options.mode);
  if (!setup.drawing || !setup.drawing->mode) return rulesets.all().front();
  const level_file::Phrase& mode = *setup.drawing->mode;
  return rulesets.named(level_file::lowered(mode.text)).map_error([&](const Error& error) {
    return level_file::mistake_at(mode.place, error.message);
  });
}

}  // namespace

Result<GameSetup> set_up(const GameOptions& options, const Rulesets& rulesets) {
  GameSetup setup;
  if (options.level) {
    Result<level_file::Drawing> drawing = level_file::parse(*options.level);
    if (!drawing) return failure(drawing.error());
    setup.drawing = std::move(*drawing);
  }
  const Result<const Ruleset*> rules = rules_for(options, setup, rulesets);
  if (!rules) return failure(rules.error());
  setup.rules = *rules;
  return setup;
}

Result<Game> new_game(const GameSetup& setup, std::uint64_t seed, bool wizard) {
  if (!setup.drawing) return new_game(*setup.rules, seed, wizard);
  Result<Scenario> scenario = level_file::build_scenario(*setup.drawing, *setup.rules, seed);
  if (!scenario) return failure(scenario.error());
  return new_game(*setup.rules, std::move(*scenario), seed, wizard);
}

}  // namespace rl
