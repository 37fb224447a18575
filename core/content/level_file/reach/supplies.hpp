#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <vector>

#include "content/level_file/reach/outline.hpp"

namespace rl::level_file::reach {

// Where some of an item come from: the cells of one symbol, or with none, a pack or a deed.
struct Source {
  int depth = 0;
  Symbol symbol = kNoSymbol;
  bool is_carried = false;
  std::int64_t each = 0;
  std::int64_t in_all = 0;
};

// Upper bounds on how many of each item there are, and how high each flag can go.
class Supplies {
 public:
  explicit Supplies(const Outline& outline);

  // The mode's kit, unless the first level has a pack.
  const std::vector<const ItemKind*>& kit() const { return kit_; }
  // What a mode with items of its own may leave where a monster dies.
  const std::vector<const ItemKind*>& spoils() const { return spoils_; }
  // The dice may choose it, or a monster that carries it.
  bool may_be_rolled(const ItemKind& item) const;

  // Those that could have been come by before the end of that stage.
  std::vector<Source> sources_of(const ItemKind& item, int stage) const;
  int highest(std::string_view flag) const;

 private:
  void add(const Lot& lot, Source source, std::int64_t times);
  void add_level(const LevelOutline& level);
  void add_deeds();
  void add_mode();

  const Outline& outline_;
  std::vector<const ItemKind*> kit_;
  std::vector<const ItemKind*> spoils_;
  std::set<const ItemKind*> unrolled_;
  std::map<const ItemKind*, std::vector<Source>> sources_;
  std::map<std::string_view, int> highest_set_;
  std::map<std::string_view, int> counted_;
};

std::int64_t total_of(const std::vector<Source>& sources);

}  // namespace rl::level_file::reach
