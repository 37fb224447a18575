#include "content/levels/level_kinds.hpp"

namespace rl {
namespace {

using enum Terrain;

constexpr Patches lawns(int count, int size) { return {Grass, Grass, count, size, 70}; }
constexpr Patches thickets(int count, int size) { return {TallGrass, Grass, count, size}; }
constexpr Patches pools(int count, int size) { return {Water, Water, count, size}; }
constexpr Patches marshes(int count, int size) { return {Water, TallGrass, count, size, 60}; }
constexpr Patches fungus(int count, int size) { return {Fungus, Grass, count, size, 70}; }
constexpr Patches bones(int count, int size) { return {Bones, Bones, count, size, 40}; }
constexpr Patches pyres(int count, int size) { return {Bones, Ash, count, size}; }

constexpr LevelKind kLevelKinds[] = {
    {.name = "the cellars",
     .first_depth = 1,
     .last_depth = 2,
     .dig = dig_rooms,
     .lamps = 70,
     .braziers = 2,
     .patches = {thickets(3, 18), pools(1, 14), lawns(2, 16), fungus(1, 8)}},

    {.name = "the fungus caverns",
     .first_depth = 3,
     .last_depth = 12,
     .dig = dig_caverns,
     .hollow = Chasm,
     .stone = Hue::Brown,
     .lamps = 50,
     .patches = {fungus(9, 16), thickets(4, 30), pools(1, 24)}},
    {.name = "the flooded halls",
     .first_depth = 3,
     .last_depth = 12,
     .dig = dig_halls,
     .stone = Hue::Teal,
     .lamps = 35,
     .braziers = 1,
     .patches = {pools(5, 20), marshes(2, 20), fungus(2, 8)}},
    {.name = "the overgrown ruins",
     .first_depth = 3,
     .last_depth = 12,
     .dig = dig_ruins,
     .stone = Hue::Green,
     .lamps = 35,
     .braziers = 2,
     .patches = {thickets(10, 44), lawns(6, 40), fungus(2, 8)}},
    {.name = "the crypts",
     .first_depth = 3,
     .last_depth = 12,
     .dig = dig_crypt,
     .stone = Hue::White,
     .lamps = 20,
     .patches = {bones(10, 8), fungus(1, 6)}},
    {.name = "the labyrinth",
     .first_depth = 3,
     .last_depth = 12,
     .dig = dig_labyrinth,
     .stone = Hue::Yellow,
     .lamps = 50,
     .braziers = 2,
     .patches = {bones(3, 8), thickets(2, 14)}},

    {.name = "the burnt keep",
     .first_depth = 13,
     .last_depth = 18,
     .dig = dig_rooms,
     .hollow = Chasm,
     .stone = Hue::Orange,
     .lamps = 15,
     .braziers = 7,
     .patches = {pyres(7, 14), thickets(2, 16)}},
    {.name = "the black fens",
     .first_depth = 13,
     .last_depth = 18,
     .dig = dig_caverns,
     .stone = Hue::Blue,
     .patches = {marshes(8, 70), fungus(4, 8)}},
    {.name = "the sunless gardens",
     .first_depth = 13,
     .last_depth = 18,
     .dig = dig_hedge_maze,
     .stone = Hue::Pink,
     .lamps = 15,
     .braziers = 4,
     .patches = {fungus(4, 12), lawns(8, 30)}},

    {.name = "the ossuary",
     .first_depth = 19,
     .last_depth = 25,
     .dig = dig_crypt,
     .hollow = Chasm,
     .stone = Hue::Brown,
     .patches = {bones(16, 24), fungus(4, 6)}},
    {.name = "the hanging halls",
     .first_depth = 19,
     .last_depth = 25,
     .dig = dig_halls,
     .hollow = Chasm,
     .stone = Hue::Violet,
     .lamps = 5,
     .braziers = 2,
     .patches = {bones(5, 8), fungus(2, 6)}},
    {.name = "the dead city",
     .first_depth = 19,
     .last_depth = 25,
     .dig = dig_ruins,
     .hollow = Chasm,
     .stone = Hue::Red,
     .lamps = 5,
     .braziers = 7,
     .patches = {pyres(10, 20), thickets(3, 20)}},

    {.name = "the sanctum of the Amulet",
     .first_depth = 26,
     .last_depth = 26,
     .dig = dig_crypt,
     .stone = Hue::Yellow,
     .patches = {bones(6, 8)}},
};

}  // namespace

std::span<const LevelKind> level_kinds() { return kLevelKinds; }

const LevelKind& level_kind_at(std::span<const LevelKind> plan, std::uint64_t seed, int depth) {
  std::vector<const LevelKind*> kinds;
  for (const LevelKind& kind : plan) {
    if (depth >= kind.first_depth && depth <= kind.last_depth) kinds.push_back(&kind);
  }
  const int first = kinds.front()->first_depth;
  const int span = kinds.front()->last_depth - first + 1;
  Rng::stream(seed, "level kinds", first).shuffle(kinds);
  const int turn = (depth - first) * static_cast<int>(kinds.size()) / span;
  return *kinds[static_cast<std::size_t>(turn)];
}

}  // namespace rl
