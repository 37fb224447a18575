#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

#include "base/json.hpp"

namespace rl {

// Takes one value piece by piece, to make text or a tree of it. Bytes that are not UTF-8 are
// replaced.
class JsonWriter {
 public:
  virtual void start_object() = 0;
  virtual void key(std::string_view name) = 0;  // Ours, so in need of no escapes.
  virtual void end_object(unsigned members) = 0;
  virtual void start_array() = 0;
  virtual void end_array(unsigned elements) = 0;
  virtual void null() = 0;
  virtual void boolean(bool value) = 0;
  virtual void integer(std::int64_t value) = 0;
  virtual void string(std::string_view value) = 0;
  virtual void copy(const Json& json) = 0;

 protected:
  ~JsonWriter() = default;
};

// Compact, with members in the order given.
std::string json_text_written_by(const std::function<void(JsonWriter&)>& write);

}  // namespace rl
