#include "ui/draw/tileset.hpp"

#include <algorithm>

namespace rl::ui {
namespace {

PictureNumber first_of(std::initializer_list<PictureNumber> pictures) {
  for (const PictureNumber picture : pictures) {
    if (picture != kNoPicture) return picture;
  }
  return kNoPicture;
}

}  // namespace

Tileset::Tileset(const std::vector<std::string>& ids) {
  PictureNumber number = 0;
  for (const std::string& id : ids) {
    if (number < kMostPictures) numbers_.emplace(id, ++number);
  }
  for (const Terrain terrain : all_of<Terrain>()) {
    terrains_[index_of(terrain)] =
        first_of({in("terrain", id_of(terrain)), of(kind_of(terrain).glyph)});
  }
}

PictureNumber Tileset::named(std::string_view id) const {
  const auto found = numbers_.find(id);
  return found == numbers_.end() ? kNoPicture : found->second;
}

PictureNumber Tileset::in(std::string_view group, std::string_view id) const {
  return named(std::string(group).append("/").append(id));
}

PictureNumber Tileset::of(Glyph glyph) const { return in("letter", {&glyph.symbol, 1}); }

PictureNumber Tileset::of(Cloud cloud) const {
  return first_of({in("cloud", id_of(cloud)), of(kind_of(cloud).glyph)});
}

PictureNumber Tileset::of(const MonsterView& monster) const {
  return first_of({in("monster", monster.tile), in("monster", monster.kind),
                   monster.stands_apart ? named("monster/person") : kNoPicture, of(monster.glyph)});
}

// A picture that an author has borrowed would give away a kind that is not yet known. One who has
// given an item a glyph of its own means it to look like nothing else.
PictureNumber Tileset::of(const ItemView& item) const {
  const bool looks_usual = item.glyph.symbol == kind_of(item.category).glyph.symbol;
  return first_of({item.kind_known ? in("item", item.tile) : kNoPicture, in("item", item.kind),
                   looks_usual ? of(item.category) : kNoPicture, of(item.glyph)});
}

PictureNumber Tileset::of(const TrapView& trap) const {
  std::string id(trap.name);
  std::ranges::replace(id, ' ', '_');
  return first_of({in("trap", id), named("trap"), of(trap.glyph)});
}

}  // namespace rl::ui
