#include "base/random.hpp"

#include <algorithm>

#include "base/clusters.hpp"
#include "base/text.hpp"

namespace rl {

Rng Rng::stream(std::uint64_t seed, std::string_view purpose, int index) {
  Rng mixer{seed ^ hash_of(purpose)};
  Rng indexed{mixer.next() + static_cast<std::uint64_t>(index)};
  return Rng{indexed.next()};
}

std::uint64_t Rng::next() {
  state += 0x9e3779b97f4a7c15U;
  std::uint64_t bits = state;
  bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9U;
  bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebU;
  return bits ^ (bits >> 31U);
}

int Rng::below(int limit) {
  if (limit <= 0) return 0;
  // Scales 32 random bits to the range. The bias, limit / 2^32, is far too small to matter here.
  return static_cast<int>(((next() >> 32U) * static_cast<std::uint64_t>(limit)) >> 32U);
}

int Rng::roll(Dice dice) {
  int total = dice.plus;
  for (int i = 0; i < dice.count; ++i) total += between(1, dice.sides);
  return total;
}

std::uint64_t hash_of(std::string_view bytes) {
  std::uint64_t hash = 0xcbf29ce484222325U;
  for (const char byte : bytes) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001b3U;
  return hash;
}

std::uint64_t seed_from(std::string_view text) {
  if (const std::optional<std::uint64_t> number = whole_number(trimmed(text))) return *number;
  // Words lose only plain white space, as all else in them has always counted.
  constexpr std::string_view kWhiteSpace = " \t\r\n";
  text.remove_prefix(std::min(text.find_first_not_of(kWhiteSpace), text.size()));
  return hash_of(text.substr(0, text.find_last_not_of(kWhiteSpace) + 1));
}

}  // namespace rl
