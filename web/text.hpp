#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace rl::web {

// A string crossing to or from JavaScript, or null for none. Whichever side receives it frees it.
using Text = std::string*;

inline Text give(std::string_view text) { return new std::string(text); }

inline std::optional<std::string> take(Text text) {
  if (text == nullptr) return std::nullopt;
  return std::move(*std::unique_ptr<std::string>(text));
}

}  // namespace rl::web
