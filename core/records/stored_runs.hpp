#pragma once

#include <string>

#include "protocol/run_list.hpp"
#include "records/storage.hpp"

// All of a player's data at once.
namespace rl {

RunList run_list_in(Storage& storage);

// What it takes to play a run again from its start.
struct Transcript {
  RunSummary summary;
  int rules = 0;
  std::string level;  // The text of its level file, or empty.
  std::string log;    // See command_log.hpp.
};

Result<Transcript> transcript_of(Storage& storage, std::string_view run_id);

}  // namespace rl
