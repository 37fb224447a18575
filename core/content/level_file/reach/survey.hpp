#pragma once

#include <map>
#include <span>

#include "content/level_file/reach/ground.hpp"
#include "content/level_file/reach/logic.hpp"
#include "content/level_file/reach/outline.hpp"
#include "content/level_file/reach/supplies.hpp"

namespace rl::level_file::reach {

// All that might come about in an adventure, worked out a stage at a time. The logic says which
// cells might be passed, the ground says what that brings within reach, and so on until neither
// has more to tell.
class Survey {
 public:
  // `unstarted` are talks that nothing starts. They are taken to be heard on every level, so that
  // what they would have given is not missed as well.
  Survey(const Outline& outline, std::span<const std::string_view> unstarted);

  // False if there is too much to search, and then nothing else may be asked.
  bool is_complete() const { return is_complete_; }

  void begin(int stage);
  // Goes on as though it were so.
  void suppose(const Fact& fact);
  bool holds(const Fact& fact) const { return logic_.holds(fact); }

  const Outline& outline() const { return outline_; }
  const Supplies& supplies() const { return supplies_; }
  const Logic& logic() const { return logic_; }
  Ground& ground(int depth);  // Of a level that is drawn.

 private:
  void settle();

  const Outline& outline_;
  Supplies supplies_;
  Logic logic_;
  std::map<int, Ground> grounds_;
  bool is_complete_ = false;
};

}  // namespace rl::level_file::reach
