#pragma once

#include <bit>
#include <cstdint>
#include <initializer_list>
#include <utility>
#include <vector>

#include "base/geometry.hpp"

namespace rl {

// Things that stay where they are put, in the order that they came, with an index by cell. Anything
// about one may be changed but its `pos`. Adding and finding take constant time; erasing is linear.
template <class Thing>
class CellList {
 public:
  using value_type = Thing;
  using iterator = typename std::vector<Thing>::iterator;

  CellList() = default;
  explicit CellList(std::vector<Thing> things) : things_(std::move(things)) { index_all(); }
  CellList(std::initializer_list<Thing> things) : things_(things) { index_all(); }

  const std::vector<Thing>& all() const { return things_; }
  auto begin() { return things_.begin(); }
  auto end() { return things_.end(); }
  auto begin() const { return things_.begin(); }
  auto end() const { return things_.end(); }
  std::size_t size() const { return things_.size(); }
  bool empty() const { return things_.empty(); }
  Thing& operator[](std::size_t index) { return things_[index]; }
  const Thing& operator[](std::size_t index) const { return things_[index]; }
  Thing& back() { return things_.back(); }

  // The earliest on the cell that passes the test. Null if there is none.
  template <class Test>
  const Thing* find(Pos cell, Test test) const {
    if (things_.empty()) return nullptr;
    const Thing* earliest = nullptr;
    for (int index = latest_[bucket_of(cell)]; index != kNone; index = earlier_[index]) {
      const Thing& thing = things_[index];
      if (thing.pos == cell && test(thing)) earliest = &thing;
    }
    return earliest;
  }

  template <class Test>
  Thing* find(Pos cell, Test test) {
    return const_cast<Thing*>(std::as_const(*this).find(cell, test));
  }

  const Thing* find(Pos cell) const { return find(cell, kAnything); }
  Thing* find(Pos cell) { return find(cell, kAnything); }

  // The same for an area. It goes through the list or the cells, whichever are fewer.
  template <class Test>
  const Thing* find_in(const Rect& area, Test test) const {
    if (std::ssize(things_) <= area.width * area.height) {
      for (const Thing& thing : things_) {
        if (area.contains(thing.pos) && test(thing)) return &thing;
      }
      return nullptr;
    }
    const Thing* earliest = nullptr;
    const auto is_better = [&](const Thing& thing) {
      return (earliest == nullptr || &thing < earliest) && test(thing);
    };
    for (const Pos cell : area) {
      if (const Thing* found = find(cell, is_better)) earliest = found;
    }
    return earliest;
  }

  void push_back(Thing thing) {
    things_.push_back(std::move(thing));
    if (things_.size() > latest_.size()) return index_all();
    index_next();
  }

  iterator erase(iterator place) {
    const auto next = things_.erase(place);
    index_all();
    return next;
  }

  // Returns how many went.
  template <class Test>
  std::size_t erase_if(Test test) {
    const std::size_t gone = std::erase_if(things_, test);
    if (gone > 0) index_all();
    return gone;
  }

  void clear() { *this = {}; }

 private:
  static constexpr int kNone = -1;
  static constexpr std::uint32_t kStride = 259;  // Odd, and wider than any map.

  static constexpr auto kAnything = [](const Thing& /*thing*/) { return true; };

  std::size_t bucket_of(Pos cell) const {
    const auto number =
        static_cast<std::uint32_t>(cell.y) * kStride + static_cast<std::uint32_t>(cell.x);
    return number & (latest_.size() - 1);
  }

  void index_next() {
    const int index = static_cast<int>(earlier_.size());
    earlier_.push_back(std::exchange(latest_[bucket_of(things_[index].pos)], index));
  }

  void index_all() {
    latest_.assign(std::bit_ceil(2 * things_.size()), kNone);
    earlier_.clear();
    while (earlier_.size() < things_.size()) index_next();
  }

  std::vector<Thing> things_;
  // A hash table of chains: each bucket's latest thing, and for each thing the one before it there.
  std::vector<int> latest_;
  std::vector<int> earlier_;
};

}  // namespace rl
