#pragma once

#include <optional>
#include <string>

#include "app/session.hpp"

namespace rl {

// How a run is timed for watching. It is shown the opening, and then each command's result.
class Pacer {
 public:
  static constexpr int kLongestPause = 1500;

  std::optional<std::string> name_of_new_level(const PlayerView& view);
  int time_for(const Session& session);  // In milliseconds.

 private:
  std::optional<int> depth_;  // These are as last shown.
  std::optional<int> turn_;
  bool asking_ = false;
};

}  // namespace rl
