#include "modes/heist/ratings.hpp"

#include <algorithm>
#include <string>

#include <fmt/format.h>

#include <cstdint>
#include "base/text.hpp"
#include "engine/items/purse.hpp"
#include "engine/perception/narration.hpp"
#include "modes/heist/first_flame.hpp"
#include "modes/heist/route.hpp"
#include "modes/heist/tallies.hpp"

namespace rl::heist {
namespace {

constexpr int kShareForARating = 5;  // One coin in so many.

// A rating is kept as the sum of these.
constexpr int kLeft = 1;
constexpr int kUnseen = 2;
constexpr int kBloodless = 4;
constexpr int kSwept = 8;

std::string tally_of_rating(int depth) { return "rating " + std::to_string(depth); }

// Not coin, which may have been dropped since the hero came.
int worth_of_loot(const Level& level) {
  int worth = 0;
  for (const FloorItem& lying : level.items) {
    if (lying.item.kind->category == Category::Gold && lying.item.kind->value > 0)
      worth += gold_in(lying.item);
  }
  return worth;
}

// The hero knows of the prize and the coffers from the start.
bool is_any_left(const Memory& memory) {
  return std::ranges::any_of(memory.items, [&](const FloorItem& lying) {
    return lying.item.kind->prize || memory.map[lying.pos] == Terrain::Coffer;
  });
}

}  // namespace

void count_the_loot(Game& game) { add_to(game, kLootOnArrival, worth_of_loot(game.level)); }

Rating rating_so_far(const Game& game) {
  return {.house = house_of(game),
          .unseen = counter(game, kHunted) == 0,
          .bloodless = counter(game, kSlain) == 0,
          .swept = !is_any_left(game.memory)};
}

std::vector<Rating> ratings_of_floors_left(const Game& game) {
  std::vector<Rating> ratings;
  for (int depth = 1; depth <= std::min(game.depth, kFloors); ++depth) {
    const int kept = counter(game, tally_of_rating(depth));
    if (kept == 0) continue;
    ratings.push_back({house_at(game, depth), (kept & kUnseen) != 0, (kept & kBloodless) != 0,
                       (kept & kSwept) != 0});
  }
  return ratings;
}

void rate_floor(Game& game) {
  const Rating rating = rating_so_far(game);
  int kept = kLeft;
  std::vector<std::string_view> praise;
  const auto note_if = [&](bool holds, int part, std::string_view word) {
    if (!holds) return;
    kept += part;
    praise.push_back(word);
  };
  note_if(rating.unseen, kUnseen, "unseen");
  note_if(rating.bloodless, kBloodless, "bloodless");
  note_if(rating.swept, kSwept, "swept clean");
  set_counter(game, tally_of_rating(game.depth), kept);

  const int haul = counter(game, kLootOnArrival) - worth_of_loot(game.level);
  const int bonus = haul * static_cast<int>(praise.size()) / kShareForARating;
  if (bonus <= 0) return;
  add_to_purse(game, bonus);
  say(game,
      fmt::format("{}: that is worth {} more gold.", capitalised(listed(praise, "and")), bonus),
      Tone::Good);
}

int score(const Game& game) {
  const bool is_free = game.status == Status::Won || game.status == Status::Playing;
  const bool has_won_flame = game.status == Status::Won && has_flame(game);
  const std::int64_t gold = std::int64_t{counter(game, kBanked)} - counter(game, kDebt) +
                            (is_free ? game.hero.gold : 0) + (has_won_flame ? kWorthOfTheFlame : 0);
  const std::int64_t percent = 100 + kPercentPerVow * std::ssize(game.terms.vows);
  return static_cast<int>(std::clamp<std::int64_t>(gold * percent / 100, 0, INT32_MAX));
}

}  // namespace rl::heist
