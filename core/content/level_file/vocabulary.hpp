#pragma once

#include <map>
#include <string>
#include <vector>

#include "content/level_file/syntax/mistakes.hpp"
#include "content/level_file/tile.hpp"
#include "engine/state/ruleset.hpp"

namespace rl::level_file {

// What a locked door needs, unless its author names something else.
inline constexpr ItemKind kKey{.id = "key",
                               .name = "key",
                               .category = Category::Key,
                               .value = 5,
                               .description = "Walk into a locked door that it fits."};

// Every name that a file can use, and the part of a tile that it stands for.
class Vocabulary {
 public:
  // The rules must not yet have any of the author's kinds.
  explicit Vocabulary(const Ruleset& rules);

  // An author's names come before the built-in ones. False if the author has already used it.
  bool add_own(std::string_view name, const Tile& meaning);

  // Each is null if there is none.
  const Tile* own(const std::string& gist) const;
  const Tile* built_in(const std::string& gist) const;
  const Tile* meaning_of(const std::string& gist) const;

  // Of the names that have this part of a tile.
  template <class Part>
  std::vector<std::string_view> names_of(Part Tile::*part) const {
    std::vector<std::string_view> found;
    for (const auto& [name, meaning] : names_) {
      if (meaning->*part) found.emplace_back(name);
    }
    return found;
  }
  std::vector<std::string_view> names() const;

 private:
  using Meanings = std::map<std::string, Tile>;

  bool add_to(Meanings& meanings, std::string_view name, const Tile& meaning);
  void add(std::string_view name, const Tile& meaning) { add_to(built_in_, name, meaning); }
  void add_qualities();
  void add_kinds(std::span<const MonsterKind> monsters, std::span<const ItemKind> items);

  Meanings built_in_;
  Meanings own_;
  std::vector<std::pair<std::string, const Tile*>> names_;
};

}  // namespace rl::level_file
