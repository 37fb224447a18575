// Windows: arguments, variables and the standard streams.

#include "platform/platform.hpp"
#include "platform/windows.hpp"

#include <fcntl.h>
#include <io.h>
#include <shellapi.h>
#include <array>
#include <cerrno>
#include <cstdlib>

namespace rl::native {
namespace {

bool write_characters(HANDLE console, std::wstring_view text) {
  while (!text.empty()) {
    DWORD written = 0;
    const auto count = static_cast<DWORD>(text.size());
    if (!WriteConsoleW(console, text.data(), count, &written, nullptr)) return false;
    text.remove_prefix(written);
  }
  return true;
}

}  // namespace

std::wstring to_utf16(std::string_view text) {
  std::wstring wide(text.size(), L'\0');
  const int size = static_cast<int>(text.size());
  wide.resize(MultiByteToWideChar(CP_UTF8, 0, text.data(), size, wide.data(), size));
  return wide;
}

std::string to_utf8(std::wstring_view text) {
  constexpr int kMostBytesPerUnit = 3;
  const int size = static_cast<int>(text.size());
  std::string bytes(text.size() * kMostBytesPerUnit, '\0');
  bytes.resize(WideCharToMultiByte(CP_UTF8, 0, text.data(), size, bytes.data(),
                                   size * kMostBytesPerUnit, nullptr, nullptr));
  return bytes;
}

Error last_error() {
  const DWORD code = GetLastError();
  std::array<wchar_t, 512> buffer{};
  const DWORD length = FormatMessageW(FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS,
                                      nullptr, code, 0, buffer.data(), buffer.size(), nullptr);
  if (length == 0) return {"Windows error " + std::to_string(code)};
  const std::string message = to_utf8({buffer.data(), length});
  return {message.substr(0, message.find_last_not_of(".\r\n") + 1)};
}

bool is_console(HANDLE handle) {
  DWORD mode = 0;
  return GetConsoleMode(handle, &mode) != 0;
}

bool write_to(HANDLE handle, std::string_view bytes) {
  if (is_console(handle)) return write_characters(handle, to_utf16(bytes));
  while (!bytes.empty()) {
    DWORD written = 0;
    const auto count = static_cast<DWORD>(bytes.size());
    if (!WriteFile(handle, bytes.data(), count, &written, nullptr)) return false;
    bytes.remove_prefix(written);
  }
  return true;
}

// In text mode a Ctrl-Z byte would end piped input. At a console, that is how one does end it.
// Output needs nothing, as write_text() goes around the C library.
void set_up_streams() {
  if (!is_console(GetStdHandle(STD_INPUT_HANDLE))) _setmode(_fileno(stdin), _O_BINARY);
}

bool write_text(std::FILE* stream, std::string_view text) {
  if (write_to(reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream))), text)) return true;
  switch (GetLastError()) {
    case ERROR_BROKEN_PIPE:
    case ERROR_PIPE_NOT_CONNECTED:
    case ERROR_NO_DATA: errno = EPIPE; break;
    case ERROR_DISK_FULL: errno = ENOSPC; break;
    default: errno = EIO;
  }
  return false;
}

bool is_terminal(std::FILE* stream) {
  return is_console(reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream))));
}

std::vector<std::string> program_arguments(int /*argc*/, const char* const* /*argv*/) {
  int count = 0;
  wchar_t** wide = CommandLineToArgvW(GetCommandLineW(), &count);
  std::vector<std::string> arguments;
  for (int i = 1; i < count; ++i) arguments.push_back(to_utf8(wide[i]));
  LocalFree(wide);
  return arguments;
}

std::string environment_variable(const char* name) {
  const wchar_t* value = _wgetenv(to_utf16(name).c_str());
  return value ? to_utf8(value) : "";
}

// Every console that has a VT mode takes true colour, since Windows 10 version 1703.
bool is_modern_console() { return is_console(GetStdHandle(STD_OUTPUT_HANDLE)); }

}  // namespace rl::native
