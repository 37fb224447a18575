#include "content/level_file/reach/logic.hpp"

#include <algorithm>
#include <utility>

namespace rl::level_file::reach {

FactId Logic::id_of(const Fact& fact) {
  const auto [entry, is_new] = ids_.try_emplace(fact, static_cast<FactId>(nodes_.size()));
  if (is_new) nodes_.push_back({fact});
  return entry->second;
}

std::optional<FactId> Logic::find(const Fact& fact) const {
  const auto found = ids_.find(fact);
  if (found == ids_.end()) return std::nullopt;
  return found->second;
}

void Logic::add(Way way) {
  const auto index = static_cast<int>(ways_.size());
  for (const FactId need : way.needs) nodes_[need].ways_from.push_back(index);
  nodes_[way.gives].ways_to.push_back(index);
  by_stage_[std::max(1, way.stage)].push_back(index);
  missing_.push_back(static_cast<int>(way.needs.size()) + 1);
  charge(way.needs.size() + 1);
  ways_.push_back(std::move(way));
}

void Logic::begin(int stage) {
  stage_ = stage;
  for (const int index : by_stage_[stage]) count_down(index);
}

void Logic::grant(FactId id) {
  if (nodes_[id].since) return;
  nodes_[id].since = stage_;
  news_.push_back(id);
}

std::optional<FactId> Logic::follow_next() {
  if (news_.empty()) return std::nullopt;
  const FactId id = news_.back();
  news_.pop_back();
  for (const int index : nodes_[id].ways_from) count_down(index);
  return id;
}

bool Logic::holds(const Fact& fact) const {
  const std::optional<FactId> id = find(fact);
  return id && held_by(*id, stage_);
}

void Logic::count_down(int index) {
  const Way& ready = ways_[index];
  if (--missing_[index] == 0 && (ready.stage == 0 || ready.stage == stage_)) grant(ready.gives);
}

}  // namespace rl::level_file::reach
