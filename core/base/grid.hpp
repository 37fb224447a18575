#pragma once

#include <algorithm>
#include <cstring>
#include <type_traits>
#include <vector>

#include "base/geometry.hpp"

namespace rl {

template <class T>
class Grid {
 public:
  Grid() = default;
  explicit Grid(Size size, const T& value = {})
      : size_(size), cells_(static_cast<std::size_t>(size.width * size.height), Slot{value}) {}

  bool operator==(const Grid& other) const {
    if (size_ != other.size_) return false;
    if constexpr (std::has_unique_object_representations_v<T>) {
      // Whole maps are compared every turn, and this takes dozens of cells at a stride.
      return cells_.empty() ||
             std::memcmp(cells_.data(), other.cells_.data(), cells_.size() * sizeof(T)) == 0;
    } else {
      return cells_ == other.cells_;
    }
  }

  Size size() const { return size_; }
  int width() const { return size_.width; }
  int height() const { return size_.height; }
  Rect bounds() const { return {0, 0, size_.width, size_.height}; }
  bool contains(Pos cell) const { return bounds().contains(cell); }

  T& operator[](Pos cell) { return cells_[index_of(cell)].value; }
  const T& operator[](Pos cell) const { return cells_[index_of(cell)].value; }
  T value_or(Pos cell, const T& outside) const { return contains(cell) ? (*this)[cell] : outside; }

  void fill(const T& value) { std::fill(cells_.begin(), cells_.end(), Slot{value}); }

  void fill(const Rect& area, const T& value) {
    for (const Pos cell : area.overlap(bounds())) (*this)[cell] = value;
  }

 private:
  // Keeps Grid<bool> clear of std::vector<bool>, which has no references to hand out.
  struct Slot {
    T value;
    bool operator==(const Slot&) const = default;
  };

  std::size_t index_of(Pos cell) const {
    const int index = cell.y * size_.width + cell.x;
    return static_cast<std::size_t>(index);
  }

  Size size_;
  std::vector<Slot> cells_;
};

}  // namespace rl
