#include "content/level_file/vocabulary.hpp"

#include <fmt/format.h>

#include "content/level_file/nouns.hpp"
#include "content/level_file/terms.hpp"
#include "content/level_file/words.hpp"

namespace rl::level_file {
namespace {

const Tile* found_in(const std::map<std::string, Tile>& meanings, const std::string& gist) {
  const auto found = meanings.find(gist);
  return found == meanings.end() ? nullptr : &found->second;
}

}  // namespace

Vocabulary::Vocabulary(const Ruleset& rules) {
  add_qualities();
  add_kinds(rules.own_monsters, rules.own_items);
  add_kinds(rules.content.monsters, rules.content.items);
  add("coin", {.item = find_item_kind(rules, "gold")});
  add("food", {.item = find_item_kind(rules, "food.ration")});
  for (const Terrain terrain : all_of<Terrain>()) {
    if (terrain == Terrain::Unknown) continue;
    const Tile meaning{.terrain = terrain, .needs_story = terrain >= Terrain::WardedWall};
    add(kind_of(terrain).name, meaning);
    add(kind_of(terrain).id, meaning);
  }
  add("exit", {.terrain = Terrain::StairsDown});
  for (const TrapKind& kind : rules.content.traps) {
    add(kind.name, {.trap = &kind});
    add(kind.id, {.trap = &kind});
    add(fmt::format("{} trap", kind.id), {.trap = &kind});
  }
}

bool Vocabulary::add_own(std::string_view name, const Tile& meaning) {
  Tile marked = meaning;
  marked.needs_story = true;
  return add_to(own_, name, marked);
}

const Tile* Vocabulary::own(const std::string& gist) const { return found_in(own_, gist); }

const Tile* Vocabulary::built_in(const std::string& gist) const {
  return found_in(built_in_, gist);
}

const Tile* Vocabulary::meaning_of(const std::string& gist) const {
  const Tile* authors = own(gist);
  return authors != nullptr ? authors : built_in(gist);
}

std::vector<std::string_view> Vocabulary::names() const {
  std::vector<std::string_view> all;
  for (const auto& [name, meaning] : names_) all.emplace_back(name);
  return all;
}

// The first to claim a name keeps it.
bool Vocabulary::add_to(Meanings& meanings, std::string_view name, const Tile& meaning) {
  const auto [entry, is_new] = meanings.try_emplace(gist_of(name), meaning);
  if (is_new) names_.emplace_back(name, &entry->second);
  return is_new;
}

void Vocabulary::add_qualities() {
  for (const Mood mood : all_of<Mood>()) add(id_of(mood), {.mood = mood});
  for (const Duty duty : all_of<Duty>())
    add(id_of(duty), {.duty = duty, .needs_story = duty == Duty::Still});
  for (const Side side : all_of<Side>())
    add(kSideNames[index_of(side)], {.side = side, .needs_story = true});
  add("asleep", {.asleep = true, .needs_story = true});
  add("hp", {.hp = 1});
  add("known", {.known = true});
  add("found", {.found = true});
  add("lit", {.lit = true});
  add("dark", {.lit = false});
}

void Vocabulary::add_kinds(std::span<const MonsterKind> monsters, std::span<const ItemKind> items) {
  for (const MonsterKind& kind : monsters) {
    add(kind.name, {.monster = &kind});
    add(kind.id, {.monster = &kind});
  }
  for (const ItemKind& kind : items) {
    const Tile meaning{.item = &kind, .needs_story = kind.category == Category::Key};
    add(noun_of(kind), meaning);
    if (is_secret(kind)) add(fmt::format("{} {}", kind.name, id_of(kind.category)), meaning);
    add(kind.id, meaning);
  }
}

}  // namespace rl::level_file
