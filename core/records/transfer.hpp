#pragma once

#include <string>
#include <string_view>

#include "records/archive.hpp"
#include "records/run.hpp"

// All of a player's data as one file, the same on every host.
namespace rl {

std::string export_all(Archive archive);

// The same, with a run that could not be stored.
std::string export_all(Archive archive, const RunRecord& record, const Game& game,
                       std::string_view level);

// Merges, and loses nothing: where a run has been played on differently in two places, both are
// kept. A file with any fault changes nothing. Returns a sentence on what came in.
Result<std::string> import_all(Archive archive, std::string_view text);

}  // namespace rl
