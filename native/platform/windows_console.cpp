// Windows 10 and later: the console, in its VT mode.

#include "platform/platform.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <csignal>
#include <span>
#include <utility>

#include "base/text.hpp"
#include "platform/windows.hpp"
#include "terminal/screen_modes.hpp"

namespace rl::native {
namespace {

// Processed input keeps Ctrl-C working whatever the game is doing. The extended flags, given
// without quick edit, stop the console from keeping the mouse for selecting text.
constexpr DWORD kScreenInputMode = ENABLE_VIRTUAL_TERMINAL_INPUT | ENABLE_PROCESSED_INPUT |
                                   ENABLE_WINDOW_INPUT | ENABLE_MOUSE_INPUT | ENABLE_EXTENDED_FLAGS;
constexpr DWORD kScreenOutputMode = ENABLE_VIRTUAL_TERMINAL_PROCESSING | ENABLE_PROCESSED_OUTPUT |
                                    ENABLE_WRAP_AT_EOL_OUTPUT | DISABLE_NEWLINE_AUTO_RETURN;
constexpr DWORD kLinesInputMode = ENABLE_VIRTUAL_TERMINAL_INPUT | ENABLE_PROCESSED_INPUT;

// Global because the handlers of Ctrl-C and of crashes can reach nothing else.
struct Shared {
  HANDLE input = nullptr;
  HANDLE output = nullptr;
  HANDLE closed = nullptr;  // An event, which once set stays set.
  std::optional<DWORD> original_input_mode;
  std::optional<DWORD> original_output_mode;
  std::atomic<bool> on_alternate_screen = false;
} shared;

bool change_mode(HANDLE console, DWORD mode, std::optional<DWORD>& original) {
  DWORD before = 0;
  if (!GetConsoleMode(console, &before)) return false;
  original = before;
  return SetConsoleMode(console, mode) != 0;
}

bool take_console(Terminal::Use use) {
  if (use == Terminal::Use::Lines) {
    return !is_console(shared.input) ||
           change_mode(shared.input, kLinesInputMode, shared.original_input_mode);
  }
  if (!change_mode(shared.output, kScreenOutputMode, shared.original_output_mode)) return false;
  if (!change_mode(shared.input, kScreenInputMode, shared.original_input_mode)) return false;
  shared.on_alternate_screen = true;
  return write_to(shared.output, kEnterScreen);
}

// Allocates nothing, since a crash may have ruined the heap.
void give_console_back() {
  if (shared.on_alternate_screen.exchange(false)) {
    DWORD written = 0;
    WriteConsoleA(shared.output, kLeaveScreen.data(), kLeaveScreen.size(), &written, nullptr);
  }
  if (shared.original_output_mode) SetConsoleMode(shared.output, *shared.original_output_mode);
  if (shared.original_input_mode) {
    FlushConsoleInputBuffer(shared.input);  // Or unread mouse reports would be typed at the shell.
    SetConsoleMode(shared.input, *shared.original_input_mode);
  }
}

// Runs on a thread of its own. When the window is closed, Windows ends the program as soon as this
// returns, so it waits for the main thread to save and leave.
BOOL WINAPI ask_to_close(DWORD reason) {
  constexpr DWORD kGraceMillis = 5000;
  SetEvent(shared.closed);
  if (reason != CTRL_C_EVENT && reason != CTRL_BREAK_EVENT) Sleep(kGraceMillis);
  return TRUE;
}

LONG WINAPI restore_and_crash(EXCEPTION_POINTERS* /*exception*/) {
  give_console_back();
  return EXCEPTION_CONTINUE_SEARCH;
}

void handle_endings() {
  ULONG spare_stack = 64 * 1024;  // For the handler to run in after a stack overflow.
  SetThreadStackGuarantee(&spare_stack);
  SetUnhandledExceptionFilter(restore_and_crash);
  std::signal(SIGABRT, [](int /*signal*/) { give_console_back(); });
  SetConsoleCtrlHandler(ask_to_close, TRUE);
}

// A character entered as Alt and a number comes with the release of Alt.
std::wstring typed_by(const KEY_EVENT_RECORD& key) {
  const bool types = key.bKeyDown || key.wVirtualKeyCode == VK_MENU;
  if (!types || key.uChar.UnicodeChar == 0) return {};
  return std::wstring(std::max<WORD>(key.wRepeatCount, 1), key.uChar.UnicodeChar);
}

// A pipe cannot be waited on along with an event, so it is looked at now and then.
TerminalEvent wait_for_stream(DWORD timeout) {
  constexpr DWORD kPollMillis = 20;
  DWORD count = 0;
  const bool is_empty_pipe =
      PeekNamedPipe(shared.input, nullptr, 0, nullptr, &count, nullptr) && count == 0;
  const DWORD pause = is_empty_pipe ? std::min(timeout, kPollMillis) : 0;
  if (WaitForSingleObject(shared.closed, pause) != WAIT_TIMEOUT)
    return {TerminalEvent::Kind::Closed};
  if (is_empty_pipe) return {};

  std::array<char, 4096> buffer{};
  if (!ReadFile(shared.input, buffer.data(), buffer.size(), &count, nullptr) || count == 0)
    return {TerminalEvent::Kind::Closed};
  return {TerminalEvent::Kind::Input, {buffer.data(), count}};
}

class WindowsTerminal final : public Terminal {
 public:
  ~WindowsTerminal() override { give_console_back(); }

  std::optional<Size> size() const override {
    CONSOLE_SCREEN_BUFFER_INFO screen{};
    if (!GetConsoleScreenBufferInfo(shared.output, &screen)) return std::nullopt;
    const SMALL_RECT& window = screen.srWindow;
    return Size{window.Right - window.Left + 1, window.Bottom - window.Top + 1};
  }

  void write(std::string_view bytes) override {
    if (!write_to(shared.output, bytes)) SetEvent(shared.closed);
  }

  TerminalEvent wait(std::optional<std::chrono::milliseconds> timeout) override {
    if (std::exchange(resized_, false)) return {TerminalEvent::Kind::Disturbed};
    const DWORD span = timeout ? static_cast<DWORD>(timeout->count()) : INFINITE;
    if (!is_console(shared.input)) return wait_for_stream(span);

    const std::array<HANDLE, 2> sources = {shared.closed, shared.input};
    switch (WaitForMultipleObjects(sources.size(), sources.data(), FALSE, span)) {
      case WAIT_TIMEOUT: return {};
      case WAIT_OBJECT_0 + 1: return read_console();
      default: return {TerminalEvent::Kind::Closed};
    }
  }

 private:
  // In VT mode, arrows and the mouse arrive as the characters of their escape sequences.
  TerminalEvent read_console() {
    std::array<INPUT_RECORD, 1024> records{};
    DWORD count = 0;
    if (!ReadConsoleInputW(shared.input, records.data(), records.size(), &count))
      return {TerminalEvent::Kind::Closed};

    std::wstring typed = std::exchange(half_character_, {});
    for (const INPUT_RECORD& record : std::span(records).first(count)) {
      if (record.EventType == KEY_EVENT) typed += typed_by(record.Event.KeyEvent);
      if (record.EventType == WINDOW_BUFFER_SIZE_EVENT) resized_ = true;
    }
    if (!typed.empty() && IS_HIGH_SURROGATE(typed.back())) {
      half_character_ = typed.back();
      typed.pop_back();
    }
    if (typed.empty()) return {};
    return {TerminalEvent::Kind::Input, to_utf8(typed)};
  }

  bool resized_ = false;         // Reported by the next wait().
  std::wstring half_character_;  // A surrogate whose partner has yet to come.
};

Error cannot_draw(std::string_view why) {
  return {fmt::format("{}; to play without a screen, use --text or `rushlight headless`", why)};
}

}  // namespace

Result<std::unique_ptr<Terminal>> Terminal::open(Use use) {
  shared.input = GetStdHandle(STD_INPUT_HANDLE);
  shared.output = GetStdHandle(STD_OUTPUT_HANDLE);
  if (use == Use::Screen) {
    if (!is_console(shared.input)) return failure(cannot_draw("standard input is not a console"));
    if (!is_console(shared.output)) return failure(cannot_draw("standard output is not a console"));
  }
  shared.closed = CreateEventW(nullptr, TRUE, FALSE, nullptr);
  if (shared.closed == nullptr)
    return failure("cannot set up the console: " + last_error().message);
  handle_endings();

  std::unique_ptr<Terminal> terminal = std::make_unique<WindowsTerminal>();
  if (take_console(use)) return terminal;
  return failure(
      "this console has no VT mode: it takes Windows 10, with \"Use legacy console\" off");
}

}  // namespace rl::native
