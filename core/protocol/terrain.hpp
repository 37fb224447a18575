#pragma once

#include <cstdint>
#include <string_view>

#include "base/grid.hpp"
#include "base/table.hpp"
#include "protocol/glyph.hpp"

// How terrain behaves is no secret, so the rules, the screens and the bots share this one table.
namespace rl {

enum class Terrain : std::uint8_t {
  Unknown,
  Wall,
  Floor,
  Corridor,
  Door,
  SecretDoor,
  StairsDown,
  StairsUp
};

struct TerrainKind {
  std::string_view id;
  char letter = ' ';  // Stands for it in saved maps.
  std::string_view name;
  Glyph glyph;
  bool solid = false;
  bool opaque = false;
  std::string_view description;
};

// In the order of Terrain.
inline constexpr TerrainKind kTerrains[] = {
    {.id = "unknown",
     .name = "darkness",
     .solid = true,
     .opaque = true,
     .description = "You have not seen what lies here."},
    {.id = "wall",
     .letter = '#',
     .name = "wall",
     .glyph = {'#', Hue::Grey},
     .solid = true,
     .opaque = true,
     .description = "Solid rock."},
    {.id = "floor",
     .letter = '.',
     .name = "floor",
     .glyph = {'.', Hue::Grey},
     .description = "Worn flagstones."},
    {.id = "corridor",
     .letter = ',',
     .name = "corridor",
     .glyph = {'.', Hue::Brown},
     .description = "A narrow way, where only one enemy can face you at a time."},
    {.id = "door",
     .letter = '+',
     .name = "door",
     .glyph = {'+', Hue::Orange},
     .opaque = true,
     .description = "It opens at a push and swings shut behind you, blocking sight."},
    {.id = "secret_door",
     .letter = 'S',
     .name = "secret door",
     .glyph = {'+', Hue::Violet},
     .solid = true,
     .opaque = true,
     .description = "It passes for a wall until it is found."},
    {.id = "stairs_down",
     .letter = '>',
     .name = "stairs down",
     .glyph = {'>', Hue::White},
     .description = "The way on. There is no coming back without the Amulet."},
    {.id = "stairs_up",
     .letter = '<',
     .name = "stairs up",
     .glyph = {'<', Hue::White},
     .description = "The way out, for whoever holds the Amulet."},
};

constexpr auto ids_of(Terrain /*tag*/) { return ids_in(kTerrains); }
constexpr const TerrainKind& kind_of(Terrain terrain) { return kTerrains[index_of(terrain)]; }
constexpr char letter_of(Terrain terrain) { return kind_of(terrain).letter; }

constexpr bool read_letter(char letter, Terrain& terrain) {
  for (const Terrain candidate : all_of<Terrain>()) {
    if (letter_of(candidate) != letter) continue;
    terrain = candidate;
    return true;
  }
  return false;
}

// Neither a step nor a blow goes diagonally past a corner. Both cells must be on the map.
inline bool cuts_corner(const Grid<Terrain>& map, Pos from, Pos to) {
  return from.x != to.x && from.y != to.y &&
         (kind_of(map[{from.x, to.y}]).solid || kind_of(map[{to.x, from.y}]).solid);
}

inline bool can_walk(const Grid<Terrain>& map, Pos from, Dir dir) {
  const Pos to = from + dir;
  return map.contains(to) && !kind_of(map[to]).solid && !cuts_corner(map, from, to);
}

}  // namespace rl
