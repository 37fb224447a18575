#include "content/levels/set_pieces.hpp"

#include "content/levels/decorate.hpp"
#include "content/levels/place_items.hpp"
#include "content/levels/place_monsters.hpp"
#include "content/levels/room_shapes.hpp"
#include "engine/items/random_items.hpp"

namespace rl {
namespace {

enum class Siting : std::uint8_t { OnTheWay, OutOfTheWay };

std::optional<Rect> take_room(const Level& level, Rooms& vacant, Siting siting) {
  if (vacant.empty()) return std::nullopt;
  const Distances from_start = walking_distances(level, level.start);
  const Distances from_exit = walking_distances(level, level.exit);
  // The length of the shortest walk to the exit that passes through a room.
  const auto walk_through = [&](const Rect& room) {
    int shortest = kUnreached;
    for (const Pos cell : room) shortest = std::min(shortest, from_start[cell] + from_exit[cell]);
    return shortest;
  };
  const auto shorter = [&](const Rect& a, const Rect& b) {
    return walk_through(a) < walk_through(b);
  };
  const Rect room = siting == Siting::OnTheWay
                        ? *std::min_element(vacant.begin(), vacant.end(), shorter)
                        : *std::max_element(vacant.begin(), vacant.end(), shorter);
  std::erase(vacant, room);
  return room;
}

// With space on every side, since nobody can push past a pedlar.
bool is_good_pitch(const Level& level, Pos cell) {
  const auto is_clear = [&](Dir dir) { return is_bare(level, cell + dir); };
  return is_bare(level, cell) && std::all_of(kStraightDirs.begin(), kStraightDirs.end(), is_clear);
}

void clear_floor(Level& level, const Rect& room) {
  for (const Pos cell : room) {
    const TerrainKind& ground = kind_of(level.terrain[cell]);
    if (ground.wet || ground.hides) level.terrain[cell] = Terrain::Floor;
  }
}

}  // namespace

void set_guardroom(const Site& site, Rooms& vacant) {
  const std::optional<Rect> room = take_room(site.level, vacant, Siting::OnTheWay);
  if (!room) return;
  site.level.lamplit.fill(*room, true);
  place_brazier(site, *room);
  post_sentry(site, Duty::Patrol, *room);
  post_sentry(site, Duty::Guard, *room);
  place_gold(site, *room);
}

void set_treasure_room(const Site& site, Rooms& vacant) {
  const std::optional<Rect> room = take_room(site.level, vacant, Siting::OutOfTheWay);
  if (!room) return;
  // The guards sleep in the dark, and the bones are their alarm.
  site.level.lamplit.fill(*room, false);
  grow_patches(site, {Terrain::Bones, Terrain::Bones, 2, 6, 50}, *room);
  for (int i = 0; i < 3; ++i) place_gold(site, *room);
  for (int i = 0; i < 2; ++i) {
    place_item(site, random_item(site.content, site.rng), *room);
    post_sentry(site, Duty::Guard, *room);
  }
}

void set_pedlar(const Site& site, Rooms& vacant) {
  Level& level = site.level;
  site.rng.shuffle(vacant);
  for (const Rect room : vacant) {
    const auto cell =
        pick_cell(site.rng, room, [&](Pos pitch) { return is_good_pitch(level, pitch); });
    if (!cell) continue;
    level.lamplit.fill(room, true);
    clear_floor(level, room);
    Monster& pedlar = add_monster(site, *row_with_id(site.content.monsters, "pedlar"), *cell);
    pedlar.pack = random_prizes(site.content, 3, site.rng);
    std::erase(vacant, room);
    return;
  }
}

void set_amulet_chamber(const Site& site, const Rect& chamber) {
  Level& level = site.level;
  const Pos heart = level.exit;
  level.terrain.fill(chamber, Terrain::Floor);
  fill_rounded(level.terrain, chamber.grown(-1), Terrain::Water);
  level.terrain.fill({heart.x - 3, heart.y - 1, 7, 3}, Terrain::Floor);
  for (const Pos corner : {Pos{-3, -1}, Pos{3, -1}, Pos{-3, 1}, Pos{3, 1}}) {
    level.terrain[heart + corner] = Terrain::Brazier;
  }
  level.items.push_back({{&item_kind(site.content, "amulet")}, heart});
  post_sentry(site, Duty::Guard, square_around(heart, 1));
  post_sentry(site, Duty::Patrol, {chamber.x, chamber.y, chamber.width, 1});
  post_sentry(site, Duty::Patrol, {chamber.x, chamber.bottom(), chamber.width, 1});
}

}  // namespace rl
