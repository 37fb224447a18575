#include "engine/state/snapshot.hpp"

#include <tuple>

#include "base/from_json.hpp"
#include "base/to_json.hpp"
#include "engine/perception/senses.hpp"
#include "engine/state/invariants.hpp"
#include "engine/state/ruleset.hpp"
#include "protocol/terms_fields.hpp"

namespace rl {

static void fields(auto& field, Of<Item> auto& item) {
  field("kind", item.kind);
  field("count", item.count);
  field("bonus", item.bonus);
  field("damageBonus", item.damage_bonus);
  field("charges", item.charges);
  field("cursed", item.cursed);
  field("rustproof", item.rustproof);
  field("known", item.known);
  field("handled", item.handled);
  field("equipped", item.equipped);
  field("slot", item.slot);
}

static void fields(auto& field, Of<FloorItem> auto& lying) {
  fields(field, lying.pos);
  fields(field, lying.item);
  field("left", lying.left);
  field("offered", lying.offered);
}

static void fields(auto& field, Of<Trap> auto& trap) {
  field("kind", trap.kind);
  fields(field, trap.pos);
  field("found", trap.found);
}

static void fields(auto& field, Of<Puff> auto& puff) {
  field("cloud", puff.cloud);
  fields(field, puff.pos);
  field("strength", puff.strength);
}

static void fields(auto& field, Of<Vault> auto& vault) {
  field("x", vault.floor.x);
  field("y", vault.floor.y);
  field("width", vault.floor.width);
  field("height", vault.floor.height);
  field("sensed", vault.sensed);
}

static void fields(auto& field, Of<Sign> auto& sign) {
  fields(field, sign.pos);
  field("text", sign.text);
}

static void fields(auto& field, Of<Lock> auto& lock) {
  fields(field, lock.pos);
  field("key", lock.key);
}

static void fields(auto& field, Of<Covered> auto& covered) {
  fields(field, covered.pos);
  field("terrain", covered.terrain);
}

static void fields(auto& field, Of<Sound> auto& sound) {
  fields(field, sound.origin);
  field("volume", sound.volume);
}

static void fields(auto& field, Of<Affliction> auto& affliction) {
  field("condition", affliction.condition);
  field("turns", affliction.turns);
}

static void fields(auto& field, Of<Identity> auto& identity) {
  field("kind", identity.kind);
  field("appearance", identity.appearance);
  field("nickname", identity.nickname);
  field("known", identity.known);
}

static void fields(auto& field, Of<Question> auto& question) {
  field("topic", question.topic);
  field("slot", question.slot);
  field("about", question.about);
  field("odds", question.odds);
  field.unless_default("talk", question.talk);
}

static void fields(auto& field, Of<Counter> auto& counter) {
  field("id", counter.id);
  field("value", counter.value);
}

static void creature_fields(auto& field, auto& creature) {
  fields(field, creature.pos);
  field("hp", creature.hp);
  field("maxHp", creature.max_hp);
  field("gold", creature.gold);
  field("pack", creature.pack);
  field("afflictions", creature.afflictions);
}

static void fields(auto& field, Of<Hero> auto& hero) {
  creature_fields(field, hero);
  field("level", hero.level);
  field("xp", hero.xp);
  field("strength", hero.strength);
  field("maxStrength", hero.max_strength);
  field("nutrition", hero.nutrition);
  field("weariness", hero.weariness);
  field("midTurn", hero.mid_turn);
  field("veiled", hero.veiled);
  field("invulnerable", hero.invulnerable);
}

static void fields(auto& field, Of<Monster> auto& monster) {
  field("kind", monster.kind);
  creature_fields(field, monster);
  field("mood", monster.mood);
  field("noticed", monster.noticed);
  field("heard", monster.heard);
  field("goal", monster.goal);
  field("patience", monster.patience);
  field("duty", monster.duty);
  field("post", monster.post);
  field("heading", monster.heading);
  field("disguise", monster.disguise);
  field("grip", monster.grip);
  field("spent", monster.spent);
  field("hasGazed", monster.has_gazed);
  field("hasOffered", monster.has_offered);
  field("bribed", monster.bribed);
  field.unless_default("id", monster.id);
  field.unless_default("side", monster.side);
  field.unless_default("target", monster.target);
  field.unless_default("symbol", monster.symbol);
  field.unless_default("route", monster.route);
  field.unless_default("hasSpoken", monster.has_spoken);
  field.unless_default("errand", monster.errand);
  field.unless_default("pause", monster.pause);
  field.unless_default("recovering", monster.recovering);
  field.unless_default("audible", monster.audible);
  field.unless_default("woundUp", monster.wound_up);
}

// These lists can have an entry for every cell, so a save packs them when they are long.
static auto sort_of(const FloorItem& lying) {
  return std::tie(lying.item, lying.left, lying.offered);
}
static auto sort_of(const Trap& trap) { return std::tie(trap.kind, trap.found); }
static auto sort_of(const Puff& puff) { return std::tie(puff.cloud, puff.strength); }
static auto sort_of(const Sign& sign) { return std::tie(sign.text); }
static auto sort_of(const Lock& lock) { return std::tie(lock.key); }
static auto sort_of(const Monster& monster) { return &monster; }  // Hardly any two are alike.

static std::int64_t extra_room_for(const Sign& sign) { return std::ssize(sign.text); }

static std::int64_t extra_room_for(const Monster& monster) {
  return kRoomPerThing * (3 + std::ssize(monster.pack) + std::ssize(monster.afflictions) +
                          std::ssize(monster.route));
}

static void fields(auto& field, Of<Level> auto& level) {
  field("name", level.scenery.name);
  field("stone", level.scenery.stone);
  field("terrain", level.terrain);
  field("lamplit", level.lamplit);
  field("start", level.start);
  field("exit", level.exit);
  field("monsters", level.monsters);
  field("items", level.items);
  field("traps", level.traps);
  field("air", level.air);
  field("vaults", level.vaults);
  field("signs", level.signs);
  field.unless_default("locks", level.locks);
  field.unless_default("covered", level.covered);
  field.unless_default("scent", level.scent);
}

static void fields(auto& field, Of<Memory> auto& memory) {
  field("map", memory.map);
  field("items", memory.items);
  field("hint", memory.hint);
}

static void fields(auto& field, Of<Checkpoint> auto& checkpoint) {
  field("hero", checkpoint.hero);
  field("lore", checkpoint.identities);
  field("counters", checkpoint.counters);
}

static void fields(auto& field, Of<KeptLevel> auto& visit) {
  field("depth", visit.depth);
  field("level", visit.level);
  field("memory", visit.memory);
}

static void fields(auto& field, Of<Game> auto& game) {
  field("seed", game.seed);
  field("wizard", game.wizard);
  field("title", game.title);
  field("goal", game.goal);
  field("deepest", game.deepest);
  field("rng", game.rng.state);
  field("status", game.status);
  field("cause", game.cause);
  field("turn", game.turn);
  field("depth", game.depth);
  field("hero", game.hero);
  field("level", game.level);
  field("memory", game.memory);
  field("lore", game.identities);
  field("question", game.question);
  field.unless_default("terms", game.terms);
  field.unless_default("counters", game.counters);
  field.unless_default("lastId", game.last_id);
  field.unless_default("checkpoint", game.checkpoint);
  field.unless_default("visits", game.visits);
}

namespace {

struct ContentTables {
  const Ruleset& rules;

  void find(std::string_view id, const MonsterKind*& kind) const {
    kind = find_monster_kind(rules, id);
  }
  void find(std::string_view id, const ItemKind*& kind) const { kind = find_item_kind(rules, id); }
  void find(std::string_view id, const TrapKind*& kind) const {
    kind = row_with_id(rules.content.traps, id);
  }
};

}  // namespace

std::string snapshot_of(const Game& game) { return to_json(game); }

void fields(FieldWriter& field, const Snapshot& snapshot) {
  field.unless_default("packed", field.packing([&] { fields(field, snapshot.game); }));
}

bool has_packed_lists(const Json& snapshot) { return snapshot.member("packed").has_value(); }

std::string hash_of(const Game& game) {
  return hex_of(hash_of(ruleset_name(game.rules->info) + snapshot_of(game)));
}

bool is_of_an_adventure(const Json& snapshot) { return snapshot.member("checkpoint").has_value(); }

Result<Game> game_from_snapshot(const Json& snapshot, const Ruleset& rules) {
  Result<Game> game = from_json<Game>(snapshot, ContentTables{rules});
  if (!game) return game;
  game->rules = &rules;
  if (std::optional<Error> fault = broken_invariant(*game)) return failure(*std::move(fault));
  look_around(*game);
  return game;
}

}  // namespace rl
