#pragma once

#include <cstdint>
#include <string_view>

#include "base/grid.hpp"
#include "base/table.hpp"
#include "protocol/glyph.hpp"
#include "protocol/light.hpp"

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
  StairsUp,
  Grass,
  TallGrass,
  Fungus,
  Water,
  Chasm,
  Bones,
  Ash,
  Brazier,
  Tomb,
  // The rest are in no classic game.
  WardedWall,
  LockedDoor,
  Gate,
  OpenGate,
  Lever,
  PulledLever,
  Plate,
  Crate,
  CrateOnPlate,
  // Those of a house.
  Lamp,
  ColdLamp,
  Grille,
  Carpet,
  Boards,
  Glass,
  Oil,
  Curtain,
  Table,
  Shelves,
  Bell,
  CutBell,
  WedgedDoor,
  Coffer,
  OpenCoffer,
  Turnstile,
  Wax,
  Wheel
};

struct TerrainKind {
  std::string_view id;
  char letter = ' ';  // Stands for it in saved maps.
  std::string_view name;
  Glyph glyph;
  bool solid = false;
  bool slight = false;  // Solid, but a step may cut its corner.
  bool opaque = false;
  bool warded = false;  // Nothing phases through it.
  bool hides = false;   // Whoever stands in it is seen only from close by.
  bool flammable = false;
  bool wet = false;
  bool bottomless = false;
  int noise = 0;  // Added to how far a step carries.
  LightSource light;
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
     .description = "Solid rock. You can phase through it, at a price."},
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
     .flammable = true,
     .description = "It opens at a push and swings shut behind you. It blocks sight and gas, and "
                    "muffles sound."},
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
    {.id = "grass",
     .letter = 'g',
     .name = "grass",
     .glyph = {',', Hue::Green},
     .flammable = true,
     .noise = -2,
     .description = "Soft and dry. It hushes your steps, and it burns."},
    {.id = "tall_grass",
     .letter = '"',
     .name = "tall grass",
     .glyph = {'"', Hue::Green},
     .opaque = true,
     .hides = true,
     .flammable = true,
     .noise = -2,
     .description = "It blocks sight and hides whoever stands in it. It burns."},
    {.id = "fungus",
     .letter = 'f',
     .name = "glowing fungus",
     .glyph = {'\'', Hue::Teal},
     .flammable = true,
     .noise = -2,
     .light = {2, Glow::Fungus},
     .description = "Its glow gives away even a veiled hero. It burns."},
    {.id = "water",
     .letter = '~',
     .name = "water",
     .glyph = {'~', Hue::Blue},
     .wet = true,
     .noise = 4,
     .description = "Knee deep. It makes your steps loud, and puts out fire."},
    {.id = "chasm",
     .letter = ':',
     .name = "chasm",
     .glyph = {':', Hue::Violet},
     .bottomless = true,
     .description = "A drop to the level below, for whatever cannot fly."},
    {.id = "bones",
     .letter = 'b',
     .name = "old bones",
     .glyph = {'`', Hue::White},
     .noise = 4,
     .description = "They crack loudly underfoot."},
    {.id = "ash",
     .letter = 'a',
     .name = "ash",
     .glyph = {'.', Hue::Grey},
     .description = "What is left after a fire."},
    {.id = "brazier",
     .letter = '0',
     .name = "brazier",
     .glyph = {'0', Hue::Orange},
     .solid = true,
     .light = {4, Glow::Fire},
     .description = "An iron bowl of coals. Walk into it to kick it over."},
    {.id = "tomb",
     .letter = '_',
     .name = "tomb",
     .glyph = {'_', Hue::White},
     .solid = true,
     .description = "A waist-high slab. You can see over it, but not pass it."},
    {.id = "warded_wall",
     .letter = 'W',
     .name = "warded wall",
     .glyph = {'#', Hue::Violet},
     .solid = true,
     .opaque = true,
     .warded = true,
     .description = "Runes run through the stone. Nothing can phase through it."},
    {.id = "locked_door",
     .letter = 'L',
     .name = "locked door",
     .glyph = {'+', Hue::Yellow},
     .solid = true,
     .opaque = true,
     .warded = true,
     .description = "Walk into it with its key to open it."},
    {.id = "gate",
     .letter = 'G',
     .name = "gate",
     .glyph = {'=', Hue::Teal},
     .solid = true,
     .warded = true,
     .description = "Iron bars. You can see through them, but something else must raise them."},
    {.id = "open_gate",
     .letter = 'o',
     .name = "open gate",
     .glyph = {'-', Hue::Teal},
     .description = "The bars are up, for now."},
    {.id = "lever",
     .letter = 'l',
     .name = "lever",
     .glyph = {'\\', Hue::Yellow},
     .solid = true,
     .warded = true,
     .description = "Walk into it to pull it."},
    {.id = "pulled_lever",
     .letter = 'p',
     .name = "pulled lever",
     .glyph = {'/', Hue::Green},
     .solid = true,
     .warded = true,
     .description = "Walk into it to push it back."},
    {.id = "plate",
     .letter = 'P',
     .name = "plate",
     .glyph = {'o', Hue::Teal},
     .description = "It sinks under a creature, a crate or anything dropped on it."},
    {.id = "crate",
     .letter = 'c',
     .name = "crate",
     .glyph = {'8', Hue::Brown},
     .solid = true,
     .warded = true,
     .description = "Walk straight into it to push it. It fills a chasm, and holds a plate down."},
    {.id = "crate_on_plate",
     .letter = 'C',
     .name = "crate on a plate",
     .glyph = {'8', Hue::Green},
     .solid = true,
     .warded = true,
     .description = "It holds the plate down. Walk straight into it to push it off."},
    {.id = "lamp",
     .letter = '*',
     .name = "lamp",
     .glyph = {'*', Hue::Yellow},
     .solid = true,
     .slight = true,
     .warded = true,
     .light = {3, Glow::Fire},
     .description = "Walk into it to snuff it. Beside it, your rush is renewed."},
    {.id = "cold_lamp",
     .letter = 'i',
     .name = "cold lamp",
     .glyph = {'i', Hue::Grey},
     .solid = true,
     .slight = true,
     .warded = true,
     .description = "Walk into it to light it. A watchman who sees it will come to do so."},
    {.id = "grille",
     .letter = 'H',
     .name = "grille",
     .glyph = {'"', Hue::Blue},
     .solid = true,
     .description = "Light, sight and sound pass through it. You do not."},
    {.id = "carpet",
     .letter = 'r',
     .name = "carpet",
     .glyph = {',', Hue::Red},
     .noise = -2,
     .description = "Steps on it are silent, but a heavy purse still clinks."},
    {.id = "boards",
     .letter = 'B',
     .name = "boards",
     .glyph = {':', Hue::Brown},
     .noise = 2,
     .description = "They creak underfoot."},
    {.id = "glass",
     .letter = 'x',
     .name = "broken glass",
     .glyph = {'`', Hue::Teal},
     .noise = 5,
     .description = "It crunches loudly underfoot."},
    {.id = "oil",
     .letter = 'O',
     .name = "oil",
     .glyph = {';', Hue::Yellow},
     .flammable = true,
     .noise = -2,
     .description = "It hushes your steps, trips anyone else, and burns."},
    {.id = "curtain",
     .letter = 'u',
     .name = "curtain",
     .glyph = {'&', Hue::Violet},
     .hides = true,
     .noise = -2,
     .description = "Veiled behind it, you are seen only by a hunter who watched you go in. It is "
                    "good for one ambush."},
    {.id = "table",
     .letter = 't',
     .name = "table",
     .glyph = {'_', Hue::Brown},
     .solid = true,
     .slight = true,
     .warded = true,
     .description = "You can see over it, and so can they. Walk straight into it to vault it."},
    {.id = "shelves",
     .letter = 's',
     .name = "set of shelves",
     .glyph = {'%', Hue::Brown},
     .solid = true,
     .slight = true,
     .opaque = true,
     .warded = true,
     .description = "Too tall to see over."},
    {.id = "bell",
     .letter = 'A',
     .name = "bell",
     .glyph = {'A', Hue::Orange},
     .solid = true,
     .slight = true,
     .warded = true,
     .description =
         "The prize is wired to it, and witnesses run for it. Walk into it to cut its rope."},
    {.id = "cut_bell",
     .letter = 'V',
     .name = "cut bell",
     .glyph = {'A', Hue::Grey},
     .solid = true,
     .slight = true,
     .warded = true,
     .description = "Its rope is cut, and nobody can ring it."},
    {.id = "wedged_door",
     .letter = 'w',
     .name = "wedged door",
     .glyph = {'+', Hue::Green},
     .solid = true,
     .opaque = true,
     .warded = true,
     .description = "Nobody else can open it. Walk into it to take the wedge back."},
    {.id = "coffer",
     .letter = 'k',
     .name = "coffer",
     .glyph = {'$', Hue::Yellow},
     .solid = true,
     .slight = true,
     .warded = true,
     .description = "Walk into it to work at its lock, which is three times as quick by light."},
    {.id = "open_coffer",
     .letter = 'K',
     .name = "open coffer",
     .glyph = {'u', Hue::Grey},
     .solid = true,
     .slight = true,
     .warded = true,
     .description = "It has been emptied."},
    {.id = "turnstile",
     .letter = 'T',
     .name = "turnstile",
     .glyph = {'x', Hue::Yellow},
     .description = "It takes a tenth of your purse each time that you pass. The Watch go free."},
    {.id = "wax",
     .letter = 'y',
     .name = "wax",
     .glyph = {'-', Hue::White},
     .noise = -2,
     .description = "Steps on it are silent. It catches fire behind a bare rush, or from a stub."},
    {.id = "wheel",
     .letter = 'M',
     .name = "mill wheel",
     .glyph = {'0', Hue::Brown},
     .solid = true,
     .opaque = true,
     .warded = true,
     .description = "While it turns, nobody hears you."},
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

constexpr bool has_corners(Terrain terrain) {
  return kind_of(terrain).solid && !kind_of(terrain).slight;
}

// Neither a step nor a blow goes diagonally past a corner. Both cells must be on the map.
inline bool cuts_corner(const Grid<Terrain>& map, Pos from, Pos to) {
  return from.x != to.x && from.y != to.y &&
         (has_corners(map[{from.x, to.y}]) || has_corners(map[{to.x, from.y}]));
}

constexpr bool is_crate(Terrain terrain) {
  return terrain == Terrain::Crate || terrain == Terrain::CrateOnPlate;
}

constexpr bool is_lever(Terrain terrain) {
  return terrain == Terrain::Lever || terrain == Terrain::PulledLever;
}

// Solid, but walking into it is how it is worked.
constexpr bool is_worked_by_hand(Terrain terrain) {
  return is_crate(terrain) || is_lever(terrain) || terrain == Terrain::LockedDoor;
}

constexpr bool is_ground(Terrain terrain) {
  return !kind_of(terrain).solid && !kind_of(terrain).bottomless;
}

inline bool can_fly(const Grid<Terrain>& map, Pos from, Dir dir) {
  const Pos to = from + dir;
  return map.contains(to) && !kind_of(map[to]).solid && !cuts_corner(map, from, to);
}

inline bool can_walk(const Grid<Terrain>& map, Pos from, Dir dir) {
  return can_fly(map, from, dir) && !kind_of(map[from + dir]).bottomless;
}

}  // namespace rl
