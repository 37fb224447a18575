#include "ui/screens/heist_line.hpp"

#include <algorithm>
#include <array>
#include <string_view>

#include "base/text.hpp"

namespace rl::ui {
namespace {

struct FloorSigns {
  std::array<std::string_view, 4> left;  // By how many ratings it earned.
  std::array<std::string_view, 4> last;  // By Status.
  std::string_view unreached;
};

constexpr FloorSigns kMoons = {{"🌑", "🌒", "🌓", "🌕"}, {"👣", "🔥", "💀", "🚪"}, "➖"};
constexpr FloorSigns kNumerals = {{"0", "1", "2", "3"}, {"@", "*", "x", "q"}, "-"};

std::string row_of_floors(const RunSummary& run, const FloorSigns& signs) {
  const std::string_view last = signs.last[index_of(run.status)];
  const auto left = std::ssize(run.ratings);
  std::string row;
  for (int floor = 0; floor < kHousesPerRun * kFloorsPerHouse; ++floor) {
    if (floor > 0 && floor % kFloorsPerHouse == 0) row += ' ';
    if (floor < left) {
      const Rating& rating = run.ratings[floor];
      row += signs.left[std::ranges::count(
          std::array{rating.unseen, rating.bloodless, rating.swept}, true)];
    } else {
      row += floor == left && run.status != Status::Won ? last : signs.unreached;
    }
  }
  return run.status == Status::Won ? fmt::format("{} {}", row, last) : row;
}

}  // namespace

std::string heist_line(const RunSummary& run, bool ascii) {
  const auto floors = [&](bool Rating::*earned) {
    return std::ranges::count(run.ratings, true, earned);
  };
  const std::string origin =
      run.daily.empty() ? fmt::format("seed {}", run.seed) : "daily " + run.daily;
  std::string story = run.status == Status::Playing ? "At large" : capitalised(run.cause);
  if (run.status != Status::Won) story += fmt::format(" on floor {}", run.depth);
  story += '.';
  if (!run.ratings.empty()) {
    story += fmt::format(" Unseen {}, bloodless {}, swept {}.", floors(&Rating::unseen),
                         floors(&Rating::bloodless), floors(&Rating::swept));
  }
  return fmt::format("Rushlight Heist, {}: {}{}\n{}  score {}\n{}", origin, terms_in_words(run),
                     run.wizard ? ", as a wizard" : "",
                     row_of_floors(run, ascii ? kNumerals : kMoons), run.score, story);
}

}  // namespace rl::ui
