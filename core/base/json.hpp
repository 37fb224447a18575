#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include <rapidjson/fwd.h>

#include "base/result.hpp"

namespace rl {

class JsonEditor;
class JsonWriter;

// Only base looks inside one. RapidJSON is slow to compile, and asserts on a value of the wrong
// type, which a file can always hold.
using JsonValue = rapidjson::GenericValue<rapidjson::UTF8<char>, rapidjson::CrtAllocator>;

// A part of a document, which it keeps alive. An accessor gives nothing for another type of value.
class Json {
 public:
  static Result<Json> parse(std::string_view text);
  static Json written_by(const std::function<void(JsonWriter&)>& write);

  const JsonValue& value() const { return *value_; }
  std::optional<std::int32_t> integer() const;
  std::optional<double> number() const;
  std::optional<std::string_view> string() const;
  std::optional<std::vector<Json>> array() const;
  std::optional<Json> member(std::string_view key) const;

  // A hash of the value, the same however its text is spaced, escaped or ordered.
  std::uint64_t fingerprint() const;

  // A copy, with changes.
  Json edited(void (*edit)(JsonEditor)) const;

 private:
  explicit Json(std::shared_ptr<const JsonValue> value) : value_(std::move(value)) {}

  std::shared_ptr<const JsonValue> value_;
};

}  // namespace rl
