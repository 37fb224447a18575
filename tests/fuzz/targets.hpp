#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace rl::fuzz {

// One reader of untrusted input. libFuzzer drives these, and so does an ordinary test.
struct Target {
  std::string_view id;
  // Uses the input as the game would, and aborts at a broken promise. Returns whether it was taken.
  bool (*run)(std::string_view input);
  std::vector<std::string> (*seeds)();  // Inputs that are taken.
};

std::span<const Target> targets();

}  // namespace rl::fuzz
