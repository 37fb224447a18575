#pragma once

#include <array>
#include <cstdint>
#include <optional>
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

// A page of an adventure's story. Nothing waits for it to be read.
struct Passage {
  std::string heading;  // May be empty.
  std::string text;     // Paragraphs, separated by '\n'.
  bool operator==(const Passage&) const = default;
};

// The hero is on a new level.
struct Arrived {
  bool operator==(const Arrived&) const = default;
};

// The rest say what the messages do, for whatever cannot read: animation, sound and bots. None
// names a cell that the hero cannot see.

// By hand. A Wound follows if it hurt.
struct Blow {
  Pos target;
  bool hit = false;
  std::optional<Pos> attacker;

  bool operator==(const Blow&) const = default;
};

// From any cause.
struct Wound {
  Pos victim;
  int damage = 0;
  bool to_hero = false;

  bool operator==(const Wound&) const = default;
};

// A monster in sight has left the level or teleported, alive.
struct Departure {
  Pos from;
  std::string_view kind;

  bool operator==(const Departure&) const = default;
};

struct Death {
  Pos at;
  std::string_view kind;  // The id of what it looked like. Empty for the hero.

  bool operator==(const Death&) const = default;
};

struct Noise {
  enum class Kind : std::uint8_t { Step, Fight, Clatter, Crash, Alarm, Hum };

  Kind kind = Kind::Step;
  int volume = 0;  // How many cells beyond the hero it carries.
  std::optional<Pos> origin;
  int reach = 0;  // From its origin, as earshot() measures. Only in a heist, and with an origin.

  bool operator==(const Noise&) const = default;
};

struct DoorEvent {
  enum class Kind : std::uint8_t { Opened, Found };

  Kind kind = Kind::Opened;
  Pos at;

  bool operator==(const DoorEvent&) const = default;
};

// The hero has stepped onto stairs that lead on.
struct OnStairs {
  bool operator==(const OnStairs&) const = default;
};

// The house has grown more watchful.
struct AlarmRaised {
  int stage = 0;
  bool operator==(const AlarmRaised&) const = default;
};

// A watcher has seen the hero, and grown suspicious or begun to hunt.
struct Spotted {
  Pos by;
  bool hunts = false;
  bool operator==(const Spotted&) const = default;
};

// A bell has been rung, which is heard all through the house.
struct BellRung {
  bool operator==(const BellRung&) const = default;
};

// The hero has spent a turn on a lock, a rope or a winch.
struct Worked {
  Pos at;
  bool done = false;
  bool operator==(const Worked&) const = default;
};

// The hero's purse has changed.
struct GoldEvent {
  enum class Kind : std::uint8_t { Found, Paid, Stolen };

  Kind kind = Kind::Found;
  int amount = 0;

  bool operator==(const GoldEvent&) const = default;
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

using Event =
    std::variant<Message, Passage, Arrived, Blow, Wound, Departure, Death, Noise, DoorEvent,
                 OnStairs, GoldEvent, Clash, Flight, AlarmRaised, Spotted, BellRung, Worked>;
using Events = std::vector<Event>;

}  // namespace rl
