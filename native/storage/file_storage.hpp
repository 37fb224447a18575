#pragma once

#include <map>

#include "platform/platform.hpp"
#include "protocol/storage.hpp"

namespace rl::native {

// The player's data, as files in one folder. The folder is made at the first write or claim. If it
// cannot be used, it seems empty and every write says why, so that the game can still be played.
class FileStorage final : public Storage {
 public:
  explicit FileStorage(Result<Path> folder, std::unique_ptr<Disk> disk = std::make_unique<Disk>());

  std::vector<std::string> list() override;
  Result<std::string> read(std::string_view name) override;
  std::optional<Error> write(std::string_view name, std::string_view text) override;
  void remove(std::string_view name) override;
  bool claim(std::string_view name) override;
  void release(std::string_view name) override;

  Result<Path> make_folder();
  std::optional<Error> why_unreadable() const;  // None for a folder that is yet to be made.
  const std::optional<Error>& last_write_error() const { return last_write_error_; }

 private:
  Result<Path> path_of(std::string_view name) const;
  std::optional<Error> store(std::string_view name, std::string_view text);

  Result<Path> folder_;
  std::unique_ptr<Disk> disk_;
  std::map<std::string, std::unique_ptr<FileLock>> claims_;
  std::optional<Error> last_write_error_;
  bool swept_ = false;
};

}  // namespace rl::native
