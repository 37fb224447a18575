#pragma once

#include <string>
#include <vector>

#include "base/to_json.hpp"
#include "content/level_file/painting/inkwell.hpp"
#include "ui/draw/tileset.hpp"

namespace rl::workshop {

// A symbol, and how the editor shows it.
struct Swatch {
  std::string symbol;
  std::string name;
  std::string_view group;  // Of the palette.
  std::string legend_line;
  std::string_view description;
  PictureNumber picture = kNoPicture;
  std::string ink;
  std::string paper;
  bool is_wall = false;
  bool is_free = false;  // The hero could start on it.
};

void fields(FieldWriter& field, const Swatch& swatch);

Swatch swatch_of(Symbol symbol, const level_file::Tile& tile, const ui::Tileset& tileset);

// One for each symbol that means something on the level, under the name that its legend gives it.
std::vector<Swatch> meanings_on(const level_file::Section& level, const level_file::Section& header,
                                const level_file::Sketch& sketch, const ui::Tileset& tileset);

// One for every terrain and kind.
std::vector<Swatch> palette_for(const level_file::Sketch& sketch, const ui::Tileset& tileset);

}  // namespace rl::workshop
