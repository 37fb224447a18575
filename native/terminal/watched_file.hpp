#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "app/page.hpp"
#include "platform/platform.hpp"

namespace rl::native {

// Notices when a level file is saved. It goes by the name, since many editors write another file
// and rename it.
class WatchedFile {
 public:
  explicit WatchedFile(Path path) : path_(std::move(path)) {}

  // As it is now. From then on, only a later save is news.
  Result<std::string> read();

  Millis next_look() const { return next_look_; }

  // What has been saved since it was last read, once the writing seems to be over.
  std::optional<Result<std::string>> news(Millis now);

 private:
  struct Stamp {
    std::filesystem::file_time_type written;
    std::uintmax_t size = 0;

    bool operator==(const Stamp&) const = default;
  };

  Stamp stamp() const;  // All files that are missing have the same one.
  Result<std::string> contents() const;

  Path path_;
  Stamp when_read_;
  Stamp when_last_seen_;
  std::string bytes_;
  int doubts_left_ = 0;  // Looks at which an unchanged stamp is not yet to be trusted.
  Millis next_look_ = 0;
};

}  // namespace rl::native
