#include "engine/world/clouds.hpp"

#include "engine/combat/conditions.hpp"
#include "engine/combat/damage.hpp"
#include "engine/perception/narration.hpp"
#include "engine/world/phasing.hpp"

namespace rl {
namespace {

constexpr int kFreshGas = 10;
constexpr int kThinningPerCell = 2;
constexpr Dice kFireTurns{1, 2, 2};
constexpr int kFireSpreadChance = 65;
constexpr int kTurnsAlight = 4;

// In twentieths of the victim's HP.
constexpr int kFlamesHarm = 3;
constexpr int kPoisonHarm = 2;
constexpr int kBurningHarm = 1;

// The thicker of two gases takes a cell, and fire takes it from any gas.
void fill_cell(Level& level, const Puff& puff) {
  Puff* present = level.air.find(puff.pos);
  if (present == nullptr) return level.air.push_back(puff);
  const bool stronger = puff.cloud == Cloud::Fire || puff.strength > present->strength;
  if (stronger && present->cloud != Cloud::Fire) *present = puff;
}

void spread(Game& game, const Puff& puff) {
  if (puff.cloud == Cloud::Ember) return;
  for (const Dir dir : kStraightDirs) {
    const Pos next = puff.pos + dir;
    const Terrain terrain = game.level.terrain[next];
    if (puff.cloud == Cloud::Fire) {
      if (kind_of(terrain).flammable && game.rng.percent(kFireSpreadChance)) set_alight(game, next);
    } else if (!kind_of(terrain).solid && terrain != Terrain::Door &&
               puff.strength > kThinningPerCell) {
      fill_cell(game.level, {puff.cloud, next, puff.strength - kThinningPerCell});
    }
  }
}

// Scaled to the victim, so that fire and poison matter as much at depth 20 as at depth 2.
int share_of_health(const Creature& victim, int twentieths) {
  return std::max(1, victim.max_hp * twentieths / 20);
}

void sear(Game& game, Creature& victim, int twentieths, std::string_view cause) {
  const int damage = share_of_health(victim, twentieths);
  tell(game, victim, fmt::format("The {} hurts you for {}.", cause, damage), "", Tone::Bad);
  harm(game, victim, damage, {.cause = cause});
}

void catch_condition(Game& game, Creature& creature, Condition condition, int turns) {
  if (creature.is_alive() && !has(creature, condition))
    begin_condition(game, creature, condition, turns);
}

bool is_fireproof(const Creature& creature) {
  return has(creature, Trait::Fireproof) || has(creature, Condition::Fireproof);
}

void burn(Game& game, Creature& creature, bool in_flames) {
  if (!in_flames && !has(creature, Condition::Burning)) return;
  if (is_fireproof(creature)) return;
  if (kind_of(game.level.terrain[creature.pos]).wet || is_in_rock(game, creature)) {
    end_condition(game, creature, Condition::Burning);
    return;
  }
  if (in_flames) catch_condition(game, creature, Condition::Burning, kTurnsAlight);
  if (!has(creature, Condition::Burning)) return;
  kindle(game, creature.pos);
  sear(game, creature, in_flames ? kFlamesHarm : kBurningHarm, "fire");
}

void breathe(Game& game, Creature& creature) {
  if (!creature.is_alive()) return;
  const std::optional<Cloud> cloud = cloud_at(game.level, creature.pos);
  burn(game, creature, cloud == Cloud::Fire);
  if (cloud == Cloud::Poison && creature.is_alive())
    sear(game, creature, kPoisonHarm, "poison gas");
  if (cloud == Cloud::Sleep) catch_condition(game, creature, Condition::Asleep, 6);
  if (cloud == Cloud::Confusion) catch_condition(game, creature, Condition::Confused, 8);
}

}  // namespace

void set_alight(Game& game, Pos cell) {
  Terrain& terrain = game.level.terrain[cell];
  const TerrainKind& kind = kind_of(terrain);
  if (kind.solid || kind.wet || kind.bottomless) return;
  if (kind.flammable) terrain = Terrain::Ash;
  fill_cell(game.level, {Cloud::Fire, cell, game.rng.roll(kFireTurns)});
}

void release(Game& game, Cloud cloud, Pos cell) {
  if (kind_of(game.level.terrain[cell]).solid) return;
  if (cloud != Cloud::Fire) return fill_cell(game.level, {cloud, cell, kFreshGas});
  for (const Pos splashed : square_around(cell, 1)) set_alight(game, splashed);
}

void kindle(Game& game, Pos cell) {
  if (kind_of(game.level.terrain[cell]).flammable) set_alight(game, cell);
}

int harm_from_air(const Game& game, const Creature& creature) {
  const std::optional<Cloud> cloud = cloud_at(game.level, creature.pos);
  const bool can_burn = !is_fireproof(creature) && !is_in_rock(game, creature) &&
                        !kind_of(game.level.terrain[creature.pos]).wet;
  if (can_burn && cloud == Cloud::Fire) return share_of_health(creature, kFlamesHarm);
  const bool burns = can_burn && has(creature, Condition::Burning);
  return (burns ? share_of_health(creature, kBurningHarm) : 0) +
         (cloud == Cloud::Poison ? share_of_health(creature, kPoisonHarm) : 0);
}

void advance_clouds(Game& game) {
  for (Monster& monster : game.level.monsters) breathe(game, monster);
  breathe(game, game.hero);

  CellList<Puff>& air = game.level.air;
  const std::vector<Puff> before = air.all();
  for (Puff& puff : air) --puff.strength;
  air.erase_if([](const Puff& puff) { return puff.strength <= 0; });
  for (const Puff& puff : before) spread(game, puff);
}

}  // namespace rl
