#pragma once

#include <deque>
#include <memory>
#include <string>
#include <vector>

#include "content/level_file/blueprint.hpp"
#include "content/level_file/syntax/document.hpp"

// The second half of reading a file: from what it says to a game under a mode's rules.
namespace rl::level_file {

inline constexpr std::string_view kUntitled = "Untitled level";

// All that a file describes. Its parts point at each other, so it stays where it is made.
struct Adventure {
  Adventure() = default;
  Adventure(const Adventure&) = delete;
  Adventure& operator=(const Adventure&) = delete;

  const Ruleset* mode = nullptr;
  Ruleset rules;  // The mode's, with the tables and the story below.
  Story story;
  std::vector<Blueprint> levels;

  // Set if the file is a single level and uses nothing that needs a story. It is then played
  // under the mode's own ruleset, as such files were before there were adventures.
  std::optional<Goal> lone_goal;

  // The mode's rows, and then the author's.
  std::vector<MonsterKind> monsters;
  std::vector<ItemKind> items;
  std::vector<TrapKind> traps;

  std::deque<std::string> texts;
  std::deque<std::vector<Lot>> belongings;
};

// The sections that are levels, in the order played. The header is one if it has a picture.
std::vector<const Section*> levels_in(const Document& document);

// The name of the mode that it asks for, if it does.
std::optional<Phrase> mode_in(const Document& document);

// Null if there is any mistake, found now or before.
std::shared_ptr<const Adventure> read_adventure(const Document& document, const Ruleset& mode,
                                                Mistakes& mistakes);

// As much as can be made of it, for an editor to show. It is not fit to play if there is a mistake,
// and is null if the file is past a limit.
std::shared_ptr<const Adventure> read_despite_mistakes(const Document& document,
                                                       const Ruleset& mode, Mistakes& mistakes);

// For text that has been played before, or that is the game's own.
Result<std::shared_ptr<const Adventure>> read_stored(std::string_view text, const Ruleset& mode);

// Shares the adventure's life.
std::shared_ptr<const Ruleset> rules_of(const std::shared_ptr<const Adventure>& adventure);

// The first level of a file that needs no story, with the mode's own kinds.
Level lone_level(const Adventure& adventure, Rng& rng);

Game new_game(const std::shared_ptr<const Adventure>& adventure, std::uint64_t seed,
              bool wizard = false, HeistTerms terms = {});

}  // namespace rl::level_file
