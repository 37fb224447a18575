#include <gmock/gmock.h>

#include "app/app.hpp"
#include "app/heist_table.hpp"
#include "app/session.hpp"
#include "base/random.hpp"
#include "base/text.hpp"
#include "records/storage.hpp"
#include "support/visit.hpp"

namespace rl {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

// A player who has only keys and ears.
class Listener {
 public:
  explicit Listener(GameOptions game, Size window = {80, 24}, bool wizard = false)
      : app_(std::move(*App::start(
            {.game = std::move(game), .speaks = true, .has_screen = false, .wizard = wizard},
            window))) {}

  // Lets the game do all that the keys have started.
  std::string press(std::string_view keys) {
    constexpr Millis kPause = 900;
    app_.input(keys, now_ += kPause);
    if (keys == "\x1b") app_.tick(now_ += kPause);
    while (app_.is_busy()) {
      EXPECT_EQ(app_.take_speech(), "");
      app_.tick(now_ += kPause);
    }
    return listen();
  }

  std::string listen() { return app_.take_speech(); }
  bool has_left() const { return app_.exit_requested(); }

 private:
  App app_;
  Millis now_ = 0;
};

// What lies between the first `before` and the next `after`. Empty if there is no such place.
std::string words_between(std::string_view text, std::string_view before, std::string_view after) {
  const std::size_t start = text.find(before);
  if (start == std::string_view::npos) return "";
  text.remove_prefix(start + before.size());
  return std::string(text.substr(0, text.find(after)));
}

// Knows the names of the keys on a keyboard, and learns all else from what it hears.
class BlindPupil {
 public:
  std::string next_key(const std::string& heard) {
    if (const std::string sign = words_between(heard, "The sign says: ", "\n"); !sign.empty()) {
      if (const std::string key = obey(sign); !key.empty()) return key;
    }
    for (const std::string_view line : split(heard, '\n')) {
      const bool is_row = line.size() > 2 && line[1] == ':';
      if (is_row && !wanted_.empty() && line.find(wanted_) != std::string_view::npos) {
        wanted_.clear();
        return {line[0]};
      }
    }
    if (heard.find("Stairs lead down") != std::string::npos) return stairs_key_;
    return heading_;
  }

 private:
  static std::string key_called(const std::string& name) {
    return name == "greater-than" ? ">" : name;
  }

  std::string obey(const std::string& sign) {
    if (sign.find("right") != std::string::npos) heading_ = "\x1b[C";
    if (sign.find("pay what it asks") != std::string::npos) wanted_ = "Pay";
    if (sign.find("choose the ") != std::string::npos)
      wanted_ = words_between(sign, "choose the ", ".");
    if (sign.find("to go down") != std::string::npos)
      stairs_key_ = key_called(words_between(sign, "press ", " "));
    const std::string key = words_between(sign, "Press ", " ");
    return key_called(key) == stairs_key_ ? "" : key.substr(0, 1);
  }

  std::string heading_;
  std::string stairs_key_;
  std::string wanted_;
};

TEST(Speech, IsEnoughToPlayTheTutorialToItsEnd) {
  for (const char* seed : {"1", "2", "3"}) {
    Listener game({.mode = "tutorial", .seed = seed});
    BlindPupil pupil;
    std::string heard = game.listen();
    std::string story = heard;
    for (int keys = 0; keys < 400 && heard.find("play again") == std::string::npos; ++keys) {
      heard = game.press(pupil.next_key(heard));
      story += heard;
    }
    EXPECT_THAT(story, AllOf(HasSubstr("You drink"), HasSubstr("You wield"),
                             HasSubstr("Solid rock here."), HasSubstr("YOU ARE READY")));
  }
}

// Pictures show as symbols side by side, or as characters that no sentence here needs.
bool looks_like_art(std::string_view line) {
  int symbols = 0;
  for (const char32_t character : decode_utf8(line)) {
    if (character < U' ' || character > U'~' || character == U'|' || character == U'#') return true;
    const bool is_symbol = std::isalnum(static_cast<int>(character)) == 0;
    symbols = is_symbol ? symbols + (character == U' ' ? 0 : 1) : 0;
    if (symbols > 3) return true;
  }
  return false;
}

TEST(Speech, HasNoMapArtInAnyModeOrScreen) {
  constexpr std::string_view kKeys = "hjklyubnhjkl.xX;gpvsifqrtwdacDQC?@[]()=>m \r\r\r\x1b\x1b\x1b";
  std::vector<GameOptions> games = {{}};
  for (const ModeInfo* mode : available_modes())
    games.push_back({.mode = std::string(mode->id), .seed = "5"});
  for (const GameOptions& options : games) {
    for (const Size window : {Size{36, 18}, Size{120, 60}}) {
      Listener game(options, window);
      Rng rng = Rng::stream(1, options.mode.value_or("title"), window.width);
      std::string heard = game.listen();
      for (int press = 0; press < 250 && !game.has_left(); ++press)
        heard += game.press(kKeys.substr(rng.below(kKeys.size()), 1));
      EXPECT_NE(heard, "");
      for (const std::string_view line : split(heard, '\n')) {
        if (!line.starts_with("Typed: ")) {
          ASSERT_FALSE(looks_like_art(line)) << line;
        }
      }
    }
  }
}

TEST(Speech, GivesDirectionsAndTheFirstStepOfADetour) {
  Listener game({.seed = "1", .level = "#######\n#.....#\n#@:$.>#\n#.:...#\n#######"});
  EXPECT_THAT(game.listen(), HasSubstr("Beware, chasm: 1 east.\n"));
  EXPECT_THAT(game.press("("), HasSubstr("Stairs down: 4 east; 4 steps, starting north-east."));
  EXPECT_THAT(game.press("]"), HasSubstr(": 2 east; 2 steps, starting north-east."));
  EXPECT_EQ(game.press("["), "No enemy in sight. Chasm: 1 east.\n");
  EXPECT_EQ(game.press(")"), "No open way is unexplored.\n");
  EXPECT_THAT(game.press("="),
              AllOf(HasSubstr("North: 1 floor, then wall."), HasSubstr("East: chasm.")));
}

TEST(Speech, TellsOfAMonsterOnlyWhileItIsInView) {
  Listener game({.seed = "1", .level = "##########\n#@.+....H#\n##########"});
  EXPECT_THAT(game.listen() + game.press("l") + game.press("["), Not(HasSubstr("obgoblin")));
  EXPECT_THAT(game.press("l"), HasSubstr("Hobgoblin in view"));
  EXPECT_THAT(game.press("h"), HasSubstr("Hobgoblin out of view."));
}

TEST(Speech, ReadsAMenuWholeAndThenOnlyWhatChanges) {
  Listener game({});
  EXPECT_THAT(game.listen(), AllOf(HasSubstr("Heist, selected, 1 of"), HasSubstr("k north")));
  EXPECT_EQ(game.listen(), "");
  EXPECT_THAT(game.press("j"),
              AllOf(testing::StartsWith("Daily game, selected, 2 of"), Not(HasSubstr("k north"))));
}

TEST(Speech, GivesAPlaceToTravelToAsTheExitsDo) {
  Listener game({.seed = "1", .level = "#####\n#@#>#\n#.#.#\n#...#\n#####"}, {80, 24}, true);
  EXPECT_THAT(game.press("X"), testing::ContainsRegex("a: stairs down, 2 east; [4-6] steps\n"));
}

TEST(Speech, AnswersAQuietWaitAndGivesAWarningsReasonFirst) {
  Listener game({.seed = "1", .level = "#####\n#@:>#\n#####"});
  game.listen();
  EXPECT_EQ(game.press("."), "You wait.\n");
  EXPECT_EQ(game.press("."), "You wait.\n");

  HeistTable table(kCountingRoom, {.speaks = true});
  table.screens.take_speech();
  table.view.hero.hp = 1;
  table.view.heist->threatened = {table.view.hero.pos};
  table.view.heist->harm = {2};
  table.view.monsters.at(0).noticed = Noticed::Hero;
  table.type(U".");
  EXPECT_THAT(table.screens.take_speech(),
              testing::ElementsAre(testing::EndsWith(". Really?"), "Keys: Enter do it; Esc back."));
}

TEST(Speech, MarksWhatAResumedGameRetellsAsEarlier) {
  MemoryStorage storage;
  const AppOptions options = {.game = {.seed = "1", .level = "######\n#@$.>#\n######"},
                              .speaks = true};
  Visit(storage, options).type("l");
  EXPECT_THAT(Visit(storage, options).app.take_speech(),
              AllOf(HasSubstr("\nEarlier: You find"), HasSubstr("\nYou take up where")));
}

TEST(Speech, OffersEachHouseOnceAndTellsNothingOfAFloorNotChosen) {
  Listener game({.mode = "heist", .seed = "7", .calling = "cutpurse"});
  EXPECT_THAT(game.listen(),
              testing::MatchesRegex("The first house. [^\n]*\nA: [^\n]*\nB: [^\n]*\n"
                                    "[^\n]*, selected, 1 of 2.\n"
                                    "Keys: Left and Right select; Enter break in; Esc title.\n"));
  EXPECT_THAT(game.press("l"), testing::MatchesRegex("[^\n]*, selected, 2 of 2.\n"));
  EXPECT_THAT(game.press("?"),
              AllOf(testing::StartsWith("How to play"), Not(HasSubstr("This job"))));
}

TEST(Speech, BeginsTheHelpOfAHeistWithKeysAndReadsNoLegend) {
  Listener game({.mode = "heist", .seed = "7", .calling = "cutpurse"});
  game.press("A");
  EXPECT_THAT(game.press("?"),
              AllOf(testing::StartsWith("How to play\nMove with the arrows"),
                    HasSubstr("equals tells what each step"), HasSubstr("This job"),
                    Not(HasSubstr("It is hunting you")), Not(HasSubstr("under the map"))));
  game.press("\x1b");
  EXPECT_THAT(game.press("/"), Not(HasSubstr("It is hunting you")));
}

TEST(Speech, SharesAHeistInASentence) {
  Listener game({.mode = "heist", .seed = "7", .calling = "cutpurse"});
  game.press("A");
  EXPECT_THAT(game.press("I"), AllOf(HasSubstr("To copy by hand:\nRushlight: Heist, seed 7"),
                                     Not(HasSubstr("👣")), Not(HasSubstr("your clipboard"))));
}

TEST(Speech, EchoesTypingInAnyScript) {
  Listener wizard({.seed = "1"}, {80, 24}, true);
  EXPECT_THAT(wizard.press("%"), HasSubstr("To which depth?"));
  EXPECT_EQ(wizard.press("灯é"), "Typed: 灯é\n");
}

TEST(Speech, IsSilentUnlessAskedFor) {
  EXPECT_EQ(App::start({.game = {.seed = "1"}}, {80, 24})->take_speech(), "");
}

}  // namespace
}  // namespace rl
