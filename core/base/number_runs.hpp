#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// A list of numbers as text, in which a run of the same one is written once: "1*3 -2 7*2".
namespace rl {

std::string runs_of(std::span<const int> numbers);

// Nothing if it is not such a text, or holds more than `most` numbers.
std::optional<std::vector<int>> numbers_in_runs(std::string_view text, std::int64_t most);

}  // namespace rl
