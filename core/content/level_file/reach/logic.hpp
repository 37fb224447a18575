#pragma once

#include <deque>
#include <map>
#include <optional>
#include <vector>

#include "content/level_file/phrases.hpp"
#include "content/level_file/reach/fact.hpp"

namespace rl::level_file::reach {

using FactId = int;

// The part of the file that asks for something.
struct Asker {
  Place place;
  std::string_view name;  // "this rule". Empty if it is only the game's own way of working.
};

// One way for a fact to come about.
struct Way {
  std::vector<FactId> needs;
  FactId gives = 0;
  int stage = 0;  // It is open only during this stage. With 0, always.
  Asker asker;
  bool is_fluke = false;  // Possible, but not what an author would have meant.
};

// Works out all that follows from the ways, in time that is linear in their size. A stage is a part
// of the adventure that cannot be gone back to.
class Logic {
 public:
  FactId id_of(const Fact& fact);
  std::optional<FactId> find(const Fact& fact) const;
  const Fact& fact(FactId id) const { return nodes_[id].fact; }
  const std::map<Fact, FactId>& facts() const { return ids_; }

  // All are added before the first stage begins.
  void add(Way way);
  const Way& way(int index) const { return ways_[index]; }
  const std::vector<int>& ways_to(FactId id) const { return nodes_[id].ways_to; }
  // How much work has gone into writing them.
  std::size_t effort() const { return effort_; }
  void charge(std::size_t effort) { effort_ += effort; }

  void begin(int stage);
  int stage() const { return stage_; }
  void grant(FactId id);
  // Follows up one fact that has come to hold, and returns it.
  std::optional<FactId> follow_next();

  bool holds(const Fact& fact) const;
  bool held_by(FactId id, int stage) const { return nodes_[id].since.value_or(stage + 1) <= stage; }

 private:
  struct Node {
    Fact fact;
    std::optional<int> since;  // A stage.
    std::vector<int> ways_to;
    std::vector<int> ways_from;
  };

  void count_down(int index);

  std::map<Fact, FactId> ids_;
  std::deque<Node> nodes_;
  std::deque<Way> ways_;
  std::vector<int> missing_;  // For each way: its unmet needs, and 1 until its stage has begun.
  std::map<int, std::vector<int>> by_stage_;
  std::vector<FactId> news_;
  std::size_t effort_ = 0;
  int stage_ = 0;
};

}  // namespace rl::level_file::reach
