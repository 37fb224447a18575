#pragma once

#include <cstdint>
#include <string>
#include <variant>
#include <vector>

// What the hero perceived while a command played out.
namespace rl {

// Grave news is the only kind that the player must acknowledge.
enum class Tone : std::uint8_t { Plain, Good, Bad, Grave };

// A whole sentence or two, ready for the log.
struct Message {
  std::string text;
  Tone tone = Tone::Plain;

  bool operator==(const Message&) const = default;
};

// The hero is on a new level.
struct Arrived {
  bool operator==(const Arrived&) const = default;
};

using Event = std::variant<Message, Arrived>;
using Events = std::vector<Event>;

}  // namespace rl
