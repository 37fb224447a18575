#pragma once

#include <optional>
#include <vector>

#include "base/random.hpp"
#include "bots/descent/forecast.hpp"
#include "protocol/command.hpp"
#include "protocol/view.hpp"

// What the bot carries from one turn to the next. All of it comes from views that it has been
// given.
namespace rl {

// A monster that is better left alone, where it was last seen.
struct Lair {
  Pos pos;
  int until = 0;  // The turn by which it will have moved on.
};

// Forgotten on the stairs.
struct LevelNotes {
  int depth = 0;
  int arrival = 0;  // The turn.
  Pos entrance;
  Grid<std::uint8_t> visits;
  Grid<bool> searched;
  std::vector<Lair> lairs;
  std::vector<Pos> blocked_exits;  // From rock, by something that was standing there.
  std::vector<Pos> discards;       // Where it has dropped things.
  std::vector<Pos> course;         // The rest of the way that it last set out on, last step first.
  std::optional<std::array<std::size_t, 4>> loot_outlook;  // See outlook_of().
  std::optional<Pos> stairs;  // The way on: down, or with the Amulet, up.
  std::optional<Pos> pedlar;
  bool has_traded = false;
  std::optional<Pos> unseen_foe;
  int unseen_until = 0;  // The turn until which something unseen is taken to be near.
  int hunted_until = 0;
  int last_new_ground = 0;  // The turn.
  bool at_a_standstill = false;
  int bold_until = 0;  // After going round in circles, it pushes through whatever is in the way.
  int wary_until = 0;
  int turns_waited = 0;  // In a row.
  int stand_off = 0;     // Turns spent waiting for hunters that do not come.
  bool resting = false;
  std::vector<PackItemView> tidy_pack;  // As it was when last found to need no attention.
};

struct BotMemory {
  LevelNotes level;
  Rng whim;
  Pos last_pos;     // The last cell that the hero stood on before this one.
  int hp_lost = 0;  // Since the last command.
  int idle_commands = 0;
  bool has_amulet = false;

  void take_in(const PlayerView& view);
  void note(const PlayerView& view, const Command& command);

 private:
  void feel_for_unseen(const PlayerView& view);

  int turn_ = 0;
  int hp_ = 0;
  Pos pos_;
  std::optional<Pos> walked_at_;
};

}  // namespace rl
