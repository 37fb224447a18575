#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "protocol/command.hpp"
#include "protocol/routes.hpp"

// What a heist adds to getting about: things to work, and cells to keep out of.
namespace rl::ui {

// The known lamps, bells and wedged doors, row by row. None outside a heist.
std::vector<Pos> thiefs_fixtures(const PlayerView& view);

// Whether a walk to `cell` ends with a step into it, which works what is there.
bool is_worked_at(Pos cell, const PlayerView& view);

// "watched" or "threatened", whichever is worse. Empty if the cell is neither.
std::string_view mark_on(Pos cell, const PlayerView& view);

// Names the first thing on the way that the hero would take through an empty, unlocked house.
// `avoided` is what the walk has been keeping out of.
std::optional<std::string> what_bars_a_thief(const PlayerView& view, std::span<const Pos> avoided,
                                             const std::function<bool(Pos)>& wanted);

// Whether a walk of `steps` goes so far round the marks that the player may rather wait.
bool is_long_way_round(int steps, const PlayerView& view, const std::function<bool(Pos)>& wanted);

// What would come of ending a move where a step that way ends it.
struct Verdict {
  bool seen = false;
  int harm = 0;  // At most.
};

// None if the step would take no turn.
std::optional<Verdict> verdict_on_step(Dir dir, const PlayerView& view);
Verdict verdict_on_staying(const PlayerView& view);

// If the command would end the move where the blows that are marked could kill.
std::optional<std::string> warning_about_blows(const Command& command, const PlayerView& view);

}  // namespace rl::ui
