#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "app/game_options.hpp"
#include "base/text.hpp"

namespace rl::web {

// The named values of one call from JavaScript. Each is a string of any bytes, so a file needs no
// escaping. A number is its digits, and a flag is there or not.
class Arguments {
 public:
  void add(std::string name, std::string value) { values_[std::move(name)] = std::move(value); }

  // Each value can be taken once.
  std::optional<std::string> optional(const std::string& name) {
    auto found = values_.extract(name);
    return found ? std::optional(std::move(found.mapped())) : std::nullopt;
  }

  std::string text(const std::string& name) { return optional(name).value_or(""); }
  bool flag(const std::string& name) { return optional(name).has_value(); }

  // Parted by spaces.
  std::vector<std::string> words(const std::string& name) {
    const std::string list = text(name);
    if (list.empty()) return {};
    const auto parts = split(list, ' ');
    return {parts.begin(), parts.end()};
  }

  template <class Number = std::int64_t>
  Number number(const std::string& name) {
    return static_cast<Number>(whole_number(text(name)).value_or(0));
  }

  GameOptions game() {
    return {.mode = optional("mode"),
            .seed = optional("seed"),
            .level = optional("level"),
            .daily = flag("daily"),
            .calling = optional("calling")};
  }

 private:
  std::map<std::string, std::string> values_;
};

}  // namespace rl::web
