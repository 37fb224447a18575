#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "base/geometry.hpp"
#include "protocol/glyph.hpp"

// What the hero perceived while a command played out.
namespace rl {

// Grave news is the only kind that the player must acknowledge. A hint comes from a sign.
enum class Tone : std::uint8_t { Plain, Good, Bad, Grave, Hint };

constexpr std::array<std::string_view, 5> ids_of(Tone /*tag*/) {
  return {"plain", "good", "bad", "grave", "hint"};
}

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

// The rest are only for show. Each names no cell that the hero cannot see.

struct Blow {
  Pos target;
  bool hit = false;

  bool operator==(const Blow&) const = default;
};

// Two creatures have fought a round, and both shake.
struct Clash {
  Pos first;
  Pos second;

  bool operator==(const Clash&) const = default;
};

// A missile, ray or bolt.
struct Flight {
  std::vector<Pos> path;
  Glyph glyph;

  bool operator==(const Flight&) const = default;
};

using Event = std::variant<Message, Arrived, Blow, Clash, Flight>;
using Events = std::vector<Event>;

}  // namespace rl
