#include <algorithm>
#include <string_view>

#include "modes/heist/floors/fitting.hpp"
#include "modes/heist/floors/stages.hpp"

namespace rl::heist::building {
namespace {

// What is on a seam is repeated only if it is furniture that can be any length.
constexpr std::string_view kSingleSymbols = "*>&#0fW";
constexpr int kLikingForOwnPieces = 12;
constexpr int kLikingForNewPieces = 40;

Terrain as_laid(const Design& design, const Fitting& fitting, Terrain drawn) {
  const auto* swap = std::ranges::find(design.swaps, drawn, &Swap::drawn);
  return fitting.is_shared && swap != design.swaps.end() ? swap->laid : drawn;
}

void lay_piece(House& house, Room& room, const Fitting& fitting, Rng& rng) {
  const bool flips_x = rng.one_in(2);
  const bool flips_y = rng.one_in(2);
  const Rect& floor = room.floor;
  const SetPiece& piece = *fitting.piece;
  room.piece = &piece;
  room.marks.clear();
  for (const Pos cell : floor) {
    Pos at{flips_x ? floor.right() - cell.x : cell.x - floor.x,
           flips_y ? floor.bottom() - cell.y : cell.y - floor.y};
    if (fitting.turned) std::swap(at.x, at.y);
    const Pos past{std::clamp(at.x - piece.seam.x, 0, fitting.stretch.x),
                   std::clamp(at.y - piece.seam.y, 0, fitting.stretch.y)};
    const Pos drawn = at - past;
    const bool is_repeat =
        (past.x > 0 && drawn.x == piece.seam.x) || (past.y > 0 && drawn.y == piece.seam.y);
    const char symbol = piece.symbol_at(drawn);
    if (!is_repeat && kMarkSymbols.find(symbol) != std::string_view::npos)
      room.marks.emplace_back(static_cast<Mark>(symbol), cell);
    const bool is_bare = is_repeat && kSingleSymbols.find(symbol) != std::string_view::npos;
    house.level.terrain[cell] = as_laid(
        house.design, fitting, is_bare ? piece.flooring_at(drawn) : piece.terrain_at(drawn));
  }
}

// The less that a piece is stretched, the better it looks.
int liking_for(const House& house, const Fitting& fitting) {
  const bool is_new = std::ranges::count(house.rooms, fitting.piece, &Room::piece) == 0;
  return (1 << (kMostStretch - fitting.stretch.x - fitting.stretch.y)) *
         (fitting.is_shared ? 1 : kLikingForOwnPieces) * (is_new ? kLikingForNewPieces : 1);
}

}  // namespace

bool furnish_room(House& house, Room& room, Rng& rng) {
  const std::vector<Fitting> fittings =
      fittings_for(house.design, room.floor, room.purpose, room.cast);
  const Fitting* fitting =
      rng.pick_weighted(fittings, [&](const Fitting& one) { return liking_for(house, one); });
  if (fitting != nullptr) lay_piece(house, room, *fitting, rng);
  return fitting != nullptr;
}

bool furnish(House& house, Rng& rng) {
  for (Room& room : house.rooms) {
    if (!furnish_room(house, room, rng)) return false;
  }
  house.level.start = house.entry->at(Mark::Start);
  house.level.exit = house.way_out->at(Mark::Stairs);
  return true;
}

// Each is a walk from the prize and from the rest, but not so long a one that nobody would make it.
bool hang_bells(House& house, Rng& rng) {
  std::vector<Pos> hooks;
  for (const Room& room : house.rooms) {
    if (!room.is_public()) continue;
    const std::vector<Pos> places =
        room.find(Mark::Bell) ? room.all(Mark::Bell) : nooks_in(house, room);
    if (!places.empty()) hooks.push_back(rng.pick(places));
  }
  if (std::ssize(hooks) < house.storey().bells) return false;
  rng.shuffle(hooks);
  std::vector<Pos> bells;
  const Pos prize = house.strongroom->at(Mark::Prize);
  const auto aptness = [&](Pos hook) {
    constexpr int kFairWalk = 9;
    int nearest = kFairWalk;
    for (const Pos bell : bells) nearest = std::min(nearest, distance(hook, bell));
    return std::pair(nearest, -std::max(kFairWalk, distance(hook, prize)));
  };
  while (std::ssize(bells) < house.storey().bells) {
    bells.push_back(*std::ranges::max_element(hooks, {}, aptness));
    house.level.terrain[bells.back()] = Terrain::Bell;
  }
  return true;
}

}  // namespace rl::heist::building
