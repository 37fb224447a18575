// The game as a part of someone else's page.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "base/json.hpp"
#include "base/random.hpp"
#include "records/storage.hpp"
#include "support/visit.hpp"

namespace rl {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

// Empty while no game is open.
std::string seed_in(const Visit& visit) {
  const std::optional<Json> seed = Json::parse(visit.app.script().view())->member("seed");
  return seed ? std::string(*seed->string()) : "";
}

TEST(Page, NoKeysLeadFromItsLevelToAnotherGame) {
  const std::string level = "title: The Cellar\nmode: tutorial\n@.>";
  MemoryStorage storage;
  Visit visit(storage, {.game = {.seed = "5", .level = level}, .can_exit = false});
  Rng rng{1};
  int titles = 0;
  for (int press = 0; press < 400; ++press) {
    const char key = rng.pick(std::string_view("llljk SQ\r\r\x1b"));
    const std::string screen = key == '\x1b' ? visit.escape() : visit.type({&key, 1});
    ASSERT_THAT(seed_in(visit), testing::AnyOf("5", ""));
    ASSERT_THAT(screen, Not(HasSubstr("Daily game")));
    titles += screen.find("Play The Cellar") != std::string::npos ? 1 : 0;
  }
  EXPECT_GT(titles, 0);
}

TEST(Page, ItsLevelGoesOnWhereItWasLeft) {
  MemoryStorage storage;
  Visit visit(storage, {.can_exit = false}, {36, 18});
  ASSERT_FALSE(visit.app.script().new_game({.level = "@...>"}));
  EXPECT_THAT(visit.type("lS"), AllOf(HasSubstr("> Play the level"), HasSubstr("How to play")));
  visit.type("\r");
  EXPECT_EQ(Json::parse(visit.app.script().view())->member("turn")->integer(), 1);
}

TEST(Page, TheTitleLeadsBackToItsSeed) {
  for (const GameOptions& game : {GameOptions{.seed = "42"}, GameOptions{.daily = true}}) {
    MemoryStorage storage;
    Visit visit(storage, {.game = game, .can_exit = false});
    const std::string seed = seed_in(visit);
    visit.type("S");
    visit.choose("Classics");
    visit.choose("Maze");
    visit.type("S");
    visit.choose("This page's game");
    EXPECT_EQ(seed_in(visit), seed);
  }
}

TEST(Page, ItsRecordingCannotBeLeft) {
  MemoryStorage storage;
  Visit visit(storage, {.can_exit = false}, {120, 30});
  ASSERT_FALSE(visit.app.data().watch(R"({"version":2,"width":9,"height":2})"
                                      "\n[0,\"o\",\"Shown\"]"));
  visit.type("q");
  EXPECT_THAT(visit.escape(), AllOf(HasSubstr("Shown"), Not(HasSubstr("leave"))));
  EXPECT_THAT(visit.type("?"), Not(HasSubstr("stop watching")));
  for (const TouchButton& button : visit.app.controls().buttons()) EXPECT_NE(button.label, "Back");
}

TEST(Page, AGameWithNoSeedTakesUpItsOwnRunAndNeverANeighbours) {
  MemoryStorage storage;
  for (const int seed : {1, 2, 3})
    Visit(storage, {.game = {.seed = std::to_string(seed)}, .unix_seconds = seed}).type(".");
  const auto seed_at = [&](const Seat& seat) {
    return seed_in(Visit(storage, {.game = {.mode = "descent"}, .seat = seat}));
  };
  EXPECT_EQ(seed_at({}), "3");
  EXPECT_EQ(seed_at({.own = 1}), "1");
  EXPECT_EQ(seed_at({.own = 9, .others = {3}}), "2");
  EXPECT_EQ(seed_at({.others = {1, 2, 3}}).size(), 6U);
}

TEST(Page, HearsASignAsThePlayerReadsIt) {
  MemoryStorage storage;
  Visit visit(storage, {.game = {.level = "@: sign Use [move] and [pack] [sic].\n@.>"}});
  std::string heard;
  for (const HostEvent& event : visit.app.script().take_events()) heard += event.json;
  EXPECT_THAT(heard, HasSubstr("Use the arrow keys and [i] [sic]."));
}

}  // namespace
}  // namespace rl
