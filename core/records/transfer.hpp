#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "protocol/export.hpp"
#include "records/archive.hpp"
#include "records/run_copy.hpp"

// All of a player's data as one file, the same on every host.
namespace rl {

// Fails rather than write what an import would refuse. `unsaved` is a run that could not be stored.
Result<Export> export_all(Archive archive, std::optional<RunCopy> unsaved = std::nullopt);

// Merges, and loses nothing. A file with any fault changes nothing. Says what came in.
Result<std::string> import_all(Archive archive, std::string_view text);

}  // namespace rl
