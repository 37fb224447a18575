#pragma once

#include <map>
#include <set>
#include <vector>

#include "content/level_file/sections/legend.hpp"

namespace rl::level_file {

// Looks up the symbols of each level's picture. All that can mention a symbol must have been read.
class Draughtsman {
 public:
  // `usual` is the mode's legend, and `shared` the header's.
  Draughtsman(Scribe& scribe, const Document& document, Legend usual, Legend shared);

  // Fills in the blueprint's symbols and tiles, and the chapter's size and spots.
  void draw(int depth, const Picture& picture, const Legend& legend);

  // Once every level is drawn: is each symbol that is mentioned there, and fit for its purpose?
  void check_mentions(const std::vector<const Section*>& levels);

 private:
  // What a symbol with no legend must be, to judge by how it is used.
  using Implied = std::map<Symbol, std::optional<Terrain>>;

  void gather_glyphs(const Document& document);
  std::optional<Terrain> implied_terrain(int depth, Symbol symbol) const;
  Tile tile_for(int depth, const Stroke& stroke, const Legend& legend);
  void check_crowd(const Picture& picture, const Legend& tiles);

  Scribe& scribe_;
  Legend usual_;
  Legend shared_;
  std::multimap<Symbol, Tile> glyphs_;
  std::map<std::optional<int>, Implied> mentioned_;  // By depth.
  std::int64_t riches_ = 0;
};

}  // namespace rl::level_file
