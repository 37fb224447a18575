#include "support/trial_rules.hpp"

#include "content/levels/dungeon.hpp"
#include "content/tables.hpp"
#include "engine/state/counters.hpp"
#include "modes/classics.hpp"

namespace rl {
namespace {

constexpr MonsterKind kWisp{.id = "wisp",
                            .name = "wisp",
                            .glyph = {'w', Hue::Teal},
                            .first_depth = 1,
                            .last_depth = 26,
                            .level = 2,
                            .attacks = {{1, 6}},
                            .inertia = 0,
                            .side = Side::Rival,
                            .traits = {Trait::Aggressive},
                            .description = "It hates all that lives here."};

constexpr LevelKind kCaverns[] = {
    {.name = "caverns", .first_depth = 1, .last_depth = 2, .dig = dig_caverns},
    {.name = "the last crypt", .first_depth = 3, .last_depth = 3, .dig = dig_crypt}};

std::vector<MonsterKind> trial_monsters() {
  std::vector<MonsterKind> kinds(monster_kinds().begin(), monster_kinds().end());
  kinds.push_back(kWisp);
  return kinds;
}

std::vector<ItemKind> trial_items() {
  std::vector<ItemKind> kinds(item_kinds().begin(), item_kinds().end());
  for (const std::string_view id :
       {"potion.tea", "potion.ale", "potion.gin", "potion.rum", "potion.sap", "potion.dew"}) {
    kinds.push_back({.id = id,
                     .name = id.substr(id.find('.') + 1),
                     .category = Category::Potion,
                     .weight = 20,
                     .effects = {Strengthen{}},
                     .description = "Bracing."});
  }
  return kinds;
}

Ruleset first_version() {
  static const std::vector<MonsterKind> kMonsters = trial_monsters();
  static const std::vector<ItemKind> kItems = trial_items();
  Ruleset rules = descent_rules();
  rules.info.id = "trial";
  rules.info.title = "Trial";
  rules.info.version = 1;
  rules.info.classic = false;
  rules.content.monsters = kMonsters;
  rules.content.items = kItems;
  rules.on_wait = [](Game& game) { set_counter(game, "waits", counter(game, "waits") + 1); };
  return rules;
}

Ruleset second_version() {
  Ruleset rules = first_version();
  rules.info.version = 2;
  rules.info.since = "2027-01-01";
  rules.deepest = 3;
  rules.build_level = dungeon_of(kCaverns);
  return rules;
}

}  // namespace

const Ruleset& trial_rules(int version) {
  static const std::array kVersions = {first_version(), second_version()};
  return kVersions.at(version - 1);
}

}  // namespace rl
