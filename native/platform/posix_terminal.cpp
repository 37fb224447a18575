// Linux and macOS: the terminal and signals.

#include "platform/platform.hpp"

#include <fcntl.h>
#include <sys/ioctl.h>
#include <sys/select.h>
#include <termios.h>
#include <unistd.h>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <cstring>

#include "base/text.hpp"
#include "terminal/screen_modes.hpp"

namespace rl::native {
namespace {

using std::chrono::milliseconds;

constexpr int kClosingSignals[] = {SIGINT, SIGTERM, SIGHUP};
constexpr int kFatalSignals[] = {SIGSEGV, SIGBUS,  SIGABRT, SIGFPE,  SIGILL,  SIGTRAP,
                                 SIGSYS,  SIGQUIT, SIGXCPU, SIGALRM, SIGUSR1, SIGUSR2};

// Global because a signal handler can reach nothing else.
struct Shared {
  termios original{};
  bool draws = true;
  bool has_keyboard = true;
  volatile std::sig_atomic_t taken = 0;
  volatile std::sig_atomic_t closed = 0;
  volatile std::sig_atomic_t suspending = 0;
  volatile std::sig_atomic_t resumed = 0;
  volatile std::sig_atomic_t resized = 0;
  // Handlers write to this pipe, so a signal that lands just before select() still wakes it.
  int wake_reader = -1;
  int wake_writer = -1;
} shared;

// select(), since poll() does not work on macOS terminals.
bool becomes_writable(timeval patience) {
  fd_set output;
  FD_ZERO(&output);
  FD_SET(STDOUT_FILENO, &output);
  return select(STDOUT_FILENO + 1, nullptr, &output, nullptr, &patience) > 0;
}

void write_all(std::string_view bytes) {
  while (!bytes.empty() && !shared.closed) {
    const ssize_t written = ::write(STDOUT_FILENO, bytes.data(), bytes.size());
    if (written >= 0) {
      bytes.remove_prefix(static_cast<std::size_t>(written));
    } else if (errno == EAGAIN) {
      becomes_writable({.tv_sec = 1});
    } else if (errno != EINTR) {
      shared.closed = 1;
    }
  }
}

termios raw_modes(termios modes) {
  modes.c_iflag &= ~tcflag_t{BRKINT | ICRNL | IGNCR | INLCR | ISTRIP | IXON};
  if (shared.draws) modes.c_oflag &= ~tcflag_t{OPOST};
  modes.c_lflag &= ~tcflag_t{ECHO | ECHONL | ICANON | IEXTEN};
  modes.c_lflag |= ISIG;  // So that Ctrl-C and Ctrl-Z work whatever the game is doing.
  modes.c_cc[VMIN] = 1;
  modes.c_cc[VTIME] = 0;
  return modes;
}

// In the background, tcsetattr() stops the program until the shell hands the terminal over.
void take_terminal() {
  if (!shared.has_keyboard) return;
  const termios raw = raw_modes(shared.original);
  while (!shared.closed && tcsetattr(STDIN_FILENO, TCSANOW, &raw) != 0) {
    if (errno != EINTR) shared.closed = 1;
  }
  if (shared.closed) return;
  shared.taken = 1;
  if (shared.draws) write_all(kEnterScreen);
}

// Safe in a signal handler. It does not wait long for a terminal that has stopped reading.
void give_terminal_back() {
  if (!shared.taken) return;
  if (shared.draws && becomes_writable({.tv_usec = 500'000})) {
    [[maybe_unused]] const auto written =
        ::write(STDOUT_FILENO, kLeaveScreen.data(), kLeaveScreen.size());
  }
  // A shell that has already taken the terminal back has set modes of its own.
  const pid_t owner = tcgetpgrp(STDIN_FILENO);
  if (owner <= 0 || owner == getpgrp()) {
    tcflush(STDIN_FILENO, TCIFLUSH);  // Or unread mouse reports would be typed at the shell.
    tcsetattr(STDIN_FILENO, TCSANOW, &shared.original);
  }
  shared.taken = 0;
}

using Handler = void (*)(int);

// Returns the handler that it replaces.
Handler handle(int signal, Handler handler, int flags = 0) {
  struct sigaction action = {};
  struct sigaction previous = {};
  action.sa_handler = handler;
  action.sa_flags = flags;
  sigemptyset(&action.sa_mask);
  sigaction(signal, &action, &previous);
  return previous.sa_handler;
}

template <volatile std::sig_atomic_t Shared::*kFlag>
void set_and_wake(int /*signal*/) {
  const int interrupted_errno = errno;
  shared.*kFlag = 1;
  [[maybe_unused]] const auto written = ::write(shared.wake_writer, "", 1);
  errno = interrupted_errno;
}

void restore_and_die(int signal) {
  give_terminal_back();
  handle(signal, SIG_DFL);
  raise(signal);
}

bool open_wake_pipe() {
  std::array<int, 2> ends{};
  if (pipe(ends.data()) != 0) return false;
  for (const int end : ends) fcntl(end, F_SETFL, O_NONBLOCK);
  shared.wake_reader = ends[0];
  shared.wake_writer = ends[1];
  return true;
}

void handle_signals() {
  // After a stack overflow there is no room left to run a handler in.
  static std::array<char, std::size_t{128} * 1024> spare_stack;
  stack_t stack{};
  stack.ss_sp = spare_stack.data();
  stack.ss_size = spare_stack.size();
  sigaltstack(&stack, nullptr);

  for (const int signal : kFatalSignals) handle(signal, restore_and_die, SA_ONSTACK);
  for (const int signal : kClosingSignals) handle(signal, set_and_wake<&Shared::closed>);
  handle(SIGWINCH, set_and_wake<&Shared::resized>);
  handle(SIGCONT, set_and_wake<&Shared::resumed>);
  // A parent that has us ignore Ctrl-Z has no way to resume us.
  if (handle(SIGTSTP, set_and_wake<&Shared::suspending>) == SIG_IGN) handle(SIGTSTP, SIG_IGN);
}

// Runs between turns and not in the handler, so that Ctrl-Z never cuts any work in half.
void suspend() {
  give_terminal_back();
  const Handler ours = handle(SIGTSTP, SIG_DFL);
  raise(SIGTSTP);
  handle(SIGTSTP, ours);
  shared.resumed = 1;  // With no shell to return to, the stop is skipped and no SIGCONT comes.
}

bool take_flag(volatile std::sig_atomic_t& flag) {
  if (!flag) return false;
  flag = 0;
  return true;
}

// Returns early, and false, on any signal.
bool wait_for_input(std::optional<milliseconds> timeout) {
  fd_set ready;
  FD_ZERO(&ready);
  FD_SET(STDIN_FILENO, &ready);
  FD_SET(shared.wake_reader, &ready);
  const auto span = timeout.value_or(milliseconds{0}).count();
  timeval limit{.tv_sec = static_cast<time_t>(span / 1000),
                .tv_usec = static_cast<suseconds_t>(span % 1000 * 1000)};

  if (select(shared.wake_reader + 1, &ready, nullptr, nullptr, timeout ? &limit : nullptr) < 0) {
    if (errno != EINTR) shared.closed = 1;
    return false;
  }
  return FD_ISSET(STDIN_FILENO, &ready) && !FD_ISSET(shared.wake_reader, &ready);
}

TerminalEvent read_input() {
  std::array<char, 4096> buffer{};
  const ssize_t count = read(STDIN_FILENO, buffer.data(), buffer.size());
  if (count > 0) return {TerminalEvent::Kind::Input, {buffer.begin(), buffer.begin() + count}};
  if (count < 0 && (errno == EINTR || errno == EAGAIN)) return {};
  return {TerminalEvent::Kind::Closed};
}

TerminalEvent answer_signals() {
  char wake_up = 0;
  while (read(shared.wake_reader, &wake_up, 1) > 0) continue;

  if (take_flag(shared.suspending)) suspend();
  const bool resumed = take_flag(shared.resumed);
  const bool resized = take_flag(shared.resized);
  if (resumed) take_terminal();
  if (shared.closed) return {TerminalEvent::Kind::Closed};
  return {resumed || resized ? TerminalEvent::Kind::Disturbed : TerminalEvent::Kind::Nothing};
}

class PosixTerminal final : public Terminal {
 public:
  PosixTerminal() { take_terminal(); }
  ~PosixTerminal() override { give_terminal_back(); }

  std::optional<Size> size() const override {
    winsize window{};
    const bool known = ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) == 0;
    if (!known || window.ws_col == 0 || window.ws_row == 0) return std::nullopt;
    return Size{window.ws_col, window.ws_row};
  }

  void write(std::string_view bytes) override { write_all(bytes); }

  TerminalEvent wait(std::optional<milliseconds> timeout) override {
    return !shared.closed && wait_for_input(timeout) ? read_input() : answer_signals();
  }
};

std::optional<std::string_view> why_unfit() {
  if (!isatty(STDIN_FILENO)) return "standard input is not a terminal";
  if (!isatty(STDOUT_FILENO)) return "standard output is not a terminal";
  const char* type = std::getenv("TERM");
  if (type && std::string_view(type) == "dumb") return "this terminal cannot draw (TERM=dumb)";
  return std::nullopt;
}

}  // namespace

Result<std::unique_ptr<Terminal>> Terminal::open(Use use) {
  shared.draws = use == Use::Screen;
  shared.has_keyboard = isatty(STDIN_FILENO) != 0;
  if (const auto why = why_unfit(); why && shared.draws) {
    return failure(
        fmt::format("{}; to play without a screen, use --text or `rushlight headless`", *why));
  }
  // Started in the background, this waits for the terminal, so the modes saved are not those of
  // the shell's line editor.
  tcdrain(STDIN_FILENO);
  const bool has_modes = !shared.has_keyboard || tcgetattr(STDIN_FILENO, &shared.original) == 0;
  if (!has_modes || !open_wake_pipe()) {
    return failure(fmt::format("cannot set up the terminal: {}", std::strerror(errno)));
  }
  handle_signals();
  return std::unique_ptr<Terminal>(std::make_unique<PosixTerminal>());
}

}  // namespace rl::native
