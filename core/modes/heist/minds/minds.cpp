#include "modes/heist/minds/minds.hpp"

#include <algorithm>

#include "engine/actions/movement.hpp"
#include "engine/combat/conditions.hpp"
#include "engine/combat/damage.hpp"
#include "engine/monsters/spawning.hpp"
#include "engine/perception/narration.hpp"
#include "engine/world/placement.hpp"
#include "modes/heist/blows.hpp"
#include "modes/heist/first_flame.hpp"
#include "modes/heist/flames.hpp"
#include "modes/heist/hearing.hpp"
#include "modes/heist/heavy_blows.hpp"
#include "modes/heist/minds/alertness.hpp"
#include "modes/heist/minds/knacks.hpp"
#include "modes/heist/minds/walking.hpp"
#include "modes/heist/peoples.hpp"
#include "modes/heist/watching.hpp"

namespace rl::heist {
namespace {

constexpr int kTickingNoise = 5;
constexpr int kFlutterNoise = 6;
constexpr int kMothsSight = 7;
constexpr int kScentOfMeat = 8;
constexpr int kTurnsGorged = 25;
constexpr int kAllysReach = 5;
constexpr int kDreadOfTheFlame = 8;

bool is_foe_of(const Game& game, const Monster& other, const Monster& monster) {
  if (!other.is_alive() || other.side == monster.side || !has(other, Trait::Aggressive) ||
      stands_apart(other))
    return false;
  if (has(other, Trait::Relentless) || has(other, Condition::Asleep)) return false;
  if (is_stone(game, other) || (is_gloam(other) && blow_of(other) == 0)) return false;
  const auto is_wet = [&](const Monster& one) { return kind_of(game.level.terrain[one.pos]).wet; };
  const bool has_eel =
      has_quirk(monster, Quirk::KeepsToWater) || has_quirk(other, Quirk::KeepsToWater);
  if (has_eel && is_wet(monster) != is_wet(other)) return false;
  if (is_ally(monster) && other.bribed) return false;
  // One who is hired passes for one of the Watch until the Watch are after the hero.
  if (is_ally(monster) && is_watch(other)) return is_roused(other);
  if (is_watch(monster) && is_ally(other)) return is_roused(monster);
  return true;
}

void run_down(Game& game, Monster& toy) {
  if (--toy.patience <= 0) {
    tell(game, toy, "", "runs down");
    show_departure(game, toy);
    toy.hp = 0;
    return;
  }
  for (const int eighths : {0, 2, -2, 4}) {
    if (walk_one_step(game, toy, turned(toy.heading, eighths))) break;
  }
  sound(game, toy.pos, kTickingNoise, Noise::Kind::Clatter);
}

void flit(Game& game, Monster& moths) {
  const bool sees_flame = !game.hero.veiled && game.senses.in_line[moths.pos] &&
                          within_circle(moths.pos, game.hero.pos, kMothsSight);
  const bool was_drawn =
      std::exchange(moths.noticed, sees_flame ? Noticed::Sound : Noticed::Nothing) ==
      Noticed::Sound;
  if (!sees_flame) return keep_to_duty(game, moths);
  if (!was_drawn) {
    tell(game, moths, "", "make for your flame");
  } else if (distance(moths.pos, game.hero.pos) == 1) {
    say(game, "Wings batter loudly round your rush.", Tone::Bad);
    sound(game, game.hero.pos, kFlutterNoise, Noise::Kind::Hum);
  } else {
    walk_toward(game, moths, game.hero.pos);
  }
}

void act_as_ally(Game& game, Monster& ally) {
  if (fight_foe_at_hand(game, ally)) return;
  for (const Monster& other : game.level.monsters) {
    const bool is_threat = is_foe_of(game, other, ally) && is_roused(other) &&
                           distance(other.pos, ally.pos) <= kAllysReach;
    if (is_threat && walk_toward(game, ally, other.pos)) return;
  }
  // Far enough back that a lantern does not give the hero away.
  if (distance(ally.pos, game.hero.pos) > (has(ally, Trait::Lantern) ? 4 : 2))
    walk_toward(game, ally, game.hero.pos);
}

void keep_bargain(Game& game, Monster& monster) {
  if (!fight_foe_at_hand(game, monster)) keep_to_duty(game, monster);
}

// It tears at any of the Watch who stand in its way.
bool flees_the_flame(Game& game, Monster& monster) {
  if (!is_gloam(monster) || !has_flame(game) || is_stone(game, monster)) return false;
  if (!has_hero_in_line(game, monster, kDreadOfTheFlame)) return false;
  lose_interest(monster);
  if (!fight_foe_at_hand(game, monster)) back_away(game, monster, game.hero.pos);
  return true;
}

void act(Game& game, Monster& monster, std::optional<Pos> heard) {
  if (!monster.wound_up.empty()) return land_heavy_blow(game, monster);
  if (std::exchange(monster.recovering, false)) return;
  if (has(monster, Trait::Clockwork)) return run_down(game, monster);
  if (has(monster, Trait::SeeksFlame)) return flit(game, monster);
  if (is_ally(monster)) return act_as_ally(game, monster);
  if (monster.bribed) return keep_bargain(game, monster);
  if (flees_the_flame(game, monster)) return;
  if (knack_of(monster).act != nullptr && knack_of(monster).act(game, monster, heard)) return;
  if (is_gloam(monster)) return act_as_gloam(game, monster, heard);
  if (is_watch(monster)) return act_as_watch(game, monster, heard);
  keep_to_duty(game, monster);
}

}  // namespace

void take_turn(Game& game, Monster& monster) {
  if (!is_out_of_action(monster) || is_helpless(monster)) {
    const std::optional<Sound> noise = std::exchange(monster.heard, std::nullopt);
    std::optional<Pos> heard = noise ? std::optional(noise->origin) : std::nullopt;
    if (is_helpless(monster)) {
      if (is_in_rushlight(game, monster.pos)) heard = game.hero.pos;
      if (is_roused(monster)) monster.noticed = Noticed::Trail;
      monster.wound_up.clear();
      sleep_lightly(game, monster, heard);
    } else if (!has(monster, Condition::Slowed) || game.turn % 2 == 0) {
      act(game, monster, heard);
    }
  }
  monster.watching.clear();
  monster.menacing.clear();
}

Monster* bring_in(Game& game, const MonsterKind& kind, Pos near) {
  const std::optional<Pos> cell = free_cell_near(game, near);
  if (!cell || game.level.monsters.size() >= kMostMonsters) return nullptr;
  Monster& monster = game.level.monsters.emplace_back(new_monster(game, kind, *cell));
  monster.mood = Mood::Wandering;
  return &monster;
}

bool try_to_strike(Game& game, Monster& monster) {
  const Pos hero = game.hero.pos;
  if (monster.kind->wind_up != WindUp::None) return wind_up(game, monster, hero);
  if (!includes(monster.menacing, hero)) return within_reach(game, monster, game.hero);
  if (!within_reach(game, monster, game.hero)) walk_toward(game, monster, hero);
  if (within_reach(game, monster, game.hero) && is_on_its_feet(monster) && !is_stone(game, monster))
    deal_blow(game, monster, game.hero);
  return true;
}

bool fight_foe_at_hand(Game& game, Monster& monster) {
  if (blow_of(monster) == 0) return false;
  for (Monster& other : game.level.monsters) {
    if (distance(other.pos, monster.pos) != 1 || !is_foe_of(game, other, monster) ||
        !within_reach(game, monster, other))
      continue;
    face(monster, other.pos);
    monster.audible = true;
    if (monster.kind->wind_up == WindUp::None || is_ally(monster)) {
      deal_blow(game, monster, other);
    } else {
      wind_up(game, monster, other.pos);
    }
    return true;
  }
  return false;
}

bool go_for_bait(Game& game, Monster& monster) {
  // What lies in the larder is out of its reach. It is what the hero throws that it smells.
  const FloorItem* bait = game.level.items.find_in(
      square_around(monster.pos, kScentOfMeat),
      [&](const FloorItem& lying) { return lying.item.kind->bait && lying.item.handled; });
  if (bait == nullptr) return false;
  const Pos cell = bait->pos;
  if (distance(cell, monster.pos) > 1) {
    if (!walk_toward(game, monster, cell)) return false;
    lose_interest(monster);
    return true;
  }
  game.level.items.erase_if(
      [&](const FloorItem& lying) { return lying.pos == cell && lying.item.kind->bait; });
  tell(game, monster, "", "bolts the meat");
  calm_down(game, monster);
  begin_condition(game, monster, Condition::Asleep, kTurnsGorged);
  return true;
}

}  // namespace rl::heist
