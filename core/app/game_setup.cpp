#include "app/game_setup.hpp"

#include <utility>

#include "app/callings.hpp"
#include "engine/step.hpp"

namespace rl {

std::string text_to_read(std::string_view bytes) {
  return bytes.size() > level_file::kLongestFile ? std::string(bytes)
                                                 : level_file::unwrapped(bytes);
}

const Ruleset& mode_asked_for(const level_file::Document& document, const Rulesets& rulesets,
                              level_file::Mistakes& mistakes) {
  const Ruleset* usual = rulesets.all().front();
  const std::optional<level_file::Phrase> asked = level_file::mode_in(document);
  const Result<const Ruleset*> found = asked ? rulesets.named(asked->text) : usual;
  if (!found) mistakes.add(asked->place, found.error().message);
  return *found.value_or(usual);
}

std::shared_ptr<const level_file::Adventure> read_under_its_mode(
    const level_file::Document& document, const Ruleset* given, const Rulesets& rulesets,
    level_file::Mistakes& mistakes) {
  const Ruleset& rules = given != nullptr ? *given : mode_asked_for(document, rulesets, mistakes);
  return level_file::read_adventure(document, rules, mistakes);
}

static Result<GameSetup> rules_and_level_for(const GameOptions& options, const Rulesets& rulesets) {
  const Result<const Ruleset*> given = options.mode ? rulesets.named(*options.mode) : nullptr;
  if (!given) return failure(given.error());
  if (!options.level) return GameSetup{*given != nullptr ? *given : rulesets.all().front()};

  // No line is to blame for this one.
  if (options.level->size() > level_file::kLongestFile)
    return failure("a level may be at most 1 MB");

  using level_file::Reading;
  GameSetup setup{.level =
                      options.level_was_played ? *options.level : text_to_read(*options.level)};
  level_file::Mistakes mistakes;
  const level_file::Document document = level_file::parse_document(
      setup.level, options.level_was_played ? Reading::AsStored : Reading::Fresh, mistakes);
  setup.adventure = read_under_its_mode(document, *given, rulesets, mistakes);
  if (setup.adventure == nullptr) return failure(mistakes.as_error());
  setup.rules = setup.adventure->mode;
  return setup;
}

Result<GameSetup> set_up(const GameOptions& options, const Rulesets& rulesets) {
  Result<GameSetup> setup = rules_and_level_for(options, rulesets);
  if (!setup) return setup;
  Result<HeistTerms> terms = terms_in(options, setup->rules->info);
  if (!terms) return failure(terms.error());
  setup->terms = std::move(*terms);
  return setup;
}

Game new_game(const GameSetup& setup, std::uint64_t seed, bool wizard) {
  return setup.adventure != nullptr
             ? level_file::new_game(setup.adventure, seed, wizard, setup.terms)
             : new_game(*setup.rules, seed, wizard, setup.terms);
}

}  // namespace rl
