#pragma once

#include <algorithm>
#include <functional>
#include <vector>

#include "base/fields.hpp"
#include "protocol/heist_terms.hpp"

// A heist's terms, as games, runs and recordings store them.
namespace rl {

void fields(auto& field, Of<HeistTerms> auto& terms) {
  field("calling", terms.calling);
  field("vows", terms.vows);
}

inline bool are_in_order(const std::vector<Vow>& vows) {
  return std::ranges::adjacent_find(vows, std::greater_equal()) == vows.end();
}

}  // namespace rl
