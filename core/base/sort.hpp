#pragma once

#include <algorithm>
#include <functional>
#include <vector>

namespace rl {

// The indices from 0 to count - 1 in sorted order, with ties left as they were.
std::vector<int> sorted_order(int count, const std::function<bool(int, int)>& comes_before);

// Not std::sort, whose order of ties differs between standard libraries. Sorting indices also means
// that the download has one copy of the algorithm, and not one for each type.
template <class T, class ComesBefore>
void sort_stably(std::vector<T>& things, ComesBefore comes_before) {
  if (std::is_sorted(things.begin(), things.end(), comes_before)) return;
  const auto by_index = [&](int a, int b) { return comes_before(things[a], things[b]); };
  std::vector<T> sorted;
  sorted.reserve(things.size());
  for (const int index : sorted_order(static_cast<int>(things.size()), by_index))
    sorted.push_back(std::move(things[index]));
  things = std::move(sorted);
}

}  // namespace rl
