#pragma once

#include <sys/types.h>
#include <termios.h>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "support/vt.hpp"
#include "terminal/scratch.hpp"

namespace rl {

// A job in the foreground of a real pseudo-terminal. A stand-in for the shell leads the session,
// because without one the system would ignore Ctrl-Z.
class Pty {
 public:
  using Job = std::function<void()>;

  // The built program. `variables` are added to a bare 256-colour, UTF-8 environment, in which
  // RUSHLIGHT_HOME is the folder that the job runs in.
  static Job rushlight(std::vector<std::string> arguments, std::vector<std::string> variables = {});

  explicit Pty(const Job& job, Size size = {80, 24});
  Pty(const Pty&) = delete;
  Pty& operator=(const Pty&) = delete;
  ~Pty();

  void type(std::string_view bytes);  // Sent during the next wait.
  void type_at_once(std::string_view bytes);
  void resize(Size size);
  void signal(int number) const;
  void hang_up();

  // These read the job's output while they wait, and give up only after a very long time.
  bool wait_until(const std::function<bool()>& condition);
  bool wait_for(std::string_view text);
  std::string wait_for_status();  // "exit 0", "signal 11" or "stopped".

  const Scratch& folder() const { return folder_; }  // The job runs in it.
  pid_t pid() const { return job_; }
  const Vt& screen() const { return screen_; }
  const std::string& output() const { return output_; }
  bool raw() const;
  bool restored() const;  // Both the driver's modes and the emulator's are as at the start.

 private:
  bool exchange(int patience_ms);

  Scratch folder_;
  int master_ = -1;
  int slave_ = -1;
  int reports_ = -1;  // From the shell: the job's id, then each of its wait statuses.
  pid_t shell_ = -1;
  pid_t job_ = -1;
  bool job_ended_ = false;
  termios original_{};
  Vt screen_;
  std::string unsent_;
  std::string output_;
};

}  // namespace rl
