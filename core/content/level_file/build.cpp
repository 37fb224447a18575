#include "content/level_file/build.hpp"

#include "base/text.hpp"
#include "content/level_file/legend.hpp"
#include "engine/items/random_items.hpp"
#include "engine/world/goals.hpp"

namespace rl::level_file {
namespace {

constexpr int kUsualGold = 10;
constexpr std::size_t kWares = 3;

// The picture, with each symbol looked up.
using Tiles = Grid<const Tile*>;

Result<Tiles> look_up(const Drawing& drawing, const Legend& legend) {
  Tiles tiles(drawing.picture.size());
  std::optional<Place> hero;
  std::size_t monsters = 0;
  for (const Pos cell : tiles.bounds()) {
    const Mark& mark = drawing.picture[cell];
    const auto found = legend.find(mark.symbol);
    if (found == legend.end()) {
      return failure(mistake_at(
          mark.place, fmt::format("unknown symbol {}: say what it is above the picture, in a line "
                                  "such as `x: orc`",
                                  quoted(mark.symbol))));
    }
    tiles[cell] = &found->second;
    if (found->second.monster != nullptr && ++monsters > kMostMonsters)
      return failure(
          mistake_at(mark.place, fmt::format("there are more than {} monsters", kMostMonsters)));
    if (mark.symbol != '@') continue;
    if (hero) {
      return failure(mistake_at(mark.place,
                                fmt::format("a second @: the hero is already on line {}, column {}",
                                            hero->line, hero->column)));
    }
    hero = mark.place;
  }
  if (!hero) return failure(mistake_at(drawing.picture_place, "the picture has no @ for the hero"));
  return tiles;
}

// The level's extent in the picture's coordinates: one cell more on each side that is not closed.
Rect walled_bounds(const Tiles& tiles) {
  Pos least{0, 0};
  Pos most{tiles.width() - 1, tiles.height() - 1};
  for (const Pos cell : tiles.bounds()) {
    if (tiles[cell]->terrain == Terrain::Wall) continue;
    least = {std::min(least.x, cell.x - 1), std::min(least.y, cell.y - 1)};
    most = {std::max(most.x, cell.x + 1), std::max(most.y, cell.y + 1)};
  }
  return {least.x, least.y, most.x - least.x + 1, most.y - least.y + 1};
}

Monster monster_of(const Tile& tile, Pos cell, const Content& content, Rng& rng) {
  Monster monster = make_monster(*tile.monster, cell, rng);
  if (tile.hp) monster.hp = monster.max_hp = *tile.hp;
  monster.duty = tile.duty.value_or(monster.duty);
  const bool patrols = monster.duty == Duty::Patrol;
  if (patrols) monster.heading = Dir::East;
  monster.mood = tile.mood.value_or(patrols ? Mood::Wandering : Mood::Resting);
  if (has(monster, Trait::Mimic)) monster.disguise = random_item(content, rng);
  if (has(monster, Trait::Trades)) monster.pack = random_prizes(content, kWares, rng);
  return monster;
}

// Never enchanted or cursed by chance: the author gets what they asked for.
Item item_of(const Tile& tile, Rng& rng) {
  const ItemKind& kind = *tile.item;
  const Item rolled = make_item(kind, rng);
  return {.kind = &kind,
          .count = tile.count.value_or(kind.category == Category::Gold ? kUsualGold : rolled.count),
          .bonus = kind.has_bonus ? 1 : 0,
          .charges = rolled.charges,
          .cursed = kind.always_cursed,
          .known = rolled.known || tile.known};
}

void lay(Level& level, Pos cell, const Tile& tile, const Content& content, Rng& rng) {
  level.terrain[cell] = tile.terrain.value_or(Terrain::Floor);
  if (tile.monster != nullptr) level.monsters.push_back(monster_of(tile, cell, content, rng));
  if (tile.item != nullptr) level.items.push_back({item_of(tile, rng), cell});
  if (tile.trap != nullptr) level.traps.push_back({tile.trap, cell, tile.found});
  if (!tile.sign.empty()) level.signs.push_back({cell, tile.sign});
}

// Lights the whole level or none of it, but for the rooms that hold one of the `exceptions`.
void light_rooms(Level& level, bool lit, std::span<const Pos> exceptions) {
  const Grid<Terrain>& terrain = level.terrain;
  const Distances excepted = flood(terrain.size(), exceptions, [&](Pos from, Dir dir) {
    return !is_diagonal(dir) && !bounds_a_room(terrain[from + dir]);
  });
  for (const Pos cell : inside_of(level)) {
    if (terrain[cell] == Terrain::Wall || lit == (excepted[cell] != kUnreached)) continue;
    if (bounds_a_room(terrain[cell]) && !exceptions.empty()) continue;
    level.lamplit[cell] = true;
    for (const Dir dir : kAllDirs) {
      if (bounds_a_room(terrain[cell + dir])) level.lamplit[cell + dir] = true;
    }
  }
}

// The cells that the hero must reach: all of those for gold, and any one for the exit.
std::vector<Pos> targets_of(Goal goal, const Level& level) {
  std::vector<Pos> cells;
  for (const Pos cell : level.terrain.bounds()) {
    if (goal == Goal::Exit && level.terrain[cell] == Terrain::StairsDown) cells.push_back(cell);
  }
  for (const FloorItem& lying : level.items) {
    if (goal == Goal::Gold && lying.item.kind->category == Category::Gold)
      cells.push_back(lying.pos);
  }
  return cells;
}

bool is_drawn(Goal goal, const Level& level) {
  return goal == Goal::Monsters ? monsters_left(level) > 0 : !targets_of(goal, level).empty();
}

bool is_within_reach(Goal goal, const Level& level, const Ruleset& rules) {
  // Phasing goes anywhere, and so may a trap that teleports.
  if (goal == Goal::Monsters || rules.info.features.phasing || !level.traps.empty()) return true;
  const Distances steps = walking_distances(level, level.start);
  const std::vector<Pos> targets = targets_of(goal, level);
  const auto cut_off = std::count_if(targets.begin(), targets.end(),
                                     [&](Pos cell) { return steps[cell] == kUnreached; });
  return cut_off == 0 || (goal == Goal::Exit && cut_off < std::ssize(targets));
}

Result<Goal> goal_of(const Drawing& drawing, const Level& level, const Ruleset& rules) {
  const bool by_mode = !is_drawn(Goal::Exit, level) && is_drawn(rules.goal, level);
  const Goal goal = drawing.goal.value_or(by_mode ? rules.goal : Goal::Exit);
  const Place place = drawing.goal ? drawing.goal_place : drawing.picture_place;
  if (drawing.goal && !is_drawn(goal, level)) {
    return failure(
        mistake_at(place, fmt::format("the goal is \"{0}\", but the picture has no {0}{1}",
                                      id_of(goal), goal == Goal::Exit ? " (>)" : "")));
  }
  if (!is_within_reach(goal, level, rules)) {
    return failure(mistake_at(
        place, fmt::format("the hero cannot walk to {}, and {} has no phasing",
                           goal == Goal::Exit ? "the exit" : "all the gold", rules.info.title)));
  }
  return is_drawn(goal, level) ? goal : Goal::None;
}

}  // namespace

Result<Level> build_level(const Drawing& drawing, const Ruleset& rules, Rng& rng) {
  const Result<Legend> legend = legend_for(drawing, rules);
  if (!legend) return failure(legend.error());
  const Result<Tiles> tiles = look_up(drawing, *legend);
  if (!tiles) return failure(tiles.error());

  const Rect bounds = walled_bounds(*tiles);
  Level level = solid_level({bounds.width, bounds.height});
  std::optional<Pos> exit;
  std::vector<Pos> lit_otherwise;
  for (const Pos drawn : tiles->bounds()) {
    const Tile& tile = *(*tiles)[drawn];
    const Pos cell{drawn.x - bounds.x, drawn.y - bounds.y};
    lay(level, cell, tile, rules.content, rng);
    if (drawing.picture[drawn].symbol == '@') level.start = cell;
    if (tile.terrain == Terrain::StairsDown) exit = cell;
    if (tile.lit == !drawing.lit) lit_otherwise.push_back(cell);
  }
  level.exit = exit.value_or(level.start);
  light_rooms(level, drawing.lit, lit_otherwise);
  return level;
}

Result<Scenario> build_scenario(const Drawing& drawing, const Ruleset& rules, std::uint64_t seed) {
  Rng rng = Rng::stream(seed, "drawing");
  Result<Level> level = build_level(drawing, rules, rng);
  if (!level) return failure(level.error());
  const Result<Goal> goal = goal_of(drawing, *level, rules);
  if (!goal) return failure(goal.error());
  return Scenario{drawing.title.empty() ? "Untitled level" : drawing.title, *goal,
                  std::move(*level)};
}

}  // namespace rl::level_file
