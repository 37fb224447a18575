#include <algorithm>
#include <climits>

#include "bots/cheapest_first.hpp"
#include "bots/heist/scene.hpp"

// Where to go, and by what way. Costs are in quarters of a plain step.
namespace rl::thief {
namespace {

constexpr int kPace = 4;
constexpr int kShut = -1;
constexpr int kUnwanted = INT_MAX / 2;
constexpr int kTurnsAGazeIsRemembered = 10;
constexpr int kTurnsBeforeStalking = 12;
constexpr int kTurnsUntilWorthAnotherLook = 60;
constexpr int kHpToLinger = 4;
constexpr int kTurnsOfWork = 6;
constexpr std::size_t kMostThingsCarried = 4;

// How much farther a thief would walk for loot in plain view than for each of these.
constexpr int kForUnknown = 10 * kPace;
constexpr int kForPrize = 25 * kPace;
constexpr int kForWarden = 60 * kPace;
constexpr int kForStairs = 150 * kPace;
constexpr int kForAnywhere = 400 * kPace;

int cost_of_ground(const Scene& now, Terrain terrain) {
  if (terrain == Terrain::Unknown) return kPace + 1;
  if (terrain == Terrain::LockedDoor) return (now.held("iron_key") != nullptr ? 1 : 6) * kPace;
  if (terrain == Terrain::Gate) return now.needs_toll_key() ? kShut : kPace;
  if (terrain == Terrain::Coffer) return now.skills.gold ? kTurnsOfWork * kPace : kShut;
  if (terrain == Terrain::Bell) return now.careful ? kTurnsOfWork * kPace : kShut;
  if (!is_ground(terrain)) return kShut;
  return kPace + (now.careful ? std::max(0, kind_of(terrain).noise) * 2 : 0);
}

// What a careful thief would walk out of its way to avoid.
Grid<int> worries_of(const Scene& now) {
  const PlayerView& view = now.view;
  Grid<int> worries(view.map.size());
  if (!now.careful || now.is_desperate()) return worries;
  const auto shun = [&](Pos centre, int radius, int paces) {
    for (const Pos cell : square_around(centre, radius).overlap(worries.bounds()))
      worries[cell] += paces * kPace;
  };
  for (const TrapView& trap : view.traps) shun(trap.pos, 0, 15);
  for (const CloudView& cloud : view.clouds)
    shun(cloud.pos, 0, cloud.cloud == Cloud::Fire ? 40 : 0);
  for (const Pos cell : now.heist.threatened) shun(cell, 0, 12);
  for (const MonsterView& monster : view.monsters) {
    shun(monster.pos, 0, monster.kind == "bailiff" ? 100 : 10);
    if (!monster.peaceful) shun(monster.pos, 1, is_after_hero(monster) ? 4 : 2);
  }
  for (const FloorItemView& item : view.items) {
    if (!now.skills.gold && item.category == Category::Gold) shun(item.pos, 0, 20);
  }
  if (now.notes.lair) shun(*now.notes.lair, 2, 5);
  return worries;
}

int cost_of_being_seen(const Scene& now, Pos cell) {
  if (now.risks[cell] == Risk::Watched) return 6 * kPace;
  const bool was_watched = now.turns_since(now.notes.watched[cell]) < kTurnsAGazeIsRemembered;
  return was_watched || now.risks[cell] == Risk::SoonWatched ? 3 * kPace : 0;
}

// For each cell that is worth going to, how reluctant the thief is to go there.
struct Wants {
  Grid<int> reluctance;
  int least = kUnwanted;

  void add(Pos cell, int how_much) {
    reluctance[cell] = std::min(reluctance[cell], how_much);
    least = std::min(least, how_much);
  }
};

bool is_worth_taking(const Scene& now, const FloorItemView& item) {
  if (item.left) return false;
  if (item.category == Category::Gold) return now.skills.gold;
  return item.category != Category::Thing && now.view.pack.size() < kMostThingsCarried;
}

// A careful thief sees to the bells first.
void want_wired_prize(const Scene& now, Pos prize, Wants& wants) {
  if (!now.careful) return wants.add(prize, kForPrize);
  for (const Pos cell : now.view.map.bounds()) {
    if (now.view.map[cell] == Terrain::Bell) wants.add(cell, 0);
  }
}

void want_loot(const Scene& now, Wants& wants) {
  const bool is_fit = now.view.hero.hp >= kHpToLinger;
  const bool has_time = !now.careful || (now.heist.alarm < 2 && is_fit && !now.is_hunted());
  const bool wants_prize = !now.careful || (now.heist.turns_to_next && is_fit);
  for (const FloorItemView& item : now.view.items) {
    if (item.kind == "toll_key") wants.add(item.pos, 0);
    const bool is_wired = item.pos == now.heist.prize_at && now.heist.prize_is_wired;
    if (is_wired && now.skills.gold && has_time) want_wired_prize(now, item.pos, wants);
    if (!is_worth_taking(now, item)) continue;
    if (item.pos != now.heist.prize_at) {
      if (has_time) wants.add(item.pos, 0);
    } else if (wants_prize) {
      wants.add(item.pos, kForPrize);
    }
  }
}

// An odd corner is not worth the walk.
void want_unknown(const Scene& now, int reluctance, Wants& wants) {
  const Grid<Terrain>& map = now.view.map;
  for (const Pos cell : map.bounds().grown(-1)) {
    if (map[cell] != Terrain::Unknown) continue;
    if (map[cell + Pos{1, 0}] == Terrain::Unknown && map[cell + Pos{0, 1}] == Terrain::Unknown)
      wants.add(cell, reluctance);
  }
}

// He is wherever he was last seen, or else somewhere that the thief has not lately been.
void want_warden(const Scene& now, Wants& wants) {
  if (now.notes.warden) return wants.add(*now.notes.warden, kForWarden);
  for (const Pos cell : now.heist.heard) wants.add(cell, kForStairs);
  want_unknown(now, kForStairs, wants);
  for (const Pos cell : now.view.map.bounds()) {
    const bool is_stale = now.turns_since(now.notes.trodden[cell]) > kTurnsUntilWorthAnotherLook;
    if (is_stale && now.notes.gate && !now.view.sight[cell].in_sight) wants.add(cell, kForAnywhere);
  }
}

Wants wants_of(const Scene& now) {
  Wants wants{Grid<int>(now.view.map.size(), kUnwanted)};
  want_loot(now, wants);
  const bool is_at_leisure = now.heist.alarm == 0 && now.skills.gold && !now.is_hunted() &&
                             now.view.hero.hp >= kHpToLinger;
  if (!now.careful || is_at_leisure) want_unknown(now, kForUnknown, wants);
  if (now.needs_toll_key()) want_warden(now, wants);
  if (now.notes.stairs) wants.add(*now.notes.stairs, kForStairs);
  if (!now.careful || now.turns_since(now.notes.headway) < kTurnsBeforeStalking) return wants;
  for (const MonsterView& monster : now.view.monsters) {
    if (is_on_watch(monster) && monster.unaware && monster.kind != kWarden)
      wants.add(monster.pos, -kForPrize);
  }
  return wants;
}

}  // namespace

std::vector<Pos> best_route(const Scene& now) {
  const Grid<Terrain>& map = now.view.map;
  const Wants wants = wants_of(now);
  const bool hides = now.careful && !now.is_bold() && !now.is_hunted();
  Grid<int> costs = worries_of(now);
  const Rect inside = map.bounds().grown(-1);
  for (const Pos cell : map.bounds()) {
    const int ground = inside.contains(cell) ? cost_of_ground(now, map[cell]) : kShut;
    int& cost = costs[cell];
    cost = ground == kShut ? kShut : cost + ground + (hides ? cost_of_being_seen(now, cell) : 0);
  }

  CheapestFirst search(map.size(), now.here());
  Pos goal = now.here();
  int best = kUnwanted;
  for (std::optional<Pos> from = now.here(); from; from = search.next()) {
    const int so_far = search.cost_of(*from);
    if (so_far + wants.least >= best) break;
    if (*from != now.here() && so_far + wants.reluctance[*from] < best) {
      best = so_far + wants.reluctance[*from];
      goal = *from;
    }
    if (map[*from] == Terrain::Coffer || map[*from] == Terrain::Bell) continue;
    for (const Dir dir : kAllDirs) {
      const Pos to = *from + dir;
      const int cost = costs[to];
      if (cost != kShut && so_far + cost < search.cost_of(to) && !cuts_corner(map, *from, to))
        search.offer(*from, dir, cost);
    }
  }
  std::vector<Pos> route = search.way_back_from(goal);
  std::ranges::reverse(route);
  return route;
}

}  // namespace rl::thief
