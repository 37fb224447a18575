#include "records/calendar.hpp"

#include <algorithm>
#include <chrono>

#include "base/random.hpp"
#include "base/text.hpp"

namespace rl {
namespace {

constexpr std::int64_t kSecondsPerDay = 86400;
constexpr std::int64_t kEndOfYear9999 = 253402300799;

std::int64_t on_the_calendar(std::int64_t unix_seconds) {
  return std::clamp<std::int64_t>(unix_seconds, 0, kEndOfYear9999);
}

}  // namespace

std::string timestamp_of(std::int64_t unix_seconds) {
  const auto second = static_cast<int>(on_the_calendar(unix_seconds) % kSecondsPerDay);
  return fmt::format("{}T{:02}:{:02}:{:02}Z", date_of(unix_seconds), second / 3600,
                     second / 60 % 60, second % 60);
}

std::string date_of(std::int64_t unix_seconds) {
  const std::chrono::days days{on_the_calendar(unix_seconds) / kSecondsPerDay};
  const std::chrono::year_month_day date{std::chrono::sys_days{days}};
  return fmt::format("{:04}-{:02}-{:02}", static_cast<int>(date.year()),
                     static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()));
}

std::uint64_t daily_seed(std::string_view mode, std::string_view date) {
  // Nine digits, so that it can be read out or typed.
  return Rng::stream(hash_of(date), mode).between(100'000'000, 999'999'999);
}

Calling daily_calling(std::int64_t unix_seconds) {
  return static_cast<Calling>(on_the_calendar(unix_seconds) / kSecondsPerDay %
                              std::ssize(kCallings));
}

}  // namespace rl
