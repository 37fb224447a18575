#include "engine/perception/senses.hpp"

#include <utility>

#include "base/sight.hpp"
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

void forget_sight(Senses& senses) {
  senses.in_line.zero();
  senses.sight.zero();
  senses.ground_in_line.clear();
  senses.walls_in_line.clear();
}

Grid<bool> opacity_of(const Grid<Terrain>& terrain) {
  Grid<bool> opaque(terrain.size());
  for (const Pos cell : terrain.bounds()) opaque[cell] = kind_of(terrain[cell]).opaque;
  return opaque;
}

void trace_lines(Senses& senses) {
  const Pos eye = senses.outlook.eye;
  // The hero sees out of a doorway or a thicket, so that cell counts as open.
  const bool was_opaque = std::exchange(senses.opaque[eye], false);
  const int width = senses.opaque.width();
  const bool* opaque = &senses.opaque[0];
  bool* in_line = &senses.in_line[0];
  const auto is_opaque = [=](Pos cell) { return opaque[cell.y * width + cell.x]; };
  cast_sight(eye, senses.outlook.range, is_opaque, [=, &senses](Pos cell) {
    const int index = cell.y * width + cell.x;
    if (opaque[index]) {
      senses.walls_in_line.push_back(index);
    } else {
      senses.ground_in_line.emplace_back() = cell;
    }
    in_line[index] = true;
  });
  senses.opaque[eye] = was_opaque;
}

// A wall is lit by the ground on the hero's side of it, so that no lit room shows through.
void light_walls(Senses& senses) {
  const int width = senses.sight.width();
  const int cells = width * senses.sight.height();
  CellSight* sight = &senses.sight[0];
  // Only of the ground, or one wall would light the next. The margins spare a check of bounds.
  std::vector<std::uint8_t> padded(static_cast<std::size_t>(cells + 2 * (width + 1)));
  std::uint8_t* bands = padded.data() + width + 1;
  for (const Pos cell : senses.ground_in_line) {
    const int index = cell.y * width + cell.x;
    bands[index] = sight[index].light.band * 8;
  }
  const std::array offsets = {-width, 1, width, -1, 1 - width, 1 + width, width - 1, -width - 1};
  for (const int wall : senses.walls_in_line) {
    // Band and direction share a number, so the brightest is found with no branch. The first wins a
    // tie.
    int best = 0;
    for (int dir = 0; dir < 8; ++dir) best = std::max(best, bands[wall + offsets[dir]] + 7 - dir);
    sight[wall] = sight[best < 8 ? wall : wall + offsets[7 - best % 8]];
  }
}

// It is given no Game, so it cannot depend on anything that would not make it run again.
void work_out_sight(Senses& senses) {
  forget_sight(senses);
  trace_lines(senses);
  const Pos eye = senses.outlook.eye;
  light_ground(senses, senses.outlook.blind ? std::span(&eye, 1) : senses.ground_in_line);
  senses.sight[eye].in_sight = true;
  if (senses.outlook.blind) return;

  light_walls(senses);
  for (const Pos cell :
       square_around(eye, senses.outlook.night_sight).overlap(senses.sight.bounds()))
    senses.sight[cell].in_sight |=
        senses.in_line[cell] && within_circle(cell, eye, senses.outlook.night_sight);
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
    senses = {.terrain = level.terrain,
              .lamplit = level.lamplit,
              .opaque = opacity_of(level.terrain),
              .steady_light = steady_light_of(level),
              .in_line = Grid<bool>(level.terrain.size()),
              .sight = Grid<CellSight>(level.terrain.size())};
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
  const int width = senses.sight.width();
  // Picked by index, as a branch here would be guessed wrong at every edge of the light.
  const auto remember = [&](int cell) {
    memory[cell] = std::array{memory[cell], disguised(terrain[cell])}[sight[cell].in_sight ? 1 : 0];
  };
  for (const Pos cell : senses.ground_in_line) remember(cell.y * width + cell.x);
  for (const int cell : senses.walls_in_line) remember(cell);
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
