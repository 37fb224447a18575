#pragma once

#include <algorithm>
#include <array>
#include <initializer_list>

namespace rl {

// A few values held in place, so that a constexpr table row can have a list in it.
template <class T, std::size_t kCapacity>
class ShortList {
 public:
  constexpr ShortList() = default;
  constexpr ShortList(std::initializer_list<T> values) {
    for (const T& value : values) values_.at(size_++) = value;
  }

  // There must be room.
  constexpr void push_back(const T& value) { values_.at(size_++) = value; }

  constexpr bool full() const { return size_ == kCapacity; }
  constexpr const T* begin() const { return values_.data(); }
  constexpr const T* end() const { return values_.data() + size_; }
  constexpr bool empty() const { return size_ == 0; }
  constexpr bool contains(const T& value) const {
    for (const T& held : *this) {
      if (held == value) return true;
    }
    return false;
  }

 private:
  std::array<T, kCapacity> values_{};
  std::size_t size_ = 0;
};

}  // namespace rl
