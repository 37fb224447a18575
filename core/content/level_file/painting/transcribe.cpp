#include "content/level_file/painting/transcribe.hpp"

#include "base/text.hpp"
#include "content/level_file/nouns.hpp"
#include "content/level_file/painting/inkwell.hpp"

namespace rl::level_file {
namespace {

// Whatever its kind, a hero who has just set out can get through it.
constexpr int kGentleDepth = 2;

Tile tile_at(const Level& level, Pos cell) {
  Tile tile{.terrain = level.terrain[cell]};
  if (tile.terrain == Terrain::Corridor) tile.terrain = Terrain::Floor;
  if (!is_ground(*tile.terrain)) return tile;
  // One thing to a cell, and on plain floor, keeps the legend short.
  if (const Monster* monster = monster_at(level, cell)) return {.monster = monster->kind};
  if (cell == level.exit) return tile;
  if (const FloorItem* lying = item_at(level, cell)) return {.item = lying->item.kind};
  if (const Trap* trap = trap_at(level, cell)) return {.trap = trap->kind};
  return tile;
}

}  // namespace

Result<std::string> transcribed_level(std::string_view kind, std::uint64_t seed,
                                      const Ruleset& mode) {
  const auto adventure =
      read_stored(fmt::format("== level ==\ngenerate: {}\ndepth: {}", kind, kGentleDepth), mode);
  if (!adventure) return failure(adventure.error());
  const Ruleset& rules = (*adventure)->rules;
  const Level level = rules.level_at(seed, 1);

  Sketch sketch{.meanings = usual_legend(rules)};
  sketch.meanings.erase(kNoSymbol);
  for (const auto& [symbol, tile] : sketch.meanings) sketch.taken.insert(symbol);
  std::string legend = fmt::format("colour: {}\n", id_of(level.scenery.stone));
  std::string picture;
  for (const Pos cell : level.terrain.bounds()) {
    const Tile tile = tile_at(level, cell);
    const Ink ink = cell == level.start ? Ink{'@'} : ink_for(tile, sketch);
    if (!ink.legend_line.empty()) {
      legend += ink.legend_line + '\n';
      sketch.meanings[ink.symbol] = tile;
      sketch.taken.insert(ink.symbol);
    }
    picture += as_typed(ink.symbol);
    if (cell.x == level.terrain.width() - 1) picture += '\n';
  }
  return legend + '\n' + picture;
}

}  // namespace rl::level_file
