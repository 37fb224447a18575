#include "engine/perception/senses.hpp"

#include <array>
#include <span>
#include <utility>

#include "engine/perception/eyesight.hpp"
#include "engine/perception/light.hpp"
#include "engine/state/ruleset.hpp"
#include "engine/world/phasing.hpp"

namespace rl {
namespace {

constexpr int kSightRange = 40;
constexpr int kArmsLength = 1;
constexpr int kMadeOutInDarkness = 2;  // A cell farther than a veiled hero is seen from.
constexpr int kMadeOutByAThief = 3;
constexpr int kSeenInCover = 1;

Grid<bool> opacity_of(const Grid<Terrain>& terrain) {
  Grid<bool> opaque(terrain.size());
  const int cells = terrain.width() * terrain.height();
  for (int cell = 0; cell < cells; ++cell) opaque[cell] = kind_of(terrain[cell]).opaque;
  return opaque;
}

bool has_thiefs_eye(const Game& game) { return game.rules->sight == Sight::ByThiefsEye; }

int range_of_sight(const Game& game) {
  return game.rules->sight == Sight::Adjacent || is_in_rock(game, game.hero) ? kArmsLength
                                                                             : kSightRange;
}

bool sees_everything(const Game& game) {
  const Sight sight = game.rules->sight;
  return game.wizard || sight == Sight::Everything ||
         (sight == Sight::Adjacent && game.status != Status::Playing);
}

// Most calls find that nothing has changed, or only that the hero has moved. False if nothing has.
bool update_senses(Game& game) {
  Senses& senses = game.senses;
  const Level& level = game.level;
  Outlook outlook{.eye = game.hero.pos,
                  .range = range_of_sight(game),
                  .veiled = game.hero.veiled,
                  .blind = has(game.hero, Condition::Blind),
                  .night_sight = has_thiefs_eye(game) ? kMadeOutByAThief : kMadeOutInDarkness,
                  .flames = flames_on(level)};
  const bool new_ground = senses.terrain != level.terrain || senses.lamplit != level.lamplit;
  if (new_ground) {
    senses.terrain = level.terrain;
    senses.lamplit = level.lamplit;
    senses.opaque = opacity_of(level.terrain);
    senses.steady_light = steady_light_of(level);
  }
  if (new_ground || senses.outlook.flames != outlook.flames) {
    senses.light = senses.steady_light;
    add_firelight(senses.light, senses.terrain, outlook.flames);
  }
  if (!new_ground && !senses.shows_everything && senses.outlook == outlook) return false;
  senses.shows_everything = false;
  senses.outlook = std::move(outlook);
  work_out_sight(senses);
  return true;
}

Terrain disguised(Terrain terrain) {
  return terrain == Terrain::SecretDoor ? Terrain::Wall : terrain;
}

void remember_ground(Game& game) {
  const Senses& senses = game.senses;
  const CellSight* sight = &senses.sight[0];
  const Terrain* terrain = &senses.terrain[0];
  Terrain* memory = &game.memory.map[0];
  // Picked by index, as a branch here would be guessed wrong at every edge of the light.
  for (const int cell : std::span(senses.cells_in_line).first(senses.count_in_line))
    memory[cell] = std::array{memory[cell], disguised(terrain[cell])}[sight[cell].in_sight ? 1 : 0];
}

void show_everything(Game& game) {
  game.senses.shows_everything = true;
  for (const Pos cell : game.senses.sight.bounds()) {
    CellSight& seen = game.senses.sight[cell];
    if (!seen.in_sight) seen = {true, game.senses.light[cell]};
    game.memory.map[cell] = game.wizard ? game.level.terrain[cell] : apparent_terrain(game, cell);
  }
}

bool shows_items(const Game& game, Pos cell) {
  if (!hero_sees(game, cell)) return false;
  return !has_thiefs_eye(game) || game.wizard || game.senses.sight[cell].light.band > 0 ||
         distance(cell, game.hero.pos) <= kArmsLength;
}

void remember_items(Game& game) {
  std::vector<FloorItem>& remembered = game.memory.items;
  std::erase_if(remembered, [&](const FloorItem& lying) { return shows_items(game, lying.pos); });
  for (const FloorItem& lying : game.level.items) {
    if (shows_items(game, lying.pos)) remembered.push_back(lying);
  }
  for (const Monster& monster : game.level.monsters) {
    if (monster.disguise && hero_sees(game, monster.pos) && !hero_sees(game, monster))
      remembered.push_back({*monster.disguise, monster.pos});
  }
}

}  // namespace

void look_around(Game& game) {
  const bool memory_is_new = game.memory.map[game.hero.pos] == Terrain::Unknown;
  if (update_senses(game) || memory_is_new) remember_ground(game);
  if (sees_everything(game)) show_everything(game);
  remember_items(game);
}

bool hero_sees(const Game& game, const Creature& creature) {
  const Monster* monster = as_monster(creature);
  if (monster == nullptr || game.wizard || has(game.hero, Condition::SensingMonsters)) return true;
  const bool meets_eyes = has_thiefs_eye(game) && monster->side == Side::Dungeon &&
                          game.senses.in_line[monster->pos] && !has(game.hero, Condition::Blind) &&
                          within_circle(monster->pos, game.hero.pos, monster->kind->sight + 1);
  if ((!meets_eyes && !hero_sees(game, monster->pos)) || monster->disguise) return false;
  const bool in_cover =
      kind_of(game.level.terrain[monster->pos]).hides && monster->mood != Mood::Angered;
  if (in_cover && distance(monster->pos, game.hero.pos) > kSeenInCover) return false;
  // Otherwise the hero could die with no way to tell where to strike or to run.
  const bool shimmers =
      monster->mood == Mood::Angered && distance(monster->pos, game.hero.pos) <= kArmsLength;
  return !has(*monster, Condition::Invisible) || shimmers ||
         has(game.hero, Condition::SeeingInvisible) || has(game.hero, Trait::SeesInvisible);
}

Terrain apparent_terrain(const Game& game, Pos cell) { return disguised(game.level.terrain[cell]); }

const MonsterKind& apparent_kind(const Game& game, const Creature& monster) {
  if (!has(game.hero, Condition::Hallucinating)) return *monster.kind;
  const std::span<const MonsterKind> kinds = game.rules->content.monsters;
  return kinds[delusion_at(game, monster.pos).below(static_cast<int>(kinds.size()))];
}

Rng delusion_at(const Game& game, Pos cell) {
  const int place = cell.y * game.level.terrain.width() + cell.x;
  return Rng::stream(game.seed + static_cast<std::uint64_t>(game.turn), "delusion", place);
}

}  // namespace rl
