#include "terminal/watched_file.hpp"

#include <utility>

#include "storage/files.hpp"

namespace rl::native {
namespace {

constexpr Millis kTimeBetweenLooks = 100;

// Some disks tell the time only to two seconds, so a second save may leave the stamp as it was.
constexpr int kLooksInDoubt = 2000 / kTimeBetweenLooks;

}  // namespace

Result<std::string> WatchedFile::read() {
  // First, so that a save during the reading is not missed.
  when_read_ = when_last_seen_ = stamp();
  Result<std::string> bytes = contents();
  bytes_ = bytes.value_or("");
  doubts_left_ = bytes ? kLooksInDoubt : 0;
  return bytes;
}

std::optional<Result<std::string>> WatchedFile::news(Millis now) {
  if (now < next_look_) return std::nullopt;
  next_look_ = now + kTimeBetweenLooks;

  const Stamp seen = stamp();
  if (std::exchange(when_last_seen_, seen) != seen) return std::nullopt;  // Still being written.
  if (seen != when_read_) return read();
  if (doubts_left_ == 0) return std::nullopt;
  --doubts_left_;
  const bool has_changed_unseen = contents().value_or(bytes_) != bytes_ && stamp() == seen;
  return has_changed_unseen ? std::optional(read()) : std::nullopt;
}

WatchedFile::Stamp WatchedFile::stamp() const {
  std::error_code missing;
  return {last_write_time(path_, missing), file_size(path_, missing)};
}

Result<std::string> WatchedFile::contents() const { return read_level_file(path_, Pipes::Refuse); }

}  // namespace rl::native
