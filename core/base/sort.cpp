#include "base/sort.hpp"

#include <numeric>

namespace rl {

std::vector<int> sorted_order(int count, const std::function<bool(int, int)>& comes_before) {
  std::vector<int> order(count);
  std::iota(order.begin(), order.end(), 0);
  // With ties broken by index, any algorithm gives the same order, and a heap's is the shortest.
  const auto precedes = [&](int a, int b) {
    return a < b ? !comes_before(b, a) : comes_before(a, b);
  };
  std::make_heap(order.begin(), order.end(), precedes);
  std::sort_heap(order.begin(), order.end(), precedes);
  return order;
}

}  // namespace rl
