#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "protocol/heist_terms.hpp"

namespace rl {

// "2026-12-25T10:00:00Z", from seconds since 1970.
std::string timestamp_of(std::int64_t unix_seconds);

// "2026-12-25", in UTC.
std::string date_of(std::int64_t unix_seconds);

// The same for everyone on that date, with no server.
std::uint64_t daily_seed(std::string_view mode, std::string_view date);
Calling daily_calling(std::int64_t unix_seconds);  // Each has its day in turn.

}  // namespace rl
