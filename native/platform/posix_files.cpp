// Linux and macOS: files.

#include "platform/platform.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>
#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <utility>

namespace rl::native {
namespace {

Error last_error() { return {std::strerror(errno)}; }

class Descriptor {
 public:
  // Without O_NONBLOCK, opening a pipe with nobody at its other end would wait for ever.
  Descriptor(const Path& path, int flags)
      : number_(::open(path.c_str(), flags | O_NONBLOCK | O_NOCTTY | O_CLOEXEC, 0666)) {}
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;
  ~Descriptor() {
    if (is_open()) ::close(number_);
  }

  // A network disk, or one with a quota, may report a failed write only now.
  bool close() { return ::close(std::exchange(number_, -1)) == 0 || errno == EINTR; }

  bool is_open() const { return number_ >= 0; }
  int number() const { return number_; }

 private:
  int number_;
};

// The lock belongs to the open file, so the system drops it however the program ends.
class PosixLock final : public FileLock {
 public:
  enum class Attempt { Held, Busy, Superseded, Failed };

  explicit PosixLock(Path path)
      : path_(std::move(path)), file_(path_, O_RDWR | O_CREAT | O_NOFOLLOW) {}
  ~PosixLock() override {
    if (held_) unlink(path_.c_str());
  }

  Attempt attempt() {
    if (!file_.is_open()) return Attempt::Failed;
    if (flock(file_.number(), LOCK_EX | LOCK_NB) != 0)
      return errno == EWOULDBLOCK ? Attempt::Busy : Attempt::Failed;
    // The last holder may have removed the file since we opened it, and then it locks nobody out.
    struct stat opened = {};
    struct stat named = {};
    held_ = fstat(file_.number(), &opened) == 0 && stat(path_.c_str(), &named) == 0 &&
            opened.st_ino == named.st_ino;
    return held_ ? Attempt::Held : Attempt::Superseded;
  }

 private:
  Path path_;
  Descriptor file_;
  bool held_ = false;
};

// XDG has it that a relative path is to be ignored.
std::optional<Path> folder_in(const char* variable) {
  const char* value = std::getenv(variable);
  if (value == nullptr || !Path(value).is_absolute()) return std::nullopt;
  return Path(value);
}

}  // namespace

Result<std::string> read_file(const Path& path, std::size_t limit, Pipes pipes) {
  const Descriptor file(path, O_RDONLY);
  struct stat status = {};
  if (!file.is_open() || fstat(file.number(), &status) != 0) return failure(last_error());
  if (S_ISDIR(status.st_mode)) return failure("it is a folder, not a file");
  const bool is_welcome_pipe = S_ISFIFO(status.st_mode) && pipes == Pipes::Read;
  if (!S_ISREG(status.st_mode) && !is_welcome_pipe) return failure("it is not a file");
  fcntl(file.number(), F_SETFL, 0);  // A pipe's writer may be slow.

  std::string bytes;
  bytes.reserve(std::min(limit, static_cast<std::size_t>(status.st_size)));
  std::array<char, 16384> buffer{};
  while (bytes.size() < limit) {
    const ssize_t count =
        read(file.number(), buffer.data(), std::min(buffer.size(), limit - bytes.size()));
    if (count < 0) return failure(last_error());
    if (count == 0) break;
    bytes.append(buffer.data(), static_cast<std::size_t>(count));
  }
  return bytes;
}

std::FILE* open_for_writing(const Path& path) { return std::fopen(path.c_str(), "wb"); }

std::optional<Error> Disk::create(const Path& path, std::string_view bytes) {
  Descriptor file(path, O_WRONLY | O_CREAT | O_EXCL);
  if (!file.is_open()) return last_error();
  while (!bytes.empty()) {
    const ssize_t written = ::write(file.number(), bytes.data(), bytes.size());
    if (written < 0 && errno != EINTR) return last_error();
    if (written > 0) bytes.remove_prefix(static_cast<std::size_t>(written));
  }
  if (!file.close()) return last_error();
  return std::nullopt;
}

std::optional<Error> Disk::sync(const Path& path) {
  const Descriptor file(path, O_RDONLY);
  if (!file.is_open()) return last_error();
  while (fsync(file.number()) != 0) {
    if (errno == EINVAL || errno == ENOTSUP) break;  // This file system has no such thing.
    if (errno != EINTR) return last_error();
  }
  return std::nullopt;
}

std::optional<Error> Disk::rename(const Path& from, const Path& to) {
  if (std::rename(from.c_str(), to.c_str()) != 0) return last_error();
  return std::nullopt;
}

Result<std::unique_ptr<FileLock>> FileLock::take(const Path& path) {
  constexpr int kAttempts = 10;
  for (int count = 0; count < kAttempts; ++count) {
    auto lock = std::make_unique<PosixLock>(path);
    switch (lock->attempt()) {
      case PosixLock::Attempt::Held: return std::unique_ptr<FileLock>(std::move(lock));
      case PosixLock::Attempt::Busy: return std::unique_ptr<FileLock>();
      case PosixLock::Attempt::Failed: return failure(last_error());
      case PosixLock::Attempt::Superseded: break;
    }
  }
  return failure("the lock keeps being replaced");
}

Result<Path> usual_data_folder() {
#ifdef __APPLE__
  constexpr const char* kUnderHome = "Library/Application Support";
#else
  constexpr const char* kUnderHome = ".local/share";
#endif
  if (const auto data = folder_in("XDG_DATA_HOME")) return *data / "rushlight";
  if (const auto home = folder_in("HOME")) return *home / kUnderHome / "rushlight";
  return failure("there is no data folder: set HOME or RUSHLIGHT_HOME");
}

}  // namespace rl::native
