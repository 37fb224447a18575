#include "modes/heist/tools.hpp"

#include <fmt/format.h>

#include "engine/items/naming.hpp"
#include "engine/items/pack.hpp"
#include "engine/perception/narration.hpp"
#include "engine/story/facts.hpp"
#include "engine/world/phasing.hpp"
#include "engine/world/placement.hpp"
#include "modes/heist/blows.hpp"
#include "modes/heist/boons.hpp"
#include "modes/heist/devices.hpp"
#include "modes/heist/flames.hpp"
#include "modes/heist/hearing.hpp"
#include "modes/heist/kinds.hpp"
#include "modes/heist/minds/minds.hpp"
#include "modes/heist/tallies.hpp"
#include "modes/heist/throwing.hpp"
#include "modes/heist/watching.hpp"

namespace rl::heist {
namespace {

constexpr int kTurnsWound = 12;

// The door that a wedge at this cell would jam.
std::optional<Pos> door_beside(const Game& game, Pos cell) {
  std::optional<Pos> nearest;
  for (const Pos door : square_around(cell, 1)) {
    if (game.level.terrain[door] != Terrain::Door || is_occupied(game, door)) continue;
    if (!nearest || distance_squared(door, cell) < distance_squared(*nearest, cell)) nearest = door;
  }
  return nearest;
}

// False if there was nowhere for it.
bool lay(Game& game, Terrain terrain, Pos cell) {
  if (terrain == Terrain::WedgedDoor) {
    const std::optional<Pos> door = door_beside(game, cell);
    if (door) game.level.terrain[*door] = terrain;
    return door.has_value();
  }
  const bool spreads = !kind_of(terrain).solid && !kind_of(terrain).hides;
  for (const Pos near : square_around(cell, spreads ? 1 : 0)) {
    Terrain& ground = game.level.terrain[near];
    const bool is_fixture = ground == Terrain::Door || ground == Terrain::StairsDown ||
                            kind_of(ground).hides || ground == Terrain::Turnstile;
    const bool would_bury = kind_of(terrain).solid && is_occupied(game, near);
    if (is_ground(ground) && !is_fixture && !kind_of(ground).wet && !would_bury) ground = terrain;
  }
  return true;
}

void let_loose(Game& game, const MonsterKind& kind, Pos cell) {
  Monster* monster = bring_in(game, kind, cell);
  if (monster == nullptr) return;
  monster->heading = dir_toward(game.hero.pos, monster->pos).value_or(Dir::East);
  monster->patience = kTurnsWound;
}

bool works_on_the_ground(const ItemKind& tool) {
  return tool.spills || tool.lays || tool.looses != nullptr;
}

// Returns whether it has done anything.
bool work_at(Game& game, const ItemKind& tool, Pos cell) {
  if (tool.spills) spill_round(game, *tool.spills, cell);
  if (tool.looses != nullptr) let_loose(game, *tool.looses, cell);
  return tool.lays ? lay(game, *tool.lays, cell) : works_on_the_ground(tool);
}

bool works_as_device(Game& game, const ItemKind& tool, Pos cell) {
  return tool.device != nullptr && tool.device->work(game, cell);
}

bool is_aimed_device(const ItemKind& tool) {
  return tool.device != nullptr && tool.device->targets != nullptr;
}

// Once on a floor, a tinker keeps what would have been used up.
bool is_mended(Game& game) {
  if (!has_boon(game, Boon::Tinker) || counter(game, kTinkered) != 0) return false;
  set_counter(game, kTinkered, 1);
  say(game, "You make it last.", Tone::Good);
  return true;
}

void wear_out(Game& game, const Item& tool) {
  if (tool.kind->used_up && !is_mended(game)) take_from_pack(game.hero, tool.slot, 1);
}

Cost aim_device(Game& game, const Item& held, Pos target) {
  const ItemKind& tool = *held.kind;
  if (!includes(tool.device->targets(game), target))
    return refuse(
        game, fmt::format("There is nothing there for {} to work on.", the_noun_for(game, tool)));
  note(game, {Happening::Kind::Use, {.item = &tool}});
  wear_out(game, held);
  tool.device->work(game, target);
  return Cost::Turn;
}

// Returns whether it is used up.
bool strike_with(Game& game, const ItemKind& kind, Monster& victim) {
  if (kind.category == Category::Weapon) wound(game, &game.hero, victim, usual_roll(kind.thrown));
  if (kind.category != Category::Tool || kind.effects.empty()) return false;
  if (!has(victim, Trait::Relentless))
    apply_all(kind.effects, {game, victim, &game.hero, kind.name});
  return kind.used_up;
}

}  // namespace

std::optional<Cost> use_tool(Game& game, Use command) {
  const Item* held = in_slot(game.hero, command.item);
  if (held == nullptr || held->kind->category != Category::Tool) return std::nullopt;
  const ItemKind& tool = *held->kind;
  if (is_in_rock(game, game.hero)) return refuse_in_rock(game);
  if (tool.reach != Reach::Self || tool.bait) return refuse(game, "That must be aimed: throw it.");
  if (tool.lays == Terrain::WedgedDoor && !door_beside(game, game.hero.pos))
    return refuse(game, "There is no door beside you that is free to wedge.");
  say(game, fmt::format("You use {}.", the_noun_for(game, tool)));
  note(game, {Happening::Kind::Use, {.item = &tool}});
  wear_out(game, *held);
  work_at(game, tool, game.hero.pos);
  if (!is_aimed_device(tool)) works_as_device(game, tool, game.hero.pos);
  apply_all(tool.effects, {game, game.hero, &game.hero, tool.name});
  return Cost::Turn;
}

std::optional<Cost> throw_item(Game& game, const Throw& command) {
  const Item* held = in_slot(game.hero, command.item);
  if (held == nullptr || held->kind->category == Category::Potion) return std::nullopt;
  if (const std::optional<Cost> refusal = refuse_bad_throw(game, command.target)) return refusal;
  if (const auto reason = why_stuck(game, *held)) return refuse(game, *reason);
  if (is_body(*held)) return refuse(game, "It is too heavy to throw. Drop it.");
  if (is_aimed_device(*held->kind)) return aim_device(game, *held, command.target);

  const Item item = take_from_pack(game.hero, command.item, 1);
  const ItemKind& kind = *item.kind;
  say(game, fmt::format("You throw {}.", name_of(game, item)));
  const Landing landing = throw_toward(game, command.target, item_view(game, item).glyph);
  const bool has_worked = works_as_device(game, kind, landing.struck.value_or(landing.cell));
  bool spent = kind.category == Category::Tool &&
               (work_at(game, kind, landing.cell) || has_worked) && kind.used_up;
  Monster* victim = monster_at(game.level, landing.cell);
  if (hits_lit_lamp(game, landing)) {
    say(game, "It snuffs the lamp.", Tone::Good);
    snuff(game, landing.struck.value_or(command.target));
  } else if (victim != nullptr && !has_worked) {
    spent = strike_with(game, kind, *victim) || spent;
  } else if (!spent && !kind.bait) {
    sound(game, landing.cell, kCoinNoise, Noise::Kind::Clatter);
  }
  if (!spent) put_down(game, item, landing.cell);
  if (spent && is_mended(game)) add_to_pack(game.hero, item);
  return Cost::Turn;
}

}  // namespace rl::heist
