#include "content/level_file/tile.hpp"

#include <algorithm>

namespace rl::level_file {

bool holds_gold(const Tile& tile) {
  return tile.item != nullptr && tile.item->category == Category::Gold;
}

bool holds_enemy(const Tile& tile) {
  return tile.monster != nullptr && !tile.monster->traits.contains(Trait::Trades) &&
         !tile.monster->traits.contains(Trait::Bystander) &&
         tile.side.value_or(tile.monster->side) != Side::Hero;
}

std::vector<Lot> belongings_on(const Tile& tile) {
  std::vector<Lot> lots = tile.carried;
  if (tile.monster != nullptr)
    lots.insert(lots.end(), tile.monster->carries.begin(), tile.monster->carries.end());
  return lots;
}

int greatest_count(const Lot& lot) {
  return lot.count > 0 ? lot.count : std::max(1, lot.kind->bundle.most());
}

}  // namespace rl::level_file
