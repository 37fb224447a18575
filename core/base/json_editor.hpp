#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "base/json.hpp"

namespace rl {

// A place in a document that is being changed:
//
//   for (JsonEditor run : data.member("runs").elements()) run.set("stars", json_of(0));
//
// Where the place is missing or of another type, an edit does nothing, and the fault is left for
// from_json to name. Adding to an object or a list, or removing, spoils the editors of its parts.
class JsonEditor {
 public:
  explicit JsonEditor(JsonValue* value) : value_(value) {}

  bool exists() const { return value_ != nullptr; }
  std::optional<std::int32_t> integer() const;
  std::string_view text() const;  // Empty, unless it is a string.

  JsonEditor member(std::string_view key) const;
  std::vector<JsonEditor> elements() const;

  void set(std::string_view key, const Json& json) const;  // Adds the member, or replaces it.
  void remove(std::string_view key) const;
  void append(const Json& json) const;

 private:
  JsonValue* value_;
};

}  // namespace rl
