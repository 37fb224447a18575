#pragma once

#include <algorithm>

namespace rl {

template <class Thing, class List>
constexpr bool is_among(const Thing& thing, const List& list) {
  return std::find(list.begin(), list.end(), thing) != list.end();
}

}  // namespace rl
