
#include "base/short_list.hpp"
#include "modes/heist/floors/floors.hpp"
#include "modes/heist/floors/stages.hpp"

namespace rl::heist::building {
namespace {

constexpr int kFewestRooms = 9;
constexpr int kMostRooms = 13;
constexpr int kLargestEntry = 54;  // In cells. Nothing happens there.
constexpr int kPassageWidth = 3;

struct Extent {
  int least = 0;
  int most = 0;
};

// A house is a row of wings, each as deep as the house.
enum class Wing : std::uint8_t {
  Stack,  // Two or three rooms, one behind another.
  Spine,  // A passage along the house, with rooms on both sides.
  Cross   // A passage across it.
};

constexpr Extent kWidthsOfWings[] = {{6, 10}, {13, 23}, {kPassageWidth, kPassageWidth}};

constexpr ShortList<Wing, 5> kPlans[] = {
    {Wing::Stack, Wing::Spine, Wing::Stack},
    {Wing::Stack, Wing::Stack, Wing::Spine},
    {Wing::Spine, Wing::Stack, Wing::Stack},
    {Wing::Spine, Wing::Stack, Wing::Spine},
    {Wing::Stack, Wing::Cross, Wing::Spine, Wing::Stack},
    {Wing::Stack, Wing::Spine, Wing::Cross, Wing::Stack},
    {Wing::Stack, Wing::Stack, Wing::Cross, Wing::Stack, Wing::Stack}};

// Cuts `area` into parts with walls between, side by side or else one behind another. The extents
// must allow it.
std::vector<Rect> divided(Rect area, bool side_by_side, std::vector<Extent> extents, Rng& rng) {
  int spare = (side_by_side ? area.width : area.height) + 1;
  for (const Extent& extent : extents) spare -= extent.least + 1;
  for (; spare > 0; --spare) {
    const auto room_to_grow = [](const Extent& extent) { return extent.most - extent.least; };
    ++extents[rng.pick_weighted(extents, room_to_grow) - extents.data()].least;
  }
  std::vector<Rect> parts;
  for (const Extent& extent : extents) {
    (side_by_side ? area.width : area.height) = extent.least;
    parts.push_back(area);
    (side_by_side ? area.x : area.y) += extent.least + 1;
  }
  return parts;
}

void add_rooms(House& house, Rect area, bool side_by_side, Rng& rng) {
  const int length = side_by_side ? area.width : area.height;
  const bool has_three = length > 21 || (length >= 18 && rng.one_in(2));
  const std::vector<Extent> extents(has_three ? 3 : 2, {5, 10});
  for (const Rect& part : divided(area, side_by_side, extents, rng))
    house.rooms.push_back({.floor = part});
}

void add_wing(House& house, Wing wing, Rect area, Rng& rng) {
  if (wing == Wing::Stack) return add_rooms(house, area, false, rng);
  if (wing == Wing::Spine) {
    const std::vector<Rect> bands =
        divided(area, false, {{5, 8}, {kPassageWidth, kPassageWidth}, {5, 8}}, rng);
    add_rooms(house, bands[0], true, rng);
    add_rooms(house, bands[2], true, rng);
    area = bands[1];
  }
  house.rooms.push_back({.floor = area, .purpose = Purpose::Passage});
}

bool adjoin(const Room& first, const Room& second) {
  return wall_between(first, second).size() >= 3;
}

// Null if none suits.
template <class Suits>
Room* any_room(House& house, Rng& rng, Suits suits) {
  std::vector<Room*> rooms;
  for (Room& room : house.rooms) {
    if (suits(room)) rooms.push_back(&room);
  }
  return rooms.empty() ? nullptr : rng.pick(rooms);
}

// Gives the purpose to a room that has none yet.
template <class Suits>
Room* set_aside(House& house, Purpose purpose, Rng& rng, Suits suits) {
  Room* room = any_room(
      house, rng, [&](const Room& one) { return one.purpose == Purpose::Common && suits(one); });
  if (room != nullptr) room->purpose = purpose;
  return room;
}

bool choose_ends(House& house, Rng& rng) {
  const Rect inside = inside_of(house.level);
  const bool starts_west = rng.one_in(2);
  const auto is_at_end = [&](const Room& room, bool west) {
    return west ? room.floor.x == inside.x : room.floor.right() == inside.right();
  };
  house.entry = set_aside(house, Purpose::Entry, rng, [&](const Room& room) {
    return is_at_end(room, starts_west) && room.floor.width * room.floor.height <= kLargestEntry;
  });
  house.way_out =
      set_aside(house, house.depth == kFloorsPerHouse ? Purpose::GateHall : Purpose::Landing, rng,
                [&](const Room& room) { return is_at_end(room, !starts_west); });
  return house.entry != nullptr && house.way_out != nullptr;
}

bool choose_strongroom_and_dens(House& house, Rng& rng) {
  house.strongroom = set_aside(house, Purpose::Strongroom, rng, [&](const Room& room) {
    return !adjoin(room, *house.entry) && !adjoin(room, *house.way_out);
  });
  if (house.strongroom == nullptr) return false;
  const auto is_by_strongroom = [&](const Room& room) { return adjoin(room, *house.strongroom); };
  house.near_den = set_aside(house, Purpose::Den, rng, is_by_strongroom);
  if (house.near_den == nullptr) return false;
  house.far_den = set_aside(house, Purpose::Den, rng, [&](const Room& room) {
    return !is_by_strongroom(room) && !adjoin(room, *house.near_den);
  });
  house.anteroom = any_room(
      house, rng, [&](const Room& room) { return room.is_public() && is_by_strongroom(room); });
  return house.far_den != nullptr && house.anteroom != nullptr;
}

}  // namespace

bool draw_plan(House& house, Rng& rng) {
  const ShortList<Wing, 5> wings = rng.pick(kPlans);
  std::vector<Extent> widths;
  for (const Wing wing : wings) widths.push_back(kWidthsOfWings[static_cast<int>(wing)]);
  const std::vector<Rect> areas = divided(inside_of(house.level), true, widths, rng);
  auto area = areas.begin();
  for (const Wing wing : wings) add_wing(house, wing, *area++, rng);
  return std::ssize(house.rooms) >= kFewestRooms && std::ssize(house.rooms) <= kMostRooms &&
         choose_ends(house, rng) && choose_strongroom_and_dens(house, rng);
}

}  // namespace rl::heist::building
