#include <gmock/gmock.h>

#include "content/level_file/sections/deeds.hpp"
#include "content/level_file/sections/effects.hpp"
#include "content/level_file/sections/goals.hpp"
#include "content/level_file/sections/rules.hpp"
#include "content/level_file/sections/tests.hpp"
#include "fuzz/inventor.hpp"
#include "fuzz/rounds.hpp"
#include "fuzz/trial.hpp"

namespace rl::fuzz {
namespace {

TEST(Riots, CanAlwaysBeSavedAndPlayedOn) {
  int played = 0;
  for (int seed = rounds() / 2; seed > 0; --seed) {
    Rng rng = Rng::stream(seed, "riot");
    const std::string text = invent_riot(rng);
    Result<Session> session = Session::start({.seed = "1", .level = text}, seed % 4 == 0);
    if (!session) continue;
    ++played;
    EXPECT_EQ(fault_in_playing(std::move(*session), 48, rng), std::nullopt) << text;
  }
  EXPECT_GT(played, rounds() / 4);
}

// A new word needs a place in the inventor's grammar.
TEST(Riots, UseEveryWordOfTheFormat) {
  std::string all;
  Rng rng{1};
  for (int count = 0; count < 200; ++count) all += invent_riot(rng);
  const auto expect_used = [&](std::string_view before, std::string_view word) {
    EXPECT_NE(all.find(std::string(before) + std::string(word)), std::string::npos) << word;
  };
  for (const level_file::KeyKind& key : level_file::kKeys)
    expect_used("\n", std::string(key.id) + ":");
  for (const std::string_view word : spellings_of(level_file::cue_verbs())) expect_used(": ", word);
  for (const std::string_view word : spellings_of(level_file::test_verbs()))
    expect_used("if: ", word);
  for (const std::string_view word : spellings_of(level_file::deed_verbs()))
    expect_used("then: ", word);
  for (const std::string_view word : spellings_of(level_file::effect_verbs()))
    expect_used(" ", word);
  for (const std::string_view word : spellings_of(level_file::goal_verbs())) expect_used(" ", word);
}

}  // namespace
}  // namespace rl::fuzz
