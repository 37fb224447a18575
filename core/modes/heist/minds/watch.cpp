#include "modes/heist/minds/minds.hpp"

#include <algorithm>
#include "engine/actions/movement.hpp"
#include "engine/perception/narration.hpp"
#include "engine/perception/senses.hpp"
#include "engine/world/phasing.hpp"
#include "modes/heist/blows.hpp"
#include "modes/heist/boons.hpp"
#include "modes/heist/minds/alertness.hpp"
#include "modes/heist/minds/errands.hpp"
#include "modes/heist/minds/walking.hpp"
#include "modes/heist/peoples.hpp"
#include "modes/heist/tallies.hpp"
#include "modes/heist/watching.hpp"

namespace rl::heist {
namespace {

constexpr int kSniffingRange = 2;
constexpr int kSniffingRangeInAHunt = 4;
constexpr int kTurnsOnAColdTrail = 4;

bool smells_hero(const Game& game, const Monster& monster) {
  const Pos hero = game.hero.pos;
  if (!has(monster, Trait::Tracks) || is_calm(monster) || kind_of(game.level.terrain[hero]).wet)
    return false;
  return !is_in_rock(game, game.hero) && game.senses.in_line[monster.pos] &&
         distance(monster.pos, hero) <=
             (is_roused(monster) ? kSniffingRangeInAHunt : kSniffingRange);
}

// Once it is groping for the hero, a touch is as good as a sound.
bool hears_hero(const Game& game, const Monster& monster, std::optional<Pos> heard) {
  return has_quirk(monster, Quirk::Listens) &&
         (heard == game.hero.pos || (is_roused(monster) && within_reach(game, monster, game.hero)));
}

void cry_thief(Game& game, Monster& monster) {
  begin_hunt(game, monster);
  std::string_view cry = knack_of(monster).cry;
  if (monster.kind->tactic == Tactic::Alarm && set_out_for_bell(game, monster))
    cry = "cries \"Thief!\" and runs for the bell!";
  if (cry.empty()) cry = "cries \"Thief!\" The alarm jumps.";
  say(game, name_or_sort(game, monster) + " " + std::string(cry), Tone::Bad);
}

// A searcher who finds the hero does not cry out, but the floor's rating is lost all the same.
void tell_of_first_hunt(Game& game, const Monster& monster) {
  if (counter(game, kHunted) != 0) return;
  set_counter(game, kHunted, 1);
  say(game, name_or_sort(game, monster) + " has found you!", Tone::Bad);
}

// A first glimpse makes it suspicious, and a second before it has calmed down starts a hunt. Each
// takes its whole turn. True if something has.
bool look_and_listen(Game& game, Monster& monster, std::optional<Pos> heard) {
  const bool finds_hero = glimpses_hero(game, monster) || smells_hero(game, monster) ||
                          hears_hero(game, monster, heard);
  if (is_roused(monster)) {
    const bool was_hunting = std::exchange(monster.noticed, Noticed::Trail) == Noticed::Hero;
    if (heard) search_at(monster, *heard);
    if (has_boon(game, Boon::ColdTrail) && was_hunting)
      monster.patience = std::min(monster.patience, kTurnsOnAColdTrail);
    if (finds_hero) keep_hunting(game, monster);
    if (finds_hero) tell_of_first_hunt(game, monster);
    return false;
  }
  const bool was_calm = is_calm(monster);
  const bool has_glimpsed = monster.noticed == Noticed::Hero;
  if (finds_hero && (has_glimpsed || has(monster, Trait::Tracks) || game.terms.has(Vow::Infamy))) {
    cry_thief(game, monster);
    return true;
  }
  if (finds_hero) {
    grow_suspicious(game, monster, game.hero.pos, Noticed::Hero);
    return true;
  }
  if (!heard || monster.errand == Errand::Scent) return false;
  grow_suspicious(game, monster, *heard, has_glimpsed ? Noticed::Hero : Noticed::Sound);
  return was_calm;
}

void hunt(Game& game, Monster& monster) {
  if (knack_of(monster).hunt != nullptr) {
    knack_of(monster).hunt(game, monster);
  } else if (monster.kind->tactic == Tactic::Alarm) {
    back_away(game, monster, game.hero.pos);
  } else if (!try_to_strike(game, monster) && !fight_foe_at_hand(game, monster)) {
    walk_toward(game, monster, game.hero.pos);
    if (is_lunging(game, monster) && monster.pause == 0) walk_toward(game, monster, game.hero.pos);
  }
}

// He rests on every fourth turn, so that he can be outrun.
void stalk(Game& game, Monster& bailiff) {
  keep_hunting(game, bailiff);
  if (!try_to_strike(game, bailiff) && game.turn % 4 != 0)
    walk_toward(game, bailiff, game.hero.pos);
}

}  // namespace

void act_as_watch(Game& game, Monster& monster, std::optional<Pos> heard) {
  if (has(monster, Trait::Relentless)) return stalk(game, monster);
  if (!is_person(monster) && go_for_bait(game, monster)) return;
  if (monster.errand == Errand::Bell) {
    monster.noticed = Noticed::Trail;
    return run_errand(game, monster);
  }
  if (monster.errand == Errand::Coin) heard.reset();  // He has ears for nothing else.
  if (look_and_listen(game, monster, heard)) return;
  if (is_hunting(monster)) return hunt(game, monster);
  if (fight_foe_at_hand(game, monster)) return;
  if (!is_roused(monster) && monster.noticed != Noticed::Hero) notice_what_is_amiss(game, monster);
  if (monster.errand != Errand::None) return run_errand(game, monster);
  if (is_calm(monster)) return keep_to_duty(game, monster);
  look_into_it(game, monster);
}

}  // namespace rl::heist
