#pragma once

#include <cstdint>
#include <memory>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"

namespace rl {

// Parsed JSON behind accessors that cannot fail: without exceptions, nlohmann/json aborts when a
// value has the wrong type. This also confines that slow-compiling header to one file.
class Json {
 public:
  static Result<Json> parse(std::string_view text);

  bool is_null() const;
  bool is_object() const;
  std::optional<bool> boolean() const;
  std::optional<std::int32_t> integer() const;
  std::optional<std::string_view> string() const;
  std::optional<std::vector<Json>> array() const;
  std::optional<Json> member(std::string_view key) const;

  // A hash of the value, the same however its text is spaced, escaped or ordered.
  std::uint64_t fingerprint() const;

  // A copy, with changes.
  Json edited(void (*edit)(nlohmann::json&)) const;

 private:
  explicit Json(std::shared_ptr<const nlohmann::json> node) : node_(std::move(node)) {}

  std::shared_ptr<const nlohmann::json> node_;  // Shares ownership of the whole document.
};

// Writes compact JSON straight to text, with members in the order given.
class JsonWriter {
 public:
  void open(char bracket);
  void close(char bracket);
  void key(std::string_view name);
  void null() { literal("null"); }
  void boolean(bool value) { literal(value ? "true" : "false"); }
  void integer(int value) { literal(std::to_string(value)); }
  void string(std::string_view value);  // Bytes that are not UTF-8 are replaced.

  std::string take() { return std::move(text_); }

 private:
  void literal(std::string_view token);

  std::string text_;
  bool comma_due_ = false;
};

}  // namespace rl
