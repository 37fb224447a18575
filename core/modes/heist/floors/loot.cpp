#include <algorithm>
#include <array>
#include <functional>
#include <string_view>

#include "modes/heist/floors/floors.hpp"
#include "modes/heist/floors/stages.hpp"
#include "modes/heist/kinds.hpp"

namespace rl::heist::building {
namespace {

constexpr std::string_view kPrizes[kFloorsPerHouse] = {"days_takings", "guilds_seal",
                                                       "golden_scales"};
// The best first, as it goes where there is most to fear.
constexpr ShortList<std::string_view, 5> kInCoffers[kFloorsPerHouse] = {
    {"fat_purse", "fat_purse", "candlestick", "candlestick"},
    {"fat_purse", "fat_purse", "fat_purse", "candlestick", "candlestick"},
    {"fat_purse", "fat_purse", "fat_purse", "fat_purse", "candlestick"}};
constexpr int kSpoonsLyingAbout = 2;
constexpr std::array<std::string_view, 6> kToolsToFind = {
    "smoke_pot", "flask_of_oil", "wind_up_mouse", "wedge", "cut_of_meat", "poppy_dart"};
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

// False if there are not enough guarded rooms for the coffers. None stands on anyone's round.
bool leave_valuables(House& house, const Ruleset& rules, Rng& rng) {
  const auto& contents = kInCoffers[house.depth - 1];
  const auto* next = contents.begin();
  int spoons = kSpoonsLyingAbout;
  for (const Room* room : by_danger(house, Mark::Loot, rng)) {
    const Pos cell = room->at(Mark::Loot);
    if (next != contents.end() && !house.trodden[cell] && danger_in(house.level, *room) > 0) {
      house.level.terrain[cell] = Terrain::Coffer;
      put(house.level, cell, {&thing_kind(rules, *next++)}, rng);
    } else if (spoons-- > 0) {
      put(house.level, cell, {&thing_kind(rules, "silver_spoon")}, rng);
    }
  }
  return next == contents.end();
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

bool leave_loot(House& house, const Ruleset& rules, Rng& rng) {
  put(house.level, house.strongroom->at(Mark::Prize),
      {&thing_kind(rules, kPrizes[house.depth - 1])}, rng);
  if (!leave_valuables(house, rules, rng)) return false;
  leave_supplies(house, rules, rng);
  for (Monster& monster : house.level.monsters) {
    if (has(monster, Trait::Greedy) && monster.gold == 0 && !rng.one_in(5))
      monster.gold = rng.between(kLeastInPocket, kMostInPocket);
  }
  return true;
}

}  // namespace rl::heist::building
