#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <string_view>

#include "protocol/command.hpp"
#include "protocol/view.hpp"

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
};

// A player that sees only the view. It is good for one game, and makes the same choices everywhere.
class Bot {
 public:
  virtual ~Bot() = default;

  // The view must be of a game still being played, and follow from the bot's last choice.
  virtual Command choose(const PlayerView& view) = 0;
};

}  // namespace rl
