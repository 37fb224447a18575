#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "base/geometry.hpp"

// What the hero heard, for a host that can make sounds. The screen tells all of it too.
namespace rl {

// The most pressing come first. web/src/sound/voices.ts has a sound for each.
enum class Voice : std::uint8_t {
  Defeat,
  Victory,
  Bell,
  HueAndCry,
  Roused,
  Uneasy,
  Hunted,
  Glimpsed,
  Hurt,
  Flame,
  Prize,
  Triumph,
  Stairs,
  Fall,
  Blow,
  Miss,
  Loot,
  Pay,
  Pickup,
  Secret,
  Unlock,
  Lock,
  Rope,
  Winch,
  Snuff,
  Kindle,
  Flight,
  Shout,
  Crash,
  Scuffle,
  Clatter,
  Hum,
  Clock,
  Wheel,
  Choir,
  Turnstile,
  Door,
  StepStone,
  StepSoft,
  StepBoards,
  StepGrass,
  StepWater,
  StepGlass,
  Purse,
  Tread,
  Snore,
};

constexpr std::array<std::string_view, 46> ids_of(Voice /*tag*/) {
  return {"defeat",    "victory", "bell",      "hueAndCry", "roused",     "uneasy",    "hunted",
          "glimpsed",  "hurt",    "flame",     "prize",     "triumph",    "stairs",    "fall",
          "blow",      "miss",    "loot",      "pay",       "pickup",     "secret",    "unlock",
          "lock",      "rope",    "winch",     "snuff",     "kindle",     "flight",    "shout",
          "crash",     "scuffle", "clatter",   "hum",       "clock",      "wheel",     "choir",
          "turnstile", "door",    "stepStone", "stepSoft",  "stepBoards", "stepGrass", "stepWater",
          "stepGlass", "purse",   "tread",     "snore"};
}

struct SoundCue {
  Voice voice = Voice::StepStone;
  int loudness = 100;    // In 100, of the voice at its fullest.
  Pos offset;            // From the hero. Zero if the hero cannot tell where it came from.
  bool muffled = false;  // It came from out of sight.

  bool operator==(const SoundCue&) const = default;
};

using SoundCues = std::vector<SoundCue>;

}  // namespace rl
