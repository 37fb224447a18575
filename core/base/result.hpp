#pragma once

#include <string>
#include <utility>

#include <tl/expected.hpp>

namespace rl {

// Why something could not be done, in words fit to show to the user.
struct Error {
  std::string message;
  bool in_use = false;  // Nothing is wrong, but someone else has what was asked for.
};

// The core is built without exceptions, so what can fail returns this.
template <class T>
using Result = tl::expected<T, Error>;

using Failure = tl::unexpected<Error>;

inline Failure failure(Error error) { return Failure(std::move(error)); }
inline Failure failure(std::string message) { return failure(Error{std::move(message)}); }

}  // namespace rl
