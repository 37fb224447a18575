#include "modes/heist/floors/postings.hpp"

#include <algorithm>
#include <utility>

#include "engine/world/paths.hpp"
#include "modes/heist/watching.hpp"

namespace rl::heist::building {
namespace {

constexpr int kLongestRound = 44;
constexpr int kLongestLeg = kLongestRound / 2;
constexpr int kReachOfRound = 2;
constexpr int kReachOfPost = 7;

}  // namespace

Postings::Postings(House& house, Rng& rng)
    : house_(house),
      level_(house.level),
      rng_(rng),
      lit_(lit_cells(level_)),
      exits_(exits_over(level_.terrain, kWalking.barred_by(Terrain::Curtain))) {}

std::vector<Pos> Postings::seen_from(const MonsterKind& kind, Pos eye) const {
  const int reach = std::min(kind.sight, kReachOfPost);
  const int in_dark = kind.id == "lensman" ? reach : kind.dark_sight;
  const Grid<bool> in_line = in_line_from(level_, eye, reach);
  std::vector<Pos> cells;
  for (const Pos cell : square_around(eye, reach).overlap(inside_of(level_))) {
    if (in_line[cell] && (lit_[cell] || within_circle(eye, cell, in_dark))) cells.push_back(cell);
  }
  return cells;
}

Monster& Postings::add(const MonsterKind& kind, Pos cell) {
  Monster& monster = level_.monsters.emplace_back(make_monster(kind, cell, rng_));
  monster.heading = most_open_way(level_, cell);
  return monster;
}

void Postings::add_asleep(const MonsterKind& kind, Pos cell) {
  Monster& sleeper = add(kind, cell);
  sleeper.afflictions.push_back({Condition::Asleep, kForGood});
  if (sleeper.duty == Duty::Patrol) sleeper.duty = Duty::Guard;
}

void Postings::add_to_pool(const MonsterKind& kind, Pos pool) {
  add(kind, pool);
  const Distances water = flood(kFloorSize, pool, [&](Pos from, Dir dir) {
    return level_.terrain[from + dir] == Terrain::Water;
  });
  for (const Pos cell : house_.room_at(pool)->floor)
    infested_[cell] = infested_[cell] || water[cell] != kUnreached;
}

bool Postings::post(const MonsterKind& kind, Pos cell) {
  if (!is_free(cell)) return false;
  add(kind, cell);
  add_cover(seen_from(kind, cell));
  return true;
}

bool Postings::let_roam(const MonsterKind& kind, const Room& room, Pos cell) {
  // It would wander in among the eels.
  if (!is_free(cell) || room.find(Mark::Pool)) return false;
  add(kind, cell);
  add_cover(square_around(cell, kReachOfRound + 1).overlap(room.floor));
  return true;
}

bool Postings::send_round(const MonsterKind& kind, Route route) {
  std::rotate(route.begin(), route.begin() + rng_.below(static_cast<int>(route.size())),
              route.end());
  const std::vector<Pos> beat = beat_of(route);
  const auto is_barred = [&](Pos cell) {
    const Room* room = house_.room_at(cell);
    if (infested_[cell] || (kind.side == Side::Rival && lit_[cell])) return true;
    return room != nullptr && !room->is_public() && !kind.traits.contains(Trait::Warden);
  };
  if (beat.empty() || !is_free(route.back()) || std::ranges::any_of(beat, is_barred)) return false;
  Monster& walker = add(kind, route.back());
  walker.duty = Duty::Patrol;
  face(walker, route.front());
  walker.route = std::move(route);
  for (const Pos cell : beat) {
    house_.trodden[cell] = true;
    if (const Room* room = house_.room_at(cell))
      add_cover(square_around(cell, kReachOfRound).overlap(room->floor));
  }
  return true;
}

std::vector<Pos> Postings::beat_of(const Route& route) const {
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

}  // namespace rl::heist::building
