#include "support/staging.hpp"

#include <algorithm>

#include "content/tables.hpp"
#include "engine/items/identification.hpp"
#include "engine/items/pack.hpp"
#include "engine/monsters/awareness.hpp"
#include "engine/perception/senses.hpp"

namespace rl {

const ItemKind& item_kind(std::string_view id) { return *row_with_id(item_kinds(), id); }

void anger(Game& game, Monster& monster) {
  provoke(game, monster, game.hero);
  take_events(game);
}

void set_wandering(Monster& monster) { monster.mood = Mood::Wandering; }

void afflict(Game& game, Creature& creature, Condition condition) {
  creature.afflictions.push_back({condition, kForGood});
  look_around(game);
}

char give(Game& game, std::string_view id, int count) {
  const ItemKind& kind = item_kind(id);
  const int charges = kind.category == Category::Wand ? 5 : 0;
  const Item item{.kind = &kind, .count = count, .charges = charges, .known = is_missile(kind)};
  return add_to_pack(game.hero, item)->slot;
}

char give_equipped(Game& game, std::string_view id, int bonus) {
  const char slot = give(game, id);
  held(game, slot).bonus = bonus;
  play(game, Equip{slot});
  return slot;
}

Item& held(Game& game, char slot) { return *in_slot(game.hero, slot); }

int count_held(const Game& game, std::string_view id) {
  int count = 0;
  for (const Item& item : game.hero.pack) count += item.kind->id == id ? item.count : 0;
  return count;
}

bool knows(const Game& game, std::string_view id) { return knows_kind(game, item_kind(id)); }

void place_item(Game& game, std::string_view id, Pos cell) {
  put_down(game, {&item_kind(id)}, cell);
  look_around(game);
}

void place_trap(Game& game, std::string_view id, Pos cell) {
  game.level.traps.push_back({row_with_id(trap_kinds(), id), cell});
}

std::string wait_turns(Game& game, int turns) { return play(game, std::string(turns, '.')); }

std::string wait_until(Game& game, const std::function<bool()>& done) {
  std::string said;
  for (int i = 0; i < 1000 && game.status == Status::Playing && !done(); ++i) {
    said += play(game, Wait{});
  }
  return said;
}

std::string as_test_name(std::string_view id) {
  std::string name(id);
  std::replace(name.begin(), name.end(), '.', '_');
  return name;
}

}  // namespace rl
