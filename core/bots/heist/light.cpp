#include <algorithm>

#include "bots/heist/habits.hpp"

// When to show the rush. Veiling takes no time, but unveiling takes a turn.
namespace rl::thief {
namespace {

constexpr int kReachOfRush = 2;
constexpr int kSwoopOfGargoyle = 3;
constexpr int kWatchSeeLightWithin = 6;
constexpr int kTurnsShyOfRelighting = 3;
constexpr std::size_t kStepsFromJob = 3;

bool is_gloam_within(const Scene& now, Pos cell, int reach) {
  return std::ranges::any_of(now.view.monsters, [&](const MonsterView& monster) {
    return is_prowling(monster) && minds_light(monster) && distance(monster.pos, cell) <= reach;
  });
}

// While the rush is bare, there is no telling.
bool is_lamplit(const Scene& now, Pos cell) {
  return now.view.hero.veiled && now.view.sight[cell].light.band > 0;
}

// They are no faster than a thief, so only one that is in the way is worth the rush.
bool needs_light_for_gloam(const Scene& now) {
  const Pos next = end_of_next_move(now);
  const bool is_swooped_on = std::ranges::any_of(now.view.monsters, [&](const MonsterView& one) {
    return one.kind == "gargoyle" && (is_after_hero(one) || !now.view.hero.veiled) &&
           distance(one.pos, next) <= kSwoopOfGargoyle;
  });
  if (is_swooped_on || would_cow_warden(now)) return true;
  if (is_lamplit(now, next)) return false;
  const bool must_hide = now.risks[next] >= Risk::Watched;
  return is_gloam_within(now, next, now.view.hero.veiled || must_hide ? 1 : kReachOfRush);
}

bool might_look_this_way(const Scene& now, const MonsterView& monster) {
  if (!is_on_watch(monster) || !monster.has_eyes) return false;
  const Pos ahead = offset_of(monster.facing);
  const Pos gap = now.here() - monster.pos;
  return ahead.x * gap.x + ahead.y * gap.y > 0 &&
         distance(monster.pos, now.here()) <= kWatchSeeLightWithin;
}

bool needs_light_for_work(const Scene& now) {
  if (!is_at_work(now) || is_lamplit(now, now.here()) || now.has_boon("cats_eyes")) return false;
  const bool is_lock = now.view.map[now.route.front()] == Terrain::LockedDoor;
  if (is_lock && now.heist.terms.calling == Calling::Cutpurse) return false;
  if (now.risks[now.here()] >= Risk::Watched) return false;
  if (!now.view.hero.veiled) return true;
  if (now.turns_since(now.notes.veiled) < kTurnsShyOfRelighting || !now.has_light()) return false;
  return std::ranges::none_of(now.view.monsters, [&](const MonsterView& monster) {
    return might_look_this_way(now, monster);
  });
}

}  // namespace

bool is_driven_off(const Scene& now) {
  if (now.has_light() || now.route.empty() || now.route.size() > kStepsFromJob) return false;
  return !is_lamplit(now, now.here()) && is_gloam_within(now, now.here(), kReachOfRush);
}

Choice keep_lit(const Scene& now) {
  return now.view.hero.veiled && now.heist.rush > 1 ? Choice(ToggleVeil{}) : Choice();
}

Choice tend_light(const Scene& now) {
  if (!now.skills.light || now.heist.has_flame) return {};
  const bool fends_off_gloam = needs_light_for_gloam(now);
  if (now.skills.stealth && !fends_off_gloam && !needs_light_for_work(now))
    return now.view.hero.veiled ? Choice() : Choice(ToggleVeil{});
  // Light stops no blow of the Watch's, nor one that is already on its way.
  const bool is_pressed = now.risks[now.here()] == Risk::Threatened &&
                          (!fends_off_gloam || is_heavy_blow_coming(now) || now.is_hunted());
  return is_pressed ? Choice() : keep_lit(now);
}

}  // namespace rl::thief
