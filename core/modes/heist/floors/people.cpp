#include <algorithm>
#include <bit>
#include <string_view>

#include "modes/heist/floors/cover.hpp"
#include "modes/heist/floors/postings.hpp"
#include "modes/heist/floors/stages.hpp"
#include "modes/heist/kinds.hpp"
#include "modes/heist/watching.hpp"

namespace rl::heist::building {
namespace {

constexpr int kEarshotOfRoost = 3;
constexpr int kWatchersOfTheFlame = 3;

int places_needed(int depth) { return depth > kFloorsPerHouse ? 3 : 2; }

// Finds each of the roster a place that suits its role.
class Household {
 public:
  Household(House& house, Rng& rng)
      : house_(house),
        level_(house.level),
        rng_(rng),
        postings_(house, rng),
        direct_way_(shortest_way(with_gate_open(house), level_.start, level_.exit)) {}

  bool move_in() {
    for (const Hire& hire : house_.roster) {
      if (!take_on(monster_kind(house_.rules, hire.kind), hire.role)) return false;
    }
    const Cover& cover = postings_.cover();
    const int needed = places_needed(house_.depth);
    return guarded_places_on(safest_way(house_, cover), cover) >= needed &&
           guarded_places_on(direct_way_, cover) >= needed &&
           (!house_.is_last() || watchers_of_way_out() >= kWatchersOfTheFlame) && hand_out_key();
  }

 private:
  bool take_on(const MonsterKind& kind, Role role) {
    switch (role) {
      case Role::Scene: return set_scene(kind);
      case Role::Pool: return stock_pool(kind);
      case Role::Den: return put_in_den(kind);
      case Role::Stairs: return keep(kind, *house_.way_out);
      case Role::Prize: return guard_prize(kind);
      case Role::Guard: return guard_way(kind) || guard_a_room(kind);
      case Role::Vault: return postings_.post(kind, house_.strongroom->at(Mark::Post));
      case Role::Bed: return put_to_bed(kind);
      case Role::Roost: return roost(kind);
    }
    return false;
  }

  bool set_scene(const MonsterKind& kind) {
    for (const Room& room : house_.rooms) {
      if (room.cast != kind.id || people_in(room) > 0) continue;
      for (const Pos cell : room.all(Mark::Waker)) postings_.add(kind, cell);
      if (kind.traits.contains(Trait::Aggressive) && room.find(Mark::Waker))
        postings_.add_cover(room.floor);
      for (const Pos cell : room.all(Mark::Sleeper)) postings_.add_asleep(kind, cell);
      return true;
    }
    return false;
  }

  bool stock_pool(const MonsterKind& kind) {
    const std::vector<Pos> pools = free_marks(Mark::Pool, [](const Room&, Pos) { return true; });
    if (pools.empty()) return false;
    postings_.add_to_pool(kind, rng_.pick(pools));
    return true;
  }

  // The emptiest, and of those the first, so that the one by the prize is never empty.
  bool put_in_den(const MonsterKind& kind) {
    const Room& den = **std::ranges::min_element(house_.dens, {},
                                                 [&](const Room* one) { return people_in(*one); });
    std::vector<Pos> lairs = nooks_in(house_, den);
    rng_.shuffle(lairs);
    lairs.insert(lairs.begin(), den.at(Mark::Lair));
    const auto lair = std::ranges::find_if(
        lairs, [&](Pos one) { return !postings_.is_lit(one) && postings_.is_free(one); });
    if (lair == lairs.end()) return false;
    postings_.add(kind, *lair);
    if (kind.traits.contains(Trait::Aggressive)) postings_.add_cover(den.floor);
    return true;
  }

  bool keep(const MonsterKind& kind, const Room& room) {
    if (kind.duty == Duty::Guard)
      return room.find(Mark::Post) && postings_.post(kind, room.at(Mark::Post));
    return postings_.send_round(kind, {room.at(Mark::FirstStop), room.at(Mark::SecondStop)});
  }

  bool guard_prize(const MonsterKind& kind) {
    const Pos grille = house_.peephole.before();
    const Route look = {grille + opposite(house_.peephole.onward), grille};
    return postings_.is_lit(house_.strongroom->at(Mark::Prize)) &&
           patrol(kind, *house_.anteroom, look);
  }

  // After the first floor, one more place than is needed is tried for.
  bool guard_way(const MonsterKind& kind) {
    if (is_way_hard_) return false;
    const Cover& cover = postings_.cover();
    std::vector<Pos> way = safest_way(house_, cover);
    if (guarded_places_on(direct_way_, cover) < guarded_places_on(way, cover)) way = direct_way_;
    is_way_hard_ =
        guarded_places_on(way, cover) >= places_needed(house_.depth) + (house_.depth > 1 ? 1 : 0);
    if (is_way_hard_) return false;
    std::erase_if(way, [&](Pos cell) { return cover[cell] != 0; });
    if (kind.duty == Duty::Guard) return overlook(kind, way);
    const auto part_in = [&](const Room& room) {
      std::vector<Pos> part = way;
      std::erase_if(part, [&](Pos cell) {
        return !room.floor.contains(cell) || !is_open_ground(level_, cell) ||
               room.is_marked(cell) || level_.terrain[cell] == Terrain::Water;
      });
      return part;
    };
    const Room* room = pick_room([&](const Room& one) { return std::ssize(part_in(one)); });
    if (room == nullptr) return false;
    const std::vector<Pos> part = part_in(*room);
    const Pos stop = part[part.size() / 2];
    if (kind.duty == Duty::Roam) return postings_.let_roam(kind, *room, stop);
    return patrol(kind, *room, {stop, farther_stop(*room, stop)});
  }

  bool overlook(const MonsterKind& kind, const std::vector<Pos>& way) {
    std::vector<std::pair<Pos, int>> choices;
    for (const Pos cell : free_posts()) {
      const std::vector<Pos> seen = postings_.seen_from(kind, cell);
      const auto count = static_cast<int>(
          std::ranges::count_if(seen, [&](Pos one) { return std::ranges::count(way, one) > 0; }));
      choices.emplace_back(cell, count * count * count);
    }
    const auto* choice = rng_.pick_weighted(choices, [](const auto& one) { return one.second; });
    return choice != nullptr && postings_.post(kind, choice->first);
  }

  bool guard_a_room(const MonsterKind& kind) {
    if (kind.duty == Duty::Guard) {
      const std::vector<Pos> posts = free_posts();
      const Pos* cell = rng_.pick_weighted(posts, [&](Pos one) {
        const int line = open_cells_toward(level_, one, most_open_way(level_, one));
        return need_of(*house_.room_at(one)) * std::min(line, kind.sight) * line;
      });
      return cell != nullptr && postings_.post(kind, *cell);
    }
    for (int tries = 0; tries < 3; ++tries) {
      const Room* room = pick_room([](const Room&) { return 1; });
      if (room == nullptr) return false;
      const Route stops = {room->at(Mark::FirstStop), room->at(Mark::SecondStop)};
      if (kind.duty == Duty::Roam ? postings_.let_roam(kind, *room, stops[0])
                                  : patrol(kind, *room, stops))
        return true;
    }
    return false;
  }

  // One of the Gloam sleeps in a dark den, and nobody where a round passes.
  bool put_to_bed(const MonsterKind& kind) {
    const std::vector<Pos> beds = free_marks(Mark::Bed, [&](const Room& room, Pos bed) {
      return kind.side == Side::Rival ? room.purpose == Purpose::Den && !postings_.is_lit(bed)
                                      : room.is_public() && !house_.trodden[bed];
    });
    const Pos* bed =
        rng_.pick_weighted(beds, [&](Pos one) { return need_of(*house_.room_at(one)); });
    if (bed != nullptr) postings_.add_asleep(kind, *bed);
    return bed != nullptr;
  }

  bool roost(const MonsterKind& kind) {
    std::vector<Pos> perches;
    for (const Room& room : house_.rooms) {
      if (!room.is_public()) continue;
      for (const Pos nook : nooks_in(house_, room)) {
        int nearest = kFloorSize.width;
        for (const Pos cell : direct_way_) {
          if (room.floor.contains(cell)) nearest = std::min(nearest, distance(cell, nook));
        }
        if (nearest > 1 && nearest <= kEarshotOfRoost) perches.push_back(nook);
      }
    }
    if (!perches.empty()) postings_.add(kind, rng_.pick(perches));
    return !perches.empty();
  }

  bool hand_out_key() {
    const auto clerk =
        std::ranges::find(level_.monsters, &monster_kind(house_.rules, "clerk"), &Monster::kind);
    if (clerk == level_.monsters.end()) return false;
    give_to(*clerk, {&thing_kind(house_.rules, "iron_key")}, rng_);
    return true;
  }

  int watchers_of_way_out() const {
    std::uint32_t met = 0;
    for (const Pos cell :
         shortest_way(with_locks_open(house_), house_.strongroom->at(Mark::Prize), level_.exit))
      met |= postings_.cover()[cell];
    int watchers = 0;
    for (; met != 0; met &= met - 1)
      watchers += level_.monsters[std::countr_zero(met)].side == Side::Dungeon ? 1 : 0;
    return watchers;
  }

  // One of the Watch's rooms, and for choice one that nobody has yet. Null if none has any weight.
  template <class Weigh>
  const Room* pick_room(Weigh weight_of) {
    std::vector<std::pair<const Room*, int>> choices;
    for (const Room& room : house_.rooms) {
      if (room.is_public() && &room != house_.way_out)
        choices.emplace_back(&room, static_cast<int>(weight_of(room)) * need_of(room));
    }
    const auto* choice = rng_.pick_weighted(choices, [](const auto& one) { return one.second; });
    return choice == nullptr ? nullptr : choice->first;
  }

  int people_in(const Room& room) const {
    const auto is_in = [&](Pos cell) { return room.floor.contains(cell); };
    return static_cast<int>(std::ranges::count_if(level_.monsters, [&](const Monster& monster) {
      return is_in(monster.pos) || std::ranges::any_of(monster.route, is_in);
    }));
  }

  // A hall has room for one more.
  int need_of(const Room& room) const {
    constexpr int kNeeds[] = {200, 10, 1};
    return kNeeds[std::clamp(people_in(room) - (room.purpose == Purpose::Hall ? 1 : 0), 0, 2)];
  }

  template <class Suits>
  std::vector<Pos> free_marks(Mark mark, Suits suits) const {
    std::vector<Pos> cells;
    for (const Room& room : house_.rooms) {
      for (const Pos cell : room.all(mark)) {
        if (postings_.is_free(cell) && suits(room, cell)) cells.push_back(cell);
      }
    }
    return cells;
  }

  std::vector<Pos> free_posts() const {
    return free_marks(Mark::Post, [](const Room& room, Pos) { return room.is_public(); });
  }

  static Pos farther_stop(const Room& room, Pos from) {
    const Pos first = room.at(Mark::FirstStop);
    const Pos second = room.at(Mark::SecondStop);
    return distance(first, from) >= distance(second, from) ? first : second;
  }

  // The round takes in a room next door if it can.
  bool patrol(const MonsterKind& kind, const Room& home, const Route& stops) {
    const Room* other =
        pick_room([&](const Room& one) { return std::ranges::count(home.next_door, &one); });
    for (const Room* room : {other, &home}) {
      if (room == nullptr) continue;
      for (const Mark mark : {Mark::FirstStop, Mark::SecondStop}) {
        Route route = stops;
        if (std::ranges::count(route, room->at(mark)) == 0) route.push_back(room->at(mark));
        if (postings_.send_round(kind, route)) return true;
      }
    }
    return false;
  }

  House& house_;
  Level& level_;
  Rng& rng_;
  Postings postings_;
  std::vector<Pos> direct_way_;
  bool is_way_hard_ = false;
};

}  // namespace

bool move_people_in(House& house, Rng& rng) { return Household(house, rng).move_in(); }

}  // namespace rl::heist::building
