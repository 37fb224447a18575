#include <algorithm>

#include "modes/heist/floors/fitting.hpp"
#include "modes/heist/floors/stages.hpp"

namespace rl::heist::building {
namespace {

constexpr int kLargestEntry = 54;  // In cells. Nothing happens there.
constexpr int kFlameFromWayOut = 18;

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

void add_band(House& house, const Band& band, Rect area, Rng& rng) {
  if (band.rooms.most == 0) return house.rooms.push_back({.floor = area, .purpose = band.purpose});
  const int fewest = (area.width + 1 + band.rooms.most) / (band.rooms.most + 1);
  const int most = std::min(fewest + 1, (area.width + 1) / (band.rooms.least + 1));
  const std::vector<Extent> widths(rng.between(fewest, most), band.rooms);
  for (const Rect& part : divided(area, true, widths, rng)) house.rooms.push_back({.floor = part});
}

void add_wing(House& house, const Wing& wing, Rect area, Rng& rng) {
  std::vector<Band> bands(wing.bands.begin(), wing.bands.end());
  if (rng.one_in(2)) std::ranges::reverse(bands);
  std::vector<Extent> depths;
  for (const Band& band : bands) depths.push_back(band.depth);
  auto band = bands.begin();
  for (const Rect& part : divided(area, false, depths, rng)) add_band(house, *band++, part, rng);
}

// Along enough wall to be fairly sure of a door.
bool adjoin(const Room& first, const Room& second) {
  const Rect shared = first.floor.grown(1).overlap(second.floor.grown(1));
  return !shared.empty() && std::max(shared.width, shared.height) >= 5;
}

// Gives the purpose to a room that has none yet, and that a set piece will fit. Null if none has
// any weight.
template <class Weigh>
Room* set_aside(House& house, Purpose purpose, std::string_view cast, Rng& rng, Weigh weight_of) {
  std::vector<std::pair<Room*, int>> choices;
  for (Room& room : house.rooms) {
    if (room.purpose != Purpose::Common || !room.cast.empty() || &room == house.anteroom) continue;
    const int weight = weight_of(room);
    if (weight > 0 && !fittings_for(house.design, room.floor, purpose, cast).empty())
      choices.emplace_back(&room, weight);
  }
  const auto* choice = rng.pick_weighted(choices, [](const auto& one) { return one.second; });
  if (choice == nullptr) return nullptr;
  choice->first->purpose = purpose;
  choice->first->cast = cast;
  return choice->first;
}

bool choose_ends(House& house, Rng& rng) {
  const Rect inside = inside_of(house.level);
  const bool starts_west = rng.one_in(2);
  const auto is_at_end = [&](const Room& room, bool west) {
    return west ? room.floor.x == inside.x : room.floor.right() == inside.right();
  };
  house.entry = set_aside(house, Purpose::Entry, {}, rng, [&](const Room& room) {
    return is_at_end(room, starts_west) && room.floor.width * room.floor.height <= kLargestEntry;
  });
  const Purpose purpose = house.has_warden() ? Purpose::GateHall : Purpose::Landing;
  house.way_out = set_aside(house, purpose, {}, rng,
                            [&](const Room& room) { return is_at_end(room, !starts_west); });
  return house.entry != nullptr && house.way_out != nullptr;
}

bool choose_strongroom(House& house, Rng& rng) {
  house.strongroom = set_aside(house, Purpose::Strongroom, {}, rng, [&](const Room& room) {
    const int from_way_out = distance(room.floor.centre(), house.way_out->floor.centre());
    return !adjoin(room, *house.entry) && !adjoin(room, *house.way_out) &&
           (!house.is_last() || from_way_out >= kFlameFromWayOut);
  });
  if (house.strongroom == nullptr) return false;
  const auto is_by_it = [&](const Room& room) { return adjoin(room, *house.strongroom); };
  Room* den = set_aside(house, Purpose::Den, {}, rng, is_by_it);
  house.dens.push_back(den);
  const Room* anteroom = rng.pick_weighted(
      house.rooms, [&](const Room& room) { return room.is_public() && is_by_it(room) ? 1 : 0; });
  if (den == nullptr || anteroom == nullptr) return false;
  house.anteroom = &house.rooms[anteroom - house.rooms.data()];
  return true;
}

bool choose_other_dens(House& house, Rng& rng) {
  while (std::ssize(house.dens) < house.design.dens) {
    Room* den = set_aside(house, Purpose::Den, {}, rng, [&](const Room& room) {
      const auto is_beside = [&](const Room* other) { return adjoin(room, *other); };
      if (house.is_last() && adjoin(room, *house.entry)) return 1;
      return std::ranges::any_of(house.dens, is_beside) ? 1 : 30;
    });
    if (den == nullptr) return false;
    house.dens.push_back(den);
  }
  return true;
}

bool choose_scene(House& house, std::string_view cast, Rng& rng) {
  Room& vault = *house.strongroom;
  if (vault.cast.empty() && !fittings_for(house.design, vault.floor, vault.purpose, cast).empty() &&
      !rng.one_in(3)) {
    vault.cast = cast;
    return true;
  }
  // Scenes are drawn small, and the large rooms are wanted for rounds.
  return set_aside(house, Purpose::Common, cast, rng, [](const Room& room) {
           return room.floor.width * room.floor.height <= 36 ? 8 : 1;
         }) != nullptr;
}

}  // namespace

bool draw_up_roster(House& house, Rng& rng) {
  const Storey& storey = house.storey();
  std::vector<Hire>& hires = house.roster;
  if (house.depth > kFloorsPerHouse) hires.assign(storey.if_second.begin(), storey.if_second.end());
  hires.insert(hires.end(), storey.roster.begin(), storey.roster.end());
  for (Hire& hire : hires) {
    if (!hire.or_else.empty() && rng.one_in(2)) hire.kind = hire.or_else;
  }
  std::ranges::stable_sort(hires, {}, &Hire::role);
  return true;
}

bool draw_plan(House& house, Rng& rng) {
  const Plan plan = rng.pick(house.design.plans);
  std::vector<const Wing*> wings(plan.begin(), plan.end());
  if (rng.one_in(2)) std::ranges::reverse(wings);
  std::vector<Extent> widths;
  for (const Wing* wing : wings) widths.push_back(wing->width);
  auto wing = wings.begin();
  for (const Rect& area : divided(inside_of(house.level), true, widths, rng))
    add_wing(house, **wing++, area, rng);
  return choose_ends(house, rng) && choose_strongroom(house, rng) &&
         choose_other_dens(house, rng) && std::ranges::all_of(house.roster, [&](const Hire& hire) {
           return hire.role != Role::Scene || choose_scene(house, hire.kind, rng);
         });
}

}  // namespace rl::heist::building
