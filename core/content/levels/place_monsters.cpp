#include "content/levels/place_monsters.hpp"

#include "engine/items/random_items.hpp"

namespace rl {
namespace {

constexpr int kLeastBeat = 7;
constexpr int kDepthsPerExtraMonster = 3;
constexpr int kLastDepthWithoutStrays = 4;
constexpr int kStrayChancePerDepth = 25;
constexpr int kFarthestStray = 7;  // In levels.

// Bare, and far enough from the start.
bool can_hold_monster(const Level& level, Pos cell) {
  return distance(cell, level.start) > kSafeRadius && is_bare(level, cell);
}

bool is_cover(Terrain terrain) { return kind_of(terrain).hides || kind_of(terrain).wet; }

bool is_worth_guarding(const Level& level, Pos cell) {
  const FloorItem* lying = item_at(level, cell);
  return cell == level.exit || level.terrain[cell] == Terrain::Door ||
         (lying != nullptr && lying->item.kind->category == Category::Gold);
}

bool is_on_long_row(const Level& level, Pos cell) {
  int length = 1;
  for (const Dir dir : {Dir::West, Dir::East}) {
    for (Pos next = cell + dir; is_bare(level, next); next = next + dir) ++length;
  }
  return length >= kLeastBeat;
}

bool suits_conduct(const Level& level, const MonsterKind& kind, Pos cell) {
  if (kind.tactic == Tactic::Ambush) return is_cover(level.terrain[cell]);
  if (kind.duty == Duty::Patrol) return is_on_long_row(level, cell);
  if (kind.duty == Duty::Roam) return true;
  return std::any_of(kAllDirs.begin(), kAllDirs.end(),
                     [&](Dir dir) { return is_worth_guarding(level, cell + dir); });
}

std::optional<Pos> find_haunt(const Site& site, const MonsterKind& kind) {
  const Level& level = site.level;
  const bool rooted = kind.traits.contains(Trait::Rooted);
  const auto fits = [&](Pos cell) {
    return can_hold_monster(level, cell) && (!rooted || is_in_the_open(level, cell));
  };
  const auto ideal = [&](Pos cell) { return fits(cell) && suits_conduct(level, kind, cell); };
  const std::optional<Pos> cell = pick_cell(site.rng, inside_of(level), ideal);
  return cell ? cell : pick_cell(site.rng, inside_of(level), fits);
}

void add_packmates(const Site& site, const MonsterKind& kind, Pos leader) {
  const Level& level = site.level;
  const int mates = site.depth > 2 && site.rng.one_in(3) ? 2 : 1;
  for (int i = 0; i < mates; ++i) {
    const auto cell = pick_cell(site.rng, square_around(leader, 1),
                                [&](Pos beside) { return can_hold_monster(level, beside); });
    if (cell) add_monster(site, kind, *cell);
  }
}

bool is_watchful(const MonsterKind& kind) {
  return kind.traits.contains(Trait::Aggressive) && !kind.traits.contains(Trait::Homebound) &&
         kind.tactic != Tactic::Ambush;
}

void bed_down_stray(const Site& site) {
  const MonsterKind* kind =
      site.rng.pick_weighted(site.content.monsters, [&](const MonsterKind& one) {
        const int ahead = one.first_depth - site.depth;
        return is_watchful(one) && !one.traits.contains(Trait::Invisible) && ahead > 1 &&
                       ahead <= std::min(kFarthestStray, site.depth / 2)
                   ? 1
                   : 0;
      });
  const auto cell = pick_cell(site.rng, inside_of(site.level), [&](Pos bed) {
    return can_hold_monster(site.level, bed) && is_in_the_open(site.level, bed);
  });
  if (kind == nullptr || !cell) return;
  Monster& stray = add_monster(site, *kind, *cell);
  stray.duty = Duty::Guard;
  stray.mood = Mood::Resting;
  stray.gold += roll_gold(kind->first_depth, site.rng);
}

}  // namespace

Monster& add_monster(const Site& site, const MonsterKind& kind, Pos cell) {
  Monster& monster = site.level.monsters.emplace_back(make_monster(kind, cell, site.rng));
  if (site.rng.percent(kind.loot)) monster.pack.push_back(random_item(site.content, site.rng));
  for (int i = 0; i < kind.purse; ++i) monster.gold += roll_gold(site.depth, site.rng);
  if (has(monster, Trait::Mimic)) monster.disguise = random_item(site.content, site.rng);
  return monster;
}

void post_sentry(const Site& site, Duty duty, const Rect& area) {
  const MonsterKind* kind =
      site.rng.pick_weighted(site.content.monsters, [&](const MonsterKind& one) {
        return is_watchful(one) && is_met_at(one, site.depth) ? 1 : 0;
      });
  const auto cell = pick_cell(site.rng, area, [&](Pos post) {
    return can_hold_monster(site.level, post) &&
           (duty != Duty::Patrol || is_on_long_row(site.level, post));
  });
  if (kind == nullptr || !cell) return;
  Monster& sentry = add_monster(site, *kind, *cell);
  sentry.duty = duty;
  sentry.heading = Dir::East;
  sentry.mood = duty == Duty::Patrol ? Mood::Wandering : Mood::Resting;
}

void bed_down_strays(const Site& site) {
  const int chance = kStrayChancePerDepth * (site.depth - kLastDepthWithoutStrays);
  for (const int share : {chance, chance - 100}) {
    if (site.rng.percent(share)) bed_down_stray(site);
  }
}

void place_monsters(const Site& site) {
  const int share =
      site.depth == 1 ? 4 : site.rng.between(5, 7) + site.depth / kDepthsPerExtraMonster;
  while (std::ssize(site.level.monsters) < share) {
    // A pack is picked half as often, since it brings twice as many.
    const MonsterKind& kind =
        *site.rng.pick_weighted(site.content.monsters, [&](const MonsterKind& one) {
          if (!is_met_at(one, site.depth)) return 0;
          return one.tactic == Tactic::Surround ? 1 : 2;
        });
    const std::optional<Pos> cell = find_haunt(site, kind);
    if (!cell) return;
    add_monster(site, kind, *cell);
    if (kind.tactic == Tactic::Surround) add_packmates(site, kind, *cell);
  }
}

}  // namespace rl
