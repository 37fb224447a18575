#include "app/workshop/swatches.hpp"

#include <algorithm>
#include <set>

#include "app/css_color.hpp"
#include "base/text.hpp"
#include "content/level_file/nouns.hpp"
#include "protocol/picture.hpp"
#include "ui/themes/theme.hpp"

namespace rl::workshop {
namespace {

using level_file::Tile;

constexpr Color kStone = {0x6b, 0x62, 0x55};
constexpr Color kFlagstone = {0x2e, 0x26, 0x1c};

// What most levels are made of comes first.
constexpr Terrain kCommonTerrains[] = {Terrain::Floor,      Terrain::Wall,       Terrain::Door,
                                       Terrain::StairsDown, Terrain::LockedDoor, Terrain::Water,
                                       Terrain::Grass,      Terrain::TallGrass,  Terrain::Brazier};

Color ink_of(Hue hue) { return ui::kDarkTheme.hues[index_of(hue)]; }

void show_ground(Swatch& swatch, Terrain terrain, const ui::Tileset& tileset) {
  const ui::Surface& surface = ui::kDarkTheme.terrains[index_of(terrain)];
  swatch.is_wall = terrain == Terrain::Wall;
  const Color paper = swatch.is_wall ? kStone : surface.paper.value_or(kFlagstone);
  const Color ink = surface.ink.value_or(ink_of(kind_of(terrain).glyph.hue));
  const bool is_faint = swatch.is_wall || terrain == Terrain::Floor;
  swatch.picture = tileset.of(terrain);
  swatch.paper = css_of(paper);
  swatch.ink = css_of(is_faint ? ui::blend(kStone, ui::kDarkTheme.page, 35) : ink);
  swatch.description = terrain == Terrain::StairsDown  // The game's words are about Descent.
                           ? "It leads to the next level, and on the last it wins."
                           : kind_of(terrain).description;
}

void show(Swatch& swatch, PictureNumber picture, Hue hue, std::string_view description) {
  swatch.picture = picture;
  swatch.ink = css_of(ink_of(hue));
  swatch.description = description;
}

std::vector<Tile> every_terrain() {
  std::vector<Tile> tiles;
  for (const Terrain terrain : kCommonTerrains) tiles.push_back({.terrain = terrain});
  for (const Terrain terrain : all_of<Terrain>()) {
    if (terrain != Terrain::Unknown) tiles.push_back({.terrain = terrain});
  }
  return tiles;
}

// In the order in which they lay claim to a name: the author's, the mode's, and the rest.
template <class Kind>
std::vector<Tile> every_kind(const std::vector<Kind>& table, std::span<const Kind> of_the_mode,
                             const Kind* Tile::*part) {
  std::vector<Tile> tiles;
  const auto add = [&](const Kind& kind) { tiles.emplace_back().*part = &kind; };
  for (const Kind& kind : table) {
    if (kind.id.starts_with("own.")) add(kind);
  }
  std::ranges::for_each(of_the_mode, add);
  std::ranges::for_each(table, add);
  return tiles;
}

// Gold and the key are what an author wants first, and the last in their table.
std::vector<Tile> every_item(const level_file::Adventure& adventure) {
  std::vector<Tile> tiles = every_kind(adventure.items, adventure.rules.own_items, &Tile::item);
  std::stable_partition(tiles.begin(), tiles.end(), [](const Tile& tile) {
    const std::string_view id = tile.item->id;
    return id.starts_with("own.") || id == "gold" || id == level_file::kKey.id;
  });
  return tiles;
}

}  // namespace

void fields(FieldWriter& field, const Swatch& swatch) {
  field("symbol", swatch.symbol);
  field("name", swatch.name);
  field("group", swatch.group);
  field("legendLine", swatch.legend_line);
  field("description", swatch.description);
  field("picture", swatch.picture);
  field("ink", swatch.ink);
  field("paper", swatch.paper);
  field("isWall", swatch.is_wall);
  field("isFree", swatch.is_free);
}

Swatch swatch_of(Symbol symbol, const Tile& tile, const ui::Tileset& tileset) {
  const Terrain terrain = tile.terrain.value_or(Terrain::Floor);
  Swatch swatch{.symbol = level_file::as_typed(symbol),
                .name = words_for(tile),
                .is_free = is_ground(terrain) && tile.monster == nullptr};
  show_ground(swatch, terrain, tileset);
  if (symbol == '@') {
    swatch.name = "hero";
    show(swatch, tileset.named("hero"), Hue::White, "Where the level begins.");
  } else if (const MonsterKind* monster = tile.monster) {
    const MonsterView seen{.kind = monster->id,
                           .tile = monster->tile,
                           .glyph = monster->glyph,
                           .stands_apart = monster->traits.contains(Trait::Bystander)};
    show(swatch, tileset.of(seen), seen.glyph.hue, monster->description);
  } else if (const ItemKind* item = tile.item; item != nullptr && terrain != Terrain::Coffer) {
    const ItemView seen{.category = item->category,
                        .glyph = item->glyph.value_or(kind_of(item->category).glyph),
                        .kind_known = true,
                        .kind = item->id,
                        .tile = item->tile};
    show(swatch, tileset.of(seen), seen.glyph.hue, item->description);
  } else if (const TrapKind* trap = tile.trap) {
    show(swatch, tileset.of(TrapView{trap->name, {'^'}}), trap->hue, trap->description);
  } else if (!tile.sign.empty()) {
    show(swatch, tileset.named("sign"), kSignGlyph.hue, "It is read by stepping on it.");
  }
  return swatch;
}

std::vector<Swatch> meanings_on(const level_file::Section& level, const level_file::Section& header,
                                const level_file::Sketch& sketch, const ui::Tileset& tileset) {
  std::vector<Swatch> swatches;
  for (const auto& [symbol, tile] : sketch.meanings) {
    Swatch& swatch = swatches.emplace_back(swatch_of(symbol, tile, tileset));
    for (const level_file::Section* section : {&header, &level}) {
      const auto entry = section->legend.find(static_cast<char32_t>(symbol));
      if (entry == section->legend.end() || symbol == '@') continue;
      swatch.name = encode_utf8(entry->second.value);
      swatch.group = "Legend";
    }
  }
  return swatches;
}

std::vector<Swatch> palette_for(const level_file::Sketch& sketch, const ui::Tileset& tileset) {
  std::vector<Swatch> palette = {swatch_of('@', {}, tileset)};
  palette.front().group = "Ground";
  std::set<std::string> names;
  const auto offer = [&](std::string_view group, const std::vector<Tile>& tiles) {
    for (const Tile& tile : tiles) {
      if (!names.insert(level_file::gist_of(words_for(tile))).second) continue;
      level_file::Ink ink = ink_for(tile, sketch);
      Swatch& swatch = palette.emplace_back(swatch_of(ink.symbol, tile, tileset));
      swatch.group = group;
      swatch.legend_line = std::move(ink.legend_line);
    }
  };
  const level_file::Adventure& adventure = *sketch.adventure;
  offer("Monsters", every_kind(adventure.monsters, adventure.rules.own_monsters, &Tile::monster));
  offer("Items", every_item(adventure));
  offer("Ground", every_terrain());
  offer("Traps", every_kind<TrapKind>(adventure.traps, {}, &Tile::trap));
  return palette;
}

}  // namespace rl::workshop
