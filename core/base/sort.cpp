#include "base/sort.hpp"

#include <numeric>

namespace rl {

std::vector<int> sorted_order(int count, const std::function<bool(int, int)>& comes_before) {
  std::vector<int> order(count);
  std::iota(order.begin(), order.end(), 0);
  std::stable_sort(order.begin(), order.end(), [&](int a, int b) { return comes_before(a, b); });
  return order;
}

}  // namespace rl
