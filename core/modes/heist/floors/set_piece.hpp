#pragma once

#include <algorithm>
#include <cstdint>
#include <string_view>

#include "protocol/terrain.hpp"

namespace rl::heist::building {

enum class Purpose : std::uint8_t {
  Common,
  Passage,
  Hall,
  Entry,
  Landing,
  GateHall,
  Strongroom,
  Den
};

// A place that a set piece offers, by its symbol.
enum class Mark : char {
  Start = 'S',
  Stairs = '>',
  Prize = 'P',
  Bell = 'A',
  Post = 'p',
  Bed = 'z',
  Lair = 'l',
  Pool = 'j',
  FirstStop = '1',
  SecondStop = '2',
  Loot = '$',
  Tool = 't',
  // These are always filled: with the piece's cast, awake or asleep, and with its own coffer.
  Waker = 'm',
  Sleeper = 'n',
  Coffer = 'k',
  Kept = '!'  // Never drawn. Nothing may be put here.
};

inline constexpr std::string_view kMarkSymbols = "S>PApzlj12$tmnk";

// Any other symbol is the floor that it lies among.
constexpr Terrain terrain_drawn_as(char symbol) {
  switch (symbol) {
    case '#': return Terrain::Wall;
    case 'X': return Terrain::WardedWall;
    case 'G': return Terrain::Gate;
    case '>': return Terrain::StairsDown;
    case '*': return Terrain::Lamp;
    case '0': return Terrain::Brazier;
    case 'f': return Terrain::Fungus;
    case '&': return Terrain::Curtain;
    case '_': return Terrain::Table;
    case '%': return Terrain::Shelves;
    case 'T': return Terrain::Tomb;
    case 'W': return Terrain::Wheel;
    case '.': return Terrain::Floor;
    case ',': return Terrain::Carpet;
    case 'b': return Terrain::Boards;
    case 'x': return Terrain::Glass;
    case 'o': return Terrain::Bones;
    case 'w': return Terrain::Wax;
    case 'j':
    case '~': return Terrain::Water;
    default: return Terrain::Unknown;
  }
}

// A drawn room. The row and the column of its @ are repeated to make it fit.
struct SetPiece {
  std::string_view name;
  std::string_view description;
  std::string_view picture;  // With its walls, and a line break before and after each row.
  std::string_view cast;     // A piece with a cast is laid only where a roster calls for that kind.
  Size size;                 // Within its walls, as are all its cells.
  Pos seam;
  Purpose purpose = Purpose::Common;

  constexpr SetPiece(std::string_view title, std::string_view words, std::string_view drawing,
                     std::string_view kind = {})
      : name(title), description(words), picture(drawing.substr(1)), cast(kind) {
    const int stride = static_cast<int>(picture.find('\n')) + 1;
    const int at = static_cast<int>(picture.find('@'));
    size = {stride - 3, static_cast<int>(picture.size()) / stride - 2};
    seam = {at % stride - 1, at / stride - 1};
    purpose = purpose_shown();
  }

  constexpr char symbol_at(Pos cell) const {
    return picture[(cell.y + 1) * (size.width + 3) + cell.x + 1];
  }

  constexpr Terrain terrain_at(Pos cell) const {
    const Terrain drawn = terrain_drawn_as(symbol_at(cell));
    return drawn == Terrain::Unknown ? flooring_at(cell) : drawn;
  }

  // Only the cast and the seam are ever left in water.
  constexpr Terrain flooring_at(Pos cell) const {
    for (const char flooring : {',', 'b', 'w', '~'}) {
      const auto is_laid = [&](Dir dir) { return symbol_at(cell + dir) == flooring; };
      const bool stays_dry = flooring == '~' && symbol_at(cell) != '@' && symbol_at(cell) != 'm';
      if (!stays_dry && std::ranges::count_if(kStraightDirs, is_laid) >= 2)
        return terrain_drawn_as(flooring);
    }
    return Terrain::Floor;
  }

 private:
  constexpr Purpose purpose_shown() const {
    const auto shows = [&](char symbol) { return picture.find(symbol) != std::string_view::npos; };
    if (shows('G')) return Purpose::GateHall;
    if (shows('>')) return Purpose::Landing;
    if (shows('S')) return Purpose::Entry;
    if (shows('P')) return Purpose::Strongroom;
    if (shows('l')) return Purpose::Den;
    if (size.height <= 3) return Purpose::Passage;
    return size.width > 10 ? Purpose::Hall : Purpose::Common;
  }
};

}  // namespace rl::heist::building
