#include <algorithm>
#include <array>
#include <functional>
#include <string_view>

#include "modes/heist/floors/floors.hpp"
#include "modes/heist/floors/stages.hpp"
#include "modes/heist/kinds.hpp"

namespace rl::heist::building {
namespace {

constexpr std::string_view kPrizes[kFloors] = {"days_takings", "guilds_seal", "golden_scales"};
constexpr int kGoldLyingAbout[kFloors] = {85, 110, 130};
constexpr std::array<std::string_view, 6> kToolsToFind = {
    "smoke_pot", "flask_of_oil", "wind_up_mouse", "wedge", "cut_of_meat", "poppy_dart"};
constexpr int kNotWorthLeaving = 10;
constexpr int kLeastInPocket = 5;
constexpr int kMostInPocket = 15;

// How much there is to fear in reaching for the room's loot.
int danger_in(const Level& level, const Room& room) {
  int danger = 0;
  for (const Monster& monster : level.monsters) {
    const auto is_here = [&](Pos cell) { return room.floor.contains(cell); };
    if (!monster.route.empty()) {
      danger += std::ranges::any_of(monster.route, is_here) ? 1 : 0;
    } else if (is_here(monster.pos)) {
      danger += monster.side == Side::Dungeon ? 4 : monster.max_hp;
    }
  }
  return danger;
}

// Those with the mark, the most dangerous first.
std::vector<const Room*> by_danger(const House& house, Mark mark, Rng& rng) {
  std::vector<const Room*> rooms;
  for (const Room& room : house.rooms) {
    if (room.find(mark) && monster_at(house.level, room.at(mark)) == nullptr)
      rooms.push_back(&room);
  }
  rng.shuffle(rooms);
  std::ranges::stable_sort(rooms, std::greater(),
                           [&](const Room* room) { return danger_in(house.level, *room); });
  return rooms;
}

void put(Level& level, Pos cell, const Lot& lot, Rng& rng) {
  level.items.push_back({item_of(lot, rng), cell});
}

// Each place has the best piece that is no more than a third of what is left, or else some coins.
void leave_valuables(House& house, const Ruleset& rules, Rng& rng) {
  int left = kGoldLyingAbout[house.depth - 1];
  for (const Room* room : by_danger(house, Mark::Loot, rng)) {
    if (left <= kNotWorthLeaving || danger_in(house.level, *room) == 0) return;
    Lot lot{find_item_kind(rules, "gold"), rng.between(5, 9)};
    for (const std::string_view id : {"silver_spoon", "candlestick", "purse_of_tolls"}) {
      const ItemKind* kind = &thing_kind(rules, id);
      if (3 * gold_in({kind}) <= left) lot = {kind};
    }
    left -= gold_in({lot.kind, lot.count});
    put(house.level, room->at(Mark::Loot), lot, rng);
  }
}

// These are what make the quiet rooms worth a visit.
void leave_supplies(House& house, const Ruleset& rules, Rng& rng) {
  auto tools = kToolsToFind;
  rng.shuffle(tools);
  std::vector<std::string_view> supplies = {tools[0], "heel_of_bread"};
  if (rng.percent(60)) supplies.push_back(tools[1]);
  std::vector<const Room*> rooms = by_danger(house, Mark::Tool, rng);
  for (const std::string_view id : supplies) {
    put(house.level, rooms.back()->at(Mark::Tool), {&thing_kind(rules, id)}, rng);
    rooms.pop_back();
  }
}

}  // namespace

void leave_loot(House& house, const Ruleset& rules, Rng& rng) {
  put(house.level, house.strongroom->at(Mark::Prize),
      {&thing_kind(rules, kPrizes[house.depth - 1])}, rng);
  leave_valuables(house, rules, rng);
  leave_supplies(house, rules, rng);
  for (Monster& monster : house.level.monsters) {
    if (has(monster, Trait::Greedy) && monster.gold == 0 && !rng.one_in(5))
      monster.gold = rng.between(kLeastInPocket, kMostInPocket);
  }
}

}  // namespace rl::heist::building
