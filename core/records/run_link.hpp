#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "modes/rulesets.hpp"
#include "records/recording.hpp"

// The text that a link to a run holds, before the page deflates it: a line that names the format, a
// line of JSON, and the commands in shorthand. Of its outcome it claims only the status, turns and
// score.
namespace rl {

inline constexpr std::size_t kLongestRunText = std::size_t{4} << 20;  // In bytes.
inline constexpr std::size_t kMostLinkedCommands = 100'000;

// It fails for a run that read_run_text() would refuse.
Result<std::string> run_text_of(const RecordedRun& run, const Rulesets& rulesets);

bool looks_like_run_text(std::string_view text);
Result<RecordedRun> read_run_text(std::string_view text, const Rulesets& rulesets);

}  // namespace rl
