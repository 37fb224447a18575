#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "app/modes.hpp"
#include "app/session.hpp"
#include "records/recording.hpp"
#include "records/stored_runs.hpp"

// Playing a run's commands again: to film it, or to check what a recording says of it.
namespace rl {

// A run at its start, and all that is to be played in it.
struct Rerun {
  Session session;
  std::vector<Command> commands;
};

RecordedRun run_in(const Transcript& transcript);                        // It claims its score.
GameOptions options_for(const RecordedRun& run, const ModeInfo& rules);  // To begin as it did.
Result<Rerun> rerun_of(const RecordedRun& run, const Rulesets& rulesets = built_in_rulesets());

// The text of an asciicast file. Frames are left out if it would otherwise be over `limit` bytes.
Result<std::string> make_recording(const Transcript& transcript,
                                   const Rulesets& rulesets = built_in_rulesets(),
                                   std::size_t limit = kLongestRecording);

// How much of its outcome a run states: the status, turns and score, or all of it.
enum class Claim : std::uint8_t { Score, Outcome };

RunOutcome outcome_of(const Game& game);
std::vector<std::string> false_claims_in(const RunOutcome& claimed, const RunOutcome& truth,
                                         Claim claim);

struct Verdict {
  RunOutcome outcome;                     // The true one.
  std::vector<std::string> false_claims;  // "score 900, not 12"
};

Result<Verdict> verify(const RecordedRun& run, const Rulesets& rulesets = built_in_rulesets());

}  // namespace rl
