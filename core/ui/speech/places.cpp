#include "ui/speech/places.hpp"

#include <algorithm>
#include <cstdlib>

#include "base/text.hpp"
#include "ui/play/coffers.hpp"
#include "ui/play/fixtures.hpp"
#include "ui/play/names.hpp"
#include "ui/play/sneaking.hpp"

namespace rl::ui {
namespace {

Landmarks nearest_landmarks_first(Landmarks landmarks, Pos hero) {
  std::ranges::stable_sort(landmarks, [hero](const auto& a, const auto& b) {
    return distance_squared(hero, a.pos) < distance_squared(hero, b.pos);
  });
  return landmarks;
}

bool is_machinery(Terrain terrain) {
  return is_lever(terrain) || is_crate(terrain) || terrain == Terrain::Plate ||
         terrain == Terrain::Lamp || terrain == Terrain::ColdLamp || terrain == Terrain::Bell ||
         terrain == Terrain::Curtain || terrain == Terrain::WedgedDoor;
}

Landmarks fixtures_that(bool (*fits)(Terrain), const PlayerView& view) {
  Landmarks found;
  for (const Pos cell : view.map.bounds()) {
    if (fits(view.map[cell]))
      found.push_back({std::string(terrain_name(view.map[cell], view)), cell});
  }
  return nearest_landmarks_first(std::move(found), view.hero.pos);
}

Landmarks landmarks_of(Terrain terrain, const PlayerView& view) {
  Landmarks found;
  for (const Pos cell : view.map.bounds()) {
    if (view.map[cell] == terrain)
      found.push_back({std::string(terrain_name(terrain, view)), cell});
  }
  return nearest_landmarks_first(std::move(found), view.hero.pos);
}

}  // namespace

Landmarks known_exits(const PlayerView& view) {
  Landmarks exits;
  for (const Terrain terrain : {Terrain::StairsDown, Terrain::StairsUp, Terrain::Door}) {
    for (Landmark& exit : landmarks_of(terrain, view)) exits.push_back(std::move(exit));
  }
  return exits;
}

Landmarks known_items(const PlayerView& view) {
  Landmarks items;
  for (const Pos cell : known_coffers(view)) items.push_back({coffer_name(cell, view), cell});
  for (const FloorItemView& item : view.items) {
    if (is_coffer_at(item.pos, view)) continue;
    const bool is_prize =
        view.heist && view.heist->prize_at == item.pos && item.name == view.heist->prize;
    items.push_back({is_prize ? prize_name(view) : item.name, item.pos});
  }
  for (const Pos cell : view.signs) items.push_back({"a sign", cell});
  return nearest_landmarks_first(std::move(items), view.hero.pos);
}

Landmarks known_hazards(const PlayerView& view) {
  Landmarks spreads = landmarks_of(Terrain::Chasm, view);
  for (const CloudView& puff : view.clouds) {
    if (!is_harmless(puff.cloud))
      spreads.push_back({std::string(kind_of(puff.cloud).name), puff.pos});
  }

  Landmarks hazards;
  for (const Landmark& part : nearest_landmarks_first(std::move(spreads), view.hero.pos)) {
    const auto same_name = [&](const Landmark& other) { return other.name == part.name; };
    if (std::none_of(hazards.begin(), hazards.end(), same_name)) hazards.push_back(part);
  }
  for (const TrapView& trap : view.traps) hazards.push_back({std::string(trap.name), trap.pos});
  return nearest_landmarks_first(std::move(hazards), view.hero.pos);
}

Landmarks known_barriers(const PlayerView& view) { return fixtures_that(is_barrier, view); }
Landmarks known_machinery(const PlayerView& view) { return fixtures_that(is_machinery, view); }

Landmarks unexplored_ways(const PlayerView& view, const Routes& routes) {
  constexpr int kSameWay = 4;
  Landmarks ways;
  const auto is_another_way = [&](Pos cell) {
    const auto is_close = [cell](const Landmark& way) {
      return distance(way.pos, cell) <= kSameWay;
    };
    return borders_unknown(view, cell) && std::none_of(ways.begin(), ways.end(), is_close);
  };
  while (const std::optional<Pos> cell = routes.nearest(is_another_way))
    ways.push_back({fmt::format("unexplored {}", kind_of(view.map[*cell]).name), *cell});
  return ways;
}

std::string prize_name(const PlayerView& view) { return "the prize, " + view.heist->prize; }

std::string_view compass_name(Dir dir) { return bearing({}, offset_of(dir)); }

std::string offset_in_words(Pos from, Pos to) {
  const Pos gap = to - from;
  if (gap == Pos{}) return "here";
  const std::string across = fmt::format("{} {}", std::abs(gap.x), gap.x > 0 ? "east" : "west");
  const std::string down = fmt::format("{} {}", std::abs(gap.y), gap.y > 0 ? "south" : "north");
  if (gap.x != 0 && gap.y != 0) return fmt::format("{}, {}", across, down);
  return gap.x != 0 ? across : down;
}

std::string pointed_out(const Landmark& landmark, const PlayerView& view) {
  return capitalised(
      fmt::format("{}: {}.", landmark.name, offset_in_words(view.hero.pos, landmark.pos)));
}

std::string directions_to(const Landmark& landmark, const PlayerView& view, const Routes& routes) {
  std::string words = pointed_out(landmark, view);
  const std::vector<Pos> path = is_worked_at(landmark.pos, view)
                                    ? path_into(landmark.pos, view, routes)
                                    : routes.path_to(landmark.pos);
  const std::optional<Dir> step =
      path.empty() ? std::nullopt : dir_toward(view.hero.pos, path.front());
  if (step == dir_toward(view.hero.pos, landmark.pos)) return words;
  words.back() = ';';
  if (!step) return words + (view.heist ? " no clear way now." : " no known way.");
  return fmt::format("{} {}, starting {}.", words, counted(static_cast<int>(path.size()), "step"),
                     compass_name(*step));
}

std::string name_at(Pos cell, const PlayerView& view) {
  if (is_coffer_at(cell, view)) return coffer_name(cell, view);
  for (const MonsterView& monster : view.monsters) {
    if (monster.pos == cell) return std::string(monster.name);
  }
  for (const CloudView& puff : view.clouds) {
    if (puff.pos == cell) return std::string(kind_of(puff.cloud).name);
  }
  for (const TrapView& trap : view.traps) {
    if (trap.pos == cell) return std::string(trap.name);
  }
  for (const FloorItemView& item : view.items) {
    if (item.pos == cell) return item.name;
  }
  if (std::count(view.signs.begin(), view.signs.end(), cell) > 0) return "a sign";
  return std::string(terrain_name(view.map.value_or(cell, Terrain::Wall), view));
}

}  // namespace rl::ui
