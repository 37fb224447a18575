#include <algorithm>
#include <string_view>

#include "modes/heist/floors/floors.hpp"
#include "modes/heist/floors/stages.hpp"
#include "modes/heist/kinds.hpp"
#include "modes/heist/watching.hpp"

namespace rl::heist::building {
namespace {

constexpr int kLongestRound = 44;
constexpr int kSightFromPost = 6;
constexpr int kSightInDark = 2;

using Route = std::vector<Pos>;

class Household {
 public:
  Household(House& house, const Ruleset& rules, Rng& rng)
      : house_(house), level_(house.level), rules_(rules), rng_(rng), lit_(lit_by_lamps(level_)) {
    Grid<Terrain> map = level_.terrain;
    for (const Pos cell : house.way_out->floor) {
      if (map[cell] == Terrain::Gate) map[cell] = Terrain::OpenGate;
    }
    const Distances steps = flood(map.size(), level_.start,
                                  [&](Pos from, Dir dir) { return can_walk(map, from, dir); });
    direct_way_ = way_back(map, steps, level_.exit);
  }

  bool move_in() {
    return guard_way_out() && guard_direct_way() && guard_prize() && add_clerk() &&
           (house_.depth < 2 || add_hound_and_arbalest()) &&
           (house_.depth < 3 || double_the_watch()) && add_sleeper() && add_gloam();
  }

 private:
  bool guard_way_out() {
    const Room& room = *house_.way_out;
    if (house_.depth < kFloorsPerHouse) return overlooks_way(room) && post("porter", room);
    return send_round("tollmaster", {room.at(Mark::FirstStop), room.at(Mark::SecondStop)});
  }

  bool guard_direct_way() {
    const Room* room = pick_room([&](const Room& one) {
      return is_on_way(one) && &one != house_.way_out && &one != house_.anteroom;
    });
    return room != nullptr && patrol("watchman", *room) &&
           std::ranges::any_of(direct_way_, [&](Pos cell) {
             return room->floor.contains(cell) && house_.trodden[cell];
           });
  }

  bool guard_prize() {
    const Room& room = *house_.anteroom;
    const Pos grille = house_.peephole.before();
    const Route look = {grille + opposite(house_.peephole.onward), grille};
    return lit_[house_.strongroom->at(Mark::Prize)] && patrol("watchman", room, look);
  }

  bool add_clerk() {
    const Room* room = pick_room([&](const Room& one) { return &one != house_.way_out; });
    if (room == nullptr || !patrol("clerk", *room)) return false;
    give_to(level_.monsters.back(), {&thing_kind(rules_, "iron_key")}, rng_);
    return true;
  }

  bool add_hound_and_arbalest() {
    const Room* kennel = pick_room([&](const Room& one) { return &one != house_.way_out; });
    if (kennel == nullptr || !patrol("hound", *kennel)) return false;
    const Room* range = pick_room([&](const Room& one) { return is_post_free(one); });
    return range != nullptr && post("arbalest", *range);
  }

  bool double_the_watch() {
    const Room* lodge =
        pick_room([&](const Room& one) { return is_post_free(one) && overlooks_way(one); });
    return lodge != nullptr && post("porter", *lodge) && post("porter", *house_.strongroom);
  }

  // He must not lie in anyone's way.
  bool add_sleeper() {
    const Room* room = pick_room([&](const Room& one) {
      const std::optional<Pos> bed = one.find(Mark::Bed);
      return bed && !house_.trodden[*bed];
    });
    return room != nullptr && put_to_bed("porter", *room);
  }

  bool add_gloam() {
    const Room& by_prize = *house_.near_den;
    const Room& outlying = *house_.far_den;
    if (!lurk("lurker", by_prize.at(Mark::Lair)) || !lurk("lurker", outlying.at(Mark::Lair)))
      return false;
    if (house_.depth < 2) return true;
    return !lit_[outlying.at(Mark::Bed)] && put_to_bed("gaunt", outlying) &&
           lurk("moths", by_prize.at(Mark::Tool)) &&
           (house_.depth < 3 || lurk("lurker", by_prize.at(Mark::FirstStop)));
  }

  // One of the Watch's rooms, and for choice one that nobody has yet. Null if none suits.
  template <class Suits>
  const Room* pick_room(Suits suits) {
    return rng_.pick_weighted(house_.rooms, [&](const Room& room) {
      return room.is_public() && suits(room) ? need_of(room) : 0;
    });
  }

  int need_of(const Room& room) const {
    const auto is_here = [&](const Monster& monster) {
      return room.floor.contains(monster.pos) || std::ranges::any_of(monster.route, [&](Pos stop) {
               return room.floor.contains(stop);
             });
    };
    constexpr int kNeeds[] = {200, 10, 1};
    return kNeeds[std::min(2, static_cast<int>(std::ranges::count_if(level_.monsters, is_here)))];
  }

  bool is_on_way(const Room& room) const {
    return std::ranges::any_of(direct_way_, [&](Pos cell) { return room.floor.contains(cell); });
  }

  bool is_post_free(const Room& room) const {
    return monster_at(level_, room.at(Mark::Post)) == nullptr;
  }

  bool overlooks_way(const Room& room) const {
    const Pos eye = room.at(Mark::Post);
    const Grid<bool> seen = in_line_from(level_, eye, kSightFromPost);
    return std::ranges::any_of(direct_way_, [&](Pos cell) {
      return seen[cell] && (lit_[cell] || within_circle(eye, cell, kSightInDark));
    });
  }

  // Null if the cell is taken.
  Monster* add(std::string_view kind, Pos cell) {
    if (monster_at(level_, cell) != nullptr) return nullptr;
    Monster& monster =
        level_.monsters.emplace_back(make_monster(monster_kind(rules_, kind), cell, rng_));
    monster.heading = most_open_way(level_, cell);
    return &monster;
  }

  bool post(std::string_view kind, const Room& room) {
    return add(kind, room.at(Mark::Post)) != nullptr;
  }

  bool lurk(std::string_view kind, Pos cell) { return !lit_[cell] && add(kind, cell) != nullptr; }

  bool put_to_bed(std::string_view kind, const Room& room) {
    Monster* sleeper = add(kind, room.at(Mark::Bed));
    if (sleeper != nullptr) sleeper->afflictions.push_back({Condition::Asleep, kForGood});
    return sleeper != nullptr;
  }

  bool patrol(std::string_view kind, const Room& home) {
    return patrol(kind, home, {home.at(Mark::FirstStop), home.at(Mark::SecondStop)});
  }

  // The round takes in a room next door if it can.
  bool patrol(std::string_view kind, const Room& home, const Route& stops) {
    const Room* other = pick_room([&](const Room& one) {
      return &one != house_.way_out && std::ranges::count(home.next_door, &one) > 0;
    });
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

  bool send_round(std::string_view kind, Route route) {
    std::rotate(route.begin(), route.begin() + rng_.below(static_cast<int>(route.size())),
                route.end());
    const std::vector<Pos> beat = beat_of(route);
    const auto is_private = [&](Pos cell) {
      return house_.entry->floor.contains(cell) || house_.near_den->floor.contains(cell) ||
             house_.far_den->floor.contains(cell);
    };
    if (beat.empty() || std::ranges::any_of(beat, is_private)) return false;
    Monster* walker = add(kind, route.back());
    if (walker == nullptr) return false;
    walker->duty = Duty::Patrol;
    face(*walker, route.front());
    walker->route = std::move(route);
    for (const Pos cell : beat) house_.trodden[cell] = true;
    return true;
  }

  // Every cell on any shortest way from stop to stop. Empty if the round is too long.
  std::vector<Pos> beat_of(const Route& route) const {
    const auto can_go = [&](Pos from, Dir dir) {
      return is_open_ground(level_, from + dir) && can_walk(level_.terrain, from, dir);
    };
    std::vector<Distances> steps;
    for (const Pos stop : route)
      steps.push_back(flood(kFloorSize, stop, can_go, kLongestRound / 2));
    std::vector<Pos> beat;
    int length = 0;
    for (std::size_t from = 0; from < route.size(); ++from) {
      const std::size_t to = (from + 1) % route.size();
      const int leg = steps[from][route[to]];
      length += leg;
      if (length > kLongestRound) return {};
      for (const Pos cell : inside_of(level_)) {
        if (steps[from][cell] + steps[to][cell] == leg) beat.push_back(cell);
      }
    }
    return beat;
  }

  House& house_;
  Level& level_;
  const Ruleset& rules_;
  Rng& rng_;
  Grid<bool> lit_;
  std::vector<Pos> direct_way_;
};

}  // namespace

bool move_people_in(House& house, const Ruleset& rules, Rng& rng) {
  return Household(house, rules, rng).move_in();
}

}  // namespace rl::heist::building
