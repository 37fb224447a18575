#include "modes/heist/blows.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "engine/actions/movement.hpp"
#include "engine/combat/conditions.hpp"
#include "engine/combat/damage.hpp"
#include "engine/combat/melee.hpp"
#include "engine/items/pack.hpp"
#include "engine/items/purse.hpp"
#include "engine/perception/narration.hpp"
#include "engine/perception/senses.hpp"
#include "engine/world/phasing.hpp"
#include "engine/world/placement.hpp"
#include "modes/heist/alarm.hpp"
#include "modes/heist/boons.hpp"
#include "modes/heist/flames.hpp"
#include "modes/heist/hearing.hpp"
#include "modes/heist/kinds.hpp"
#include "modes/heist/minds/alertness.hpp"
#include "modes/heist/peoples.hpp"
#include "modes/heist/tallies.hpp"
#include "modes/heist/throwing.hpp"
#include "modes/heist/watching.hpp"

namespace rl::heist {
namespace {

constexpr int kGoldPerWound = 15;
constexpr int kHpOnSecondWind = 3;
constexpr int kTurnsSandmanned = 35;
constexpr int kWeightOfCosh = 100;
constexpr int kSpiltByCosh = 15;
constexpr int kTurnsCoshed = 3;
constexpr int kTurnsPerLunge = 3;

bool is_in_hiding(const Game& game) { return kind_of(game.level.terrain[game.hero.pos]).hides; }

bool is_beyond_harm(const Game& game, const Monster& monster) {
  return has(monster, Trait::Relentless) || is_stone(game, monster);
}

void see_to_the_fallen(Game& game, const Monster& fallen, const Creature* killer) {
  if (knack_of(fallen).on_fall != nullptr) knack_of(fallen).on_fall(game);
  if (killer != nullptr && killer->is_hero() && is_person(fallen)) add_to(game, kSlain, 1);
  // The Gloam leave nothing to be found.
  const bool is_prey = killer != nullptr && killer->side == Side::Rival;
  if (is_prey || fallen.side == Side::Rival || (is_watch(fallen) && !is_person(fallen)) ||
      !has(fallen, Trait::Aggressive) || has_boon(game, Boon::Undertaker))
    return;
  if (is_ground(game.level.terrain[fallen.pos]))
    game.level.items.push_back({{&thing_kind(*game.rules, "body")}, fallen.pos, true});
}

// Returns what is left for the flesh.
int pay_for_wound(Game& game, Creature& attacker, int damage) {
  const int bought =
      has_boon(game, Boon::BloodMoney) ? std::min(damage, game.hero.gold / kGoldPerWound) : 0;
  if (bought == 0) return damage;
  take_from_purse(game, bought * kGoldPerWound, attacker, GoldEvent::Kind::Stolen);
  say(game, fmt::format("Your purse takes it, and spills {} gold.", bought * kGoldPerWound),
      Tone::Bad);
  return damage - bought;
}

// True if it has saved the hero.
bool get_second_wind(Game& game, int damage) {
  if (damage < game.hero.hp || !has_boon(game, Boon::SecondWind) || counter(game, kSecondWind) != 0)
    return false;
  set_counter(game, kSecondWind, 1);
  game.hero.hp = std::min(kHpOnSecondWind, game.hero.max_hp);
  say(game, "That should have been the end of you. You roll away into smoke.", Tone::Good);
  spill_round(game, Cloud::Smoke, game.hero.pos);
  return true;
}

void swing_purse(Game& game, Monster& victim) {
  if (!has_boon(game, Boon::Cosh) || game.hero.gold < kWeightOfCosh || !victim.is_alive()) return;
  if (is_helpless(victim) || has(victim, Trait::Warden) || is_beyond_harm(game, victim)) return;
  Creature floor;
  take_from_purse(game, kSpiltByCosh, floor, GoldEvent::Kind::Paid);
  begin_condition(game, victim, Condition::Sprawled, kTurnsCoshed);
}

void fell(Game& game, Monster& victim) {
  say(game, fmt::format("You fell {} without a sound.", name_of(game, victim)), Tone::Good);
  show_blow(game, game.hero, victim, true);
  // Or one curtain would see off a whole search.
  if (Terrain& ground = game.level.terrain[game.hero.pos]; ground == Terrain::Curtain) {
    ground = Terrain::Floor;
    say(game, "The curtain comes down in the struggle.");
  }
  take_coat_of(game, victim);
  if (has_boon(game, Boon::Sandman)) {
    calm_down(game, victim);
    end_helplessness(game, victim);
    begin_condition(game, victim, Condition::Asleep, kTurnsSandmanned);
    return;
  }
  if (is_person(victim)) unsettle(game, unease_of_a_felling(game));
  show_death(game, victim);
  see_to_the_fallen(game, victim, &game.hero);
  remove_monster(game, victim);
}

int damage_to(const Game& game, const Creature& attacker, const Creature& defender) {
  const Monster* monster = as_monster(defender);
  if (monster != nullptr && is_beyond_harm(game, *monster)) return 0;
  const bool sneaks = attacker.is_hero() && monster != nullptr && is_off_guard(game, *monster) &&
                      !game.terms.has(Vow::Mercy);
  return blow_of(attacker) * (sneaks ? kStoutBlow : 1);
}

}  // namespace

int usual_roll(Dice dice) { return std::max(1, (dice.least() + dice.most()) / 2); }

bool is_off_guard(const Game& game, const Monster& monster) {
  if (is_helpless(monster)) return true;
  if (has_boon(game, Boon::Mason) && is_in_rock(game, game.hero)) return true;
  if (has(monster, Condition::Dazzled)) return has_boon(game, Boon::Flashpoint);
  if (monster.bribed || monster.side == Side::Hero || is_hunting(monster)) return false;
  if (is_gloam(monster)) return false;  // Nothing creeps up on ears like those.
  if (is_in_hiding(game)) return true;
  return is_calm(monster) && (distance(monster.pos, game.hero.pos) > 1 ||
                              !includes(cells_marked_for(game, monster), game.hero.pos));
}

bool can_be_felled(const Game& game, const Monster& monster) {
  return is_off_guard(game, monster) && !has(monster, Trait::Stout) &&
         !is_beyond_harm(game, monster) && !game.terms.has(Vow::Mercy);
}

void take_coat_of(Game& game, const Monster& monster) {
  constexpr int kTurnsDisguised = 12;
  if (!has_boon(game, Boon::Changeling) || !is_person(monster)) return;
  begin_condition(game, game.hero, Condition::Disguised, kTurnsDisguised);
}

int blow_of(const Creature& creature) {
  if (creature.is_hero()) {
    const Item* weapon = equipped(creature, Category::Weapon);
    return weapon != nullptr ? std::max(1, usual_roll(weapon->kind->damage) + weapon->damage_bonus)
                             : 1;
  }
  int damage = 0;
  for (const Dice blow : creature.kind->attacks) damage += usual_roll(blow);
  return damage;
}

Prospect prospect_of_blow(const Game& game, const Creature& attacker, const Creature& defender) {
  const bool fells = attacker.is_hero() && can_be_felled(game, *as_monster(defender));
  const int damage = fells ? defender.hp : damage_to(game, attacker, defender);
  return damage > 0 ? Prospect{1, 100, damage, damage} : Prospect{};
}

void deal_blow(Game& game, Creature& attacker, Creature& defender) {
  if (attacker.is_hero() && can_be_felled(game, *as_monster(defender)))
    return fell(game, *as_monster(defender));
  const int damage = damage_to(game, attacker, defender);
  if (damage > 0) {
    announce_blow(game, attacker, defender, damage);
    wound(game, &attacker, defender, damage);
  } else if (attacker.is_hero()) {
    say(game, fmt::format("{} does not seem to notice.", name_of(game, defender)));
  }
  if (attacker.is_hero()) swing_purse(game, *as_monster(defender));
  if (!attacker.is_hero() && defender.is_alive())
    apply_all(attacker.kind->on_hit, {game, defender, &attacker});
  sound(game, defender.pos, kBrawlNoise, Noise::Kind::Fight);
}

void wound(Game& game, Creature* attacker, Creature& victim, int damage) {
  Monster* monster = as_monster(victim);
  if (monster == nullptr) {
    if (attacker != nullptr) damage = pay_for_wound(game, *attacker, damage);
    if (!get_second_wind(game, damage)) harm(game, victim, damage, {attacker});
    return;
  }
  if (is_beyond_harm(game, *monster) || !victim.is_alive()) return;
  const bool by_hero = attacker != nullptr && attacker->is_hero();
  end_condition(game, victim, Condition::Dazzled);
  const bool was_badly_hurt = is_badly_hurt(*monster);
  // Blamed on another monster, it would turn the victim on that one by the classics' rules.
  harm(game, victim, damage, {by_hero ? attacker : nullptr});
  if (!victim.is_alive()) see_to_the_fallen(game, *monster, attacker);
  if (!victim.is_alive() || !by_hero) return;
  begin_hunt(game, *monster);
  if (!has(victim, Trait::Warden) || was_badly_hurt || !is_badly_hurt(*monster)) return;
  tell(game, victim, "", "roars for help");
  rouse_at_once(game);
}

void add_neighbours(const Grid<Terrain>& map, Pos cell, std::vector<Pos>& cells) {
  for (const Dir dir : kAllDirs) {
    if (can_fly(map, cell, dir) && !includes(cells, cell + dir)) cells.push_back(cell + dir);
  }
}

bool is_lunging(const Game& game, const Monster& monster) {
  if (!is_hunting(monster) || monster.kind->wind_up != WindUp::None) return false;
  if (has_quirk(monster, Quirk::Plods)) return false;
  return has(monster, Trait::Swift) ||
         (is_watch(monster) && counter(game, kClock) % kTurnsPerLunge == 0);
}

std::vector<Pos> cells_menaced_by(const Game& game, const Monster& monster) {
  if (!monster.wound_up.empty())
    return is_out_of_action(monster) ? std::vector<Pos>() : monster.wound_up;
  const bool is_ready = is_roused(monster) && !is_out_of_action(monster) && !monster.recovering &&
                        monster.kind->wind_up == WindUp::None && blow_of(monster) > 0 &&
                        !is_stone(game, monster);
  std::vector<Pos> cells;
  if (!is_ready || !(is_watch(monster) || is_gloam(monster)) || !hero_sees(game, monster))
    return cells;

  const Grid<Terrain>& map = game.memory.map;
  add_neighbours(map, monster.pos, cells);
  if (is_lunging(game, monster)) {
    for (const Pos step : std::vector<Pos>(cells)) {
      if (map[step] != Terrain::Door) add_neighbours(map, step, cells);
    }
  }
  const auto is_safe = [&](Pos cell) {
    const bool is_lit =
        !game.hero.veiled || (hero_sees(game, cell) && game.senses.light[cell].band > 0);
    const bool hides = is_watch(monster) && !is_hunting(monster) && kind_of(map[cell]).hides;
    const bool is_dry = has_quirk(monster, Quirk::KeepsToWater) && !kind_of(map[cell]).wet;
    return cell == monster.pos || hides || is_dry || (shuns_light(monster) && is_lit);
  };
  std::erase_if(cells, is_safe);
  return cells;
}

}  // namespace rl::heist
