#include "content/level_file/reach/supplies.hpp"

#include <algorithm>

namespace rl::level_file::reach {
namespace {

constexpr int kEndless = 1'000'000'000;  // More than any file can ask for.

}  // namespace

Supplies::Supplies(const Outline& outline) : outline_(outline) {
  for (const LevelOutline& level : outline.levels) add_level(level);
  add_deeds();
  add_mode();
}

void Supplies::add(const Lot& lot, Source source, std::int64_t times) {
  source.each = greatest_count(lot);
  source.in_all = std::min<std::int64_t>(source.each * times, kEndless);
  sources_[lot.kind].push_back(source);
}

void Supplies::add_level(const LevelOutline& level) {
  if (level.chapter->pack) {
    for (const Lot& lot : *level.chapter->pack) add(lot, {level.depth}, 1);
  }
  for (const auto& [symbol, cells] : level.cells) {
    const Tile& tile = level.tile(symbol);
    if (tile.item != nullptr)
      add({tile.item, tile.count}, {level.depth, symbol}, std::ssize(cells));
    for (const Lot& lot : belongings_on(tile))
      add(lot, {level.depth, symbol, true}, std::ssize(cells));
  }
}

void Supplies::add_deeds() {
  outline_.for_each<deed::Give>([&](const deed::Give& give, const Script& script) {
    add(give.lot, {script.depth}, script.repeats ? kEndless : 1);
  });
  outline_.for_each<deed::Spawn>([&](const deed::Spawn& spawn, const Script& script) {
    if (spawn.lot.kind != nullptr) add(spawn.lot, {script.depth}, kEndless);
    if (spawn.monster == nullptr) return;
    for (const Lot& lot : spawn.monster->carries) add(lot, {script.depth}, kEndless);
  });
  outline_.for_each<deed::SetFlag>([&](const deed::SetFlag& set, const Script& script) {
    if (set.adds) {
      int& counted = counted_[set.flag];
      counted = script.repeats ? kEndless : std::min(kEndless, counted + set.value);
    } else {
      highest_set_[set.flag] = std::max(highest_set_[set.flag], std::min(set.value, kEndless));
    }
  });
}

void Supplies::add_mode() {
  const Adventure& adventure = outline_.adventure;
  const Ruleset& rules = adventure.rules;
  if (!outline_.level(1).chapter->pack) {
    Game game{.rules = &rules};
    rules.outfit_hero(game);
    for (const Item& item : game.hero.pack) kit_.push_back(item.kind);
  }
  for (const ItemKind& item : rules.own_items) spoils_.push_back(&item);
  if (!spoils_.empty()) spoils_.push_back(find_item_kind(rules, "gold"));
  for (const auto* items : {&kit_, &spoils_}) {
    for (const ItemKind* item : *items) add({item}, {}, kEndless);
  }

  for (const ItemKind& item :
       std::span(adventure.items).subspan(adventure.mode->content.items.size())) {
    if (item.weight == 0) unrolled_.insert(&item);
  }
  for (const MonsterKind& monster : adventure.monsters) {
    if (monster.first_depth == 0) continue;
    for (const Lot& lot : monster.carries) unrolled_.erase(lot.kind);
  }
}

bool Supplies::may_be_rolled(const ItemKind& item) const { return !unrolled_.contains(&item); }

std::vector<Source> Supplies::sources_of(const ItemKind& item, int stage) const {
  const auto found = sources_.find(&item);
  std::vector<Source> sources = found != sources_.end() ? found->second : std::vector<Source>();
  std::erase_if(sources, [&](const Source& source) {
    return source.depth > 0 && outline_.level(source.depth).stage > stage;
  });
  return sources;
}

int Supplies::highest(std::string_view flag) const {
  const auto in = [&](const std::map<std::string_view, int>& numbers) {
    return numbers.contains(flag) ? numbers.at(flag) : 0;
  };
  return in(highest_set_) + in(counted_);
}

std::int64_t total_of(const std::vector<Source>& sources) {
  std::int64_t total = 0;
  for (const Source& source : sources) total += source.in_all;
  return total;
}

}  // namespace rl::level_file::reach
