#pragma once

#include <set>
#include <utility>
#include <vector>

#include "content/level_file/reach/logic.hpp"
#include "content/level_file/reach/outline.hpp"
#include "content/level_file/reach/supplies.hpp"

// Puts what an adventure says, and what the engine would do with it, as ways for facts to come
// about. Whatever the engine can do must have a way here, or a sound file will be blamed.
namespace rl::level_file::reach {

using Facts = std::vector<Fact>;

// Writes the ways of one level, or with depth 0, those that belong to none.
class WayWriter {
 public:
  WayWriter(const Outline& read, const Supplies& counted, Logic& logic, int at)
      : outline(read), supplies(counted), depth(at), logic_(logic) {}

  const Outline& outline;
  const Supplies& supplies;
  const int depth;

  const LevelOutline& level() const { return outline.level(depth); }
  Fact here(Might might, Symbol symbol = kNoSymbol) const { return {might, depth, symbol}; }
  Fact holding(const ItemKind& item) const;
  Fact killing(const MonsterKind& kind) const {
    return {.might = Might::Kill, .depth = depth, .monster = &kind};
  }
  // One that no other rule, talk or choice has.
  Fact new_act() { return {.might = Might::Act, .depth = depth, .number = ++acts_}; }

  void way(const Facts& needs, const Fact& gives, const Asker& asker = {});
  void fluke(const Facts& needs, const Fact& gives);
  // True only the first time, so that the ways to a fact need be written only if it is wanted.
  bool is_first_mention(const Fact& fact) { return mentioned_.insert(fact).second; }
  // For work that writes no way, but takes time.
  void charge(std::size_t effort) { logic_.charge(effort); }
  // Rules that every level shares are written once for each, which can be too many.
  bool is_worn_out() const;

  std::vector<std::string_view> talks_to_write;

 private:
  void write(const Facts& needs, const Fact& gives, const Asker& asker, bool is_fluke);

  Logic& logic_;
  std::set<Fact> mentioned_;
  int acts_ = 0;
};

// In level_ways.cpp: the picture, the pack and the goal.
void write_level(WayWriter& out);
// In kind_ways.cpp: what monsters, items and traps can do.
void write_kinds(WayWriter& out);
void write_effect(WayWriter& out, const Fact& cause, const Effect& effect);
void write_monster(WayWriter& out, const MonsterKind& kind, const Fact& present, const Fact& met);
void write_trap(WayWriter& out, const TrapKind& kind, const Fact& present, const Fact& trodden);
// In test_ways.cpp. Each adds to `needs`.
void add_needs(WayWriter& out, const Tests& tests, Facts& needs);
void add_needs(WayWriter& out, const Cue& cue, Facts& needs);
// In script_ways.cpp: the level's rules, those of every level, and the talks that they lead to.
void write_rules(WayWriter& out);
void start_talk(WayWriter& out, const Fact& cause, std::string_view name);
void write_started_talks(WayWriter& out);

// The ways that join facts which only the finished list can show to be related.
void write_links(const Outline& outline, const Supplies& supplies, Logic& logic);

}  // namespace rl::level_file::reach
