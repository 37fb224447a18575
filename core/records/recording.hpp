#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/geometry.hpp"
#include "base/result.hpp"
#include "protocol/view.hpp"

// Recordings are asciicast v2: a line of header, then a line for each event. The header has one
// member of our own, "rushlight", which holds a RecordedRun. Version 3 is read too.
namespace rl {

inline constexpr std::size_t kLongestRecording = std::size_t{128} << 20;  // In bytes.
inline constexpr std::size_t kMostEvents = 1'000'000;

struct RunOutcome {
  Status status = Status::Playing;
  std::string cause;
  int depth = 0;
  int turns = 0;
  int gold = 0;
  int score = 0;
  std::string hash;

  bool operator==(const RunOutcome&) const = default;
};

// What it takes to play a run again, and what is said to come of it.
struct RecordedRun {
  std::string mode;
  std::uint64_t seed = 0;
  bool wizard = false;
  HeistTerms terms;
  std::string level;  // The text of its level file, or empty.
  int rules = 0;      // The version of its mode.
  std::string player;
  RunOutcome outcome;
  std::string commands;  // See command_log.hpp.
};

struct Recording {
  struct CastFrame {
    std::int64_t time = 0;  // In milliseconds, with long pauses cut short.
    std::string output;     // Not to be trusted with a terminal.
    std::optional<Size> resized = {};
  };

  struct Marker {
    int shot = 0;  // The first that follows it.
    std::string label;
  };

  Size size;  // At the start.
  std::string title;
  std::vector<CastFrame> shots;  // At least one.
  std::vector<Marker> markers;
  bool cut_short = false;

  // The shots can be watched without it.
  Result<RecordedRun> run =
      failure("it was not made by Rushlight, so it has no commands to replay");
};

// Each is a whole line. Times are in milliseconds.
std::string header_line(Size size, std::string_view title, const RecordedRun& run);
std::string output_line(std::int64_t time, std::string_view output);
std::string marker_line(std::int64_t time, std::string_view label);

bool looks_like_recording(std::string_view text);
Result<Recording> read_recording(std::string_view text);

}  // namespace rl
