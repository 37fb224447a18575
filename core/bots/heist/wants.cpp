#include "bots/heist/wants.hpp"

#include <algorithm>

#include "bots/heist/habits.hpp"

namespace rl::thief {
namespace {

constexpr int kHpToLinger = 4;
constexpr int kTurnsToSpare = 10;
constexpr int kTurnsForTheKey = 90;
constexpr int kTurnsForThePrize = 150;
constexpr int kTurnsForTheGloamToSettle = 60;
constexpr int kTurnsUntilWorthAnotherLook = 60;
constexpr int kTurnsOfWardensRound = 40;
constexpr int kDearestToll = 250;
constexpr int kTurnsToLieLow = 100;
constexpr int kHpToLieLow = 6;
constexpr int kLowRush = 10;
constexpr int kGauntsEarshot = 3;
constexpr int kInPassing = 5;
constexpr int kShortDetour = 8;
constexpr std::size_t kMostThingsCarried = 6;

// How much farther a thief would walk for loot than for each of these.
constexpr int kForWhatItSetOutFor = -12 * kPace;  // Or it would dither between two.
constexpr int kForFlame = -10 * kPace;
constexpr int kForUnknown = 10 * kPace;
constexpr int kForWarden = 60 * kPace;
constexpr int kForRefuge = 100 * kPace;
constexpr int kForStairs = 150 * kPace;
constexpr int kForAnywhere = 400 * kPace;

int distance_to_stairs(const Scene& now, Pos cell) {
  return distance(cell, now.notes.stairs.value_or(cell));
}

// What is near the stairs can be had on the way out.
int reluctance_to_fetch(const Scene& now, Pos cell) {
  return -distance_to_stairs(now, cell) * kPace / 2;
}

// There must be time to get there and out before the Bailiff comes, and the HP to be wrong.
bool is_worth_the_risk(const Scene& now, Pos job) {
  if (!now.careful) return true;
  const bool lacks_toll = now.needs_gate_key() && tool_for_a_warden(now) == nullptr &&
                          now.view.hero.gold < kDearestToll;
  if (now.view.depth == now.heist.floors && !lacks_toll) return false;
  if (now.heist.has_flame) return false;
  if (now.turns_since(now.notes.driven_from[job]) < kTurnsForTheGloamToSettle) return false;
  const bool would_wake_gaunt = now.notes.lair && distance(*now.notes.lair, job) <= kGauntsEarshot;
  if (now.view.hero.hp < kHpToLinger || (would_wake_gaunt && !now.has_light())) return false;
  // Walls about double the distance.
  const int walk = 2 * (distance(now.here(), job) + distance_to_stairs(now, job));
  return now.turns_until_bailiff() >
         walk + (now.needs_gate_key() ? kTurnsForTheKey : kTurnsToSpare);
}

bool is_worth_taking(const Scene& now, const FloorItemView& item) {
  if (item.category == Category::Food && now.view.pack.size() < kMostThingsCarried && !item.left)
    return distance(item.pos, now.here()) < kShortDetour;
  if (item.left || !is_worth_the_risk(now, item.pos)) return false;
  if (now.view.map[item.pos] == Terrain::Coffer) return now.skills.gold;
  if (!now.view.sight[item.pos].in_sight || distance(item.pos, now.here()) > kInPassing)
    return false;
  if (item.category == Category::Gold) return now.skills.gold;
  return item.category != Category::Thing && now.view.pack.size() < kMostThingsCarried;
}

// A careful thief sees to the bells first.
void want_prize(const Scene& now, Pos prize, Wants& wants) {
  if (!now.skills.gold || !is_worth_the_risk(now, prize)) return;
  if (!now.careful || !now.heist.prize_is_wired)
    return wants.add(prize, reluctance_to_fetch(now, prize));
  if (now.turns_until_bailiff() <= kTurnsForThePrize) return;
  for (const Pos cell : now.view.map.bounds()) {
    if (now.view.map[cell] == Terrain::Bell && is_worth_the_risk(now, cell))
      wants.add(cell, reluctance_to_fetch(now, cell));
  }
}

// The Flame shows the thief to everyone, so the gate comes first. It rouses the house, bell or no
// bell.
void want_prize_at_any_cost(const Scene& now, Pos prize, Wants& wants) {
  const bool is_flame = now.view.depth == now.heist.floors;
  const bool minds_bells = now.careful && now.heist.prize_is_wired && !now.is_desperate() &&
                           !is_flame && now.turns_until_bailiff() >= kTurnsForTheKey;
  if (is_flame && now.notes.gate) {
    if (!now.needs_gate_key()) wants.add(*now.notes.gate, kForWarden);
  } else if (!minds_bells) {
    wants.add(prize, kForWarden);
  }
  if (!minds_bells) return;
  for (const Pos cell : now.view.map.bounds()) {
    if (now.view.map[cell] == Terrain::Bell) wants.add(cell, kForUnknown);
  }
}

void want_loot(const Scene& now, Wants& wants) {
  for (const FloorItemView& item : now.view.items) {
    if (item.pos == now.heist.prize_at) {
      if (!now.must_have_prize()) want_prize(now, item.pos, wants);
    } else if (is_worth_taking(now, item)) {
      wants.add(item.pos, reluctance_to_fetch(now, item.pos));
    }
  }
}

void want_flame(const Scene& now, Wants& wants) {
  if (!now.careful || !now.skills.light || now.is_hunted()) return;
  const bool is_worth_renewing = now.heist.rush < kLowRush && now.heist.most_rush > kLowRush;
  if (!is_worth_renewing || now.turns_until_bailiff() == 0) return;
  const Grid<Terrain>& map = now.view.map;
  for (const Pos lamp : square_around(now.here(), kShortDetour).overlap(map.bounds().grown(-1))) {
    if (map[lamp] != Terrain::Lamp && map[lamp] != Terrain::Brazier) continue;
    for (const Dir dir : kAllDirs) {
      if (is_ground(map[lamp + dir]))
        wants.add(lamp + dir, reluctance_to_fetch(now, lamp) + kForFlame);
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

// Its keeper is where he was last seen, or by his gate, or where the thief has not lately been.
void want_gate_key(const Scene& now, Pos gate, Wants& wants) {
  const auto key = std::ranges::find(now.view.items, "gate_key", &FloorItemView::kind);
  if (key != now.view.items.end()) return wants.add(key->pos, reluctance_to_fetch(now, key->pos));
  if (now.notes.warden) return wants.add(*now.notes.warden, kForWarden);
  const Pos doorstep = gate + (gate - now.notes.stairs.value_or(gate));
  if (now.turns_since(now.notes.trodden.value_or(doorstep, now.view.turn)) > kTurnsOfWardensRound)
    wants.add(doorstep, kForWarden);
  for (const Pos cell : now.heist.heard) wants.add(cell, now.manner.hears ? kForStairs : kUnwanted);
  want_unknown(now, kForStairs, wants);
  for (const Pos cell : now.view.map.bounds()) {
    const bool is_stale = now.turns_since(now.notes.trodden[cell]) > kTurnsUntilWorthAnotherLook;
    if (is_stale && !now.view.sight[cell].in_sight) wants.add(cell, kForAnywhere);
  }
}

void want_refuge(const Scene& now, int reluctance, Wants& wants) {
  for (const Pos cell : now.view.map.bounds()) {
    if (now.heat[cell] == 0 && is_ground(now.view.map[cell])) wants.add(cell, reluctance);
  }
}

// What is too near a pursuer is put off, and the thief lies low meanwhile.
void put_off_what_is_hot(const Scene& now, Wants& wants) {
  bool is_any_put_off = false;
  for (const Pos cell : now.view.map.bounds().grown(-1)) {
    const bool is_urgent =
        cell == now.notes.stairs || cell == now.notes.warden || cell == now.notes.gate;
    if (wants.reluctance[cell] == kUnwanted || is_urgent) continue;
    const auto is_hot = [&](Dir dir) { return now.heat[cell + dir] > 0; };
    if (std::ranges::none_of(kAllDirs, is_hot)) continue;
    wants.reluctance[cell] = kUnwanted;
    is_any_put_off = true;
  }
  const bool can_wait = is_any_put_off && now.turns_until_bailiff() > kTurnsToLieLow &&
                        now.view.hero.hp >= kHpToLieLow;
  const int reluctance = can_wait ? kForRefuge : kForAnywhere;
  if (now.heat[now.here()] == 0) wants.to_stay = can_wait ? reluctance : kUnwanted;
  want_refuge(now, reluctance, wants);
}

}  // namespace

Wants wants_of(const Scene& now) {
  const Notes& notes = now.notes;
  Wants wants{Grid<int>(now.view.map.size(), kUnwanted)};
  if (now.careful && now.is_backing_off()) {
    want_refuge(now, 0, wants);
    return wants;
  }
  // Whatever has held it up for so long is not worth having.
  if (!now.is_desperate()) {
    want_loot(now, wants);
    want_flame(now, wants);
  }
  if (!now.careful) want_unknown(now, kForUnknown, wants);
  if (notes.gate && now.needs_gate_key()) want_gate_key(now, *notes.gate, wants);
  if (now.must_have_prize()) {
    want_prize_at_any_cost(now, now.heist.prize_at.value_or(now.here()), wants);
  } else if (notes.stairs) {
    wants.add(*notes.stairs, kForStairs);
  }
  if (now.careful && !notes.pursuers.empty() && !now.is_desperate())
    put_off_what_is_hot(now, wants);
  if (notes.goal && wants.reluctance[*notes.goal] != kUnwanted)
    wants.add(*notes.goal, wants.reluctance[*notes.goal] + kForWhatItSetOutFor);
  return wants;
}

}  // namespace rl::thief
