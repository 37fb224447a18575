#pragma once

#include <chrono>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/geometry.hpp"
#include "base/result.hpp"

// All that the native host needs from the operating system beyond standard C++. Each system
// implements it in files of its own.
namespace rl::native {

using Path = std::filesystem::path;

// Use this for any name that may not be ASCII: on Windows, Path does not take a string for UTF-8.
inline Path to_path(std::string_view utf8) { return std::u8string(utf8.begin(), utf8.end()); }

// Makes the standard streams carry bytes unchanged, and a write to a closed pipe, or past a limit
// on file size, fail and not kill the program.
void set_up_streams();

// Writes UTF-8 and flushes it. On failure, errno says why.
bool write_text(std::FILE* stream, std::string_view text);

bool is_terminal(std::FILE* stream);

// These give UTF-8, which Windows does not pass to main() or return from getenv().
std::vector<std::string> program_arguments(int argc, const char* const* argv);  // Less its name.
std::string environment_variable(const char* name);                             // Empty if unset.

// Whether the terminal is known to show UTF-8 and true colour, though no variable says so.
bool is_modern_console();

// Where this system keeps a program's data for the user.
Result<Path> usual_data_folder();

enum class Pipes { Read, Refuse };

// The first `limit` bytes of a file. A device is refused, as it might never end.
Result<std::string> read_file(const Path& path, std::size_t limit, Pipes pipes = Pipes::Read);

// Creates or empties a file. Null on failure, and errno says why.
std::FILE* open_for_writing(const Path& path);

// The steps of writing a file safely. They are virtual so that a test can make each one fail.
class Disk {
 public:
  virtual ~Disk() = default;

  virtual std::optional<Error> create(const Path& path, std::string_view bytes);  // Must be new.
  virtual std::optional<Error> sync(const Path& path);                    // Of a file or a folder.
  virtual std::optional<Error> rename(const Path& from, const Path& to);  // Replaces in one step.
};

// Held until it is destroyed, which removes its file, or until the program dies.
class FileLock {
 public:
  static Result<std::unique_ptr<FileLock>> take(const Path& path);  // Null if it is held already.
  virtual ~FileLock() = default;
};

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
  // For lines of text, it stays on the normal screen and sends no escape sequence, and its input
  // and output may be pipes or files.
  enum class Use { Screen, Lines };

  static Result<std::unique_ptr<Terminal>> open(Use use = Use::Screen);  // At most one at a time.
  virtual ~Terminal() = default;

  virtual std::optional<Size> size() const = 0;    // None if the terminal does not say.
  virtual void write(std::string_view bytes) = 0;  // A failure shows as Closed at the next wait().

  // With no timeout, sleeps until something happens.
  virtual TerminalEvent wait(std::optional<std::chrono::milliseconds> timeout) = 0;
};

}  // namespace rl::native
