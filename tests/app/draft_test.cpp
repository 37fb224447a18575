// What a hero keeps when the file is changed under them.
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "app/app.hpp"

namespace rl {
namespace {

using testing::HasSubstr;
using testing::Not;

constexpr std::string_view kTwoRooms = R"(title: Two Rooms
intro: It begins.
pack: mace

when: turn 1
then: give 7 gold

== item: pebble ==
like: key

== level: Porch ==
P: pebble
when: turn 1
then: set wiped feet
#@P>#

== level: Hall ==
when: arrive
if: wiped feet
then: say How clean you are.
#@..>#
)";

class Author {
 public:
  explicit Author(std::string_view text = kTwoRooms)
      : text_(text),
        app_(std::move(*App::start({.game = {.level = text_}, .is_draft = true}, {100, 30}))) {}

  // Everywhere that it is written.
  void change(std::string_view from, std::string_view to) {
    ASSERT_THAT(text_, HasSubstr(from));
    for (auto at = text_.find(from); at != std::string::npos; at = text_.find(from, at + to.size()))
      text_.replace(at, from.size(), to);
  }
  void save() { app_.revise(text_); }
  void save(std::string_view from, std::string_view to) {
    change(from, to);
    save();
  }

  void walk(int steps) {
    for (int step = 0; step < steps; ++step) app_.script().act(R"({"do":"move","dir":"e"})");
  }
  void press(std::string_view keys) {
    for (const char key : keys) app_.input({&key, 1}, now_ += 1000, Press::Fresh);
  }

  nlohmann::json view() { return nlohmann::json::parse(app_.script().view()); }
  int gold() { return view()["hero"]["gold"]; }
  std::string pack() { return view()["pack"].dump(); }
  std::string screen() {
    std::string text;
    for (const std::string& row : app_.screen()) text += row + '\n';
    return text;
  }

 private:
  std::string text_;
  App app_;
  Millis now_ = 0;
};

TEST(Draft, KeepsWhatTheHeroArrivedWithThoughEveryLineHasMoved) {
  Author author;
  author.walk(2);
  const nlohmann::json arrival = author.view();
  ASSERT_EQ(arrival["depth"], 2);
  author.walk(1);
  author.save("title:", "\n\n\n\ntitle:");
  for (const char* member : {"depth", "hero", "pack", "seed"})
    EXPECT_EQ(author.view()[member], arrival[member]) << member;
  EXPECT_THAT(author.screen(), HasSubstr("How clean you are."));
  author.walk(1);
  EXPECT_EQ(author.gold(), 7) << "A spent rule stays spent.";

  author.save("give 7 gold", "give 1 gold");
  author.walk(1);
  EXPECT_EQ(author.gold(), 8) << "One that is rewritten is a new rule.";
}

TEST(Draft, FindsKindsByIdAndDropsThoseThatAreGone) {
  Author author;
  author.walk(2);
  author.save("== item: pebble ==", "== item: feather ==\nlike: key\n\n== item: pebble ==");
  EXPECT_THAT(author.pack(), HasSubstr("pebble"));
  author.save("pebble", "marble");
  EXPECT_EQ(author.view()["pack"].size(), 1U);
  EXPECT_THAT(author.pack(), HasSubstr("mace"));
}

TEST(Draft, FindsTheLevelByNameOrElseByNumber) {
  Author author;
  author.walk(2);
  author.save("== level: Hall ==", "== level: Stairs ==\n#@>#\n\n== level: Hall ==");
  EXPECT_EQ(author.view()["depth"], 3);
  author.save("Hall", "Lobby");
  EXPECT_EQ(author.view()["depth"], 3);
  author.save("#@>#\n\n== level: Lobby ==\n", "");
  EXPECT_EQ(author.view()["depth"], 2);
  EXPECT_EQ(author.gold(), 7);
}

TEST(Draft, StartsTheFirstLevelAfreshAndShowsOnlyAnIntroThatIsNew) {
  Author author;
  author.walk(1);
  author.save("pack: mace", "pack: dagger");
  EXPECT_THAT(author.pack(), HasSubstr("dagger"));
  EXPECT_EQ(author.gold(), 0);
  EXPECT_THAT(author.screen(), HasSubstr("changes are in"));
  author.save("It begins.", "It starts.");
  EXPECT_THAT(author.screen(), HasSubstr("It starts."));
  EXPECT_THAT(author.screen(), Not(HasSubstr("changes are in")));
}

TEST(Draft, GivesALaterLevelsOwnPackOnceHoweverOftenItIsSaved) {
  Author author;
  author.walk(2);
  author.save("== level: Hall ==", "== level: Hall ==\npack: dagger, 20 gold");
  EXPECT_THAT(author.pack(), HasSubstr("dagger"));
  author.save();
  EXPECT_EQ(author.gold(), 27);
  author.save("20 gold", "30 gold");
  EXPECT_EQ(author.gold(), 37);
}

TEST(Draft, ComesBackToItsLevelFromTheTitleScreen) {
  Author author;
  author.walk(2);
  author.press("Q\rr\r");
  EXPECT_THAT(author.screen(), HasSubstr("A draft is not recorded."));
  author.press("\x1b\x1b\x1b");
  ASSERT_THAT(author.screen(), HasSubstr("Play Two Rooms"));
  author.save();
  EXPECT_EQ(author.view()["depth"], 2);
  EXPECT_EQ(author.view()["status"], "playing");
}

TEST(Draft, HoldsBackWhatOnlyTheCheckFindsUntilItIsSavedAgain) {
  Author author;
  author.walk(2);
  const nlohmann::json before = author.view();
  author.change("pack: mace", "phasing: no");
  author.save("#@..>#", "#@.#>#");
  EXPECT_THAT(author.screen(), HasSubstr("The file has 1 problem."));
  EXPECT_EQ(author.view(), before);
  author.save();
  EXPECT_THAT(author.screen(), Not(HasSubstr("problem")));
  EXPECT_NE(author.view()["map"], before["map"]);
}

TEST(Draft, PlaysAFirstVersionThatOnlyTheCheckFaults) {
  Author author("phasing: no\n#@#>#");
  EXPECT_THAT(author.screen(), HasSubstr("The file has 1 problem."));
  EXPECT_EQ(author.view()["status"], "playing");
}

TEST(Draft, MayTurnIntoALoneLevelAndBack) {
  Author author;
  author.walk(2);
  author.save(kTwoRooms, "#@.>#");
  EXPECT_EQ(author.view()["depth"], 1);
  author.save("#@.>#", kTwoRooms);
  EXPECT_THAT(author.screen(), HasSubstr("It begins."));
}

}  // namespace
}  // namespace rl
