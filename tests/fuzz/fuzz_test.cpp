#include <gmock/gmock.h>

#include "base/random.hpp"
#include "fuzz/rounds.hpp"
#include "fuzz/targets.hpp"

// A short, seeded pass over each target, for any compiler. scripts/fuzz searches much harder.
namespace rl::fuzz {
namespace {

constexpr std::string_view kDigits = "0123456789";
constexpr std::string_view kEdgeNumbers[] = {
    "0", "1", "2", "-1", "9", "27", "100", "255", "99999", "2147483647", "-2147483648"};

std::size_t place_in(std::string_view text, Rng& rng) {
  return static_cast<std::size_t>(rng.below(static_cast<int>(text.size())));
}

void change_number(std::string& text, Rng& rng) {
  const std::size_t start = text.find_first_of(kDigits, place_in(text, rng));
  if (start == std::string::npos) return;
  text.replace(start, text.find_first_not_of(kDigits, start) - start, rng.pick(kEdgeNumbers));
}

void change_byte(std::string& text, Rng& rng) {
  const std::size_t at = place_in(text, rng);
  text.replace(at, 1, 1, static_cast<char>(rng.one_in(4) ? rng.below(256) : rng.between(' ', '~')));
}

void drop_part(std::string& text, Rng& rng) {
  const std::size_t at = place_in(text, rng);
  text.erase(at, rng.between(1, 20));
}

void repeat_part(std::string& text, Rng& rng) {
  const std::size_t from = place_in(text, rng);
  const std::string part = text.substr(from, rng.between(1, 20));
  text.insert(place_in(text, rng), part);
}

// Mostly numbers, as other changes seldom leave JSON well formed.
constexpr void (*kMutations[])(std::string&, Rng&) = {
    change_number, change_number, change_number, change_byte, change_byte, drop_part, repeat_part};

// Words are best found in another sound input, so it takes a whole line of one, or the end of one.
void borrow_line(std::string& text, std::string_view other, Rng& rng) {
  const char start = rng.one_in(2) ? '\n' : ':';
  const std::size_t from = other.find(start, place_in(other, rng));
  const std::size_t to = text.find(start, place_in(text, rng));
  if (from == std::string::npos || to == std::string::npos) return;
  text.replace(to, text.find('\n', to) - to, other.substr(from, other.find('\n', from + 1) - from));
}

class Reader : public testing::TestWithParam<std::size_t> {};

TEST_P(Reader, TakesItsSeedsAndSurvivesTheirMutations) {
  const Target& target = targets()[GetParam()];
  const std::vector<std::string> seeds = target.seeds();
  ASSERT_THAT(seeds, testing::Not(testing::IsEmpty()));
  for (const std::string& seed : seeds) EXPECT_TRUE(target.run(seed)) << seed;

  Rng rng = Rng::stream(1, target.id);
  int taken = 0;
  for (int round = rounds(); round > 0; --round) {
    std::string input = rng.pick(seeds);
    for (int count = rng.between(1, 3); count > 0; --count) {
      if (target.id == "adventures" && !rng.one_in(3)) {
        borrow_line(input, rng.pick(seeds), rng);
      } else {
        rng.pick(kMutations)(input, rng);
      }
    }
    taken += target.run(input) ? 1 : 0;
  }
  EXPECT_GT(taken, 0) << "no mutation got past the first checks";
}

INSTANTIATE_TEST_SUITE_P(Fuzz, Reader, testing::Range<std::size_t>(0, targets().size()),
                         [](const auto& row) { return std::string(targets()[row.param].id); });

}  // namespace
}  // namespace rl::fuzz
