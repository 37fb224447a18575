#include <algorithm>
#include <span>
#include <string_view>

#include "modes/heist/floors/stages.hpp"
#include "modes/heist/heist.hpp"

namespace rl::heist::building {
namespace {

using level_file::Blueprint;

constexpr std::string_view kMarkSymbols = "S>PApzl12$t";
// In cells, along both axes together.
constexpr int kMostStretch = 4;
constexpr int kMostStretchOfPassage = 6;
constexpr int kBellsApart = 14;

struct Piece {
  const Blueprint* picture = nullptr;
  Purpose purpose = Purpose::Common;
  Size size;  // Within its walls, as is `seam`.
  Pos seam;
};

// What is drawn in a piece tells what it is for.
Purpose purpose_of(const Blueprint& picture) {
  constexpr std::pair<Symbol, Purpose> kSigns[] = {{'G', Purpose::GateHall},
                                                   {'>', Purpose::Landing},
                                                   {'S', Purpose::Entry},
                                                   {'P', Purpose::Strongroom},
                                                   {'l', Purpose::Den}};
  for (const auto& [symbol, purpose] : kSigns) {
    if (picture.tiles.contains(symbol)) return purpose;
  }
  const Size size = picture.symbols.size();
  return size.width > 2 * size.height ? Purpose::Passage : Purpose::Common;
}

std::vector<Piece> read_pieces() {
  std::vector<Piece> pieces;
  for (const Blueprint& picture : std::span(heist_content().levels).subspan(1)) {
    const Rect inside = picture.symbols.bounds().grown(-1);
    for (const Pos cell : inside) {
      if (picture.symbols[cell] != '@') continue;
      pieces.push_back(
          {&picture, purpose_of(picture), {inside.width, inside.height}, cell - Pos{1, 1}});
    }
  }
  return pieces;
}

struct Fitting {
  const Piece* piece = nullptr;
  bool turned = false;
  Pos stretch;  // Along the piece's own axes.
};

std::vector<Fitting> fittings_for(const Room& room) {
  static const std::vector<Piece> kPieces = read_pieces();
  const int most = room.purpose == Purpose::Passage ? kMostStretchOfPassage : kMostStretch;
  std::vector<Fitting> fittings;
  for (const Piece& piece : kPieces) {
    if (piece.purpose != room.purpose) continue;
    for (const bool turned : {false, true}) {
      const Pos space = turned ? Pos{room.floor.height, room.floor.width}
                               : Pos{room.floor.width, room.floor.height};
      const Pos stretch = space - Pos{piece.size.width, piece.size.height};
      if (stretch.x >= 0 && stretch.y >= 0 && stretch.x + stretch.y <= most)
        fittings.push_back({&piece, turned, stretch});
    }
  }
  return fittings;
}

// A mark lies on the same flooring as the cells beside it.
Terrain flooring_at(const Blueprint& picture, Pos cell) {
  for (const Terrain flooring : {Terrain::Carpet, Terrain::Boards, Terrain::Water}) {
    const auto is_laid = [&](Dir dir) { return picture.terrain_at(cell + dir) == flooring; };
    if (std::ranges::count_if(kStraightDirs, is_laid) >= 2) return flooring;
  }
  return Terrain::Floor;
}

// What is on a seam is repeated only if it is furniture that can be any length.
void copy_cell(Level& level, Room& room, Pos cell, const Blueprint& picture, Pos drawn,
               bool is_repeat) {
  const Symbol symbol = picture.symbols[drawn];
  const bool is_mark = kMarkSymbols.find(static_cast<char>(symbol)) != std::string_view::npos;
  if (is_mark && !is_repeat) room.marks.emplace_back(static_cast<Mark>(symbol), cell);
  const bool is_single = symbol == '*' || symbol == '>' || symbol == '&' || symbol == '#';
  const bool is_bare = is_single ? is_repeat : is_mark || symbol == '@';
  level.terrain[cell] = is_bare ? flooring_at(picture, drawn) : picture.terrain_at(drawn);
}

void lay_piece(Level& level, Room& room, const Fitting& fitting, Rng& rng) {
  const bool flips_x = rng.one_in(2);
  const bool flips_y = rng.one_in(2);
  const Rect& floor = room.floor;
  const Pos seam = fitting.piece->seam;
  for (const Pos cell : floor) {
    Pos at{flips_x ? floor.right() - cell.x : cell.x - floor.x,
           flips_y ? floor.bottom() - cell.y : cell.y - floor.y};
    if (fitting.turned) std::swap(at.x, at.y);
    const Pos past{std::clamp(at.x - seam.x, 0, fitting.stretch.x),
                   std::clamp(at.y - seam.y, 0, fitting.stretch.y)};
    const Pos source = at - past;
    const bool is_repeat = (past.x > 0 && source.x == seam.x) || (past.y > 0 && source.y == seam.y);
    copy_cell(level, room, cell, *fitting.piece->picture, source + Pos{1, 1}, is_repeat);
  }
}

bool hang_bells(House& house, Rng& rng) {
  std::vector<Pos> hooks;
  for (const Room& room : house.rooms) {
    if (const std::optional<Pos> hook = room.find(Mark::Bell)) hooks.push_back(*hook);
  }
  if (hooks.empty()) return false;
  rng.shuffle(hooks);
  house.level.terrain[hooks.front()] = Terrain::Bell;
  const auto second = std::ranges::find_if(
      hooks, [&](Pos hook) { return distance(hook, hooks.front()) >= kBellsApart; });
  if (house.depth > 1 && second != hooks.end()) house.level.terrain[*second] = Terrain::Bell;
  return true;
}

}  // namespace

bool furnish(House& house, Rng& rng) {
  std::vector<const Piece*> used;
  for (Room& room : house.rooms) {
    const std::vector<Fitting> fittings = fittings_for(room);
    // No piece comes twice, and the less one is stretched the better it looks.
    const Fitting* fitting = rng.pick_weighted(fittings, [&](const Fitting& one) {
      if (std::ranges::count(used, one.piece) > 0) return 0;
      return 1 << (kMostStretchOfPassage - one.stretch.x - one.stretch.y);
    });
    if (fitting == nullptr) return false;
    used.push_back(fitting->piece);
    lay_piece(house.level, room, *fitting, rng);
  }
  house.level.start = house.entry->at(Mark::Start);
  house.level.exit = house.way_out->at(Mark::Stairs);
  return hang_bells(house, rng);
}

}  // namespace rl::heist::building
