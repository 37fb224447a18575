#pragma once

#include <array>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "protocol/tiles.hpp"
#include "protocol/view.hpp"

namespace rl::ui {

// Which of the host's pictures stands for what. Whatever has none is shown by its letter.
class Tileset {
 public:
  Tileset() = default;
  explicit Tileset(const std::vector<std::string>& ids);

  bool empty() const { return numbers_.empty(); }

  PictureNumber named(std::string_view id) const;  // "mark/watched"
  PictureNumber of(Terrain terrain) const { return terrains_[index_of(terrain)]; }
  PictureNumber of(Cloud cloud) const;
  PictureNumber of(Category category) const { return in("category", id_of(category)); }
  PictureNumber of(Glyph glyph) const;
  PictureNumber of(const MonsterView& monster) const;
  PictureNumber of(const ItemView& item) const;
  PictureNumber of(const TrapView& trap) const;

 private:
  PictureNumber in(std::string_view group, std::string_view id) const;

  std::map<std::string, PictureNumber, std::less<>> numbers_;
  std::array<PictureNumber, std::size(kTerrains)> terrains_{};
};

}  // namespace rl::ui
