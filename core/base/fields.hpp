#pragma once

#include <concepts>
#include <optional>
#include <type_traits>

#include "base/geometry.hpp"

// A type gets its JSON form by listing its fields once, in an overload of fields(). The same list
// serves for writing (base/to_json.hpp) and for reading (base/from_json.hpp).
namespace rl {

// T or const T.
template <class Self, class T>
concept Of = std::same_as<std::remove_const_t<Self>, T>;

template <class T>
concept Optional = std::same_as<T, std::optional<typename T::value_type>>;

void fields(auto& field, Of<Pos> auto& pos) {
  field("x", pos.x);
  field("y", pos.y);
}

// A Grid is stored as one string per row. A cell type gives its letters by overloading these two.
constexpr char letter_of(bool flag) { return flag ? '1' : '0'; }

constexpr bool read_letter(char letter, bool& flag) {
  flag = letter == '1';
  return flag || letter == '0';
}

}  // namespace rl
