#include "terminal/pty.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#include <algorithm>
#include <array>
#include <chrono>
#include <csignal>
#include <cstdlib>
#include <system_error>

#include "base/text.hpp"

namespace rl {
namespace {

template <class Number>
Number checked(Number result) {
  if (result < 0) throw std::system_error(errno, std::generic_category(), "pseudo-terminal");
  return result;
}

bool readable(int file, int patience_ms) {
  pollfd request{.fd = file, .events = POLLIN};
  return poll(&request, 1, patience_ms) > 0;
}

void send_report(int file, int number) { checked(write(file, &number, sizeof number)); }

int take_report(int file) {
  int number = 0;
  if (read(file, &number, sizeof number) != sizeof number) throw std::runtime_error("no shell");
  return number;
}

termios modes_of(int terminal) {
  termios modes{};
  checked(tcgetattr(terminal, &modes));
  return modes;
}

std::vector<char*> pointers_to(std::vector<std::string>& strings) {
  std::vector<char*> pointers;
  for (std::string& text : strings) pointers.push_back(text.data());
  pointers.push_back(nullptr);
  return pointers;
}

[[noreturn]] void run_job(const Pty::Job& job, int terminal) {
  setpgid(0, 0);
  tcsetpgrp(terminal, getpid());
  for (const int number : {SIGTTOU, SIGHUP, SIGTSTP}) std::signal(number, SIG_DFL);
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) dup2(terminal, stream);
  const rlimit no_core_files{};
  setrlimit(RLIMIT_CORE, &no_core_files);
  job();
  _exit(0);
}

[[noreturn]] void run_shell(const Pty::Job& job, int terminal, int reports) {
  setsid();
  ioctl(terminal, TIOCSCTTY, 0);
  for (const int number : {SIGTTOU, SIGHUP}) std::signal(number, SIG_IGN);
  const pid_t child = fork();
  if (child == 0) run_job(job, terminal);
  send_report(reports, child);
  for (int status = 0; waitpid(child, &status, WUNTRACED) > 0;) send_report(reports, status);
  // The terminal would be reset if its session ended, so stay until the test has looked at it.
  sleep(120);
  _exit(0);
}

}  // namespace

Pty::Job Pty::rushlight(std::vector<std::string> arguments, std::vector<std::string> variables) {
  arguments.insert(arguments.begin(), RUSHLIGHT_PROGRAM);
  // getenv() finds the first of two entries with one name.
  variables.insert(variables.end(),
                   {"TERM=xterm-256color", "LANG=en_GB.UTF-8", "RUSHLIGHT_HOME=."});
  return [arguments, variables]() mutable {
    execve(RUSHLIGHT_PROGRAM, pointers_to(arguments).data(), pointers_to(variables).data());
    _exit(127);
  };
}

Pty::Pty(const Job& job, Size size) : screen_(size) {
  master_ = checked(posix_openpt(O_RDWR | O_NOCTTY));
  checked(grantpt(master_));
  checked(unlockpt(master_));
  slave_ = checked(open(ptsname(master_), O_RDWR | O_NOCTTY));
  fcntl(master_, F_SETFL, O_NONBLOCK);
  original_ = modes_of(slave_);
  resize(size);

  std::array<int, 2> ends{};
  checked(pipe(ends.data()));
  shell_ = checked(fork());
  if (shell_ == 0) {
    close(master_);
    std::filesystem::current_path(folder_.path());
    run_shell(job, slave_, ends[1]);
  }
  close(ends[1]);
  reports_ = ends[0];
  job_ = checked(take_report(reports_));
}

Pty::~Pty() {
  if (!job_ended_) kill(job_, SIGKILL);
  kill(shell_, SIGKILL);
  for (const int file : {master_, slave_, reports_}) close(file);
  waitpid(shell_, nullptr, 0);
}

void Pty::type(std::string_view bytes) { unsent_ += bytes; }

void Pty::type_at_once(std::string_view bytes) {
  type(bytes);
  exchange(0);
}

void Pty::signal(int number) const { kill(job_, number); }

void Pty::resize(Size size) {
  // A terminal that claims no size, or an absurd one, is as large as the game will take it to be.
  screen_.resize(size.width == 0 ? Size{80, 24}
                                 : Size{std::min(size.width, 1000), std::min(size.height, 300)});
  const winsize window{.ws_row = static_cast<unsigned short>(size.height),
                       .ws_col = static_cast<unsigned short>(size.width)};
  checked(ioctl(master_, TIOCSWINSZ, &window));
}

void Pty::hang_up() {
  close(master_);
  master_ = -1;
}

// Sends what has been typed, and returns whether there was any output.
bool Pty::exchange(int patience_ms) {
  const ssize_t sent = unsent_.empty() ? 0 : write(master_, unsent_.data(), unsent_.size());
  if (sent > 0) unsent_.erase(0, static_cast<std::size_t>(sent));

  readable(master_, patience_ms);
  std::array<char, 4096> buffer{};
  const ssize_t count = read(master_, buffer.data(), buffer.size());
  if (count <= 0) return false;
  const std::string_view bytes(buffer.data(), static_cast<std::size_t>(count));
  output_ += bytes;
  screen_.feed(bytes);
  return true;
}

bool Pty::wait_until(const std::function<bool()>& condition) {
  using Clock = std::chrono::steady_clock;
  for (const auto limit = Clock::now() + std::chrono::seconds(30); Clock::now() < limit;) {
    if (!exchange(5) && condition()) return true;
  }
  return false;
}

bool Pty::wait_for(std::string_view text) {
  return wait_until([&] { return screen_.shows(text); });
}

std::string Pty::wait_for_status() {
  if (!wait_until([&] { return readable(reports_, 0); })) return "still running";
  const int status = take_report(reports_);
  while (exchange(0)) continue;
  if (WIFSTOPPED(status)) return "stopped";
  job_ended_ = true;
  return WIFEXITED(status) ? fmt::format("exit {}", WEXITSTATUS(status))
                           : fmt::format("signal {}", WTERMSIG(status));
}

bool Pty::raw() const { return (modes_of(slave_).c_lflag & (ICANON | ECHO)) == 0; }

bool Pty::restored() const {
  const termios modes = modes_of(slave_);
  const bool same_lines = ((modes.c_lflag ^ original_.c_lflag) & ~tcflag_t{PENDIN}) == 0;
  return same_lines && modes.c_iflag == original_.c_iflag && modes.c_oflag == original_.c_oflag &&
         !screen_.has(Vt::kAlternateScreen) && !screen_.has(Vt::kBracketedPaste) &&
         screen_.has(Vt::kAutowrap) && screen_.has(Vt::kCursor) && screen_.pen_is_plain();
}

}  // namespace rl
