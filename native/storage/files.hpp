#pragma once

#include "platform/platform.hpp"

// Reading and writing whole files, so that no crash leaves half of one.
namespace rl::native {

// Drafts and locks start with this, which no stored name can.
inline constexpr std::string_view kHiddenPrefix = ".rushlight-";
// What a crash may leave beside a file that was being replaced ends in this.
inline constexpr std::string_view kDraftExtension = ".part";

// Refuses one that is over kLargestFile, or too much for the memory.
Result<std::string> read_data_file(const Path& path, Pipes pipes);

// Of one that is too long, only enough for the core to see that it is.
Result<std::string> read_level_file(const Path& path, Pipes pipes = Pipes::Read);

// Whatever fails, and whenever the program dies, the file is afterwards wholly old or wholly new.
std::optional<Error> replace_file(Disk& disk, const Path& path, std::string_view bytes);

// Replaces nothing: if "run.cast" is taken it tries "run-2.cast", and so on. Returns the path.
Result<Path> add_file(const Path& wanted, std::string_view bytes);

// The error names the file too.
Error about_file(const Path& path, const Error& error);

}  // namespace rl::native
