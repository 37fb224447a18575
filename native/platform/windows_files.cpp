// Windows: files.

#include "platform/platform.hpp"
#include "platform/windows.hpp"

#include <algorithm>
#include <array>

namespace rl::native {
namespace {

struct Opening {
  DWORD access = GENERIC_READ;
  DWORD sharing = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
  DWORD creation = OPEN_EXISTING;
  DWORD flags = FILE_ATTRIBUTE_NORMAL;
};

class OpenFile {
 public:
  OpenFile(const Path& path, Opening how)
      : handle_(CreateFileW(path.c_str(), how.access, how.sharing, nullptr, how.creation, how.flags,
                            nullptr)) {}
  OpenFile(const OpenFile&) = delete;
  OpenFile& operator=(const OpenFile&) = delete;
  ~OpenFile() {
    if (is_open()) CloseHandle(handle_);
  }

  bool is_open() const { return handle_ != INVALID_HANDLE_VALUE; }
  HANDLE handle() const { return handle_; }

 private:
  HANDLE handle_;
};

// The lock is a file shared with nobody, which the system removes however the program ends.
class WindowsLock final : public FileLock {
 public:
  explicit WindowsLock(const Path& path)
      : file_(path, {.access = GENERIC_WRITE,
                     .sharing = 0,
                     .creation = OPEN_ALWAYS,
                     .flags = FILE_FLAG_DELETE_ON_CLOSE}) {}

  bool is_held() const { return file_.is_open(); }

 private:
  OpenFile file_;
};

bool is_folder(const Path& path) {
  std::error_code ignored;
  return is_directory(path, ignored);
}

}  // namespace

Result<std::string> read_file(const Path& path, std::size_t limit, Pipes pipes) {
  const OpenFile file(path, {});
  if (!file.is_open()) {
    const Error error = last_error();
    return failure(is_folder(path) ? Error{"it is a folder, not a file"} : error);
  }
  const DWORD type = GetFileType(file.handle());
  const bool is_welcome_pipe = type == FILE_TYPE_PIPE && pipes == Pipes::Read;
  if (type != FILE_TYPE_DISK && !is_welcome_pipe) return failure("it is not a file");

  std::string bytes;
  std::array<char, 16384> buffer{};
  while (bytes.size() < limit) {
    const auto wanted = static_cast<DWORD>(std::min(buffer.size(), limit - bytes.size()));
    DWORD count = 0;
    const bool succeeded = ReadFile(file.handle(), buffer.data(), wanted, &count, nullptr);
    if (!succeeded && GetLastError() != ERROR_BROKEN_PIPE) return failure(last_error());
    if (count == 0) break;
    bytes.append(buffer.data(), count);
  }
  return bytes;
}

std::FILE* open_for_writing(const Path& path) { return _wfopen(path.c_str(), L"wb"); }

std::optional<Error> Disk::create(const Path& path, std::string_view bytes) {
  const OpenFile file(path, {.access = GENERIC_WRITE, .creation = CREATE_NEW});
  if (!file.is_open() || !write_to(file.handle(), bytes)) return last_error();
  return std::nullopt;
}

std::optional<Error> Disk::sync(const Path& path) {
  if (is_folder(path)) return std::nullopt;  // rename() has asked to be written through.
  const OpenFile file(path, {.access = GENERIC_WRITE});
  if (!file.is_open() || !FlushFileBuffers(file.handle())) return last_error();
  return std::nullopt;
}

// An open file cannot be replaced, and virus scanners open each new one for a moment.
std::optional<Error> Disk::rename(const Path& from, const Path& to) {
  constexpr int kAttempts = 10;
  constexpr DWORD kPauseMillis = 20;
  constexpr DWORD kHow = MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH;
  for (int attempt = 1; !MoveFileExW(from.c_str(), to.c_str(), kHow); ++attempt) {
    const DWORD code = GetLastError();
    const bool may_pass = code == ERROR_SHARING_VIOLATION || code == ERROR_ACCESS_DENIED;
    if (!may_pass || attempt == kAttempts) return last_error();
    Sleep(kPauseMillis);
  }
  return std::nullopt;
}

Result<std::unique_ptr<FileLock>> FileLock::take(const Path& path) {
  auto lock = std::make_unique<WindowsLock>(path);
  if (lock->is_held()) return std::unique_ptr<FileLock>(std::move(lock));
  if (GetLastError() == ERROR_SHARING_VIOLATION) return std::unique_ptr<FileLock>();
  return failure(last_error());
}

Result<Path> usual_data_folder() {
  const Path data = to_path(environment_variable("APPDATA"));
  if (data.is_absolute()) return data / "rushlight";
  return failure("there is no data folder: set APPDATA or RUSHLIGHT_HOME");
}

}  // namespace rl::native
