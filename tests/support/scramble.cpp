#include "support/scramble.hpp"

#include <algorithm>
#include <map>

#include "base/sight.hpp"
#include "engine/items/identification.hpp"
#include "engine/perception/senses.hpp"
#include "engine/state/ruleset.hpp"
#include "engine/world/phasing.hpp"
#include "engine/world/placement.hpp"
#include "modes/heist/hearing.hpp"
#include "modes/heist/minds/knacks.hpp"

namespace rl {
namespace {

constexpr int kAdditions = 10;
constexpr int kFarthestGlow = kind_of(Terrain::Brazier).light.radius;

template <class Row>
const Row& any_row(std::span<const Row> table, Rng& rng) {
  return table[rng.below(static_cast<int>(table.size()))];
}

Pos any_inner_cell(const Level& level, Rng& rng) {
  const int x = rng.between(1, level.terrain.width() - 2);
  return {x, rng.between(1, level.terrain.height() - 2)};
}

// Even the blind can feel what is next to them.
bool is_at_hand(const Game& game, Pos cell) { return distance(cell, game.hero.pos) <= 1; }

// One who senses a gargoyle from afar can tell whether light has turned it to stone.
bool could_light_a_sensed_statue(const Game& game, Pos cell) {
  return std::ranges::any_of(game.level.monsters, [&](const Monster& monster) {
    return heist::has_quirk(monster, heist::Quirk::Statue) && hero_sees(game, monster) &&
           distance(cell, monster.pos) <= kFarthestGlow;
  });
}

// The hero may see a light's glow without seeing the light.
bool could_shine_into_view(const Game& game, Pos source) {
  const Grid<bool>& in_line = game.senses.in_line;
  for (const Pos cell : square_around(source, kFarthestGlow).overlap(in_line.bounds())) {
    if (in_line[cell]) return true;
  }
  return could_light_a_sensed_statue(game, source);
}

bool is_heist(const Game& game) { return game.rules->info.features.heist; }

bool is_flame(std::optional<Cloud> cloud) { return cloud == Cloud::Fire || cloud == Cloud::Ember; }

bool gives_light(const Level& level, Pos cell) {
  const Monster* monster = monster_at(level, cell);
  return kind_of(level.terrain[cell]).light.radius > 0 || is_flame(cloud_at(level, cell)) ||
         (monster != nullptr &&
          (has(*monster, Condition::Burning) || has(*monster, Trait::Lantern)));
}

bool shines_into_view(const Game& game, Pos cell) {
  return gives_light(game.level, cell) && could_shine_into_view(game, cell);
}

// Every cell that shapes the hero's field of view or the light in it, whether or not it is seen.
Grid<bool> cells_that_shape_sight(const Game& game) {
  const Grid<Terrain>& terrain = game.level.terrain;
  Grid<bool> shaping(terrain.size());
  const auto is_opaque = [&](Pos cell) {
    shaping[cell] = true;
    return kind_of(terrain[cell]).opaque;
  };
  cast_sight(game.hero.pos, terrain.width(), is_opaque, [&](Pos cell) { shaping[cell] = true; });
  for (const Pos cell : terrain.bounds()) {
    if (could_light_a_sensed_statue(game, cell)) shaping[cell] = true;
    if (shines_into_view(game, cell))
      shaping.fill(square_around(cell, kFarthestGlow).overlap(terrain.bounds()), true);
  }
  return shaping;
}

void scramble_terrain(Game& game, Rng& rng) {
  const Grid<bool> shaping = cells_that_shape_sight(game);
  for (const Pos cell : game.level.terrain.bounds().grown(-1)) {
    Terrain& terrain = game.level.terrain[cell];
    const bool hidden = !shaping[cell] && !hero_sees(game, cell) && !is_at_hand(game, cell);
    if (hidden && !is_occupied(game, cell)) {
      terrain = rng.pick(std::array{Terrain::Wall, Terrain::Floor, Terrain::Door, Terrain::Water,
                                    Terrain::TallGrass, Terrain::Chasm});
      if (rng.one_in(50) && !could_shine_into_view(game, cell)) terrain = Terrain::Brazier;
      game.level.lamplit[cell] = rng.one_in(2);
    } else if (apparent_terrain(game, cell) == Terrain::Wall) {
      terrain = rng.one_in(2) ? Terrain::Wall : Terrain::SecretDoor;
    }
  }
}

// Its mood and what it has noticed show, but not what it means to do about them.
void scramble_mind(const Game& game, Monster& monster, Rng& rng) {
  monster.heard = Sound{any_inner_cell(game.level, rng), 1};
  monster.goal = any_inner_cell(game.level, rng);
  monster.post = any_inner_cell(game.level, rng);
  monster.patience = rng.below(20);
  monster.duty = rng.pick(all_of<Duty>());
  if (!is_heist(game) || !hero_sees(game, monster)) monster.heading = rng.pick(kAllDirs);
  monster.has_offered = rng.one_in(2);
}

// In a heist its steps and snores are marked, and so is a blow that it has wound up.
bool gives_itself_away(const Game& game, const Monster& monster) {
  return is_heist(game) && (std::ranges::count(heist::cells_heard(game), monster.pos) > 0 ||
                            !monster.wound_up.empty());
}

void scramble_monsters(Game& game, Rng& rng) {
  const Content& content = game.rules->content;
  const Game whole = game;
  std::erase_if(game.level.monsters, [&](const Monster& monster) {
    const bool seen_as_item = monster.disguise && hero_sees(game, monster.pos);
    return !hero_sees(game, monster) && !seen_as_item && !is_at_hand(game, monster.pos) &&
           !shines_into_view(whole, monster.pos) && !gives_itself_away(whole, monster);
  });
  for (int i = 0; i < kAdditions && !content.monsters.empty(); ++i) {
    const Pos cell = any_inner_cell(game.level, rng);
    const Monster monster = make_monster(any_row(content.monsters, rng), cell, rng);
    const bool fits = !kind_of(game.level.terrain[cell]).solid && !is_occupied(game, cell);
    const bool would_show = hero_sees(game, monster) || is_at_hand(game, cell) ||
                            (has(monster, Trait::Lantern) && could_shine_into_view(game, cell));
    if (!fits || would_show) continue;
    game.level.monsters.push_back(monster);
    if (gives_itself_away(game, monster)) game.level.monsters.pop_back();
  }
  for (Monster& monster : game.level.monsters) {
    scramble_mind(game, monster, rng);
    if (is_heist(game) && hero_sees(game, monster)) continue;  // A thief can size up a pocket.
    monster.gold = rng.below(100);
    if (is_at_hand(game, monster.pos) && has(monster, Trait::Trades)) continue;  // Wares on show.
    const bool may_be_anything = has(game.hero, Condition::Hallucinating) &&
                                 !is_at_hand(game, monster.pos) && !is_in_rock(game, monster);
    if (may_be_anything) monster.kind = &any_row(content.monsters, rng);
    if (!content.items.empty()) monster.pack = {make_item(any_row(content.items, rng), rng)};
  }
  rng.shuffle(game.level.monsters);
}

// A thief makes out the ground in the dark, but not what lies on it.
bool shows_what_lies_at(const Game& game, Pos cell) {
  return hero_sees(game, cell) &&
         (!is_heist(game) || is_at_hand(game, cell) || game.senses.sight[cell].light.band > 0);
}

void scramble_floor(Game& game, Rng& rng) {
  const Content& content = game.rules->content;
  Level& level = game.level;
  level.items.erase_if([&](const FloorItem& lying) {
    if (shows_what_lies_at(game, lying.pos)) return false;
    // A hero who has not yet won knows that there is gold left, but not where.
    return game.goal != Goal::Gold || lying.item.kind->category != Category::Gold;
  });
  std::vector<FloorItem> moved = level.items.all();
  for (FloorItem& lying : moved) {
    const Pos cell = any_inner_cell(level, rng);
    if (!hero_sees(game, lying.pos) && !hero_sees(game, cell)) lying.pos = cell;
  }
  level.items = CellList(moved);
  level.traps.erase_if([](const Trap& trap) { return !trap.found; });
  for (int i = 0; i < kAdditions; ++i) {
    const Pos cell = any_inner_cell(level, rng);
    if (!content.items.empty() && !shows_what_lies_at(game, cell)) {
      level.items.push_back({make_item(any_row(content.items, rng), rng), cell});
    }
    if (!content.traps.empty() && trap_at(level, cell) == nullptr) {
      level.traps.push_back({&any_row(content.traps, rng), cell});
    }
  }
}

void scramble_air_and_vaults(Game& game, Rng& rng) {
  Level& level = game.level;
  level.air.erase_if([&](const Puff& puff) {
    return !hero_sees(game, puff.pos) && !shines_into_view(game, puff.pos);
  });
  for (int i = 0; i < kAdditions; ++i) {
    const Pos cell = any_inner_cell(level, rng);
    const Cloud cloud = rng.pick(all_of<Cloud>());
    const bool shows =
        hero_sees(game, cell) || (is_flame(cloud) && could_shine_into_view(game, cell));
    if (!shows && !cloud_at(level, cell)) level.air.push_back({cloud, cell});
  }
  for (Puff& puff : level.air) puff.strength = rng.between(1, 9);
  std::vector<Puff> shuffled = level.air.all();
  rng.shuffle(shuffled);
  level.air = CellList(shuffled);
  level.vaults = {{square_around(any_inner_cell(level, rng), 0)}};
}

std::vector<Item*> every_item(Game& game) {
  std::vector<Item*> items;
  for (Item& item : game.hero.pack) items.push_back(&item);
  for (FloorItem& lying : game.level.items) items.push_back(&lying.item);
  for (FloorItem& lying : game.memory.items) items.push_back(&lying.item);
  for (Monster& monster : game.level.monsters) {
    if (monster.disguise) items.push_back(&*monster.disguise);
    for (Item& item : monster.pack) items.push_back(&item);
  }
  return items;
}

// A ring that is worn stays what it is, as it may be acting on the hero's senses.
void swap_unknown_kinds(Game& game, Category category, Rng& rng) {
  std::vector<Identity*> unknown;
  std::vector<const ItemKind*> kinds;
  for (Identity& identity : game.identities) {
    const bool worn =
        std::any_of(game.hero.pack.begin(), game.hero.pack.end(),
                    [&](const Item& item) { return item.equipped && item.kind == identity.kind; });
    if (identity.kind->category != category || identity.known || worn) continue;
    unknown.push_back(&identity);
    kinds.push_back(identity.kind);
  }
  rng.shuffle(kinds);
  std::map<const ItemKind*, const ItemKind*> becomes;
  for (std::size_t i = 0; i < kinds.size(); ++i) {
    becomes[std::exchange(unknown[i]->kind, kinds[i])] = kinds[i];
  }
  for (Item* item : every_item(game)) {
    if (becomes.contains(item->kind)) item->kind = becomes[item->kind];
  }
}

void scramble_enchantments(Game& game, Rng& rng) {
  for (Item* item : every_item(game)) {
    if (knows_all_about(game, *item)) continue;
    const Item other = make_item(*item->kind, rng);
    item->bonus = other.bonus;
    item->charges = other.charges;
    if (!item->equipped) item->cursed = other.cursed;
  }
}

}  // namespace

Game scrambled(Game game, Rng& rng) {
  game.rng.state = rng.next();
  scramble_monsters(game, rng);
  scramble_terrain(game, rng);
  scramble_floor(game, rng);
  scramble_air_and_vaults(game, rng);
  for (const Category category : all_of<Category>()) swap_unknown_kinds(game, category, rng);
  scramble_enchantments(game, rng);
  look_around(game);
  return game;
}

}  // namespace rl
