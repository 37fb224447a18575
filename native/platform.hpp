#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "base/geometry.hpp"
#include "base/result.hpp"

// All that the native host needs from the operating system beyond standard C++. Each system
// implements it in one file.
namespace rl::native {

// Makes a write to a closed pipe fail, where it would otherwise kill the program.
void survive_broken_pipes();

// The first `limit` bytes of a file or a pipe. A device is refused, as it might never end.
Result<std::string> read_file(const std::string& path, std::size_t limit);

struct TerminalEvent {
  enum class Kind {
    Nothing,    // The time ran out.
    Input,      // See `bytes`.
    Disturbed,  // Resized, or back from the shell: the screen may hold anything.
    Closed,     // Ctrl-C, a hang-up, a request to terminate, or the end of input.
  };

  Kind kind = Kind::Nothing;
  std::string bytes;
};

// The user's terminal, in raw mode and on the alternate screen. It is given back as it was found
// when this is destroyed, while the program is suspended, and if the program crashes.
class Terminal {
 public:
  static Result<std::unique_ptr<Terminal>> open();  // At most one at a time.
  virtual ~Terminal() = default;

  virtual std::optional<Size> size() const = 0;    // None if the terminal does not say.
  virtual void write(std::string_view bytes) = 0;  // A failure shows as Closed at the next wait().

  // With no timeout, sleeps until something happens.
  virtual TerminalEvent wait(std::optional<std::chrono::milliseconds> timeout) = 0;
};

}  // namespace rl::native
