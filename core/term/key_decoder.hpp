#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "protocol/key.hpp"

namespace rl::term {

// Turns the bytes that a terminal sends into key presses, however they are cut into pieces.
// Sequences that name no key of ours are dropped. Times are in milliseconds.
class KeyDecoder {
 public:
  std::vector<Key> feed(std::string_view bytes, std::int64_t now);

  // When to call expire() if no more bytes come. Only silence tells the Escape key from the start
  // of a sequence.
  std::optional<std::int64_t> deadline() const;
  std::vector<Key> expire(std::int64_t now);

  // For a host that never cuts a key in pieces, so that Escape need not wait.
  std::vector<Key> feed_whole(std::string_view bytes, std::int64_t now);

 private:
  enum class State : std::uint8_t {
    Ground,
    Utf8,      // Inside a character of several bytes.
    Escape,    // After ESC.
    Sequence,  // After ESC [ or ESC O.
    String,    // Inside what may be a terminal's reply, OSC or DCS.
    Paste,
    OldMouse,  // Inside an X10 mouse report, whose three raw bytes would pass for keys.
  };

  void take(char byte, std::int64_t now);
  void enter(State state, std::int64_t now);
  void give_up_by(std::int64_t now);
  void take_as_typed(std::int64_t now);
  void take_first(char byte, std::int64_t now);
  void take_utf8(char byte, std::int64_t now);
  void take_after_escape(char byte, std::int64_t now);
  void take_sequence(char byte, std::int64_t now);
  void take_string(char byte, std::int64_t now);
  void take_paste(char byte, std::int64_t now);
  void take_old_mouse(char byte);

  State state_ = State::Ground;
  std::int64_t since_ = 0;  // When the wait for the rest began.
  std::string pending_;     // The unfinished part, without its ESC.
  std::string pasted_;
  char previous_ = 0;
  std::vector<Key> keys_;
};

}  // namespace rl::term
