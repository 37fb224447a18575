#include "app/practice.hpp"

#include <gmock/gmock.h>

#include <functional>

#include "app/turning_point.hpp"
#include "base/text.hpp"
#include "bots/bots.hpp"
#include "engine/state/snapshot.hpp"
#include "records/storage.hpp"
#include "records/stored_runs.hpp"
#include "support/visit.hpp"
#include "ui/play/interrupt_watch.hpp"

namespace rl::practice_test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

// A long quiet walk, and then a door with death behind it.
const std::string kLair = "J: jabberwock, angered, guard\n\n" + std::string(66, '#') + "\n#@" +
                          std::string(60, '.') + "+.J#\n" + std::string(66, '#') + "\n";

class Mourner : public Visit {
 public:
  explicit Mourner(Storage& storage, AppOptions options = {}, Size window = {80, 24})
      : Visit(storage, in_lair(std::move(options)), window) {
    walk_to_death();
  }

  // Slowly, since a key that seems to be held stops for danger.
  std::string type(std::string_view keys) {
    for (const char key : keys) app.input({&key, 1}, now_ += 1000);
    return screen();
  }

  void walk_to_death() {
    for (int step = 0; step < 200 && !has_button("Story"); ++step) type("l");
  }

  bool has_button(std::string_view label) {
    return std::ranges::count(app.controls().buttons(), label, &TouchButton::label) > 0;
  }

  std::string tap(std::string_view label) {
    EXPECT_TRUE(has_button(label)) << label;
    app.controls().press_button(label, now_ += 1000);
    return screen();
  }

  std::string click(std::string_view words) {
    const std::vector<std::string> rows = app.screen();
    for (std::size_t y = 0; y < rows.size(); ++y) {
      const std::size_t x = rows[y].find(words);
      if (x == std::string::npos) continue;
      app.input(fmt::format("\x1b[<0;{0};{1}M\x1b[<0;{0};{1}m", x + 1, y + 1), now_ += 1000);
      break;
    }
    return screen();
  }

 private:
  static AppOptions in_lair(AppOptions options) {
    options.game = {.seed = "1", .level = kLair};
    return options;
  }

  Millis now_ = 0;
};

std::string all_in(Storage& storage) {
  std::string files;
  for (const std::string& name : storage.list()) files += name + *storage.read(name);
  return files;
}

Reel reel_of(const GameOptions& options, const std::function<Command(const PlayerView&)>& choose) {
  Rerun rerun{std::move(*Session::start(options))};
  Session session = std::move(*Session::start(options));
  while (!session.view().ending && rerun.commands.size() < 5000)
    session.play(rerun.commands.emplace_back(choose(session.view())));
  EXPECT_EQ(session.view().status, Status::Died);
  return Reel(std::move(rerun));
}

Command east(const PlayerView& /*view*/) { return Move{Dir::East}; }
Command stay(const PlayerView& /*view*/) { return Wait{}; }

TEST(TurningPoint, IsAFewQuietStepsBeforeTheDanger) {
  Reel reel = reel_of({.seed = "1", .level = kLair}, east);
  const Session then = reel.after(turning_point(reel, reel.length()));
  EXPECT_EQ(then.view().hero.hp, then.view().hero.max_hp);
  EXPECT_THAT(then.view().monsters, IsEmpty());
  EXPECT_THAT(then.view().hero.pos.x, AllOf(testing::Gt(54), testing::Lt(62)));
}

TEST(TurningPoint, IsBeforeTheHungerThatKilled) {
  Reel reel = reel_of({.seed = "1", .level = "#####\n#@.>#\n#####\n"}, stay);
  const Session then = reel.after(turning_point(reel, reel.length()));
  EXPECT_EQ(then.view().hero.hunger, Hunger::Fed);
  EXPECT_GT(then.view().turn, reel.length() / 2);
}

TEST(TurningPoint, FindsTheHeroFitAndUnhuntedInTheGamesThatBotsLose) {
  for (const char* mode : {"descent", "heist"}) {
    for (const char* seed : {"1", "2"}) {
      const std::unique_ptr<Bot> bot = make_bot(**find_mode(mode), BotStyle::Reckless);
      Reel reel = reel_of({.mode = mode, .seed = seed},
                          [&](const PlayerView& view) { return bot->choose(view); });
      const int point = turning_point(reel, reel.length());
      const Session then = reel.after(point);
      SCOPED_TRACE(fmt::format("{} {}: {} of {}", mode, seed, point, reel.length()));
      EXPECT_EQ(then.view().status, Status::Playing);
      EXPECT_EQ(ui::hunter_in_sight(then.view()), nullptr);
      EXPECT_GT(then.view().hero.hp, reel.after(reel.length() - 1).view().hero.hp);
    }
  }
}

TEST(Practice, GoesFurtherBackUntilTheStartAndTriesAgainFromTheLatestTrouble) {
  const Reel reel = reel_of({.seed = "1", .level = kLair}, east);
  Practice practice(reel, reel.length(), kLair);
  const std::string first_try = hash_of(practice.session().game());
  practice.try_again();
  EXPECT_EQ(hash_of(practice.session().game()), first_try);

  while (practice.can_go_further_back()) {
    const int turn = practice.session().view().turn;
    practice.go_further_back();
    ASSERT_LE(practice.session().view().turn, std::max(turn - 20, 0));
  }
  while (!practice.session().view().ending) practice.play(Move{Dir::East});
  practice.try_again();
  EXPECT_EQ(hash_of(practice.session().game()), first_try);
}

TEST(Practice, IsMarkedOnEveryScreenAndLeavesNoTrace) {
  MemoryStorage storage;
  Mourner player(storage, {.page_address = "https://example.org/"});
  const std::string ending = player.screen();
  const std::string stored = all_in(storage);
  const std::string view = player.app.script().view();
  player.app.script().collect_events();
  player.app.script().take_events();

  EXPECT_THAT(player.type("p"), AllOf(HasSubstr("Practice, from turn"), HasSubstr("PRACTICE")));
  for (const char* key : {"i", "?", "Q", "S"}) {
    EXPECT_THAT(player.type(key), HasSubstr("PRACTICE: not scored, not saved")) << key;
    player.type("\x7f");
  }
  player.type("I");
  player.walk_to_death();
  EXPECT_THAT(player.screen(), AllOf(HasSubstr("practice: not scored"), HasSubstr("further back"),
                                     Not(HasSubstr("copy result")), Not(HasSubstr("r watch"))));
  player.type("cLr");
  EXPECT_THAT(player.type("\r"), HasSubstr("Practice, from turn"));
  player.walk_to_death();
  player.app.save();

  EXPECT_THAT(player.app.take_host_requests(), IsEmpty());
  EXPECT_THAT(player.app.script().take_events(), IsEmpty());
  EXPECT_EQ(player.app.script().view(), view);
  EXPECT_EQ(all_in(storage), stored);
  EXPECT_EQ(player.type("\x7f"), ending);
  EXPECT_THAT(player.app.script().take_events(), IsEmpty());
}

TEST(Practice, IsMarkedInTheLeastWindowAndToAListener) {
  MemoryStorage storage;
  Mourner player(storage, {.speaks = true}, {36, 18});
  EXPECT_THAT(player.app.take_speech(), HasSubstr("p try again (practice)"));
  player.type("p");
  EXPECT_THAT(player.app.take_speech(), HasSubstr("not scored, not saved"));
  const std::vector<std::string> rows = player.app.screen();
  EXPECT_THAT(rows[0] + rows[1] + rows[2] + rows[3], HasSubstr("Practice"));
}

TEST(Practice, WorksByTouchAndByMouse) {
  MemoryStorage storage;
  Mourner thumb(storage, {.touch = true}, {40, 24});
  EXPECT_THAT(thumb.tap("Try again (practice)"), HasSubstr("PRACTICE"));
  EXPECT_THAT(thumb.click("Tap to retry"), HasSubstr("Go further back"));

  MemoryStorage other;
  Mourner mouse(other);
  EXPECT_THAT(mouse.click("try again"), HasSubstr("PRACTICE"));
  EXPECT_THAT(mouse.click("to retry or leave"), HasSubstr("Keep practising"));
  EXPECT_THAT(mouse.click("Leave practice"),
              AllOf(HasSubstr("play again"), Not(HasSubstr("PRACTICE"))));
}

TEST(Practice, TakesOverAWatchedRunAndGoesBackToIt) {
  MemoryStorage storage;
  Mourner player(storage);
  player.type("r\r ");
  const std::string watched = player.type(".......");
  EXPECT_THAT(player.type("t"), HasSubstr("Practice, from turn 7"));
  player.type("hhQk");
  EXPECT_EQ(player.type("\r"), watched);
  EXPECT_THAT(player.type("q"), HasSubstr("play again"));
  EXPECT_EQ(run_list_in(storage).finished.size(), 1U);
  EXPECT_THAT(run_list_in(storage).unfinished, IsEmpty());
}

TEST(Practice, AddsNothingToTheCodexAndGivesWayToAScriptsRealMove) {
  MemoryStorage storage;
  Visit player(storage, {.game = {.seed = "5"}});
  ASSERT_TRUE(player.app.data().import_data(
      "rushlight run 1\n"
      R"({"mode":"heist","rules":1,"seed":"3","player":"Ada","status":"playing","turns":0,"score":0})"
      "\nn"));
  EXPECT_THAT(player.type(".t\x7fhjkl"), HasSubstr("PRACTICE"));
  player.app.save();
  EXPECT_THAT(storage.list(), IsEmpty());

  player.app.script().act(R"({"do":"wait"})");
  EXPECT_THAT(player.screen(), Not(HasSubstr("PRACTICE")));
  player.app.save();
  EXPECT_EQ(run_list_in(storage).unfinished.at(0).turn, 1);
}

TEST(Practice, GoesBackNoFurtherThanTheFirstFloor) {
  MemoryStorage storage;
  Visit player(storage, {.game = {.seed = "5"}});
  ASSERT_TRUE(player.app.data().import_data(
      "rushlight run 1\n"
      R"({"mode":"heist","rules":1,"seed":"3","player":"Ada","status":"playing","turns":2,"score":0})"
      "\nn55"));
  player.type(".....tQ");
  EXPECT_THAT(player.choose("Go further back"),
              AllOf(HasSubstr("PRACTICE"), Not(HasSubstr("Which will you rob?"))));
  EXPECT_THAT(player.type("Q"), AllOf(HasSubstr("Leave practice"), Not(HasSubstr("further back"))));
}

TEST(Practice, IsOfferedInTheHistoryOfADeath) {
  MemoryStorage storage;
  const std::string from_the_ending = Mourner(storage).type("p");
  const std::string stored = all_in(storage);
  Visit later(storage, {});
  later.choose_from_more("History");
  later.type("\r");
  EXPECT_EQ(later.choose("Try again"), from_the_ending);
  later.type("Q");
  EXPECT_THAT(later.choose("Leave practice"), HasSubstr("Classics"));
  EXPECT_EQ(all_in(storage), stored);
}

TEST(Practice, OffersItsWaysOutAtTheChoiceOfHouse) {
  MemoryStorage storage;
  Visit player(storage, {});
  ASSERT_TRUE(player.app.data().import_data(
      "rushlight run 1\n"
      R"({"mode":"heist","rules":1,"seed":"3","player":"Ada","status":"playing","turns":0,"score":0})"
      "\nn"));
  const std::string houses = player.type("t");
  ASSERT_THAT(houses, HasSubstr("The first house"));
  EXPECT_THAT(player.escape(), HasSubstr("Leave practice"));
  EXPECT_EQ(player.escape(), houses);
}

TEST(Practice, IsNotOfferedInADraft) {
  MemoryStorage storage;
  Mourner author(storage, {.is_draft = true});
  EXPECT_THAT(author.type("p"), AllOf(HasSubstr("play again"), Not(HasSubstr("practice"))));
}

}  // namespace
}  // namespace rl::practice_test
