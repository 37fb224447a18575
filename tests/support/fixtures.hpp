#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "base/json.hpp"
#include "records/storage.hpp"

// Reading tests/fixtures.
namespace rl {

std::filesystem::path fixture(std::string_view name);

std::string contents_of(const std::filesystem::path& file);
std::vector<Json> json_lines_of(const std::filesystem::path& file);
std::string text_at(const Json& object, std::string_view key);

// A copy of the release's data folder.
MemoryStorage home_of(const std::filesystem::path& release);

}  // namespace rl
