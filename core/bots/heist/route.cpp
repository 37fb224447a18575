#include <algorithm>

#include "bots/cheapest_first.hpp"
#include "bots/heist/scene.hpp"
#include "bots/heist/wants.hpp"

// The cheapest way to something that is wanted.
namespace rl::thief {
namespace {

constexpr int kShut = -1;
constexpr int kTurnsAGazeIsRemembered = 10;
constexpr int kTurnsAMeetingIsRemembered = 8;
constexpr int kTurnsOfWork = 6;
constexpr int kThudOfVault = 3;
constexpr int kGoldPerStepSaved = 10;  // In the purse, of which a turnstile takes a tenth.
constexpr int kCostOfHeat = 2;
constexpr int kCostOfBeingHeadedOff = 24;
constexpr int kPacesForAGaze = 6;
constexpr int kPacesForAPastGaze = 3;
constexpr int kPacesForAMonk = 6;
constexpr int kPacesForAnEar = 3;
constexpr int kPacesForASound = 2;
constexpr int kNearEnoughToPhase = 2;
constexpr int kPacesForPhasing = 60;
constexpr int kPacesForAStatue = 200;
constexpr int kEelsSense = 5;
constexpr int kLoudestStep = 6;

int cost_of_ground(const Scene& now, Terrain terrain) {
  if (terrain == Terrain::Unknown) return kPace + 1;
  if (terrain == Terrain::LockedDoor)
    return (now.held("iron_key") != nullptr ? 1 : kTurnsOfWork) * kPace;
  if (terrain == Terrain::Gate) return now.needs_gate_key() ? kShut : kPace;
  if (terrain == Terrain::Coffer) return now.skills.gold ? kTurnsOfWork * kPace : kShut;
  if (terrain == Terrain::Bell) return now.careful ? kTurnsOfWork * kPace : kShut;
  if (!is_ground(terrain)) return kShut;
  if (!now.careful) return kPace;
  if (terrain == Terrain::Turnstile) return kPace + now.view.hero.gold * kPace / kGoldPerStepSaved;
  if (terrain == Terrain::Wax && now.heist.has_flame) return kPace + 1;
  return kPace + (now.manner.hears ? std::max(0, kind_of(terrain).noise) * 2 : 0);
}

void shun(Grid<int>& worries, Pos centre, int radius, int paces) {
  for (const Pos cell : square_around(centre, radius).overlap(worries.bounds()))
    worries[cell] += paces * kPace;
}

void shun_earshot(const Scene& now, Grid<int>& worries, Pos listener, int paces) {
  if (!now.manner.hears) return;
  for (const Pos cell : square_around(listener, kLoudestStep).overlap(worries.bounds())) {
    if (now.noise_of_step_onto(cell) >= distance(cell, listener)) worries[cell] += paces * kPace;
  }
}

void shun_water(const Scene& now, Grid<int>& worries, Pos eel) {
  for (const Pos cell : square_around(eel, kEelsSense).overlap(worries.bounds())) {
    if (kind_of(now.view.map[cell]).wet) worries[cell] += 6 * kPace;
  }
}

void shun_those_in_sight(const Scene& now, Grid<int>& worries) {
  for (const MonsterView& monster : now.view.monsters) {
    const bool is_warden = monster.is_warden;
    if (monster.friendly) continue;  // It will change places.
    shun(worries, monster.pos, 0, monster.unaware && !is_warden ? 10 : 20);
    if (!monster.peaceful) shun(worries, monster.pos, 1, is_after_hero(monster) ? 4 : 2);
    if (!is_after_hero(monster) && !is_warden && (!monster.peaceful || monster.kind == "bats"))
      shun_earshot(now, worries, monster.pos, is_monk(monster) ? kPacesForAMonk : kPacesForAnEar);
  }
}

void shun_company(const Scene& now, Grid<int>& worries) {
  shun_those_in_sight(now, worries);
  for (const Pos cell : worries.bounds()) {
    const bool is_fresh = now.turns_since(now.notes.met[cell]) < kTurnsAMeetingIsRemembered;
    if (is_fresh && !now.view.sight[cell].in_sight) shun(worries, cell, 2, 3);
  }
  for (const Pos cell : now.heist.heard)
    shun(worries, cell, 2, now.manner.hears ? kPacesForASound : 0);
  if (now.notes.gargoyle) shun(worries, *now.notes.gargoyle, 2, 2);
  if (now.notes.eel) shun_water(now, worries, *now.notes.eel);
  if (now.notes.lair) shun(worries, *now.notes.lair, 2, 5);
}

// What a careful thief would walk out of its way to avoid.
Grid<int> worries_of(const Scene& now) {
  const PlayerView& view = now.view;
  Grid<int> worries(view.map.size());
  if (!now.careful || now.is_desperate()) return worries;
  for (const TrapView& trap : view.traps) shun(worries, trap.pos, 0, 15);
  for (const CloudView& cloud : view.clouds)
    shun(worries, cloud.pos, 0, now.would_burn(cloud.pos) ? 40 : 0);
  for (const Pos cell : now.heist.threatened) shun(worries, cell, 0, 12);
  for (const FloorItemView& item : view.items) {
    if (!now.skills.gold && item.category == Category::Gold) shun(worries, item.pos, 0, 20);
  }
  shun_company(now, worries);
  for (const Pos cell : worries.bounds()) {
    worries[cell] += now.heat[cell] * kCostOfHeat / 2;
    if (now.lead[cell] <= 0) worries[cell] += kCostOfBeingHeadedOff;
  }
  return worries;
}

int cost_of_being_seen(const Scene& now, Pos cell) {
  if (now.risks[cell] == Risk::Watched) return kPacesForAGaze * kPace;
  const bool was_watched = now.turns_since(now.notes.watched[cell]) < kTurnsAGazeIsRemembered;
  return was_watched || now.risks[cell] == Risk::SoonWatched ? kPacesForAPastGaze * kPace : 0;
}

bool is_thin_wall(const Grid<Terrain>& map, Pos cell) {
  const auto is_open = [&](Dir dir) {
    return is_ground(map[cell + dir]) || map[cell + dir] == Terrain::Unknown;
  };
  return map[cell] == Terrain::Wall && ((is_open(Dir::North) && is_open(Dir::South)) ||
                                        (is_open(Dir::East) && is_open(Dir::West)));
}

// Beside it, with a hunter at its heels, or anywhere if nothing else has worked.
void allow_phasing(const Scene& now, Grid<int>& costs) {
  const bool is_pressed = std::ranges::any_of(now.notes.pursuers, [&](const Pursuer& one) {
    return one.is_roused && !one.minds_light && distance(one.pos, now.here()) <= kNearEnoughToPhase;
  });
  const HeroView& hero = now.view.hero;
  const bool is_stuck = now.is_desperate() && now.notes.statue;
  const bool can_afford = now.careful && now.skills.phasing && hero.hp > hero.phasing_toll;
  if (!is_stuck && !(is_pressed && can_afford)) return;
  const Rect inside = now.view.map.bounds().grown(-1);
  for (const Pos cell : is_stuck ? inside : square_around(now.here(), 1).overlap(inside)) {
    if (is_thin_wall(now.view.map, cell)) costs[cell] = kPacesForPhasing * kPace;
  }
}

Grid<int> costs_of_steps(const Scene& now) {
  const Grid<Terrain>& map = now.view.map;
  const bool hides = now.careful && !now.is_bold() && !now.is_hunted();
  Grid<int> costs = worries_of(now);
  const Rect inside = map.bounds().grown(-1);
  for (const Pos cell : map.bounds()) {
    const int ground = inside.contains(cell) ? cost_of_ground(now, map[cell]) : kShut;
    int& cost = costs[cell];
    cost = ground == kShut ? kShut : cost + ground + (hides ? cost_of_being_seen(now, cell) : 0);
  }
  if (now.careful && now.notes.bailiff) costs[*now.notes.bailiff] = kShut;
  if (now.notes.statue && costs[*now.notes.statue] != kShut)
    costs[*now.notes.statue] += kPacesForAStatue * kPace;

  allow_phasing(now, costs);
  return costs;
}

bool is_passed_through(Terrain terrain) {
  return terrain != Terrain::Coffer && terrain != Terrain::Bell && !is_hurdle(terrain);
}

// A vault is two steps, of which the first is dropped from the route.
void offer_steps(const Grid<Terrain>& map, const Grid<int>& costs, Pos from,
                 CheapestFirst& search) {
  for (const Dir dir : kAllDirs) {
    const Pos to = from + dir;
    if (costs[to] != kShut && !cuts_corner(map, from, to)) search.offer(from, dir, costs[to]);
    if (can_vault(map, from, dir) && search.offer(from, dir, kThudOfVault))
      search.offer(to, dir, costs[to + dir]);
  }
}

}  // namespace

std::vector<Pos> best_route(const Scene& now) {
  const Grid<Terrain>& map = now.view.map;
  const Wants wants = wants_of(now);
  const Grid<int> costs = costs_of_steps(now);
  CheapestFirst search(map.size(), now.here());
  Pos goal = now.here();
  int best = wants.to_stay;
  for (std::optional<Pos> from = now.here(); from; from = search.next()) {
    const int so_far = search.cost_of(*from);
    if (so_far + wants.least >= best) break;
    const bool is_somewhere_to_go = *from != now.here() && !is_hurdle(map[*from]);
    if (is_somewhere_to_go && so_far + wants.reluctance[*from] < best) {
      best = so_far + wants.reluctance[*from];
      goal = *from;
    }
    if (is_passed_through(map[*from])) offer_steps(map, costs, *from, search);
  }
  std::vector<Pos> route = search.way_back_from(goal);
  std::erase_if(route, [&](Pos cell) { return is_hurdle(map[cell]); });
  std::ranges::reverse(route);
  return route;
}

}  // namespace rl::thief
