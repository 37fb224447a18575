#include "content/levels/diggers.hpp"
#include "content/levels/room_shapes.hpp"

// Symmetry is what makes a place look built. Only the north-west quarter is designed, bay by bay
// from the middle outward, and then it is mirrored.
namespace rl {
namespace {

constexpr int kGalleryRow = 3;  // Every chapel lies across it.

// Through whatever rock lies between two rooms, with a door at each end.
void dig_passage(Grid<Terrain>& terrain, Pos from, Dir dir) {
  while (terrain[from] != Terrain::Wall) from = from + dir;
  Pos to = from;
  for (; terrain[to + dir] == Terrain::Wall; to = to + dir) terrain[to] = Terrain::Corridor;
  terrain[to] = distance(from, to) > 1 ? Terrain::Door : Terrain::Corridor;
  terrain[from] = Terrain::Door;
}

void furnish_bay(Grid<Terrain>& terrain, const Rect& bay, Terrain hollow, Rng& rng) {
  if (bay.height < 5) return;
  const Terrain lining = rng.one_in(3) ? Terrain::Tomb : Terrain::Wall;
  for (int x = bay.x + 1; x < bay.right(); x += 2) terrain[{x, bay.y + 1}] = lining;
  terrain[{bay.x, bay.y}] = terrain[{bay.right(), bay.y}] = Terrain::Wall;
  if (bay.height >= 9) {
    fill_rounded(terrain, bay.grown(-3), hollow);
  } else if (rng.percent(60)) {
    terrain[bay.centre()] = Terrain::Brazier;
  }
}

Rect dig_chapel(Grid<Terrain>& terrain, const Rect& bay, Rng& rng) {
  const int height = rng.one_in(2) ? 3 : 5;
  const Rect chapel{bay.x, kGalleryRow - height / 2, bay.width, height};
  terrain.fill(chapel, Terrain::Floor);
  dig_passage(terrain, {bay.centre().x, chapel.bottom()}, Dir::South);
  for (int x = chapel.x + 1; x < chapel.right(); x += 2) {
    terrain[{x, chapel.y + 1}] = terrain[{x, chapel.bottom() - 1}] = Terrain::Tomb;
  }
  return chapel;
}

// The back way, from one chapel east to the next: dark, but strewn with bones and lined with tombs.
void dig_gallery(Grid<Terrain>& terrain, const Rect& from, const Rect& to) {
  dig_passage(terrain, {from.right(), kGalleryRow}, Dir::East);
  for (int x = from.right() + 3; x < to.x - 2; x += 2) {
    terrain[{x, kGalleryRow - 1}] = Terrain::Tomb;
    if (x % 4 < 2) terrain[{x, kGalleryRow}] = Terrain::Bones;
  }
}

Rooms dig_nave(Grid<Terrain>& terrain, Pos middle, Rng& rng) {
  const int reach = rng.between(6, 8);
  Rooms bays{{middle.x - reach, middle.y - 4, 2 * reach + 1, 9}};
  terrain.fill(bays.front(), Terrain::Floor);
  while (bays.back().x > 9) {
    const int east = bays.back().x - rng.between(1, 4);
    const int width = odd_between(rng, 5, std::min(11, east - 1));
    const int height = odd_between(rng, 3, 7);
    bays.push_back({east - width, middle.y - height / 2, width, height});
    terrain.fill(bays.back(), Terrain::Floor);
    dig_passage(terrain, bays.back().centre(), Dir::East);
  }
  return bays;
}

Rooms dig_chapels(Grid<Terrain>& terrain, const Rooms& bays, Rng& rng) {
  // One bay always goes without, which leaves rock for a vault.
  const Rect bare_bay = bays[static_cast<std::size_t>(rng.between(1, 2))];
  Rooms chapels;
  for (const Rect& bay : bays) {
    if (bay == bare_bay) continue;
    chapels.push_back(dig_chapel(terrain, bay, rng));
    if (chapels.size() > 1) dig_gallery(terrain, chapels.back(), chapels[chapels.size() - 2]);
  }
  return chapels;
}

void mirror_quarter(Grid<Terrain>& terrain, Pos middle) {
  const Pos far = middle * 2;
  for (const Pos cell : Rect{0, 0, middle.x + 1, middle.y + 1}) {
    terrain[{far.x - cell.x, cell.y}] = terrain[{cell.x, far.y - cell.y}] = terrain[cell];
    terrain[far - cell] = terrain[cell];
  }
}

Rooms with_mirror_images(const Rooms& rooms, Pos middle) {
  Rooms all;
  for (const Rect& room : rooms) {
    for (const int x : {room.x, 2 * middle.x - room.right()}) {
      for (const int y : {room.y, 2 * middle.y - room.bottom()}) {
        const Rect image{x, y, room.width, room.height};
        if (std::find(all.begin(), all.end(), image) == all.end()) all.push_back(image);
      }
    }
  }
  return all;
}

}  // namespace

Rooms dig_crypt(Level& level, Terrain hollow, Rng& rng) {
  Grid<Terrain>& terrain = level.terrain;
  const Pos middle{(terrain.width() - 1) / 2, (terrain.height() - 1) / 2};
  Rooms rooms = dig_nave(terrain, middle, rng);
  const Rooms chapels = dig_chapels(terrain, rooms, rng);
  for (const Rect& bay : rooms) furnish_bay(terrain, bay, hollow, rng);
  rooms.insert(rooms.end(), chapels.begin(), chapels.end());
  mirror_quarter(terrain, middle);
  return with_mirror_images(rooms, middle);
}

}  // namespace rl
