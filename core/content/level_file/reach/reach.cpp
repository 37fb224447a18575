#include "content/level_file/reach/reach.hpp"

#include <algorithm>
#include <cstdint>
#include <deque>
#include <string>
#include <vector>

#include "base/text.hpp"
#include "content/level_file/limits.hpp"
#include "content/level_file/reach/loose_ends.hpp"
#include "content/level_file/reach/time_limits.hpp"
#include "content/level_file/reach/wording.hpp"

namespace rl::level_file {
namespace reach {
namespace {

// Each may cost another pass over a level.
constexpr int kMostTrails = 100;

// Goes through the levels in order. Each cause that it finds is then supposed to be mended, so that
// what only follows from it is not reported too.
class Inspector {
 public:
  Inspector(Survey& survey, Mistakes& mistakes)
      : survey_(survey), outline_(survey.outline()), mistakes_(mistakes) {}

  void inspect() {
    for (const LevelOutline& level : outline_.levels) {
      if (trails_ == kMostTrails) return;
      if (level.stage == level.depth) survey_.begin(level.stage);
      expect({Might::Arrive, level.depth}, {level.place(), "this level"});
      check_time_limit(survey_, level, mistakes_);
      inspect_way_on(level);
      inspect_locks(level);
    }
    inspect_talks();
    inspect_endings();
    inspect_outcome();
  }

 private:
  // A goal may have several faults, so it is tried again until it holds.
  void expect(const Fact& fact, const Asker& asker) {
    for (; !survey_.holds(fact) && trails_ < kMostTrails; ++trails_) {
      const Trail trail = trail_from(survey_, {fact, asker, survey_.logic().stage()});
      auto [place, cause] = mistake_at_end_of(trail, survey_);
      mistakes_.add(place, std::move(cause));
      suppose_mended(trail);
    }
  }

  // The cause first. What was wanted of an earlier stage no longer follows from that by itself.
  void suppose_mended(const Trail& trail) {
    const int stage = survey_.logic().stage();
    for (std::size_t i = trail.links.size(); i-- > 0;) {
      const bool is_cause = i + 1 == trail.links.size() || i >= trail.loops_to.value_or(SIZE_MAX);
      if (is_cause || trail.links[i + 1].stage < stage) survey_.suppose(trail.links[i].fact);
    }
  }

  bool has_goal(const LevelOutline& level) const {
    return is_provided_for(survey_, {Might::Finish, level.depth}, level.stage);
  }

  void inspect_way_on(const LevelOutline& level) {
    const Fact go_on{Might::GoOn, level.depth};
    const Asker asker{level.goal_place(), "the goal"};
    // A goal that is never met may be a feint, if a deed or a trapdoor leads on instead.
    const bool is_feint = survey_.holds(go_on) && !level.chapter->generated;
    if (has_goal(level) && !is_feint) expect({Might::Finish, level.depth}, asker);
    const Fact lose{Might::Lose, level.depth};
    if (survey_.holds(go_on) || survey_.holds(lose)) return;
    if (is_provided_for(survey_, go_on, level.stage)) return expect(go_on, asker);
    if (outline_.deepest() == 1) return;  // A sandbox.
    if (is_provided_for(survey_, lose, level.stage)) return expect(lose, asker);
    mistakes_.add(level.place(),
                  "this level has no way out: draw an exit (>), give it a `goal`, or add a rule "
                  "with `go to` or `end`");
    survey_.suppose({Might::Finish, level.depth});
  }

  // One that the hero could never come to is scenery.
  void inspect_locks(const LevelOutline& level) {
    std::vector<Symbol> locks;
    for (const auto& [symbol, cells] : level.cells) {
      if (level.tile(symbol).key != nullptr) locks.push_back(symbol);
    }
    const auto is_met_shut = [&](Symbol lock) {
      return survey_.holds({Might::Touch, level.depth, lock}) &&
             !survey_.holds({Might::Pass, level.depth, lock});
    };
    while (trails_ < kMostTrails) {
      const auto lock = std::ranges::find_if(locks, is_met_shut);
      if (lock == locks.end()) return;
      expect({Might::Pass, level.depth, *lock}, {level.place_of(*lock), "this door"});
    }
  }

  void inspect_talks() {
    for (const auto& [name, talk] : outline_.talks) {
      const Fact heard{.might = Might::Talk, .name = name};
      if (survey_.holds(heard)) continue;
      if (is_provided_for(survey_, heard, survey_.logic().stage())) {
        expect(heard, {talk.section->place, "this talk"});
      } else {
        mistakes_.add(talk.section->place, "only talks that nothing starts lead to this one");
        survey_.suppose(heard);
      }
    }
  }

  void inspect_endings() {
    for (const Section& section : outline_.document.sections) {
      if (section.sort != Sort::Ending) continue;
      const std::string& name = names_.emplace_back(printable(section.name.text, kLongestName));
      expect({.might = Might::Ending, .name = name}, {section.place, "this ending"});
    }
  }

  // An adventure whose only endings are sad ones may be meant so.
  void inspect_outcome() {
    const Fact win{Might::Win};
    const LevelOutline& last = outline_.levels.back();
    if (is_provided_for(survey_, win, last.stage))
      return expect(win, {last.goal_place(), "the goal"});
    const bool can_end = std::ranges::any_of(outline_.levels, [&](const LevelOutline& level) {
      return survey_.holds({Might::Lose, level.depth});
    });
    if (can_end || survey_.holds(win) || outline_.deepest() == 1 || trails_ > 0) return;
    mistakes_.add(last.place(),
                  "the adventure can never end: give its last level an exit (>) or a `goal`, or "
                  "add a rule with `end`");
  }

  Survey& survey_;
  const Outline& outline_;
  Mistakes& mistakes_;
  std::deque<std::string> names_;  // For facts to point at.
  int trails_ = 0;
};

}  // namespace
}  // namespace reach

void check_reach(const Adventure& adventure, const Document& document, Mistakes& mistakes) {
  const reach::Outline outline(adventure, document);
  reach::check_levers(outline, mistakes);
  reach::Survey survey(outline, reach::check_talks_are_started(outline, mistakes));
  if (survey.is_complete()) reach::Inspector(survey, mistakes).inspect();
}

}  // namespace rl::level_file
