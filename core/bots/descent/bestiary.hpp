#pragma once

#include <string_view>

// What a seasoned player knows about a monster beyond the figures that looking at it gives.
namespace rl {

struct Repute {
  std::string_view id;
  int menace = 0;  // What a hit costs besides its damage, reckoned in HP.

  bool shoots = false;
  bool rooted = false;
  bool rusts = false;
  bool mends = false;
  bool flies = false;
  bool phases = false;
};

const Repute& repute_of(std::string_view kind);

}  // namespace rl
