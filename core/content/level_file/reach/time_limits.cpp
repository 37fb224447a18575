#include "content/level_file/reach/time_limits.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <string>

#include "base/text.hpp"

namespace rl::level_file::reach {
namespace {

// Whether the only way to bring it about that might be taken is the usual one.
bool has_one_way(const Logic& logic, const Fact& fact) {
  const std::optional<FactId> id = logic.find(fact);
  const auto is_open = [&](int index) {
    return std::ranges::all_of(logic.way(index).needs,
                               [&](FactId need) { return logic.held_by(need, logic.stage()); });
  };
  return id && std::ranges::count_if(logic.ways_to(*id), is_open) == 1;
}

// The hero sets out from the @, and takes a turn for each step.
bool must_be_walked(const Survey& survey, const LevelOutline& level) {
  const auto is_altered = [&](const auto& drawn) {
    return survey.holds({Might::Alter, level.depth, drawn.first});
  };
  return !level.chapter->generated && !level.chapter->revisited &&
         !survey.holds({Might::Stray, level.depth}) &&
         std::ranges::none_of(level.cells, is_altered);
}

struct Walks {
  std::optional<int> to_exit;  // The nearest.
  int to_gold = 0;             // The farthest.
};

Walks walks_on(const LevelOutline& level, const Grid<int>& moves) {
  Walks walks;
  for (const auto& [symbol, cells] : level.cells) {
    const bool is_gold = holds_gold(level.tile(symbol));
    const bool is_exit = level.terrain(symbol) == Terrain::StairsDown;
    for (const Pos cell : cells) {
      if (is_gold) walks.to_gold = std::max(walks.to_gold, moves[cell]);
      if (is_exit && moves[cell] >= 0)
        walks.to_exit = std::min(walks.to_exit.value_or(moves[cell]), moves[cell]);
    }
  }
  return walks;
}

// Empty if nothing is sure to take longer than that.
std::string what_takes_longer(Survey& survey, const LevelOutline& level, int turns) {
  const Objective& objective = level.chapter->objective;
  for (const Test& test : objective.tests) {
    if (test.kind == Test::Kind::Turns && !test.negated && test.least > turns)
      return fmt::format("it also asks for {}", counted(test.least, "turn"));
  }
  if (!must_be_walked(survey, level)) return "";
  const Walks walks = walks_on(level, survey.ground(level.depth).fewest_moves());
  if (const int moves = walks.to_exit.value_or(0); objective.exit && moves > turns)
    return fmt::format("the exit is at least {} moves away", moves);
  if (std::ranges::count(objective.tests, Test::Kind::NoGoldLeft, &Test::kind) > 0 &&
      walks.to_gold > turns)
    return fmt::format("some of the gold is at least {} moves away", walks.to_gold);
  return "";
}

}  // namespace

void check_time_limit(Survey& survey, const LevelOutline& level, Mistakes& mistakes) {
  const std::optional<int> turns = level.chapter->objective.turns;
  if (!turns || !has_one_way(survey.logic(), {Might::Finish, level.depth}) ||
      !has_one_way(survey.logic(), {Might::GoOn, level.depth}))
    return;
  const std::string reason = what_takes_longer(survey, level, *turns);
  if (reason.empty()) return;
  mistakes.add(level.goal_place(),
               fmt::format("the goal allows {}, but {}", counted(*turns, "turn"), reason));
}

}  // namespace rl::level_file::reach
