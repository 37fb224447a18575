#pragma once

#include <memory>
#include <optional>
#include <string>
#include <utility>

namespace rl::web {

// A string crossing to or from JavaScript, or null for none. Whichever side receives it frees it.
using Text = std::string*;

inline Text give(std::string text) { return new std::string(std::move(text)); }

inline std::optional<std::string> take(Text text) {
  if (text == nullptr) return std::nullopt;
  return std::move(*std::unique_ptr<std::string>(text));
}

}  // namespace rl::web
