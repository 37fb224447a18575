#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace rl {

enum class BotStyle : std::uint8_t {
  Careful,   // Plays as well as it can.
  Reckless,  // Explores, equips itself and fights whatever it meets, hand to hand.
};

constexpr std::array<std::string_view, 2> ids_of(BotStyle /*tag*/) {
  return {"careful", "reckless"};
}

// What a careful bot may use. Taking one away measures what that mechanic is worth.
struct Skills {
  bool stealth = true;
  bool bribes = true;
  bool phasing = true;
  bool missiles = true;
  bool consumables = true;  // Potions, scrolls and wands.

  // In a heist, where a bot without stealth keeps its rush lit.
  bool light = true;  // Without it, the rush stays veiled.
  bool gold = true;   // Without it, loot is left where it lies.
};

}  // namespace rl
