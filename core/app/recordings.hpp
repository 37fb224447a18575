#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "app/session.hpp"

// Recordings, for hosts that check or make them with no screen.
namespace rl {

std::size_t longest_recording();  // In bytes.

std::optional<Error> why_unplayable(std::string_view cast);

struct Verification {
  std::string report;                     // The true outcome, as lines of "label: value".
  std::vector<std::string> false_claims;  // "score 900, not 12"
  bool cut_short = false;                 // Its frames are. Its commands are whole.
};

Result<Verification> verify_cast(std::string_view cast);

// Follows a session, to make a recording of it.
class Recorder {
 public:
  // `session` has just been started from `game`, and must outlive this.
  Recorder(const Session& session, const GameOptions& game, std::string player);

  void note_last_command();
  Result<std::string> cast() const;

 private:
  const Session& session_;
  std::string level_;
  std::string player_;
  std::string log_;
};

}  // namespace rl
