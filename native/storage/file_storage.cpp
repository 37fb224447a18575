#include "storage/file_storage.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "storage/files.hpp"

namespace rl::native {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kLockExtension = ".lock";

bool is_storable(std::string_view name) {
  constexpr std::size_t kLongestName = 200;
  return !name.empty() && name.size() <= kLongestName && name.front() != '.' &&
         name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-.") == std::string_view::npos;
}

std::vector<std::string> names_in(const Path& folder, std::error_code& error) {
  std::vector<std::string> names;
  for (fs::directory_iterator entry(folder, error); !error && entry != fs::directory_iterator();
       entry.increment(error)) {
    names.push_back(entry->path().filename().string());
  }
  std::sort(names.begin(), names.end());
  return names;
}

// XDG asks that each folder made on the way be for its owner alone.
void make_private_folders(const Path& folder, std::error_code& error) {
  if (folder.empty() || fs::is_directory(folder, error)) return;
  if (folder.has_relative_path()) make_private_folders(folder.parent_path(), error);
  std::error_code ignored;  // Not every file system has permissions.
  if (fs::create_directory(folder, error)) fs::permissions(folder, fs::perms::owner_all, ignored);
}

// Clears away what killed processes left. Anything recent may be another's work in progress.
void sweep(const Path& folder) {
  const auto long_ago = fs::file_time_type::clock::now() - std::chrono::minutes(10);
  std::error_code ignored;
  for (const std::string& name : names_in(folder, ignored)) {
    const Path path = folder / name;
    if (!name.starts_with(kHiddenPrefix) || fs::last_write_time(path, ignored) > long_ago) continue;
    if (name.ends_with(kDraftExtension)) fs::remove(path, ignored);
    if (name.ends_with(kLockExtension)) (void)FileLock::take(path);  // Letting go removes it.
  }
}

}  // namespace

FileStorage::FileStorage(Result<Path> folder, std::unique_ptr<Disk> disk)
    : folder_(std::move(folder)), disk_(std::move(disk)) {}

std::vector<std::string> FileStorage::list() {
  if (!folder_) return {};
  std::error_code ignored;
  std::vector<std::string> names = names_in(*folder_, ignored);
  std::erase_if(names, [](const std::string& name) { return !is_storable(name); });
  return names;
}

Result<std::string> FileStorage::read(std::string_view name) {
  const Result<Path> path = path_of(name);
  return path ? read_data_file(*path, Pipes::Refuse) : failure(path.error());
}

std::optional<Error> FileStorage::write(std::string_view name, std::string_view text) {
  last_write_error_ = store(name, text);
  return last_write_error_;
}

std::optional<Error> FileStorage::store(std::string_view name, std::string_view text) {
  const Result<Path> path = path_of(name);
  if (!path) return path.error();
  const Result<Path> folder = make_folder();
  const std::optional<Error> error = folder ? replace_file(*disk_, *path, text) : folder.error();
  if (!error) return std::nullopt;
  // The cause comes first, as the screen may have no room for a long path.
  return Error{fmt::format("{} ({})", error->message, folder_->string())};
}

void FileStorage::remove(std::string_view name) {
  std::error_code ignored;
  if (const Result<Path> path = path_of(name)) fs::remove(*path, ignored);
}

// Where no lock can be had at all, the claim is granted: better to play than to be shut out.
bool FileStorage::claim(std::string_view name) {
  if (!is_storable(name) || claims_.contains(std::string(name))) return false;
  const Result<Path> folder = make_folder();
  Result<std::unique_ptr<FileLock>> lock =
      folder ? FileLock::take(*folder / fmt::format("{}{}{}", kHiddenPrefix, name, kLockExtension))
             : failure(folder.error());
  if (lock && *lock == nullptr) return false;
  claims_.emplace(name, lock ? std::move(*lock) : nullptr);
  return true;
}

void FileStorage::release(std::string_view name) { claims_.erase(std::string(name)); }

Result<Path> FileStorage::make_folder() {
  if (!folder_) return folder_;
  std::error_code error;
  make_private_folders(*folder_, error);
  if (error) return failure(error.message());
  if (!std::exchange(swept_, true)) sweep(*folder_);
  return folder_;
}

std::optional<Error> FileStorage::why_unreadable() const {
  if (!folder_) return folder_.error();
  std::error_code error;
  names_in(*folder_, error);
  if (!error || error == std::errc::no_such_file_or_directory) return std::nullopt;
  return about_file(*folder_, {error.message()});
}

Result<Path> FileStorage::path_of(std::string_view name) const {
  if (!folder_) return folder_;
  if (!is_storable(name))
    return failure(fmt::format("\"{}\" is not a name for a stored file", printable(name, 40)));
  return *folder_ / name;
}

}  // namespace rl::native
