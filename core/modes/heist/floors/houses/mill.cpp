#include "modes/heist/floors/pieces/mill.hpp"

#include <algorithm>

#include "modes/heist/floors/house.hpp"

namespace rl::heist::building {
namespace {

constexpr int kPercentOfRoomsThatLeak = 60;

bool may_flood(const Room* room) {
  return room != nullptr && room->purpose != Purpose::Hall &&
         (room->is_public() || room->purpose == Purpose::Den);
}

void wet(House& house, const Room& room, Pos cell, Terrain with) {
  const Terrain terrain = house.level.terrain[cell];
  if ((terrain == Terrain::Floor || terrain == Terrain::Boards) && !room.is_marked(cell))
    house.level.terrain[cell] = with;
}

// It goes under the wall by a grating, and across the next room, where it has a plank.
void run_race_on(House& house, Pos wall, Dir dir) {
  const Room* room = house.room_at(wall + dir);
  if (!may_flood(room) || house.level.terrain[wall] != Terrain::Wall) return;
  house.level.terrain[wall] = Terrain::Grille;
  for (Pos cell = wall + dir; room->floor.contains(cell); cell = cell + dir)
    wet(house, *room, cell, cell.x == room->floor.centre().x ? Terrain::Boards : Terrain::Water);
}

bool let_water_in(House& house, Rng& rng) {
  const Rect race = std::ranges::find(house.rooms, Purpose::Hall, &Room::purpose)->floor;
  for (const Pos cell : race) {
    if (race.width < race.height || house.level.terrain[cell] != Terrain::Water) continue;
    if (cell.x == race.x) run_race_on(house, cell + Dir::West, Dir::West);
    if (cell.x == race.right()) run_race_on(house, cell + Dir::East, Dir::East);
  }
  for (const Room& room : house.rooms) {
    if (!may_flood(&room) || !rng.percent(kPercentOfRoomsThatLeak)) continue;
    Pos leak{room.floor.x + rng.below(room.floor.width), 0};
    leak.y = room.floor.y + rng.below(room.floor.height);
    for (const Pos cell : square_around(leak, 1).overlap(room.floor)) {
      if (!rng.one_in(4)) wet(house, room, cell, Terrain::Water);
    }
  }
  return true;
}

constexpr Wing kRaceAcross{{6, 7}, {{.depth = {18, 18}, .purpose = Purpose::Hall}}};
constexpr Wing kRaceAlong{
    {18, 23}, {{{5, 5}, {6, 10}}, {.depth = {6, 6}, .purpose = Purpose::Hall}, {{5, 5}, {6, 10}}}};

constexpr Plan kMillPlans[] = {{&kThreeRooms, &kRaceAlong, &kThreeRooms},
                               {&kThreeRooms, &kRaceAlong, &kTwoRooms},
                               {&kThreeRooms, &kTwoRooms, &kRaceAcross, &kSpine},
                               {&kThreeRooms, &kTwoRooms, &kRaceAcross, &kThreeRooms, &kTwoRooms},
                               {&kSpine, &kRaceAcross, &kSpine}};

constexpr Design kMill{
    .plans = kMillPlans,
    .pieces = kMillPieces,
    .swaps = {{Terrain::Carpet, Terrain::Boards}, {Terrain::Glass, Terrain::Water}},
    .tools = {"cut_of_meat", "grapnel", "flask_of_oil", "roll_of_felt", "wedge"},
    .storeys = {{{.name = "the wharf",
                  .stone = Hue::Teal,
                  .prize = "millers_thumb",
                  .bells = 1,
                  .roster = {{"porter", Role::Stairs},
                             {"watchman", Role::Prize},
                             {"watchman"},
                             {"goose"},
                             {"clerk"},
                             {"lurker", Role::Den},
                             {"lurker", Role::Den}},
                  .if_second = {{"hound"}, {"bargeman"}, {"eel", Role::Pool}}},
                 {.name = "the sack floor",
                  .stone = Hue::Green,
                  .prize = "pearl_of_the_weir",
                  .roster = {{"porter", Role::Stairs},
                             {"watchman", Role::Prize},
                             {"bargeman"},
                             {"hound"},
                             {"arbalest"},
                             {"clerk"},
                             {"goose", Role::Scene},
                             {"eel", Role::Pool},
                             {"lurker", Role::Den},
                             {"gaunt", Role::Bed}},
                  .if_second = {{"bargeman"}, {"eel", Role::Scene, "gargoyle"}}},
                 {.name = "the wheelhouse",
                  .stone = Hue::Blue,
                  .prize = "silver_millstone",
                  .roster = {{"miller", Role::Stairs},
                             {"watchman", Role::Prize},
                             {"hound"},
                             {"bargeman"},
                             {"sergeant"},
                             {"goose"},
                             {"clerk"},
                             {"eel", Role::Scene},
                             {"eel", Role::Pool},
                             {"lurker", Role::Den},
                             {"lurker", Role::Den}},
                  .if_second = {{"arbalest"}, {"bargeman"}}}}},
    .finish = let_water_in};

}  // namespace

const Design& mill_design() { return kMill; }

}  // namespace rl::heist::building
