// The screens around a game, driven by keys, over a storage that outlives each App.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "app/app.hpp"
#include "app/session.hpp"
#include "records/storage.hpp"
#include "support/visit.hpp"

namespace rl {
namespace {

using testing::AllOf;
using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

constexpr Size kVisitSizes[] = {{36, 18}, {80, 24}, {120, 40}};

// Makes for the nearest item, or failing that the nearest monster.
char greedy_key(const PlayerView& view) {
  const Pos hero = view.hero.pos;
  Pos goal = view.monsters.front().pos;
  int nearest = 99;
  for (const FloorItemView& item : view.items) {
    if (item.pos == hero || distance(item.pos, hero) >= nearest) continue;
    nearest = distance(item.pos, hero);
    goal = item.pos;
  }
  if (goal.x != hero.x) return goal.x < hero.x ? 'h' : 'l';
  return goal.y < hero.y ? 'k' : 'j';
}

// A seed of Arena, and the keys that win it.
std::pair<std::string, std::string> arena_win() {
  for (int seed = 1;; ++seed) {
    Session session =
        std::move(*Session::start({.mode = "arena", .seed = std::to_string(seed)}, false));
    std::string keys;
    while (!session.view().ending && keys.size() < 100) {
      keys += greedy_key(session.view());
      constexpr Dir kDirs[] = {Dir::West, Dir::South, Dir::North, Dir::East};
      session.play(Move{kDirs[std::string_view("hjkl").find(keys.back())]});
    }
    if (session.view().status == Status::Won) return {std::to_string(seed), keys};
  }
}

TEST(TitleScreen, ContinuesTheRunThatWasSavedAndLeft) {
  for (const Size size : kVisitSizes) {
    MemoryStorage storage;
    Visit(storage, {.game = {.mode = "maze"}}).type(".S");
    std::string left;
    {
      Visit first(storage, {.game = {.mode = "descent"}});
      first.type("...S");
      EXPECT_TRUE(first.app.exit_requested());
      left = first.app.script().view();
    }
    Visit second(storage, {}, size);
    for (const char* words : {"> Continue Descent", "Turn 3", "Unfinished runs", "Play Heist",
                              "Daily game", "Classics", "More", "How to play", "Exit"})
      EXPECT_THAT(second.screen(), HasSubstr(words));
    second.type("\r");
    EXPECT_THAT(second.app.script().view(), HasSubstr(left.substr(0, left.find("\"messages\""))));
  }
}

TEST(TitleScreen, InABrowserSavingReturnsToItAndQuittingMovesTheRunToHistory) {
  MemoryStorage storage;
  Visit visit(storage, {.game = {.mode = "descent"}, .can_exit = false});
  EXPECT_THAT(visit.type(".S"), HasSubstr("> Continue Descent"));
  visit.type("\rQ\r");
  EXPECT_THAT(visit.escape(), Not(HasSubstr("Continue")));
  EXPECT_THAT(visit.choose_from_more("History"), ContainsRegex("1970-01-02 Descent +quit"));
}

TEST(TitleScreen, HasTheClassicsOneStepBehind) {
  MemoryStorage storage;
  Visit visit(storage, {}, {36, 18});
  EXPECT_THAT(visit.screen(), AllOf(HasSubstr("> Play Heist"), Not(HasSubstr("Descent"))));
  const std::string classics = visit.choose("Classics");
  for (const char* title : {"> Descent", "Hoard", "Maze", "Arena", "Tutorial"})
    EXPECT_THAT(classics, HasSubstr(title));
  visit.choose("Maze");
  EXPECT_THAT(visit.app.script().view(), HasSubstr(R"("mode":"maze")"));
}

TEST(TitleScreen, StartsATypedSeedAndTheDailyGame) {
  MemoryStorage storage;
  MemoryStorage other;
  Visit visit(storage, {.can_exit = false});
  visit.choose_from_more("Play a seed");
  visit.choose("Hoard");
  visit.type("jelly\r");
  EXPECT_EQ(visit.app.script().view(),
            Visit(other, {.game = {.mode = "hoard", .seed = "jelly"}}).app.script().view());
  visit.type("S");
  visit.choose("Daily game");
  visit.choose("Maze");
  EXPECT_EQ(visit.app.script().view(),
            Visit(other, {.game = {.mode = "maze", .daily = true}}).app.script().view());
}

TEST(TitleScreen, TheNameIsUsedAtOnceAndRemembered) {
  MemoryStorage storage;
  Visit visit(storage, {});
  visit.choose_from_more("Settings");
  visit.choose("Name");
  EXPECT_THAT(visit.type("Moth\r"), HasSubstr("Moth"));
  EXPECT_THAT(Visit(storage, {.game = {.mode = "descent"}}).type("Q\r"), HasSubstr("Moth"));
}

TEST(TitleScreen, OpensOverDamagedFilesAndOffersAWayOn) {
  MemoryStorage storage;
  Visit(storage, {.game = {.mode = "descent"}}).type("..S");
  for (const std::string& name : storage.list()) storage.write(name, "{");
  Visit visit(storage, {}, {36, 18});
  EXPECT_THAT(visit.choose("Unreadable files"), AllOf(HasSubstr("Export"), HasSubstr("New game")));
  EXPECT_THAT(visit.choose("What went wrong"), HasSubstr("descent-"));
  visit.escape();
  visit.choose("New game");
  EXPECT_THAT(visit.app.script().view(), HasSubstr("playing"));
}

TEST(NoticeDialog, ShowsOverTheTitleAndOutlastsATurn) {
  MemoryStorage storage;
  Visit visit(storage, {});
  visit.app.inform("Good news.");
  EXPECT_THAT(visit.screen(), HasSubstr("Good news."));
  visit.type("\r\r");
  visit.app.inform("More news.");
  visit.app.script().act(R"({"do":"wait"})");
  EXPECT_THAT(visit.screen(), HasSubstr("More news."));
  EXPECT_THAT(visit.escape(), Not(HasSubstr("More news.")));
}

TEST(StorageWarning, LastsOffersAnExportAndQuestionsLeaving) {
  for (const Size size : kVisitSizes) {
    MemoryStorage storage;
    Visit visit(storage, {}, size);
    visit.app.data().set_storage_trouble("no room");
    const auto warns = AllOf(HasSubstr("Cannot save (E exports)"), HasSubstr("room"));
    EXPECT_THAT(visit.screen(), warns);
    EXPECT_THAT(visit.type("\r\rA\x7f..E"), warns);
    EXPECT_EQ(visit.app.take_host_requests().at(0).kind, HostRequest::Kind::SaveFile);
    EXPECT_THAT(visit.type("S"), HasSubstr("not saved"));
    EXPECT_FALSE(visit.app.exit_requested());
  }
}

TEST(EndingScreen, RanksTheRunMarksItInTheTableAndTellsItsStory) {
  for (const Size size : kVisitSizes) {
    MemoryStorage storage;
    Visit visit(storage, {.game = {.mode = "descent"}}, size);
    EXPECT_THAT(visit.type("Q\r\rQ\r"), ContainsRegex("rank [12] of 2"));
    EXPECT_THAT(visit.type("s"), ContainsRegex("> +[12] +0 Wren"));
    EXPECT_THAT(visit.type("\rt"), HasSubstr("The last turns"));
  }
}

TEST(EndingScreen, SharesALinkOrACommandLine) {
  MemoryStorage storage;
  Visit page(storage, {.game = {.mode = "maze", .seed = "7"}, .page_address = "https://a.test/"});
  EXPECT_THAT(page.type("I"), HasSubstr("https://a.test/?mode=maze&seed=7"));
  EXPECT_THAT(page.app.take_host_requests().at(0).text,
              HasSubstr("\nhttps://a.test/?mode=maze&seed=7"));
  Visit shell(storage, {.game = {.mode = "hoard", .seed = "8"}});
  shell.type("Q\rc");
  EXPECT_THAT(shell.app.take_host_requests().at(0).text,
              AllOf(HasSubstr("Score 0"), HasSubstr("rushlight --mode hoard --seed 8")));
}

TEST(EndingScreen, TheRunCanBeSavedAsARecordingThereAndFromTheHistory) {
  MemoryStorage storage;
  Visit visit(storage, {.game = {.mode = "descent"}});
  visit.type("..Q\rr");
  visit.choose("Save as a recording");
  const std::string recording = visit.app.take_host_requests().at(0).text;
  EXPECT_THAT(recording, HasSubstr("\"version\""));

  Visit later(storage, {});
  later.choose_from_more("History");
  later.type("\r");
  later.choose("Save as a recording");
  EXPECT_EQ(later.app.take_host_requests().at(0).text, recording);
  EXPECT_THAT(later.choose("Watch it"), HasSubstr("Depth 1"));
}

TEST(EndingScreen, AHarderRoundGoesOnWithTheSameRunAndIsScoredOnce) {
  const auto [seed, keys] = arena_win();
  MemoryStorage storage;
  Visit visit(storage, {.game = {.mode = "arena", .seed = seed}});
  EXPECT_THAT(visit.type(keys), AllOf(HasSubstr("YOU WIN"), HasSubstr("harder round")));
  EXPECT_THAT(visit.type(" "), Not(HasSubstr("play again")));
  EXPECT_THAT(visit.type("Q\r"), HasSubstr("rank 1 of 1"));
}

}  // namespace
}  // namespace rl
