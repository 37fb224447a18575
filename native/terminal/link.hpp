#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "app/app.hpp"

namespace rl::native {

// Tells whether the terminal is behind with what was written to it. Buffers on the way hide that,
// so while a key repeats the terminal is asked for its status, which it gives once it has caught
// up.
class Link {
 public:
  // What to write after a frame. Empty unless there is something to find out.
  std::string_view question(Millis now);
  void note_write(Millis duration);
  void stop_waiting() { asked_at_.reset(); }

  Press hear(std::string_view bytes, Millis now);

 private:
  std::optional<Millis> asked_at_;    // None once it has answered.
  std::optional<Millis> round_trip_;  // None if it never has, as not every terminal does.
  bool stalled_ = false;              // A write had to wait.
  bool repeating_ = true;             // So that the first question is put on a clear line.
  std::string tail_;                  // Of the input, as an answer may come in pieces.
  char last_key_end_ = 0;
};

}  // namespace rl::native
