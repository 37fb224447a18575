#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "base/geometry.hpp"
#include "base/table.hpp"
#include "protocol/glyph.hpp"

namespace rl {

enum class Category : std::uint8_t {
  Amulet,
  Weapon,
  Armour,
  Ring,
  Wand,
  Potion,
  Scroll,
  Food,
  Gold,
  // The rest are in no classic game.
  Key,
  Tool,
  Thing
};

struct CategoryKind {
  std::string_view id;
  Glyph glyph;
  std::string_view use;      // The verb for the Use command, if that applies.
  std::string_view equip;    // Likewise for Equip.
  std::string_view unknown;  // Describes a kind not yet identified. Empty if kinds are no secret.
};

// In the order of Category.
inline constexpr CategoryKind kCategories[] = {
    {.id = "amulet", .glyph = {'*', Hue::Yellow}},
    {.id = "weapon", .glyph = {')', Hue::Teal}, .equip = "wield"},
    {.id = "armour", .glyph = {']', Hue::Teal}, .equip = "wear"},
    {.id = "ring",
     .glyph = {'=', Hue::Orange},
     .equip = "put on",
     .unknown =
         "Some rings show their power when worn, and some are cursed and will not come off."},
    {.id = "wand",
     .glyph = {'/', Hue::Violet},
     .unknown = "Zap it at a monster to learn what it does. It may help the monster."},
    {.id = "potion",
     .glyph = {'!', Hue::Pink},
     .use = "drink",
     .unknown = "Drink it, or throw it at a monster, to learn what it does. Most are helpful."},
    {.id = "scroll",
     .glyph = {'?', Hue::White},
     .use = "read",
     .unknown = "Read it to learn what it does, somewhere safe if you can."},
    {.id = "food", .glyph = {'%', Hue::Brown}, .use = "eat"},
    {.id = "gold", .glyph = {'$', Hue::Yellow}},
    {.id = "key", .glyph = {'{', Hue::Yellow}},
    {.id = "tool", .glyph = {'(', Hue::Orange}, .use = "use"},
    {.id = "thing", .glyph = {'*', Hue::Teal}},
};

constexpr auto ids_of(Category /*tag*/) { return ids_in(kCategories); }
constexpr const CategoryKind& kind_of(Category category) { return kCategories[index_of(category)]; }

// An item as far as the hero knows it.
struct ItemView {
  std::string name;  // "2 murky potions"
  Category category = Category::Gold;
  Glyph glyph;
  int count = 1;
  bool kind_known = false;
  std::string_view kind;  // Its id, if that is known.
  std::string_view tile;  // The id of the kind whose picture it borrows, if it does.
  int bonus = 0;          // If that is known.
  bool rustproof = false;
  std::string_view description;
  std::string figures;      // "Damage 2d4."
  std::string if_equipped;  // "Armour 4 to 6."

  bool operator==(const ItemView&) const = default;
};

// As far as the hero knows.
struct ThrownFigures {
  int skill = 0;
  int least = 0;
  int most = 0;

  bool operator==(const ThrownFigures&) const = default;
};

struct PackItemView : ItemView {
  char slot = 'a';
  bool equipped = false;
  bool missile = false;  // Made to be thrown or shot.
  bool aimed = false;    // A wand that needs a target, for all the hero knows.
  bool fully_known = false;
  bool stuck = false;     // Cursed and equipped.
  bool spent = false;     // A wand known to have no charge.
  int merit = 0;          // Of a weapon or armour, as far as is known: more is better.
  bool rebounds = false;  // A wand whose bolt is known to come back from a wall.
  std::optional<ThrownFigures> thrown;  // None for a potion, which cannot miss.

  bool operator==(const PackItemView&) const = default;
};

struct FloorItemView : ItemView {
  Pos pos;
  bool left = false;  // Walking over it does not pick it up.
  int worth = 0;      // In gold, of a piece of loot.

  bool operator==(const FloorItemView&) const = default;
};

// A kind of item that the hero has identified or nicknamed.
struct Discovery {
  Category category = Category::Potion;
  std::string appearance;  // "murky potion"
  std::string name;        // "healing", or the nickname.
  bool identified = false;

  bool operator==(const Discovery&) const = default;
};

}  // namespace rl
