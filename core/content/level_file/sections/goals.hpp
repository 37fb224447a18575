#pragma once

#include <string>
#include <vector>

#include "content/level_file/sections/scribe.hpp"

// What follows `goal`.
namespace rl::level_file {

// A goal as it is read, before it is known what the picture has.
struct GoalDraft {
  Objective objective;
  std::vector<std::string> clauses;  // "fetch the idol"
  bool is_none = false;
  bool is_obscure = false;  // It has a test that only its author can put into words.
};

using GoalVerb = Verb<void(Scribe&, Span, GoalDraft&)>;
std::span<const GoalVerb> goal_verbs();

GoalDraft read_goal(Scribe& scribe, Span list);

// The goal of a level whose author has given none.
GoalDraft usual_goal(const Blueprint& blueprint, Goal of_mode);

bool is_drawn(Goal goal, const Blueprint& blueprint);

// "Fetch the idol and reach the exit, within 80 turns."
std::string task_of(const GoalDraft& goal);

}  // namespace rl::level_file
