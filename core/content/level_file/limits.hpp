#pragma once

#include <cstddef>
#include <cstdint>

// How large an adventure may be. Those on its bytes and its pictures are in syntax/document.hpp.
namespace rl::level_file {

inline constexpr std::size_t kMostLevels = 500;
inline constexpr std::size_t kMostKinds = 1000;  // Monsters, people, items and traps together.
inline constexpr std::size_t kMostRules = 5000;  // With the talks.
inline constexpr std::size_t kMostChoices = 12;
inline constexpr std::size_t kLongestList = 32;  // Of tests, deeds or stops.
inline constexpr std::size_t kMostCarried = 8;

// In characters.
inline constexpr std::size_t kLongestName = 60;
inline constexpr std::size_t kLongestLabel = 240;  // A sign, a choice or a task.
inline constexpr std::size_t kLongestLine = 600;   // For the log.
inline constexpr std::size_t kLongestPage = 4000;

inline constexpr int kGreatestNumber = 9999;

// All the gold and items that are drawn, on every level. No sum of them may overflow.
inline constexpr std::int64_t kMostRiches = 700'000'000;

}  // namespace rl::level_file
