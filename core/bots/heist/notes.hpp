#pragma once

#include <map>
#include <optional>
#include <string_view>
#include <vector>

#include "protocol/command.hpp"
#include "protocol/view.hpp"

namespace rl::thief {

inline constexpr int kNever = -1000;

// Someone who is coming for the thief, or to look. They are not forgotten behind a door.
struct Pursuer {
  std::string_view kind;
  Pos pos;
  int turn = 0;   // On which they were last seen or heard.
  int berth = 0;  // How many steps from them it takes to be safe.
  bool is_roused = false;
  bool minds_light = false;
};

// All that a thief keeps in mind between turns. It is of one floor, and most of it is the turn on
// which something last happened.
struct Notes {
  int depth = 0;
  Grid<int> trodden;
  Grid<int> watched;
  Grid<int> met;          // Someone unfriendly, in a cell that has not been in sight since.
  Grid<int> driven_from;  // A job, by the Gloam.
  Grid<int> heard;
  std::vector<Pursuer> pursuers;
  std::optional<Pos> warden;  // Where he was last seen, until he is seen not to be there.
  std::optional<Pos> lair;    // Of a gaunt, likewise.
  std::optional<Pos> bailiff;
  std::optional<Pos> gargoyle;
  std::optional<Pos> statue;  // A gargoyle that was stone, and so cannot be shifted.
  std::optional<Pos> eel;
  std::optional<Pos> gate;  // The warden's gate, while it is shut.
  std::optional<Pos> stairs;
  int headway = 0;       // Fresh ground, or more gold.
  int broke_ground = 0;  // Stood where it never had.
  int gold = 0;
  int lost_patience = kNever;
  int veiled = kNever;
  int tossed = kNever;
  std::string_view haggled_with;  // A kind of monster.
  std::map<std::string_view, int> prices;
  std::optional<Pos> came_to;  // Its goal, while it stands there.
  std::optional<Pos> goal;
  bool is_leaving = false;  // Its last route ended at the stairs.

  int price_asked_by(std::string_view kind) const;  // 0 if it has not asked.
  void take_in(const PlayerView& view, bool hears);
  void note(const PlayerView& view, const Command& command);

  // The parts of take_in.
  void take_in_house(const PlayerView& view);
  void take_in_people(const PlayerView& view, bool hears);
};

}  // namespace rl::thief
