#include "ui/play/impasse.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "protocol/routes.hpp"
#include "ui/play/fixtures.hpp"
#include "ui/play/names.hpp"

namespace rl::ui {
namespace {

// Empty if nothing there is in the way.
std::string obstacle_at(Pos cell, const PlayerView& view) {
  if (const auto* monster = thing_at(cell, view.monsters)) return indefinite_name(*monster);
  if (const TrapView* trap = thing_at(cell, view.traps)) return with_article(trap->name);
  if (const CloudView* puff = thing_at(cell, view.clouds))
    return std::string(kind_of(puff->cloud).name);
  const TerrainKind& terrain = kind_of(view.map[cell]);
  return terrain.solid ? with_article(terrain.name) : "";
}

// Or a bystander or a crate would be blamed for a gate beyond them.
void drop_what_can_be_walked_round(std::vector<Pos>& path, const Routes& routes,
                                   const PlayerView& view) {
  const auto last_reached = std::find_if(path.rbegin(), path.rend(), [&](Pos cell) {
    return routes.reaches(cell) && thing_at(cell, view.monsters) == nullptr;
  });
  if (last_reached != path.rbegin()) path.erase(path.begin(), last_reached.base());
}

std::optional<std::string> bar_on_the_way(const PlayerView& view, const PlayerView& cleared,
                                          const std::function<bool(Pos)>& wanted) {
  const Routes routes(cleared);
  const std::optional<Pos> goal = routes.nearest(wanted);
  if (!goal) return std::nullopt;
  const std::vector<Pos> exits = exits_short_of(*goal, view);
  std::vector<Pos> path = routes.path_to(*goal);
  if (view.chapter) drop_what_can_be_walked_round(path, Routes(view, exits), view);
  for (const Pos cell : path) {
    const std::string_view way = bearing(view.hero.pos, cell);
    if (const std::string what = obstacle_at(cell, view); !what.empty())
      return fmt::format("The way is barred by {} to the {}.", what, way);
    if (std::ranges::count(exits, cell) > 0)
      return fmt::format("The only way lies over the exit to the {}.", way);
  }
  return fmt::format("There is no safe way on to the {}.", bearing(view.hero.pos, *goal));
}

// Wards may shut the hero in with all that is known.
bool could_phase_to_the_unknown(const PlayerView& view, const Distances& phasing) {
  bool is_shut_in = false;
  for (const Pos cell : view.map.bounds()) {
    if (phasing[cell] == kUnreached) {
      is_shut_in = true;
    } else if (view.map[cell] == Terrain::Unknown) {
      return true;
    }
  }
  return !is_shut_in;
}

// Something there that a step would pick up.
bool has_loot(Pos cell, const PlayerView& view) {
  return std::ranges::any_of(
      view.items, [&](const FloorItemView& item) { return item.pos == cell && !item.left; });
}

}  // namespace

std::optional<std::string> what_bars_the_way(const PlayerView& view,
                                             const std::function<bool(Pos)>& wanted) {
  PlayerView cleared = {.mode = view.mode, .hero = view.hero, .map = view.map};
  if (auto bar = bar_on_the_way(view, cleared, wanted)) return bar;
  for (const Pos cell : known_fixtures(view)) {
    if (!is_lever(view.map[cell])) cleared.map[cell] = Terrain::Floor;
  }
  return bar_on_the_way(view, cleared, wanted);
}

std::string all_explored(const PlayerView& view, const Bearings& bearings) {
  const Features& features = view.mode->features;
  const auto was_left = [&](const Bearings::Passed& passed) { return has_loot(passed.pos, view); };
  if (features.pack && std::ranges::any_of(bearings.passed_over, was_left))
    return "Nothing is left to explore, but for what you could not pick up.";
  if (!features.phasing) return "Nothing is left to explore.";

  const Distances phasing = steps_by_phasing(view);
  const auto is_gold = [&](const FloorItemView& item) {
    return item.category == Category::Gold && phasing[item.pos] != kUnreached;
  };
  if (std::ranges::any_of(view.items, is_gold))
    return "Nothing is left to explore on foot. You could phase to the gold.";
  const bool knows_way_on = std::ranges::any_of(
      known_stairs(view), [&](Pos cell) { return view.map[cell] == Terrain::StairsDown; });
  if (knows_way_on || !could_phase_to_the_unknown(view, phasing))
    return "Nothing is left to explore.";
  return features.secrets ? "Nothing is left to explore. Search the walls, or phase through them."
                          : "Nothing is left to explore on foot. The rest lies through rock.";
}

}  // namespace rl::ui
