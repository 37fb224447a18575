#pragma once

#include <optional>
#include <string>
#include <utility>

namespace rl {

// Why something could not be done, in words fit to show to the user.
struct Error {
  std::string message;
  bool in_use = false;  // Nothing is wrong, but someone else has what was asked for.
};

// A value or an Error. The core is built without exceptions, to keep the wasm small.
template <class T>
class [[nodiscard]] Result {
 public:
  Result(T value) : value_(std::move(value)) {}
  Result(Error error) : error_(std::move(error)) {}

  explicit operator bool() const { return value_.has_value(); }
  T& operator*() { return *value_; }
  const T& operator*() const { return *value_; }
  T* operator->() { return &*value_; }
  const T* operator->() const { return &*value_; }
  const Error& error() const { return error_; }

 private:
  std::optional<T> value_;
  Error error_;
};

}  // namespace rl
