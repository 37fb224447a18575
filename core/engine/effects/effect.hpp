#pragma once

#include <cstdint>
#include <string_view>
#include <variant>

#include "base/random.hpp"
#include "base/short_list.hpp"
#include "protocol/cloud.hpp"
#include "protocol/condition.hpp"
#include "protocol/item_view.hpp"

// Every effect in the game, each written once. A potion, wand, trap or monster only lists some of
// them and picks the target, so an immunity or a message holds for all four.
namespace rl {

struct Creature;
struct Game;

// One use of some effects on one target.
struct Cast {
  Game& game;
  Creature& target;
  Creature* user = nullptr;  // Null for a trap.
  std::string_view cause;    // For the tombstone: "a dart trap".

  bool is_by_monster_on_hero() const;
};

enum class Outcome : std::uint8_t {
  Unnoticed,
  Obvious,  // The player could tell what happened, which identifies the item.
  Avoided,  // The rest of the list is skipped.
};

// Gates: they let the rest of a list through, or not. In gates.cpp.

struct Chance {
  int percent = 0;
  Outcome apply(const Cast& cast) const;
};

struct SavingThrow {
  enum Against : std::uint8_t { Poison, Magic };
  Against against = Magic;
  std::string_view threat;  // Named in the log when the throw is made: "the venom".
  Outcome apply(const Cast& cast) const;
};

// Misses or hits as a blow from a creature of this level would.
struct Aim {
  int level = 0;
  std::string_view missile;
  Outcome apply(const Cast& cast) const;
};

// On body and mind. In body.cpp.

struct Hurt {
  Dice dice;
  std::string_view weapon;  // "the flame"
  bool fiery = false;
  Outcome apply(const Cast& cast) const;
};

struct Heal {
  int sides = 0;   // One such die for each of the target's levels.
  int growth = 0;  // Added to maximum HP if the healing is more than was needed.
  Dice flat;       // Added whatever the level.
  Outcome apply(const Cast& cast) const;
};

struct Inflict {
  Condition condition = Condition::Asleep;
  Dice turns;  // None means for good.
  Outcome apply(const Cast& cast) const;
};

struct Cure {
  Condition condition = Condition::Asleep;
  Outcome apply(const Cast& cast) const;
};

struct Nourish {
  Dice nutrition;
  Outcome apply(const Cast& cast) const;
};

struct Strengthen {
  Outcome apply(const Cast& cast) const;
};

struct Weaken {
  Dice points;
  Outcome apply(const Cast& cast) const;
};

struct RestoreStrength {
  Outcome apply(const Cast& cast) const;
};

struct RaiseLevel {
  Outcome apply(const Cast& cast) const;
};

struct DrainLevel {
  Outcome apply(const Cast& cast) const;
};

struct DrainMaxHp {
  Dice points;
  Outcome apply(const Cast& cast) const;
};

struct Polymorph {
  Outcome apply(const Cast& cast) const;
};

struct Grip {
  Outcome apply(const Cast& cast) const;
};

// On what the hero carries. In gear.cpp.

struct Identify {
  bool everything = false;  // If not, the hero is asked which, and only a scroll can wait for that.
  Outcome apply(const Cast& cast) const;
};

struct Enchant {
  Category category = Category::Weapon;
  Outcome apply(const Cast& cast) const;
};

struct RemoveCurses {
  Outcome apply(const Cast& cast) const;
};

struct Rustproof {
  Outcome apply(const Cast& cast) const;
};

struct Rust {
  Outcome apply(const Cast& cast) const;
};

struct StealGold {
  Outcome apply(const Cast& cast) const;
};

struct StealItem {
  Outcome apply(const Cast& cast) const;
};

// On the level around the target. In world.cpp.

struct Teleport {
  Outcome apply(const Cast& cast) const;
};

struct Beckon {
  Outcome apply(const Cast& cast) const;
};

struct Fall {
  Outcome apply(const Cast& cast) const;
};

struct Release {
  Cloud cloud = Cloud::Fire;
  Outcome apply(const Cast& cast) const;
};

struct Clamour {
  int loudness = 0;
  Outcome apply(const Cast& cast) const;
};

struct MapLevel {
  Outcome apply(const Cast& cast) const;
};

struct Detect {
  enum Quarry : std::uint8_t { Magic, Food };
  Quarry quarry = Magic;
  Outcome apply(const Cast& cast) const;
};

struct LightUp {
  Outcome apply(const Cast& cast) const;
};

struct CreateMonster {
  Outcome apply(const Cast& cast) const;
};

struct Aggravate {
  Outcome apply(const Cast& cast) const;
};

struct HoldNearby {
  Outcome apply(const Cast& cast) const;
};

struct DrainLife {
  Outcome apply(const Cast& cast) const;
};

// Tells the hero one of these lines, separated by '\n', and does nothing else.
struct Remark {
  std::string_view lines;
  Outcome apply(const Cast& cast) const;
};

using Effect =
    std::variant<Chance, SavingThrow, Aim, Hurt, Heal, Inflict, Cure, Nourish, Strengthen, Weaken,
                 RestoreStrength, RaiseLevel, DrainLevel, DrainMaxHp, Polymorph, Grip, Identify,
                 Enchant, RemoveCurses, Rustproof, Rust, StealGold, StealItem, Teleport, Beckon,
                 Fall, Release, Clamour, MapLevel, Detect, LightUp, CreateMonster, Aggravate,
                 HoldNearby, DrainLife, Remark>;
inline constexpr std::size_t kMostEffects = 8;
using Effects = ShortList<Effect, kMostEffects>;

// In order, until a gate shuts or the target dies. Obvious if any was.
Outcome apply_all(const Effects& effects, const Cast& cast);

constexpr Outcome obvious_if(bool noticed) {
  return noticed ? Outcome::Obvious : Outcome::Unnoticed;
}

}  // namespace rl
