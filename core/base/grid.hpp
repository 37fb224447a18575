#pragma once

#include <algorithm>
#include <cstring>
#include <span>
#include <string_view>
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

  T& operator[](Pos cell) { return (*this)[index_of(cell)]; }
  const T& operator[](Pos cell) const { return (*this)[index_of(cell)]; }
  T value_or(Pos cell, const T& outside) const { return contains(cell) ? (*this)[cell] : outside; }

  // For inner loops. Cells are numbered row by row, so grids of one size share their indices.
  int index_of(Pos cell) const { return cell.y * size_.width + cell.x; }
  T& operator[](int index) { return cells_[static_cast<std::size_t>(index)]; }
  const T& operator[](int index) const { return cells_[static_cast<std::size_t>(index)]; }

  // Not for a Grid<bool>.
  std::span<T> row(int y) { return {&(*this)[y * width()], static_cast<std::size_t>(width())}; }
  std::span<const T> row(int y) const {
    return {&(*this)[y * width()], static_cast<std::size_t>(width())};
  }

  void fill(T value) { std::fill(cells_.begin(), cells_.end(), Slot{value}); }

  // Many times quicker than fill(), for a T whose default is all zero bits.
  void zero() {
    static_assert(std::is_trivially_copyable_v<T>);
    std::memset(static_cast<void*>(cells_.data()), 0, cells_.size() * sizeof(T));
  }

  void fill(const Rect& area, T value) {
    const Rect part = area.overlap(bounds());
    if (part.empty()) return;
    // Copying a whole row beats storing each cell a field at a time.
    const auto top = cells_.begin() + index_of({part.x, part.y});
    std::fill_n(top, part.width, Slot{value});
    for (int down = 1; down < part.height; ++down)
      std::copy_n(top, part.width, top + down * size_.width);
  }

 private:
  // Keeps Grid<bool> clear of std::vector<bool>, which has no references to hand out.
  struct Flag {
    bool value;
    operator bool&() { return value; }
    operator const bool&() const { return value; }
  };
  using Slot = std::conditional_t<std::is_same_v<T, bool>, Flag, T>;

  Size size_;
  std::vector<Slot> cells_;
};

// Row by row. It goes dozens of cells at a stride, so it suits a value that is rare.
template <class T>
std::vector<Pos> places_of(const Grid<T>& grid, T value) {
  static_assert(sizeof(T) == 1);
  std::vector<Pos> places;
  if (grid.bounds().empty()) return places;
  const int width = grid.width();
  const std::string_view cells(reinterpret_cast<const char*>(&grid[0]),
                               static_cast<std::size_t>(width) * grid.height());
  const auto sought = static_cast<char>(value);
  for (auto at = cells.find(sought); at != std::string_view::npos; at = cells.find(sought, at + 1))
    places.push_back({static_cast<int>(at) % width, static_cast<int>(at) / width});
  return places;
}

}  // namespace rl
