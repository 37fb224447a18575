#pragma once

#include <cstdlib>

namespace rl::fuzz {

// How many inputs each seeded test tries.
inline int rounds() {
  const char* wanted = std::getenv("RUSHLIGHT_FUZZ_ROUNDS");
  return wanted != nullptr ? static_cast<int>(std::strtol(wanted, nullptr, 10)) : 150;
}

}  // namespace rl::fuzz
