#include "engine/senses.hpp"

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

bool is_opaque(const Game& game, Pos cell) { return kind_of(game.level.terrain[cell]).opaque; }

// A wall is lit by the ground on the hero's side of it, so that no lit room shows through.
Light light_on_wall(const Game& game, Pos wall) {
  Light brightest;
  for (const Dir dir : kAllDirs) {
    const Pos ground = wall + dir;
    if (!game.senses.in_line.value_or(ground, false)) continue;
    if (is_opaque(game, ground) && ground != game.hero.pos) continue;
    const Light light = game.senses.sight[ground].light;
    if (light.band > brightest.band) brightest = light;
  }
  return brightest;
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

void show_everything(Game& game) {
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
  Senses& senses = game.senses;
  const Size size = game.level.terrain.size();
  senses.in_line = Grid<bool>(size);
  senses.sight = Grid<CellSight>(size);
  cast_ambient_light(game);

  const bool blind = has(game.hero, Condition::Blind);
  const auto show = [&](Pos cell, Light light) {
    const int gap = distance(cell, game.hero.pos);
    if ((light.band == 0 && !within_circle(cell, game.hero.pos, kMadeOutInDarkness)) ||
        (blind && gap > 0))
      return;
    senses.sight[cell] = {true, light};
    game.memory.map[cell] = apparent_terrain(game, cell);
  };
  std::vector<Pos> walls;
  cast_sight(
      game.hero.pos, range_of_sight(game), [&](Pos cell) { return is_opaque(game, cell); },
      [&](Pos cell) {
        senses.in_line[cell] = true;
        if (is_opaque(game, cell) && cell != game.hero.pos) return walls.push_back(cell);
        show(cell, light_at(game, cell));
      });
  for (const Pos wall : walls) show(wall, light_on_wall(game, wall));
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

Terrain apparent_terrain(const Game& game, Pos cell) {
  const Terrain terrain = game.level.terrain[cell];
  return terrain == Terrain::SecretDoor ? Terrain::Wall : terrain;
}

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
