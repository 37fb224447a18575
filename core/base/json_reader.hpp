#pragma once

#include <span>
#include <string>
#include <vector>

#include "base/geometry.hpp"
#include "base/json.hpp"

namespace rl {

// Walks JSON that cannot be trusted, and keeps the first fault with the path to it.
class JsonReader {
 public:
  explicit JsonReader(const Json& root) : path_{{"", &root.value()}} {}

  const std::optional<Error>& fault() const { return fault_; }
  void fail(const char* problem);
  void fail_on_unknown_id();

  // Each that succeeds is undone by leave(). None does once there is a fault.
  bool enter_member(const char* key, bool required);
  bool enter_element(std::size_t index);
  void leave() { path_.pop_back(); }

  bool is_null() const;
  bool is_object() const;
  bool expect_object();
  std::string_view text() const;  // Empty, unless it is a string.

  void read(bool& flag);
  void read(char& letter);
  void read(int& number);
  void read(std::uint64_t& number);
  void read(std::string& words);
  std::size_t read_choice(std::span<const std::string_view> ids);

  // A list of strings of one length, joined.
  Size read_rows(std::string& letters);

 private:
  struct Step {
    const char* key;  // Empty for an element of a list.
    const JsonValue* value;
  };

  const JsonValue& here() const { return *path_.back().value; }
  void fail_at(std::string_view member, std::string_view problem);

  std::vector<Step> path_;
  std::optional<Error> fault_;
};

}  // namespace rl
