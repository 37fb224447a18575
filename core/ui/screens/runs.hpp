#pragma once

#include "ui/screens/choices.hpp"

// Starting runs, going back to them and looking back on them.
namespace rl::ui {

const ModeInfo* mode_with_id(std::string_view id, const Context& context);  // Null if unknown.
std::string depth_of_run(const RunSummary& run, const Context& context);    // "floor 2"

Choice resume_choice(const RunSummary& run, const Context& context);
Dialog unfinished_dialog(const Context& context);
std::vector<const ModeInfo*> main_game_first(const Context& context);
Dialog daily_dialog(const Context& context);
Dialog seed_dialog(const Context& context);
Dialog demo_dialog(const Context& context);
Dialog scores_dialog(const Context& context);
Dialog history_dialog(const Context& context);
bool can_link_to_runs(const Context& context);
Dialog recording_dialog(const Context& context);  // Of the game that has just ended.

// The open game, as it now stands.
RunSummary run_in_hand(const Context& context);

// Shows a short result and a way to play the same seed, and copies them.
Reply share_run(const RunSummary& run, const Context& context);
Reply share_game(const Context& context);

}  // namespace rl::ui
