#pragma once

#include <string>
#include <string_view>

#include "base/result.hpp"
#include "protocol/export.hpp"
#include "protocol/run_list.hpp"
#include "protocol/storage.hpp"

// A player's data, for hosts that work on it with no game open.
namespace rl {

RunList list_runs(Storage& storage);  // score_table() ranks them.
Result<Export> export_data(Storage& storage);
std::string omissions_from(const Export& made);  // For the player. Empty if there are none.
Result<std::string> import_data(Storage& storage, std::string_view text);  // Says what came in.

}  // namespace rl
