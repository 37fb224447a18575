#include "content/level_file/sections/goals.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "content/level_file/nouns.hpp"
#include "content/level_file/sections/kinds.hpp"
#include "content/level_file/sections/talks.hpp"
#include "content/level_file/sections/tests.hpp"

namespace rl::level_file {
namespace {

void want(GoalDraft& goal, Test test, std::string clause) {
  goal.objective.tests.push_back(test);
  goal.clauses.push_back(std::move(clause));
}

void want_gold(GoalDraft& goal) { want(goal, {Test::Kind::NoGoldLeft}, "take all the gold"); }

void want_monsters(GoalDraft& goal) {
  want(goal, {Test::Kind::NoMonstersLeft}, "kill every monster");
}

int turns_in(Scribe& scribe, Span rest) {
  take_words(rest, "for");
  take_last_word(rest, "turns|turn|moves");
  return scribe.number(rest, 1, kGreatestNumber);
}

void read_fetch(Scribe& scribe, Span rest, GoalDraft& goal) {
  const Lot lot = scribe.lot(rest);
  if (lot.kind == nullptr) return;
  const ItemKind& kind = *lot.kind;
  want(goal, test_for_item(lot),
       lot.count > 1 ? fmt::format("fetch {} {}", lot.count, plural_noun_of(kind))
                     : fmt::format("fetch {}{}", kind.proper ? "" : "the ", noun_of(kind)));
}

void read_kill(Scribe& scribe, Span rest, GoalDraft& goal) {
  const Subject whom = scribe.monsters(rest);
  const MonsterKind* kind = whom.monster;
  if (kind == nullptr) return want(goal, {Test::Kind::Killed, whom}, "kill your quarry");
  const bool are_several = gist_of(rest) != gist_of(kind->name) ||
                           (rest.text.ends_with('s') && !kind->name.ends_with('s'));
  want(goal, {Test::Kind::Killed, whom},
       fmt::format("kill {}{}", are_several ? "every " : (kind->proper ? "" : "the "), kind->name));
}

void read_survive(Scribe& scribe, Span rest, GoalDraft& goal) {
  const int turns = turns_in(scribe, rest);
  want(goal, {.kind = Test::Kind::Turns, .least = turns}, "survive for " + counted(turns, "turn"));
}

template <void (*kWant)(GoalDraft&)>
void bare_goal(Scribe& scribe, Span rest, GoalDraft& goal) {
  scribe.expect_end(rest);
  kWant(goal);
}

void want_exit(GoalDraft& goal) { goal.objective.exit = true; }
void want_unseen(GoalDraft& goal) { goal.objective.unseen = true; }
void want_nothing(GoalDraft& goal) { goal.is_none = true; }

constexpr GoalVerb kGoalVerbs[] = {
    {"exit|reach the exit|reach exit", "", "Step on the exit, once the rest is done",
     bare_goal<want_exit>},
    {"gold", "", "Take all the gold", bare_goal<want_gold>},
    {"monsters|kill every monster|kill all monsters", "", "Kill every monster",
     bare_goal<want_monsters>},
    {"fetch|get|find", "ITEMS", "Have them", read_fetch},
    {"kill", "MONSTER", "Kill every one of them", read_kill},
    {"talk to|speak to", "NAME", "Hear that talk",
     [](Scribe& scribe, Span rest, GoalDraft& goal) {
       want(goal, {Test::Kind::Flag, {.flag = flag_for_talk(scribe, rest)}},
            "talk to " + phrase_of(rest, kLongestName).text);
     }},
    {"survive", "N turns", "Stay that long", read_survive},
    {"unseen|stay unseen", "", "Being spotted by an enemy counts as dying", bare_goal<want_unseen>},
    {"within|in", "N turns", "Taking longer counts as dying",
     [](Scribe& scribe, Span rest, GoalDraft& goal) {
       goal.objective.turns = turns_in(scribe, rest);
     }},
    {"none", "", "Only a deed leads on", bare_goal<want_nothing>},
};

void read_goal_part(Scribe& scribe, Span phrase, GoalDraft& goal) {
  take_words(phrase, "then");
  Span rest = phrase;
  const GoalVerb* verb =
      scribe.flags.contains(gist_of(phrase)) ? nullptr : take_verb(rest, goal_verbs());
  if (verb != nullptr) return verb->read(scribe, rest, goal);
  const std::optional<Test> test = read_test(scribe, phrase);
  if (!test) return scribe.unknown("goal", phrase, spellings_of(goal_verbs()));
  if (test->kind == Test::Kind::Pressed && !test->negated)
    return want(goal, *test, "weigh down the plates");
  goal.objective.tests.push_back(*test);
  goal.is_obscure = true;
}

}  // namespace

std::span<const GoalVerb> goal_verbs() { return kGoalVerbs; }

GoalDraft read_goal(Scribe& scribe, Span list) {
  GoalDraft goal;
  const std::vector<Span> parts = parts_of(list.trimmed(U" ."));
  if (parts.empty() || parts.size() > kLongestList) {
    scribe.complain(list,
                    fmt::format("a goal has from 1 to {} parts, such as `exit`", kLongestList));
    return {.is_none = true};
  }
  const std::size_t earlier_mistakes = scribe.mistakes.count();
  for (const Span part : parts) read_goal_part(scribe, unquoted(part), goal);
  if (scribe.mistakes.count() > earlier_mistakes) return {.is_none = true};
  if (!goal.is_none && goal.objective.tests.empty()) want_exit(goal);
  return goal;
}

bool is_drawn(Goal goal, const Blueprint& blueprint) {
  if (!blueprint.generated.empty()) return goal != Goal::None;
  return std::ranges::any_of(blueprint.tiles, [&](const auto& entry) {
    const Tile& tile = entry.second;
    if (goal == Goal::Exit) return tile.terrain == Terrain::StairsDown;
    if (goal == Goal::Gold) return holds_gold(tile);
    return goal == Goal::Monsters && holds_enemy(tile);
  });
}

GoalDraft usual_goal(const Blueprint& blueprint, Goal of_mode) {
  GoalDraft goal;
  if (is_drawn(Goal::Exit, blueprint) || !is_drawn(of_mode, blueprint)) {
    want_exit(goal);  // If there is none, a deed may yet make one.
    goal.is_none = !is_drawn(Goal::Exit, blueprint);
  } else {
    of_mode == Goal::Gold ? want_gold(goal) : want_monsters(goal);
  }
  return goal;
}

std::string task_of(const GoalDraft& goal) {
  const Objective& objective = goal.objective;
  std::vector<std::string_view> clauses(goal.clauses.begin(), goal.clauses.end());
  if (goal.is_obscure) clauses.emplace_back("find the way on");
  if (objective.exit && !goal.is_obscure && !goal.is_none) clauses.emplace_back("reach the exit");
  if (clauses.empty()) return "";
  std::string task = capitalised(listed(clauses, "and"));
  if (objective.unseen) task += ", unseen";
  if (objective.turns) task += ", within " + counted(*objective.turns, "turn");
  return task + '.';
}

}  // namespace rl::level_file
