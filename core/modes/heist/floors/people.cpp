#include <algorithm>
#include <bit>
#include <string_view>

#include "engine/world/paths.hpp"
#include "modes/heist/floors/cover.hpp"
#include "modes/heist/floors/stages.hpp"
#include "modes/heist/kinds.hpp"
#include "modes/heist/watching.hpp"

namespace rl::heist::building {
namespace {

constexpr int kLongestRound = 44;
constexpr int kLongestLeg = kLongestRound / 2;
constexpr int kReachOfRound = 2;
constexpr int kReachOfPost = 7;
constexpr int kEarshotOfRoost = 3;
constexpr int kWatchersOfTheFlame = 3;

using Route = std::vector<Pos>;

int places_needed(int depth) { return depth > kFloorsPerHouse ? 3 : 2; }

class Household {
 public:
  Household(House& house, Rng& rng)
      : house_(house),
        level_(house.level),
        rng_(rng),
        lit_(lit_cells(level_)),
        exits_(exits_over(level_.terrain, kWalking.barred_by(Terrain::Curtain))),
        direct_way_(shortest_way(with_gate_open(house), level_.start, level_.exit)) {}

  bool move_in() {
    for (const Hire& hire : house_.roster) {
      if (!take_on(monster_kind(house_.rules, hire.kind), hire.role)) return false;
    }
    const int needed = places_needed(house_.depth);
    return guarded_places_on(safest_way(house_, cover_), cover_) >= needed &&
           guarded_places_on(direct_way_, cover_) >= needed &&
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
      case Role::Vault: return post(kind, house_.strongroom->at(Mark::Post));
      case Role::Bed: return put_to_bed(kind);
      case Role::Roost: return roost(kind);
    }
    return false;
  }

  bool set_scene(const MonsterKind& kind) {
    for (const Room& room : house_.rooms) {
      if (room.cast != kind.id || people_in(room) > 0) continue;
      for (const Pos cell : room.all(Mark::Waker)) add(kind, cell);
      if (kind.traits.contains(Trait::Aggressive) && room.find(Mark::Waker)) cover(room.floor);
      for (const Pos cell : room.all(Mark::Sleeper)) add_asleep(kind, cell);
      return true;
    }
    return false;
  }

  bool stock_pool(const MonsterKind& kind) {
    const std::vector<Pos> pools = free_marks(Mark::Pool, [](const Room&, Pos) { return true; });
    if (pools.empty()) return false;
    const Pos pool = add(kind, rng_.pick(pools)).pos;
    const Distances water = flood(kFloorSize, pool, [&](Pos from, Dir dir) {
      return level_.terrain[from + dir] == Terrain::Water;
    });
    for (const Pos cell : house_.room_at(pool)->floor)
      infested_[cell] = infested_[cell] || water[cell] != kUnreached;
    return true;
  }

  // The emptiest, and of those the first, so that the one by the prize is never empty.
  bool put_in_den(const MonsterKind& kind) {
    const Room& den = **std::ranges::min_element(house_.dens, {},
                                                 [&](const Room* one) { return people_in(*one); });
    std::vector<Pos> lairs = nooks_in(house_, den);
    rng_.shuffle(lairs);
    lairs.insert(lairs.begin(), den.at(Mark::Lair));
    const auto lair =
        std::ranges::find_if(lairs, [&](Pos one) { return !lit_[one] && is_free(one); });
    if (lair == lairs.end()) return false;
    add(kind, *lair);
    if (kind.traits.contains(Trait::Aggressive)) cover(den.floor);
    return true;
  }

  bool keep(const MonsterKind& kind, const Room& room) {
    if (kind.duty == Duty::Guard) return room.find(Mark::Post) && post(kind, room.at(Mark::Post));
    return send_round(kind, {room.at(Mark::FirstStop), room.at(Mark::SecondStop)});
  }

  bool guard_prize(const MonsterKind& kind) {
    const Pos grille = house_.peephole.before();
    const Route look = {grille + opposite(house_.peephole.onward), grille};
    return lit_[house_.strongroom->at(Mark::Prize)] && patrol(kind, *house_.anteroom, look);
  }

  // After the first floor, one more place than is needed is tried for.
  bool guard_way(const MonsterKind& kind) {
    if (is_way_hard_) return false;
    std::vector<Pos> way = safest_way(house_, cover_);
    if (guarded_places_on(direct_way_, cover_) < guarded_places_on(way, cover_)) way = direct_way_;
    is_way_hard_ =
        guarded_places_on(way, cover_) >= places_needed(house_.depth) + (house_.depth > 1 ? 1 : 0);
    if (is_way_hard_) return false;
    std::erase_if(way, [&](Pos cell) { return cover_[cell] != 0; });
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
    if (kind.duty == Duty::Roam) return let_roam(kind, *room, stop);
    return patrol(kind, *room, {stop, farther_stop(*room, stop)});
  }

  bool overlook(const MonsterKind& kind, const std::vector<Pos>& way) {
    std::vector<std::pair<Pos, int>> choices;
    for (const Pos cell : free_posts()) {
      const std::vector<Pos> seen = seen_from(kind, cell);
      const auto count = static_cast<int>(
          std::ranges::count_if(seen, [&](Pos one) { return std::ranges::count(way, one) > 0; }));
      choices.emplace_back(cell, count * count * count);
    }
    const auto* choice = rng_.pick_weighted(choices, [](const auto& one) { return one.second; });
    return choice != nullptr && post(kind, choice->first);
  }

  bool guard_a_room(const MonsterKind& kind) {
    if (kind.duty == Duty::Guard) {
      const std::vector<Pos> posts = free_posts();
      const Pos* cell = rng_.pick_weighted(posts, [&](Pos one) {
        const int line = open_cells_toward(level_, one, most_open_way(level_, one));
        return need_of(*house_.room_at(one)) * std::min(line, kind.sight) * line;
      });
      return cell != nullptr && post(kind, *cell);
    }
    for (int tries = 0; tries < 3; ++tries) {
      const Room* room = pick_room([](const Room&) { return 1; });
      if (room == nullptr) return false;
      const Route stops = {room->at(Mark::FirstStop), room->at(Mark::SecondStop)};
      if (kind.duty == Duty::Roam ? let_roam(kind, *room, stops[0]) : patrol(kind, *room, stops))
        return true;
    }
    return false;
  }

  // One of the Gloam sleeps in a dark den, and nobody where a round passes.
  bool put_to_bed(const MonsterKind& kind) {
    const std::vector<Pos> beds = free_marks(Mark::Bed, [&](const Room& room, Pos bed) {
      return kind.side == Side::Rival ? room.purpose == Purpose::Den && !lit_[bed]
                                      : room.is_public() && !house_.trodden[bed];
    });
    const Pos* bed =
        rng_.pick_weighted(beds, [&](Pos one) { return need_of(*house_.room_at(one)); });
    if (bed != nullptr) add_asleep(kind, *bed);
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
    if (!perches.empty()) add(kind, rng_.pick(perches));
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
      met |= cover_[cell];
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

  bool is_free(Pos cell) const { return monster_at(level_, cell) == nullptr; }

  template <class Suits>
  std::vector<Pos> free_marks(Mark mark, Suits suits) const {
    std::vector<Pos> cells;
    for (const Room& room : house_.rooms) {
      for (const Pos cell : room.all(mark)) {
        if (is_free(cell) && suits(room, cell)) cells.push_back(cell);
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

  std::vector<Pos> seen_from(const MonsterKind& kind, Pos eye) const {
    const int reach = std::min(kind.sight, kReachOfPost);
    const int in_dark = kind.id == "lensman" ? reach : kind.dark_sight;
    const Grid<bool> in_line = in_line_from(level_, eye, reach);
    std::vector<Pos> cells;
    for (const Pos cell : square_around(eye, reach).overlap(inside_of(level_))) {
      if (in_line[cell] && (lit_[cell] || within_circle(eye, cell, in_dark))) cells.push_back(cell);
    }
    return cells;
  }

  // As the ground of whoever was added last.
  template <class Cells>
  void cover(const Cells& cells) {
    const std::uint32_t bit = 1U << (level_.monsters.size() - 1);
    for (const Pos cell : cells) cover_[cell] |= bit;
  }

  Monster& add(const MonsterKind& kind, Pos cell) {
    Monster& monster = level_.monsters.emplace_back(make_monster(kind, cell, rng_));
    monster.heading = most_open_way(level_, cell);
    return monster;
  }

  // Woken, one who has no round keeps watch where he lay.
  void add_asleep(const MonsterKind& kind, Pos cell) {
    Monster& sleeper = add(kind, cell);
    sleeper.afflictions.push_back({Condition::Asleep, kForGood});
    if (sleeper.duty == Duty::Patrol) sleeper.duty = Duty::Guard;
  }

  bool post(const MonsterKind& kind, Pos cell) {
    if (!is_free(cell)) return false;
    add(kind, cell);
    cover(seen_from(kind, cell));
    return true;
  }

  bool let_roam(const MonsterKind& kind, const Room& room, Pos cell) {
    // It would wander in among the eels.
    if (!is_free(cell) || room.find(Mark::Pool)) return false;
    add(kind, cell);
    cover(square_around(cell, kReachOfRound + 1).overlap(room.floor));
    return true;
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
        if (send_round(kind, route)) return true;
      }
    }
    return false;
  }

  bool send_round(const MonsterKind& kind, Route route) {
    std::rotate(route.begin(), route.begin() + rng_.below(static_cast<int>(route.size())),
                route.end());
    const std::vector<Pos> beat = beat_of(route);
    const auto is_barred = [&](Pos cell) {
      const Room* room = house_.room_at(cell);
      if (infested_[cell] || (kind.side == Side::Rival && lit_[cell])) return true;
      return room != nullptr && !room->is_public() && !kind.traits.contains(Trait::Warden);
    };
    if (beat.empty() || !is_free(route.back()) || std::ranges::any_of(beat, is_barred))
      return false;
    Monster& walker = add(kind, route.back());
    walker.duty = Duty::Patrol;
    face(walker, route.front());
    walker.route = std::move(route);
    for (const Pos cell : beat) {
      house_.trodden[cell] = true;
      if (const Room* room = house_.room_at(cell))
        cover(square_around(cell, kReachOfRound).overlap(room->floor));
    }
    return true;
  }

  // Every cell that is walked from stop to stop. Empty if the round is too long.
  std::vector<Pos> beat_of(const Route& route) const {
    std::vector<Pos> beat;
    Pos from = route.back();
    for (const Pos stop : route) {
      const Distances steps = distances_over(exits_, stop, {.limit = kLongestLeg});
      if (steps[from] == kUnreached) return {};
      const std::vector<Pos> leg = way_back(level_.terrain, steps, from, stop);
      beat.insert(beat.end(), leg.begin() + 1, leg.end());
      if (std::ssize(beat) > kLongestRound) return {};
      from = stop;
    }
    return beat;
  }

  House& house_;
  Level& level_;
  Rng& rng_;
  Grid<bool> lit_;
  Exits exits_;
  std::vector<Pos> direct_way_;
  Cover cover_{kFloorSize, 0};
  Grid<bool> infested_{kFloorSize, false};  // With eels.
  bool is_way_hard_ = false;
};

}  // namespace

bool move_people_in(House& house, Rng& rng) { return Household(house, rng).move_in(); }

}  // namespace rl::heist::building
