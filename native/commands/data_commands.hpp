#pragma once

#include "cli/streams.hpp"
#include "storage/file_storage.hpp"

// The subcommands that work on the player's data.
namespace rl::native {

Exit print_scores(FileStorage& storage, const std::optional<std::string>& only_mode);
Exit export_to(FileStorage& storage, const Path& file);
Exit import_from(FileStorage& storage, const Path& file);

}  // namespace rl::native
