#include "bots/descent/route_planner.hpp"

#include <algorithm>

#include "bots/cheapest_first.hpp"

namespace rl {
namespace {

constexpr int kRockCost = 13;
constexpr int kGuessCost = 2;
constexpr int kHazardCost = 60;
constexpr int kMonsterCost = 12;
constexpr int kLongestCourtesy = 10;
constexpr int kFarthestCover = 14;
constexpr int kLairRange = 3;
constexpr int kLairCost = 8;  // For each cell nearer than kLairRange + 1.

struct Visit {
  std::int16_t dread = 0;  // Added to the cost of stepping here.
  std::int16_t steps = 0;
  std::int8_t rock = 0;
};

void mark_dread(const Situation& now, Grid<Visit>& visits) {
  const auto add = [&](Pos cell, int dread) {
    if (visits.contains(cell)) visits[cell].dread += static_cast<std::int16_t>(dread);
  };
  for (const TrapView& trap : now.view.traps) add(trap.pos, kHazardCost);
  for (const CloudView& puff : now.view.clouds) add(puff.pos, kHazardCost);
  for (const Pos cell : now.notes.blocked_exits) add(cell, kRockCost);
  if (now.is_bold() || now.is_in_rock()) return;
  for (const MonsterView& monster : now.view.monsters) add(monster.pos, kMonsterCost);
  for (const Foe& foe : now.hunters) {
    add(foe.monster->pos, now.memory.has_amulet ? kMonsterCost : 2 * kHazardCost);
    for (const Pos cell : square_around(foe.monster->pos, 1))
      add(cell, now.memory.has_amulet ? 5 : 2 * kMonsterCost);
  }
  for (const Lair& lair : now.notes.lairs) {
    add(lair.pos, now.memory.has_amulet ? kMonsterCost : 2 * kHazardCost);
    if (now.memory.has_amulet) continue;  // There is no creeping past anything with it.
    for (const Pos cell : square_around(lair.pos, kLairRange))
      add(cell, kLairCost * (kLairRange + 1 - distance(cell, lair.pos)));
  }
}

// 0 if the step cannot be taken.
int cost_of_step(const Grid<Terrain>& map, Terms terms, Pos from, Dir dir) {
  const Pos to = from + dir;
  if (!map.bounds().grown(-1).contains(to)) return 0;
  const auto is_guess = [&](Pos cell) {
    return terms.by_guesswork && map[cell] == Terrain::Unknown;
  };
  const TerrainKind& ahead = kind_of(map[to]);
  const bool from_rock = kind_of(map[from]).solid && !is_guess(from);
  if (is_guess(to)) return is_diagonal(dir) || from_rock ? 0 : kGuessCost;
  if (ahead.solid) return is_guess(from) ? 0 : kRockCost;
  if (!from_rock && cuts_corner(map, from, to)) return 0;
  return ahead.noise > 0 ? 2 : 1;
}

// A pedlar soon paces on, unless he is hemmed in. Then he has to be scared off.
Command get_past(const Situation& now, Pos pedlar) {
  if (now.notes.turns_waited < kLongestCourtesy) return Wait{};
  for (const PackItemView& item : now.view.pack) {
    if (item.category == Category::Weapon && !item.stuck && (item.missile || item.equipped))
      return Throw{item.slot, pedlar};
  }
  return Wait{};
}

class WaySearch {
 public:
  WaySearch(const Situation& now, Terms terms)
      : now_(now),
        terms_(terms),
        visits_(now.view.map.size()),
        search_(now.view.map.size(), now.hero.pos) {
    mark_dread(now, visits_);
    spread_from(now.hero.pos);
  }

  std::optional<Way> run(const Appeal& appeal) {
    std::optional<Pos> best;
    int best_cost = terms_.most_cost;
    while (const std::optional<Pos> next = search_.next()) {
      const Pos cell = *next;
      const int cost = search_.cost_of(cell);
      if (cost >= best_cost) break;
      const std::optional<int> extra = appeal(cell, visits_[cell].steps);
      if (extra && cost + *extra < best_cost) {
        best = cell;
        best_cost = cost + *extra;
      }
      if (!kind_of(now_.view.map[cell]).bottomless) spread_from(cell);
    }
    return best ? std::optional(search_.way_back_from(*best)) : std::nullopt;
  }

 private:
  void spread_from(Pos from) {
    const Visit here = visits_[from];
    const Terrain underfoot = now_.view.map[from];
    const bool in_rock = kind_of(underfoot).solid && underfoot != Terrain::Unknown;
    const bool sidestepping = in_rock || (from == now_.hero.pos && !terms_.fighting_through);
    for (const Dir dir : kAllDirs) {
      const Pos to = from + dir;
      if (!visits_.contains(to) || search_.cost_of(to) <= search_.cost_of(from)) continue;
      if (sidestepping && thing_at(to, now_.view.monsters) != nullptr) continue;
      const int step = cost_of_step(now_.view.map, terms_, from, dir);
      const int rock = here.rock + (step == kRockCost ? 1 : 0);
      Visit& there = visits_[to];
      if (step == 0 || rock > terms_.rock || !search_.offer(from, dir, step + there.dread))
        continue;
      there.steps = static_cast<std::int16_t>(here.steps + 1);
      there.rock = static_cast<std::int8_t>(rock);
    }
  }

  const Situation& now_;
  Terms terms_;
  Grid<Visit> visits_;
  CheapestFirst search_;
};

}  // namespace

std::optional<Way> find_way(const Situation& now, Terms terms, const Appeal& appeal) {
  return WaySearch(now, terms).run(appeal);
}

std::optional<Way> find_nearest(const Situation& now, Terms terms,
                                const std::function<bool(Pos cell)>& is_goal) {
  return find_way(now, terms, [&](Pos cell, int /*steps*/) {
    return is_goal(cell) ? std::optional(0) : std::nullopt;
  });
}

std::optional<Way> find_way_to(const Situation& now, Terms terms, Pos goal) {
  terms.fighting_through = true;
  return find_nearest(now, terms, [&](Pos cell) { return cell == goal; });
}

std::optional<Command> set_out(const Situation& now, const std::optional<Way>& way) {
  if (!way) return std::nullopt;
  now.notes.course = *way;
  now.notes.loot_outlook.reset();
  return step_to(now, way->back());
}

Command step_to(const Situation& now, Pos cell) {
  const Dir dir = dir_toward(now.hero.pos, cell).value_or(Dir::North);
  const MonsterView* monster = thing_at(cell, now.view.monsters);
  if (monster != nullptr && monster->stands_apart) return get_past(now, cell);
  // One that is awake and too strong may yet wander out of the way.
  const bool roaming =
      monster != nullptr && monster->mood == Mood::Wandering && !now.memory.has_amulet;
  if (roaming && monster->peaceful && is_near_lair(now, cell, 0) &&
      now.notes.turns_waited < kLongestCourtesy)
    return Wait{};
  const Terrain ahead = now.view.map[cell];
  if (kind_of(ahead).solid && ahead != Terrain::Unknown) return Phase{dir};
  return Move{dir};
}

std::optional<Command> take_cover(const Situation& now) {
  const PlayerView& view = now.view;
  const auto hides = [&](Pos cell) {
    const bool dark = view.sight[cell].light.band == 0 || kind_of(view.map[cell]).hides;
    return is_ground(view.map[cell]) && dark && !is_near_lair(now, cell, 2);
  };
  return set_out(now, find_nearest(now, {.most_cost = kFarthestCover}, hides));
}

int rock_affordable(const Situation& now, int reserve) {
  if (!now.skills.phasing || now.is(Condition::Confused)) return 0;
  return std::max(0, (now.hero.hp - reserve) / now.hero.phasing_toll);
}

bool is_near_lair(const Situation& now, Pos cell, int range) {
  return std::any_of(now.notes.lairs.begin(), now.notes.lairs.end(),
                     [&](const Lair& lair) { return distance(lair.pos, cell) <= range; });
}

}  // namespace rl
