#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "base/short_list.hpp"
#include "content/levels/decorate.hpp"
#include "content/levels/diggers.hpp"

namespace rl {

struct LevelKind {
  std::string_view name;  // What follows "You are in".
  int first_depth = 0;    // Kinds with the same depths take turns at them.
  int last_depth = 0;
  Digger dig = nullptr;
  Terrain hollow = Terrain::Water;
  Hue stone = Hue::Grey;
  int lamps = 0;  // The chance in 100 that a room is lit.
  int braziers = 0;
  ShortList<Patches, 4> patches;
};

// Descent's plan.
inline constexpr int kDungeonDepth = 26;
std::span<const LevelKind> level_kinds();

// Every game meets every kind, in an order that depends on its seed.
const LevelKind& level_kind_at(std::span<const LevelKind> plan, std::uint64_t seed, int depth);

}  // namespace rl
