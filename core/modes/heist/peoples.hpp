#pragma once

#include "engine/state/game.hpp"
#include "modes/heist/minds/knacks.hpp"

// Who is who, and how alert.
namespace rl::heist {

inline bool is_watch(const Monster& monster) {
  return monster.side == Side::Dungeon && !stands_apart(monster) && has(monster, Trait::Aggressive);
}

// Unlike a hound or a goose, it would be missed.
inline bool is_person(const Monster& monster) {
  return is_watch(monster) && !has_quirk(monster, Quirk::Beast) && !has(monster, Trait::Tracks);
}

inline bool is_gloam(const Monster& monster) {
  return monster.side == Side::Rival && has(monster, Trait::Aggressive);
}

inline bool shuns_light(const Monster& monster) {
  return is_gloam(monster) && !has_quirk(monster, Quirk::MindsNoLight);
}

inline bool has_eyes(const Monster& monster) {
  return shuns_light(monster) ||
         (is_watch(monster) && monster.kind->sight > 0 && !has_quirk(monster, Quirk::Echoes));
}

inline bool is_ally(const Monster& monster) {
  return monster.side == Side::Hero && has(monster, Trait::Aggressive);
}

// It is after the hero, whether or not it has lost the trail.
inline bool is_roused(const Monster& monster) { return monster.mood == Mood::Angered; }

inline bool is_hunting(const Monster& monster) {
  return is_roused(monster) && monster.noticed == Noticed::Hero;
}

inline bool is_calm(const Monster& monster) {
  return !is_roused(monster) && monster.noticed == Noticed::Nothing;
}

inline bool is_badly_hurt(const Monster& monster) { return 2 * monster.hp < monster.max_hp; }

// After a step, which may have been onto oil or glass.
inline bool is_on_its_feet(const Monster& monster) {
  return monster.is_alive() && !is_helpless(monster) && !monster.recovering;
}

// It can neither look nor strike.
inline bool is_out_of_action(const Monster& monster) {
  return is_helpless(monster) || has(monster, Condition::Dazzled) || has(monster, Condition::Blind);
}

}  // namespace rl::heist
