#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "protocol/run_list.hpp"
#include "records/archive.hpp"

// Listing, deleting and reading back the runs that are not being played.
namespace rl {

RunList run_list_in(Archive archive);

// Removes a finished run for good. One that has gone already is no error.
std::optional<Error> delete_run(Archive archive, std::string_view run_id);

// What it takes to play a run again from its start.
struct Transcript {
  RunSummary summary;
  int rules = 0;      // As in RunRecord.
  std::string level;  // The text of its level file, or empty.
  std::string log;    // See command_log.hpp.
};

Result<Transcript> transcript_of(Archive archive, std::string_view run_id);

}  // namespace rl
