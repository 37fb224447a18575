#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/state/ruleset.hpp"

// Every word that an author may use, gathered from the tables that the reader uses.
namespace rl::level_file {

struct Name {
  std::string word;     // With what follows it, if anything does: "give ITEMS".
  std::string meaning;  // Empty if the word says it all.
};

struct NameGroup {
  std::string heading;
  std::string_view usage;  // Where its words go, if the heading does not say.
  std::vector<Name> names;
  // For an editor: the keys or verbs that they come after, with commas between. "==" stands for a
  // heading, "x" for a legend's line, and a sort of section for the start of a line in one.
  std::string_view follows;
};

// As a file names it: "potion of healing".
std::string name_in_files(const ItemKind& kind);

// The built-in kinds are those of the first mode. The others add what is their own.
std::vector<NameGroup> names_for(std::span<const Ruleset* const> modes);

}  // namespace rl::level_file
