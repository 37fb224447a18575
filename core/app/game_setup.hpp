#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "app/game_options.hpp"
#include "content/level_file/adventure.hpp"
#include "modes/rulesets.hpp"

namespace rl {

// What a player's options come to, short of the seed.
struct GameSetup {
  const Ruleset* rules = nullptr;  // The mode's own, even for an adventure.
  std::shared_ptr<const level_file::Adventure> adventure;
  std::string level;  // The text to store with a run. Empty if there is no file.
  HeistTerms terms;
};

// A file's error has a line for each mistake in it.
Result<GameSetup> set_up(const GameOptions& options, const Rulesets& rulesets);

// A file as it is given, less whatever a chat or a mail has wrapped it in.
std::string text_to_read(std::string_view bytes);

// The default one, if the file names none or one that there is not.
const Ruleset& mode_asked_for(const level_file::Document& document, const Rulesets& rulesets,
                              level_file::Mistakes& mistakes);

// Null if there is a mistake. A mode that is given overrides the file's.
std::shared_ptr<const level_file::Adventure> read_under_its_mode(
    const level_file::Document& document, const Ruleset* given, const Rulesets& rulesets,
    level_file::Mistakes& mistakes);

Game new_game(const GameSetup& setup, std::uint64_t seed, bool wizard);

}  // namespace rl
