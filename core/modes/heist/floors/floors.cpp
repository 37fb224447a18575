#include "modes/heist/floors/floors.hpp"

#include <string>
#include <utility>

#include "modes/heist/floors/stages.hpp"

namespace rl::heist {
namespace {

constexpr std::pair<std::string_view, Hue> kStoreys[kFloorsPerHouse] = {
    {"the counting house", Hue::Brown}, {"the wardrooms", Hue::Grey}, {"the gatehouse", Hue::Blue}};

}  // namespace

Level build_floor(const Ruleset& rules, std::uint64_t seed, int depth, GuildHouse which) {
  Rng rng = Rng::stream(seed, kind_of(which).id, depth);
  depth = (depth - 1) % kFloorsPerHouse + 1;
  for (;;) {
    building::House house{.depth = depth};
    if (!draw_plan(house, rng) || !furnish(house, rng) || !join_rooms(house, rules, rng) ||
        !has_good_ways(house) || !move_people_in(house, rules, rng) ||
        !leave_loot(house, rules, rng) || !has_good_ways(house) || !has_two_ways_to_prize(house))
      continue;
    const auto& [name, stone] = kStoreys[depth - 1];
    house.level.scenery = {std::string(name), stone};
    return std::move(house.level);
  }
}

}  // namespace rl::heist
