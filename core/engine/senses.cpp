#include "engine/senses.hpp"

#include <utility>

#include "base/sight.hpp"
#include "engine/light.hpp"
#include "engine/mode.hpp"
#include "engine/phasing.hpp"

namespace rl {
namespace {

constexpr int kSightRange = 40;
constexpr int kArmsLength = 1;
constexpr int kMadeOutInDarkness = 2;  // A cell farther than a veiled hero is seen from.
constexpr int kSeenInCover = 1;

// A wall is lit by the ground on the hero's side of it, so that no lit room shows through.
Light light_on_wall(const Senses& senses, Pos wall) {
  const Grid<CellSight>& sight = senses.sight;
  const bool on_edge = !sight.bounds().grown(-1).contains(wall);
  Light brightest;
  for (const Dir dir : kAllDirs) {
    if (on_edge && !sight.contains(wall + dir)) continue;
    const Light light = sight[wall + dir].light;
    brightest = light.band > brightest.band ? light : brightest;
  }
  return brightest;
}

CellSight sight_of(const Outlook& outlook, Pos cell, Light light) {
  const bool made_out = light.band > 0 || within_circle(cell, outlook.eye, kMadeOutInDarkness);
  return made_out && (!outlook.blind || cell == outlook.eye) ? CellSight{true, light} : CellSight{};
}

void forget_sight(Senses& senses) {
  const auto forget = [&](auto cell) {
    senses.in_line[cell] = false;
    senses.sight[cell] = {};
  };
  for (const int cell : senses.ground_in_line) forget(cell);
  for (const Pos cell : senses.walls_in_line) forget(cell);
  senses.ground_in_line.clear();
  senses.walls_in_line.clear();
}

// It is given no Game, so it cannot depend on anything that would not make it run again.
void work_out_sight(Senses& senses) {
  forget_sight(senses);
  const Outlook& outlook = senses.outlook;
  const auto is_opaque = [&](Pos cell) { return kind_of(senses.terrain[cell]).opaque; };
  cast_sight(outlook.eye, outlook.range, is_opaque, [&](Pos cell) {
    // The hero sees out of a doorway or a thicket, so that cell counts as open.
    const bool is_wall = is_opaque(cell) && cell != outlook.eye;
    const int index = senses.terrain.index_of(cell);
    if (std::exchange(senses.in_line[index], true)) return;
    if (is_wall) return senses.walls_in_line.push_back(cell);
    senses.ground_in_line.push_back(index);
    senses.sight[index] = sight_of(outlook, cell, light_at(senses, cell));
  });
  // None is shown until all are worked out, or one wall would light the next.
  std::vector<CellSight> walls(senses.walls_in_line.size());
  for (std::size_t i = 0; i < walls.size(); ++i) {
    const Pos wall = senses.walls_in_line[i];
    walls[i] = sight_of(outlook, wall, light_on_wall(senses, wall));
  }
  for (std::size_t i = 0; i < walls.size(); ++i) senses.sight[senses.walls_in_line[i]] = walls[i];
}

int range_of_sight(const Game& game) {
  return game.mode->sight == Sight::Adjacent || is_in_rock(game, game.hero) ? kArmsLength
                                                                            : kSightRange;
}

bool sees_everything(const Game& game) {
  const Sight sight = game.mode->sight;
  return game.wizard || sight == Sight::Everything ||
         (sight == Sight::Adjacent && game.status != Status::Playing);
}

// Most calls find that nothing has changed, or only that the hero has moved.
void update_senses(Game& game) {
  Senses& senses = game.senses;
  const Level& level = game.level;
  Outlook outlook{.eye = game.hero.pos,
                  .range = range_of_sight(game),
                  .veiled = game.hero.veiled,
                  .blind = has(game.hero, Condition::Blind),
                  .flames = flames_on(level)};
  const bool new_ground = senses.terrain != level.terrain || senses.lamplit != level.lamplit;
  if (new_ground) {
    senses = {.terrain = level.terrain,
              .lamplit = level.lamplit,
              .steady_light = steady_light_of(level),
              .in_line = Grid<bool>(level.terrain.size())};
  }
  if (new_ground || senses.outlook.flames != outlook.flames) {
    senses.light = senses.steady_light;
    add_firelight(senses.light, senses.terrain, outlook.flames);
  }
  if (new_ground || senses.shows_everything) {
    senses.sight = Grid<CellSight>(level.terrain.size());
    senses.shows_everything = false;
  } else if (senses.outlook == outlook) {
    return;
  }
  senses.outlook = std::move(outlook);
  work_out_sight(senses);
}

Terrain disguised(Terrain terrain) {
  return terrain == Terrain::SecretDoor ? Terrain::Wall : terrain;
}

void remember_ground(Game& game) {
  const Senses& senses = game.senses;
  for (const int cell : senses.ground_in_line) {
    if (senses.sight[cell].in_sight) game.memory.map[cell] = disguised(senses.terrain[cell]);
  }
  for (const Pos cell : senses.walls_in_line) {
    if (senses.sight[cell].in_sight) game.memory.map[cell] = disguised(senses.terrain[cell]);
  }
}

void show_everything(Game& game) {
  game.senses.shows_everything = true;
  for (const Pos cell : game.senses.sight.bounds()) {
    CellSight& seen = game.senses.sight[cell];
    if (!seen.in_sight) seen = {true, game.senses.light[cell]};
    game.memory.map[cell] = game.wizard ? game.level.terrain[cell] : apparent_terrain(game, cell);
  }
}

void remember_items(Game& game) {
  std::vector<FloorItem>& remembered = game.memory.items;
  std::erase_if(remembered, [&](const FloorItem& lying) { return hero_sees(game, lying.pos); });
  for (const FloorItem& lying : game.level.items) {
    if (hero_sees(game, lying.pos)) remembered.push_back(lying);
  }
  for (const Monster& monster : game.level.monsters) {
    const bool fooled = hero_sees(game, monster.pos) && !hero_sees(game, monster);
    if (monster.disguise && fooled) remembered.push_back({*monster.disguise, monster.pos});
  }
}

}  // namespace

void look_around(Game& game) {
  update_senses(game);
  remember_ground(game);
  if (sees_everything(game)) show_everything(game);
  remember_items(game);
}

bool hero_sees(const Game& game, const Creature& creature) {
  const Monster* monster = as_monster(creature);
  if (monster == nullptr || game.wizard || has(game.hero, Condition::SensingMonsters)) return true;
  if (!hero_sees(game, monster->pos) || monster->disguise) return false;
  const bool in_cover =
      kind_of(game.level.terrain[monster->pos]).hides && monster->mood != Mood::Angered;
  if (in_cover && distance(monster->pos, game.hero.pos) > kSeenInCover) return false;
  return !has(*monster, Condition::Invisible) || has(game.hero, Condition::SeeingInvisible) ||
         has(game.hero, Trait::SeesInvisible);
}

Terrain apparent_terrain(const Game& game, Pos cell) { return disguised(game.level.terrain[cell]); }

const MonsterKind& apparent_kind(const Game& game, const Creature& monster) {
  if (!has(game.hero, Condition::Hallucinating)) return *monster.kind;
  const std::span<const MonsterKind> kinds = game.mode->content.monsters;
  return kinds[delusion_at(game, monster.pos).below(static_cast<int>(kinds.size()))];
}

Rng delusion_at(const Game& game, Pos cell) {
  const int place = cell.y * game.level.terrain.width() + cell.x;
  return Rng::stream(game.seed + static_cast<std::uint64_t>(game.turn), "delusion", place);
}

}  // namespace rl
