#pragma once

#include <string>
#include <string_view>
#include <vector>

// Sound inputs to mutate. They are made by playing, so they never fall behind the formats.
namespace rl::fuzz {

std::vector<std::string> save_seeds();    // The data, without its envelope.
std::vector<std::string> export_seeds();  // Likewise.
std::vector<std::string> recording_seeds();
std::vector<std::string> run_link_seeds();
std::vector<std::string> level_seeds();
std::vector<std::string> adventure_seeds();
std::vector<std::string> command_seeds();
std::vector<std::string> key_seeds();

// The file of those saves that are of an adventure.
std::string_view saved_adventure();

}  // namespace rl::fuzz
