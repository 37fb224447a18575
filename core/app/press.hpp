#pragma once

#include <cstdint>

namespace rl {

// What a host knows of how its input came about.
enum class Press : std::uint8_t {
  Unknown,   // A terminal tells of no release, so only their pace shows that keys are held.
  Late,      // The same, from a terminal that has yet to show what the last keys did.
  Fresh,     // A finger came down.
  Held,      // It has stayed down.
  Scripted,  // From a pipe or a file, where every key is meant.
};

}  // namespace rl
