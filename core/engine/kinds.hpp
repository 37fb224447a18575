#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>

#include "base/random.hpp"
#include "protocol/glyph.hpp"

// The shapes of the content tables. The rows are in core/content.
namespace rl {

struct MonsterKind {
  std::string_view id;
  std::string_view name;
  Glyph glyph;
  int first_depth = 0;  // It is met from here to `last_depth`.
  int last_depth = 0;
  int level = 1;                // Its skill in a fight, and its HP in eight-sided dice.
  int armour = 0;               // Higher is better.
  std::array<Dice, 3> attacks;  // Each that has any dice is rolled separately.
  int reward = 0;
  int inertia = 70;  // The chance in 100 that it stays at rest when it might stir.
  bool aggressive = false;
  std::string_view description;
};

struct ItemKind {
  std::string_view id;
  std::string_view name;
  Glyph glyph;
  std::string_view description;
};

struct Content {
  std::span<const MonsterKind> monsters;
  std::span<const ItemKind> items;
};

}  // namespace rl
