#include "content/level_file/blueprint.hpp"

#include "content/level_file/limits.hpp"
#include "content/levels/dungeon.hpp"
#include "engine/items/random_items.hpp"

namespace rl::level_file {
namespace {

constexpr std::size_t kWares = 3;

using Spots = std::map<Symbol, Spot>;

// With only one stop, it goes there and back.
std::vector<Pos> route_of(const Tile& tile, Pos post, const Spots& spots, const Rect& inside) {
  std::vector<Pos> route;
  for (const Symbol stop : tile.route) {
    const auto spot = spots.find(stop);
    if (spot != spots.end() && inside.contains(spot->second.cells.front()))
      route.push_back(spot->second.cells.front());
  }
  if (route.size() == 1) route.push_back(post);
  return route;
}

Monster monster_of(const Tile& tile, Pos cell, const Content& content, Rng& rng) {
  Monster monster = make_monster(*tile.monster, cell, rng);
  if (tile.hp) monster.hp = monster.max_hp = *tile.hp;
  monster.side = tile.side.value_or(monster.side);
  monster.duty = tile.route.empty() ? tile.duty.value_or(monster.duty) : Duty::Patrol;
  const bool patrols = monster.duty == Duty::Patrol;
  if (patrols) monster.heading = Dir::East;
  monster.mood = tile.mood.value_or(patrols ? Mood::Wandering : Mood::Resting);
  if (tile.asleep) monster.afflictions.push_back({Condition::Asleep, kForGood});
  for (const Lot& lot : tile.carried) give_to(monster, lot, rng);
  if (has(monster, Trait::Mimic)) monster.disguise = random_item(content, rng);
  if (has(monster, Trait::Trades) && monster.pack.empty())
    monster.pack = random_prizes(content, kWares, rng);
  return monster;
}

void lay(Level& level, Pos cell, const Tile& tile, const Content& content, Rng& rng) {
  level.terrain[cell] = tile.terrain_or_floor();
  if (tile.key != nullptr) level.locks.push_back({cell, tile.key});
  if (tile.monster != nullptr) level.monsters.push_back(monster_of(tile, cell, content, rng));
  if (tile.item != nullptr) {
    Item item = item_of({tile.item, tile.count, tile.bonus}, rng);
    item.known = item.known || tile.known;
    level.items.push_back({item, cell});
  }
  if (tile.trap != nullptr) level.traps.push_back({tile.trap, cell, tile.found});
  if (!tile.sign.empty()) level.signs.push_back({cell, tile.sign});
}

// Lights the whole level or none of it, but for the rooms that hold one of the `exceptions`.
void light_rooms(Level& level, bool lit, std::span<const Pos> exceptions) {
  const Distances excepted = rooms_round(level, exceptions);
  for (const Pos cell : inside_of(level)) {
    const Terrain terrain = level.terrain[cell];
    if (terrain == Terrain::Wall || lit == (excepted[cell] != kUnreached)) continue;
    if (!bounds_a_room(terrain) || exceptions.empty()) set_lamp(level, cell, true);
  }
}

}  // namespace

Level drawn_level(const Blueprint& blueprint, const std::map<Symbol, Spot>& spots,
                  const Content& content, Rng& rng) {
  Level level = solid_level(blueprint.symbols.size());
  level.scenery.stone = blueprint.stone.value_or(level.scenery.stone);
  std::optional<Pos> exit;
  std::vector<Pos> lit_otherwise;
  for (const Pos cell : blueprint.symbols.bounds()) {
    const Symbol symbol = blueprint.symbols[cell];
    const Tile& tile = blueprint.tiles.at(symbol);
    lay(level, cell, tile, content, rng);
    if (tile.monster != nullptr) {
      level.monsters.back().symbol = spots.contains(symbol) ? symbol : kNoSymbol;
      level.monsters.back().route = route_of(tile, cell, spots, inside_of(level));
    }
    if (symbol == '@') level.start = cell;
    if (tile.terrain == Terrain::StairsDown) exit = cell;
    if (tile.lit == !blueprint.lit && inside_of(level).contains(cell))
      lit_otherwise.push_back(cell);
  }
  level.exit = exit.value_or(level.start);
  light_rooms(level, blueprint.lit, lit_otherwise);
  return level;
}

Level generated_level(const Blueprint& blueprint, const Ruleset& rules, std::uint64_t seed) {
  const Ruleset dungeon{.content = rules.content, .deepest = kDungeonDepth};
  Level level = dungeon_of(blueprint.generated)(dungeon, seed, blueprint.danger);
  level.scenery.stone = blueprint.stone.value_or(level.scenery.stone);
  if (!blueprint.lit) level.lamplit.fill(false);
  return level;
}

}  // namespace rl::level_file
