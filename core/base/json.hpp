#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"

namespace rl {

// One value in a parsed document.
struct JsonNode {
  enum class Kind : std::uint8_t { Null, Boolean, Number, String, Array, Object };

  std::optional<bool> boolean() const;
  std::optional<std::int32_t> integer() const;
  const JsonNode* member(std::string_view name) const;  // Null if there is none.

  Kind kind = Kind::Null;
  std::string key;   // Its name, if it is in an object.
  std::string text;  // What a string says, or how a number or a boolean was written.
  std::vector<JsonNode> children;
};

// A part of a parsed document, which it keeps alive. Its accessors cannot fail.
class Json {
 public:
  static Result<Json> parse(std::string_view text);

  const JsonNode& node() const { return *node_; }
  std::optional<std::int32_t> integer() const { return node_->integer(); }
  std::optional<std::string_view> string() const;
  std::optional<std::vector<Json>> array() const;
  std::optional<Json> member(std::string_view key) const;

  // A hash of the value, the same however its text is spaced, escaped or ordered.
  std::uint64_t fingerprint() const;

  // A copy, with changes.
  Json edited(void (*edit)(JsonNode&)) const;

 private:
  explicit Json(std::shared_ptr<const JsonNode> node) : node_(std::move(node)) {}

  std::shared_ptr<const JsonNode> node_;
};

// Writes compact JSON straight to text, with members in the order given.
class JsonWriter {
 public:
  void open(char bracket);
  void close(char bracket);
  void key(const char* name);
  void null();
  void boolean(bool value);
  void integer(int value);
  void string(std::string_view value);  // Bytes that are not UTF-8 are replaced.

  std::string text() const { return {text_.get(), size_}; }

 private:
  void grow(std::size_t least_room);
  char* start_token(std::size_t most_bytes);
  void end_token(const char* end);
  void literal(std::string_view token);

  // Written through a pointer: in wasm, every call on a string costs as much as dozens of bytes.
  std::unique_ptr<char[]> text_;
  std::size_t size_ = 0;
  std::size_t room_ = 0;
  bool comma_due_ = false;
};

}  // namespace rl
