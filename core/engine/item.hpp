#pragma once

#include "base/geometry.hpp"
#include "engine/kinds.hpp"

namespace rl {

struct Item {
  const ItemKind* kind = nullptr;
  int count = 1;
};

struct FloorItem {
  Item item;
  Pos pos;
};

}  // namespace rl
