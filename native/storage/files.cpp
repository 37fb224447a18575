#include "storage/files.hpp"

#include <new>

#include "app/session.hpp"
#include "base/text.hpp"
#include "cli/environment.hpp"
#include "protocol/storage.hpp"

namespace rl::native {

Result<std::string> read_data_file(const Path& path, Pipes pipes) {
  std::error_code no_size;
  const std::optional<Error> too_large = why_too_large(file_size(path, no_size));
  if (too_large && !no_size) return failure(*too_large);
  try {
    return read_file(path, kLargestFile + 1, pipes);
  } catch (const std::bad_alloc&) {
    return failure("there is not enough memory to read it");
  }
}

Result<std::string> read_level_file(const Path& path, Pipes pipes) {
  return read_file(path, Session::kLongestLevel + 1, pipes);
}

std::optional<Error> replace_file(Disk& disk, const Path& path, std::string_view bytes) {
  // Named at random, since two processes may be writing the same file.
  const Path folder = path.has_parent_path() ? path.parent_path() : ".";
  const Path draft =
      folder / fmt::format("{}{}{}", kHiddenPrefix, hex_of(fresh_entropy()), kDraftExtension);

  std::optional<Error> error = disk.create(draft, bytes);
  if (!error) error = disk.sync(draft);
  if (!error) error = disk.rename(draft, path);
  if (!error) return disk.sync(folder);  // Or a power cut could undo the renaming.

  std::error_code ignored;
  std::filesystem::remove(draft, ignored);
  return error;
}

Result<Path> add_file(const Path& wanted, std::string_view bytes) {
  Disk disk;
  std::error_code ignored;
  Path path = wanted;
  // An empty file holds the name, as only one process can succeed in creating it.
  for (int number = 2; const std::optional<Error> error = disk.create(path, ""); ++number) {
    if (!exists(symlink_status(path, ignored))) return failure(*error);
    path.replace_filename(to_path(
        fmt::format("{}-{}{}", wanted.stem().string(), number, wanted.extension().string())));
  }
  const std::optional<Error> error = replace_file(disk, path, bytes);
  if (!error) return path;
  std::filesystem::remove(path, ignored);
  return failure(*error);
}

Error about_file(const Path& path, const Error& error) {
  return {fmt::format("{}: {}", path.string(), error.message)};
}

}  // namespace rl::native
