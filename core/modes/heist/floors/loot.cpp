#include <algorithm>
#include <functional>
#include <string_view>

#include "modes/heist/floors/stages.hpp"
#include "modes/heist/kinds.hpp"

namespace rl::heist::building {
namespace {

struct Hoard {
  int chalices = 0;
  int purses = 0;
  int candlesticks = 0;
};

// What the coffers hold, by depth: from 130 gold to 255.
constexpr Hoard kHoards[] = {{0, 2, 3}, {0, 3, 2}, {1, 2, 2}, {1, 2, 3}, {1, 3, 2},
                             {2, 2, 2}, {2, 3, 1}, {3, 2, 1}, {3, 3, 0}};
constexpr int kSpoonsLyingAbout = 2;
constexpr int kLikingForOwnTools = 4;
constexpr int kCoffersApart = 6;

void put(House& house, Pos cell, std::string_view id, Rng& rng) {
  house.level.items.push_back({item_of({&thing_kind(house.rules, id)}, rng), cell});
}

// How much there is to fear in reaching for the room's loot.
int danger_in(const House& house, const Room& room) {
  int danger = 0;
  for (const Pos cell : room.floor) {
    if (house.trodden[cell]) danger = 1;
  }
  for (const Monster& monster : house.level.monsters) {
    if (monster.route.empty() && room.floor.contains(monster.pos))
      danger += monster.side == Side::Dungeon ? 4 : monster.max_hp;
  }
  return danger;
}

// All but the entry and the strongroom, the most dangerous first.
std::vector<const Room*> by_danger(const House& house, Rng& rng) {
  std::vector<std::pair<int, const Room*>> ranked;
  for (const Room& room : house.rooms) {
    if (&room != house.entry && &room != house.strongroom)
      ranked.emplace_back(danger_in(house, room), &room);
  }
  rng.shuffle(ranked);
  std::ranges::stable_sort(ranked, std::greater(), &std::pair<int, const Room*>::first);
  std::vector<const Room*> rooms;
  for (const auto& [danger, room] : ranked) rooms.push_back(room);
  return rooms;
}

bool is_vacant(const House& house, Pos cell) {
  return is_ground(house.level.terrain[cell]) && monster_at(house.level, cell) == nullptr &&
         item_at(house.level, cell) == nullptr;
}

class Coffers {
 public:
  Coffers(House& house, Rng& rng) : house_(house), rng_(rng), lit_(lit_cells(house.level)) {}

  // The most dangerous come first. Empty if there are not enough guarded rooms.
  std::vector<Pos> set_down(int count) {
    const std::vector<const Room*> rooms = by_danger(house_, rng_);
    for (const Room* room : rooms) {
      for (const Pos cell : room->all(Mark::Coffer)) set_at(cell);
    }
    const bool has_easy_one = house_.depth == 1 && set_easy_one();
    for (const bool may_share : {false, true}) {
      for (const Room* room : rooms) {
        const auto is_here = [&](Pos cell) { return room->floor.contains(cell); };
        if (std::ssize(cells_) < count && room->cast.empty() && danger_in(house_, *room) > 0 &&
            (may_share || std::ranges::none_of(cells_, is_here)))
          set_in(*room, count);
      }
    }
    if (has_easy_one) std::rotate(cells_.begin(), cells_.begin() + 1, cells_.end());
    if (std::ssize(cells_) != count || has_easy_one != (house_.depth == 1)) cells_.clear();
    return cells_;
  }

 private:
  // In the light, and in the first of the Watch's rooms that has a place for it.
  bool set_easy_one() {
    const Distances steps = steps_over(house_.level.terrain, house_.level.start);
    std::vector<Pos> places;
    for (const Room& room : house_.rooms) {
      if (!room.is_public() || danger_in(house_, room) > 1) continue;
      const std::vector<Pos> more = places_in(room, false);
      places.insert(places.end(), more.begin(), more.end());
    }
    const auto nearest =
        std::ranges::min_element(places, {}, [&](Pos cell) { return steps[cell]; });
    if (nearest == places.end() || steps[*nearest] > kLeastStepsToStairs / 2) return false;
    set_at(*nearest);
    return true;
  }

  // Those that its set piece offers, or else any. None is on anyone's round.
  std::vector<Pos> places_in(const Room& room, bool is_dark) const {
    const auto is_unfit = [&](Pos cell) {
      return lit_[cell] == is_dark || house_.trodden[cell] || !is_vacant(house_, cell) ||
             std::ranges::any_of(cells_, [&](Pos other) {
               return room.floor.contains(other) && distance(cell, other) < kCoffersApart;
             });
    };
    std::vector<Pos> places = room.all(Mark::Loot);
    std::erase_if(places, is_unfit);
    if (!places.empty()) return places;
    places = nooks_in(house_, room);
    std::erase_if(places, is_unfit);
    return places;
  }

  // In the dark or in the light, whichever has fewer, and leaving room for two of the other. A
  // house of many dens may have only one that is lit.
  void set_in(const Room& room, int count) {
    const int lit = static_cast<int>(cells_.size()) - dark_;
    const int least_lit = house_.design.dens > 2 ? 1 : 2;
    for (const bool is_dark : {dark_ <= lit, dark_ > lit}) {
      if (is_dark ? dark_ >= count - least_lit : lit >= count - 2) continue;
      const std::vector<Pos> places = places_in(room, is_dark);
      if (!places.empty()) return set_at(rng_.pick(places));
    }
  }

  void set_at(Pos cell) {
    house_.level.terrain[cell] = Terrain::Coffer;
    cells_.push_back(cell);
    dark_ += lit_[cell] ? 0 : 1;
  }

  House& house_;
  Rng& rng_;
  Grid<bool> lit_;
  std::vector<Pos> cells_;
  int dark_ = 0;
};

bool fill_coffers(House& house, Rng& rng) {
  const Hoard& hoard = kHoards[house.depth - 1];
  std::vector<std::string_view> contents(hoard.chalices, "chalice");
  contents.insert(contents.end(), hoard.purses, "fat_purse");
  contents.insert(contents.end(), hoard.candlesticks, "candlestick");
  const std::vector<Pos> cells = Coffers(house, rng).set_down(static_cast<int>(contents.size()));
  auto next = contents.begin();
  for (const Pos cell : cells) put(house, cell, *next++, rng);
  return !cells.empty();
}

std::vector<std::string_view> choose_supplies(const House& house, Rng& rng) {
  std::vector<std::string_view> supplies;
  for (int tools = rng.percent(60) ? 2 : 1; tools > 0; --tools) {
    const ItemKind* tool = rng.pick_weighted(house.rules.own_items, [&](const ItemKind& kind) {
      if (kind.category != Category::Tool || kind.id == "body" ||
          std::ranges::count(supplies, kind.id) > 0)
        return 0;
      return house.design.tools.contains(kind.id) ? kLikingForOwnTools : 1;
    });
    supplies.push_back(tool->id);
  }
  if (rng.one_in(2)) supplies.emplace_back("heel_of_bread");
  supplies.insert(supplies.end(), kSpoonsLyingAbout, "silver_spoon");
  return supplies;
}

// These are what make the quiet rooms worth a visit.
void leave_supplies(House& house, Rng& rng) {
  std::vector<const Room*> rooms = by_danger(house, rng);
  for (const std::string_view id : choose_supplies(house, rng)) {
    std::vector<Pos> places;
    while (places.empty() && !rooms.empty()) {
      places = rooms.back()->all(Mark::Tool);
      if (places.empty()) places = nooks_in(house, *rooms.back());
      std::erase_if(places, [&](Pos cell) { return !is_vacant(house, cell); });
      rooms.pop_back();
    }
    if (!places.empty()) put(house, rng.pick(places), id, rng);
  }
}

int pocket_of(const Monster& monster, Rng& rng) {
  if (monster.kind->id == "jackdaw") return rng.between(20, 40);
  if (monster.kind->id == "sergeant") return rng.between(25, 35);
  return has(monster, Trait::Greedy) && !rng.one_in(5) ? rng.between(5, 15) : 0;
}

}  // namespace

bool leave_loot(House& house, Rng& rng) {
  put(house, house.strongroom->at(Mark::Prize), house.storey().prize, rng);
  if (!fill_coffers(house, rng)) return false;
  leave_supplies(house, rng);
  for (Monster& monster : house.level.monsters) {
    if (monster.gold == 0) monster.gold = pocket_of(monster, rng);
  }
  return true;
}

}  // namespace rl::heist::building
