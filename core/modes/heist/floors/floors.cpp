#include "modes/heist/floors/floors.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "modes/heist/floors/stages.hpp"

namespace rl::heist {
namespace {

// Far more than any seed has been seen to need. After that the floor is that of a seed which the
// tests build, so that building always ends.
constexpr int kMostTries = 2000;
constexpr std::uint64_t kProvenSeed = 0;

}  // namespace

const building::Design& building::design_of(GuildHouse which) {
  constexpr std::array kDesigns = {toll_house_design, mill_design, belfry_design, ossuary_design,
                                   chandlery_design};
  return kDesigns[index_of(which)]();
}

BuiltFloor build_and_report(const Ruleset& rules, std::uint64_t seed, int depth, GuildHouse which) {
  Rng rng = Rng::stream(seed, kind_of(which).id, depth);
  for (int tries = 1;; ++tries) {
    if (tries == kMostTries) rng = Rng::stream(kProvenSeed, kind_of(which).id, depth);
    building::House house{.rules = rules, .design = building::design_of(which), .depth = depth};
    if (!std::ranges::all_of(building::kStages, [&](auto stage) { return stage(house, rng); }))
      continue;
    house.level.scenery = {std::string(house.storey().name), house.storey().stone};
    BuiltFloor built{.level = std::move(house.level), .tries = tries};
    for (const building::Room& room : house.rooms) built.pieces.push_back(room.piece->name);
    return built;
  }
}

Level build_floor(const Ruleset& rules, std::uint64_t seed, int depth, GuildHouse which) {
  return build_and_report(rules, seed, depth, which).level;
}

}  // namespace rl::heist
