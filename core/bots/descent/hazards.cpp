// Getting out of rock, out of fire and gas, and out of a rut.
#include <algorithm>

#include "bots/descent/arsenal.hpp"
#include "bots/descent/route_planner.hpp"

namespace rl {
namespace {

constexpr int kIdleCommandsBeforeTrying = 16;
constexpr int kIdleCommandsBeforeWaiting = 32;
constexpr int kTurnsOfARut = 600;
constexpr int kThickestRock = 10;
constexpr int kHealInCloudBelow = 40;

bool is_near_cloud(const Situation& now, Pos cell, int range) {
  return std::any_of(now.view.clouds.begin(), now.view.clouds.end(),
                     [&](const CloudView& puff) { return distance(puff.pos, cell) <= range; });
}

}  // namespace

// It keeps to the course that took it in, since turning back wastes blood.
Choice cross_rock(const Situation& now) {
  if (!now.is_in_rock()) return std::nullopt;
  if (now.could_veil()) return ToggleVeil{};
  const Way& course = now.notes.course;
  const bool refused = now.memory.idle_commands >= 2;
  const bool on_course = !course.empty() && distance(course.back(), now.hero.pos) == 1 &&
                         thing_at(course.back(), now.view.monsters) == nullptr;
  if (on_course && !refused) return step_to(now, course.back());
  if (!course.empty() && !on_course) now.notes.blocked_exits.push_back(course.back());
  // Something unseen may be standing where it meant to come out.
  const Dir any = now.memory.whim.pick(kAllDirs);
  if (refused && now.is_free(now.hero.pos + any)) return Move{any};
  const auto is_way_out = [&](Pos cell) { return now.is_free(cell); };
  return set_out(now, find_nearest(now, {.rock = kThickestRock}, is_way_out));
}

// Its commands are being refused, or it has long been getting nowhere. A random step may help.
Choice get_unstuck(const Situation& now) {
  const bool in_a_rut = now.view.turn - now.notes.last_new_ground > kTurnsOfARut &&
                        !now.is_in_rock() && now.memory.whim.one_in(4);
  if (now.memory.idle_commands < kIdleCommandsBeforeTrying && !in_a_rut) return std::nullopt;
  const Dir dir = now.memory.whim.pick(kAllDirs);
  const bool open = now.is_in_rock() || can_walk(now.view.map, now.hero.pos, dir);
  return open && now.memory.idle_commands < kIdleCommandsBeforeWaiting ? Command(Move{dir})
                                                                       : Wait{};
}

Choice leave_cloud(const Situation& now) {
  const Pos here = now.hero.pos;
  if (!is_near_cloud(now, here, now.hunters.empty() ? 1 : 0)) return std::nullopt;
  if (now.health() < kHealInCloudBelow) {
    if (Choice healing = drink_healing(now)) return healing;
  }
  const auto is_fresh = [&](Pos cell) { return now.is_free(cell) && !is_near_cloud(now, cell, 1); };
  const std::optional<Way> way = find_nearest(now, {}, is_fresh);
  if (way && !is_near_cloud(now, here, 0) && is_near_cloud(now, way->back(), 0)) return Wait{};
  return set_out(now, way);
}

}  // namespace rl
