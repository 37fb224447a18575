#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"

namespace rl {

// Nothing larger is written or read. The largest level file's snapshot is under half of it.
inline constexpr std::size_t kLargestFile = 256U << 20U;

inline std::optional<Error> why_too_large(std::uintmax_t bytes) {
  if (bytes <= kLargestFile) return std::nullopt;
  return Error{"it is larger than " + std::to_string(kLargestFile >> 20U) + " MB"};
}

// A flat folder of text files, which the host provides. Names are made of a-z, 0-9, '-' and '.'.
class Storage {
 public:
  virtual ~Storage() = default;

  virtual std::vector<std::string> list() = 0;
  // Need return no more than kLargestFile + 1 bytes: that is enough to know that it is too large.
  virtual Result<std::string> read(std::string_view name) = 0;
  // Whenever the program dies, the file is afterwards wholly old or wholly new.
  virtual std::optional<Error> write(std::string_view name, std::string_view text) = 0;
  virtual void remove(std::string_view name) = 0;

  // False if another process, tab or embed holds the claim. It lapses when its holder dies.
  virtual bool claim(std::string_view name) = 0;
  virtual void release(std::string_view name) = 0;
};

}  // namespace rl
