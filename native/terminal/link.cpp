#include "terminal/link.hpp"

#include <algorithm>
#include <utility>

namespace rl::native {
namespace {

constexpr std::string_view kAskStatus = "\x1b[5n";
constexpr std::string_view kStatusAnswer = "\x1b[0n";

constexpr Millis kSlowRoundTrip = 40;  // Longer than from one repeat of a key to the next.
constexpr Millis kStalledWrite = 100;

}  // namespace

std::string_view Link::question(Millis now) {
  if (asked_at_ || !std::exchange(repeating_, false)) return {};
  asked_at_ = now;
  return kAskStatus;
}

void Link::note_write(Millis duration) { stalled_ = stalled_ || duration > kStalledWrite; }

Press Link::hear(std::string_view bytes, Millis now) {
  const bool behind =
      asked_at_ && round_trip_ && std::max(*round_trip_, now - *asked_at_) > kSlowRoundTrip;
  tail_ += bytes;
  if (asked_at_ && tail_.find(kStatusAnswer) != std::string::npos)
    round_trip_ = now - *std::exchange(asked_at_, std::nullopt);
  if (!bytes.empty() && !tail_.ends_with(kStatusAnswer))
    repeating_ = std::exchange(last_key_end_, bytes.back()) == bytes.back();
  tail_.erase(0, tail_.size() - std::min(tail_.size(), kStatusAnswer.size() - 1));
  return std::exchange(stalled_, false) || behind ? Press::Late : Press::Unknown;
}

}  // namespace rl::native
