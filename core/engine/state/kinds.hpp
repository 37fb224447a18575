#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/enum_set.hpp"
#include "engine/effects/effect.hpp"
#include "protocol/glyph.hpp"
#include "protocol/terrain.hpp"

// The shapes of the content tables. The rows are in core/content.
namespace rl {

// What a creature is born with, or gets from the things it wears.
enum class Trait : std::uint8_t {
  Aggressive,  // Angered by noticing an enemy.
  Flies,       // Passes over traps, and closes at double speed.
  Rooted,
  Regenerates,
  Invisible,
  Mimic,   // Looks like an item until disturbed.
  Greedy,  // May offer to leave for a bribe.
  Phases,  // Follows the hero through rock.
  Trades,
  Bystander,  // Neither fights nor can be fought.
  Fireproof,
  Homebound,  // Never arrives as a wanderer.
  SeesInvisible,
  Searches,
  Stealthy,
  Aggravating,
  Teleporting,
  SustainsStrength,
  KeepsArmour,
  Frightening,  // An item that monsters shun while it lies on the ground.
  // These four come with a number, the ring's bonus.
  Protection,
  Strength,
  Dexterity,
  Damage,

  // These count in a heist.
  Lantern,     // It lights the ground round it, and relights lamps.
  Stout,       // No one blow fells it.
  Swift,       // Hunting, it covers two cells and still strikes.
  Tracks,      // Follows the hero's scent.
  Relentless,  // Always knows where the hero is, and cannot be hurt.
  SeeksFlame,  // Flutters loudly round the hero's rush.
  Clockwork,   // Runs straight and loud, until it runs down.
  Warden,      // A bargain with it buys its keys.
};

using Traits = EnumSet<Trait>;

// Creatures of different sides are enemies.
enum class Side : std::uint8_t { Dungeon, Hero, Rival };

constexpr std::array<std::string_view, 3> ids_of(Side /*tag*/) {
  return {"dungeon", "hero", "rival"};
}

// What a monster does while nothing has its attention.
enum class Duty : std::uint8_t {
  Roam,
  Guard,   // Returns to its post and rests there.
  Patrol,  // Paces to and fro.
  Hoard,   // Stands over any gold nearby.
  Still,
};

constexpr std::array<std::string_view, 5> ids_of(Duty /*tag*/) {
  return {"roam", "guard", "patrol", "hoard", "still"};
}

// How it fights.
enum class Tactic : std::uint8_t {
  Charge,
  Surround,  // Comes in packs, that rouse each other and take the way round.
  Shoot,     // Keeps its distance.
  Ambush,    // Ignores everything until its target is close, then strikes without warning.
  Alarm,     // Calls everything in earshot.
  Cower,     // Runs when badly hurt.
};

// How a wand's or a monster's effects reach their target.
enum class Reach : std::uint8_t {
  Self,
  Ray,   // The first creature in line.
  Bolt,  // Flies on past any that withstand it, and rebounds from walls.
};

// The cells that a monster marks a turn before it strikes them.
enum class WindUp : std::uint8_t { None, Arc, Ring, Line };

constexpr std::array<std::string_view, 4> ids_of(WindUp /*tag*/) {
  return {"none", "arc", "ring", "line"};
}

// A monster's attack from afar.
struct Shot {
  std::string_view verb;  // "breathes fire"
  int chance = 0;         // In 100, on each turn that it has a clear line.
  Reach reach = Reach::Ray;
  Effects effects;
};

struct ItemKind;

// What a kind does that its figures cannot say. Only its own mode knows what is in these.
struct Knack;
struct Device;

// So many of one kind of item, as an author asks for them.
struct Lot {
  const ItemKind* kind = nullptr;
  int count = 1;  // 0 for as many as are found together.
  std::optional<int> bonus;
};

struct MonsterKind {
  std::string_view id;
  std::string_view name;
  Glyph glyph;
  int first_depth = 0;  // It is met from here to `last_depth`.
  int last_depth = 0;
  int level = 1;               // Its skill in a fight, and its HP in eight-sided dice.
  int armour = 0;              // Higher is better.
  ShortList<Dice, 3> attacks;  // Each is rolled separately.
  int reward = 0;
  int loot = 0;      // The chance in 100 that it carries an item.
  int purse = 0;     // How many piles of gold it carries.
  int inertia = 70;  // The chance in 100 that it stays at rest when it might stir.
  int erratic = 0;   // The chance in 100 that a move goes astray.
  Side side = Side::Dungeon;
  Duty duty = Duty::Roam;
  Tactic tactic = Tactic::Charge;
  Traits traits;
  Effects on_hit;    // Once in any round in which an attack lands.
  Effects on_sight;  // Once ever, when its eyes meet the hero's.
  Shot shot;
  std::string_view description;

  // Only an adventure's own kinds have these.
  bool proper = false;    // Its name takes no article.
  std::string_view tile;  // The id of the built-in kind whose picture it borrows.
  std::optional<int> hp;  // In place of the dice.
  std::string_view says;
  std::span<const Lot> carries;

  // These count in a heist.
  int sight = 7;       // Of lit cells, ahead.
  int dark_sight = 2;  // Of the rest.
  WindUp wind_up = WindUp::None;
  int price = 20;  // Of a first bargain with it, if it is greedy.
  const Knack* knack = nullptr;
};

constexpr bool is_met_at(const MonsterKind& kind, int depth) {
  return depth >= kind.first_depth && depth <= kind.last_depth;
}

struct ItemKind {
  std::string_view id;
  std::string_view name;  // Of a potion, scroll, ring or wand: what follows "of".
  Category category = Category::Gold;
  int weight = 0;  // How often it is found, against the others of its category.
  int value = 0;
  Dice damage;  // In the hand.
  Dice thrown;
  std::string_view launcher;  // The id of what it needs in order to do its `thrown` damage.
  Dice bundle;                // How many are found together, if it is a missile.
  int armour = 0;
  bool rustless = false;
  int noise = 0;  // Added to how far a step carries, while it is worn.
  Dice charges;
  Reach reach = Reach::Self;
  Effects effects;              // When used, zapped or put on.
  Traits traits;                // While equipped.
  std::optional<Cloud> spills;  // What a potion lets loose where it shatters.
  int appetite = 0;             // Extra hunger while equipped, in sixths of the usual.
  bool has_bonus = false;
  bool plain = false;  // A weapon that is never enchanted, and is named without bonuses.
  bool always_cursed = false;
  std::optional<Glyph> glyph;  // If not that of its category.
  std::string_view description;

  // Only an adventure's own kinds have these.
  bool familiar = false;  // Known on sight, and called by its name alone.
  bool proper = false;    // Its name takes no article.
  std::string_view plural;
  std::string_view tile;  // The id of the built-in kind whose picture it borrows.

  // These count in a heist. A tool does the first four where it is used, or where it lands.
  bool used_up = false;
  std::optional<Terrain> lays;
  const MonsterKind* looses = nullptr;
  bool bait = false;
  bool prize = false;
  const Device* device = nullptr;
};

// It looks different in every game, and must be identified.
constexpr bool is_secret(const ItemKind& kind) {
  return !kind.familiar && !kind_of(kind.category).unknown.empty();
}

struct TrapKind {
  std::string_view id;
  std::string_view name;
  Hue hue = Hue::Red;
  Effects effects;
  std::string_view description;
};

// How often a found item is of this category.
struct Frequency {
  Category category = Category::Food;
  int weight = 0;
};

// An item worth paying for, in gold or in blood.
struct Prize {
  std::string_view id;
  int weight = 1;
  int bonus = 0;
};

// One ruleset's tables. The rows must outlive every game that is played with them.
struct Content {
  std::span<const MonsterKind> monsters;
  std::span<const ItemKind> items;
  std::span<const TrapKind> traps;
  std::span<const Frequency> frequencies;
  std::span<const Prize> prizes;

  // Different looks for the kinds of a category, in a random order. At least two.
  std::vector<std::string> (*deal_appearances)(Category category, Rng& rng) = nullptr;
};

}  // namespace rl
