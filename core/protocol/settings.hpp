#pragma once

#include <string>
#include <vector>

namespace rl {

// Stored as plain names and values, so that one which a release does not know is simply kept.
struct Setting {
  std::string id;
  std::string value;

  bool operator==(const Setting&) const = default;
};

using Settings = std::vector<Setting>;

}  // namespace rl
