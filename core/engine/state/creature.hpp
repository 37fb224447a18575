#pragma once

#include <optional>
#include <vector>

#include <string>
#include "engine/state/item.hpp"
#include "protocol/view.hpp"

namespace rl {

inline constexpr int kLeastStrength = 3;
inline constexpr int kMostStrength = 31;

inline constexpr int kForGood = -1;
inline constexpr int kLongestHelplessness = 100;  // Of the hero, in turns.

struct Affliction {
  Condition condition = Condition::Asleep;
  int turns = 0;  // Or kForGood.
};

// How one creature refers to another, whatever becomes of the level's list.
using ActorId = int;
inline constexpr ActorId kHeroId = 0;

// What the hero and the monsters have in common, so that a rule can be written once for both.
struct Creature {
  std::optional<ActorId> id;  // Given when it is first needed: see actor_id().
  Side side = Side::Dungeon;
  Pos pos;
  int hp = 1;
  int max_hp = 1;
  int gold = 0;
  std::vector<Item> pack;
  std::vector<Affliction> afflictions;
  const MonsterKind* kind = nullptr;  // Null for the hero alone.

  bool is_hero() const { return kind == nullptr; }
  bool is_alive() const { return hp > 0; }
};

struct Hero : Creature {
  Hero() : Creature{.id = kHeroId, .side = Side::Hero} {}

  int level = 1;
  int xp = 0;
  int strength = 16;  // Without rings.
  int max_strength = 16;
  int nutrition = 1300;
  int weariness = 0;      // Hundredths of an HP that have been spent but not yet taken.
  bool mid_turn = false;  // Hasted, and has made the first of this turn's two moves.
  bool veiled = false;
  bool invulnerable = false;
};

struct Sound {
  Pos origin;
  int volume = 0;  // How many cells farther it would have carried.
};

// What a monster in a heist has left its round to do.
enum class Errand : std::uint8_t { None, Lamp, Ember, Bell, Scent, Coin };

constexpr std::array<std::string_view, 6> ids_of(Errand /*tag*/) {
  return {"none", "lamp", "ember", "bell", "scent", "coin"};
}

struct Monster : Creature {
  ActorId target = kHeroId;  // Whom it looks out for, or hunts once it is angered.
  Mood mood = Mood::Resting;
  Noticed noticed = Noticed::Nothing;
  std::optional<Sound> heard;  // The loudest since its last turn.
  std::optional<Pos> goal;     // Where it last saw its target, or heard something.
  int patience = 0;            // Turns until it gives up on that.
  Duty duty = Duty::Roam;
  Pos post;
  Dir heading = Dir::East;
  std::optional<Item> disguise;
  int grip = 0;        // How many times it has squeezed the hero in its present hold.
  bool spent = false;  // It has had its share of this turn already, in an exchange of blows.
  bool has_gazed = false;
  bool has_offered = false;
  bool bribed = false;  // It keeps the peace, and an eye on the hero, until attacked.

  int symbol = 0;          // What it is drawn as, if an adventure's rules may name it so.
  std::vector<Pos> route;  // Walked round and round, from the first.
  bool has_spoken = false;

  // In a heist.
  Errand errand = Errand::None;
  int pause = 0;  // Turns that it has stood at a stop, a door or a task.
  bool recovering = false;
  bool audible = false;       // It walked or snored last turn.
  std::vector<Pos> wound_up;  // It strikes these on its next turn.

  // The cells that were marked for it as the hero began this move. They are never saved.
  std::vector<Pos> watching;
  std::vector<Pos> menacing;
};

// Each is null for the other sort.
Hero* as_hero(Creature& creature);
const Hero* as_hero(const Creature& creature);
Monster* as_monster(Creature& creature);
const Monster* as_monster(const Creature& creature);

// "an orc", or just the name of one that has its own.
std::string with_article(const MonsterKind& kind);

// Gold goes in its purse.
void give_to(Monster& monster, const Lot& lot, Rng& rng);

Monster make_monster(const MonsterKind& kind, Pos pos, Rng& rng);

inline bool has(const Creature& creature, Condition condition) {
  for (const Affliction& affliction : creature.afflictions) {
    if (affliction.condition == condition) return true;
  }
  return false;
}

inline bool has(const Creature& creature, Trait trait) {
  if (!creature.is_hero()) return creature.kind->traits.contains(trait);
  for (const Item& item : creature.pack) {
    if (item.equipped && item.kind->traits.contains(trait)) return true;
  }
  return false;
}

// A trader or a bystander, who is no enemy.
inline bool stands_apart(const Creature& creature) {
  return has(creature, Trait::Trades) || has(creature, Trait::Bystander);
}

inline bool are_enemies(const Creature& a, const Creature& b) { return a.side != b.side; }

inline bool is_hunting_hero(const Monster& monster) {
  return monster.mood == Mood::Angered && monster.target == kHeroId;
}

// It would stop the hero if it could, and has the hero in sight.
inline bool is_watching_hero(const Monster& monster) {
  return monster.is_alive() && monster.noticed == Noticed::Hero && monster.side != Side::Hero &&
         !monster.bribed;
}

inline bool is_helpless(const Creature& creature) {
  for (const Affliction& affliction : creature.afflictions) {
    if (kind_of(affliction.condition).helpless) return true;
  }
  return false;
}

inline bool is_airborne(const Creature& creature) {
  return has(creature, Trait::Flies) || has(creature, Condition::Levitating);
}

bool is_invulnerable(const Creature& creature);

}  // namespace rl
