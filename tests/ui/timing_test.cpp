#include "ui/keyboard_player.hpp"

namespace rl::ui::by_hand {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

// With a clock that only the test moves. Each wait that the screens send heals 1 HP.
struct TimedPlayer : Player {
  TimedPlayer() : Player({80, 24}) {
    view.mode = &kLively;
    view.hero.hp = view.hero.max_hp;
    begin();
  }

  void pass(Millis time) {
    const Millis end = now + time;
    while (ui.next_tick() && *ui.next_tick() <= end) {
      now = std::max(now, *ui.next_tick());
      if (command_in(ui.tick(now)) != command_to_json(Wait{})) continue;
      ++view.hero.hp;
      ui.show_turn({});
    }
    now = end;
  }

  Millis now = 50'000;
};

TEST(Ticker, ShowsEachMessageForTwoSecondsWhateverIsPressed) {
  TimedPlayer player;
  player.ui.show_turn({Message{"First."}, Message{"Second."}});
  player.pass(1999);
  EXPECT_TRUE(player.press(U'l'));
  player.ui.show_turn({});
  EXPECT_THAT(player.row(1), AllOf(HasSubstr("First."), Not(HasSubstr("Second."))));
  player.pass(1);
  EXPECT_THAT(player.row(1), HasSubstr("Second."));
  player.pass(2000);
  EXPECT_EQ(player.row(1), std::string(80, ' '));
  EXPECT_FALSE(player.ui.next_tick());
}

TEST(Ticker, AQuestionJumpsTheQueueAndOnlyTheLatestTurnWaits) {
  TimedPlayer player;
  for (int turn = 1; turn <= 50; ++turn)
    player.ui.show_turn({Message{fmt::format("News {}.", turn)}});
  player.view.question = toll();
  player.ui.show_turn({});
  player.pass(60'000);
  EXPECT_THAT(player.row(1), HasSubstr("The rat asks"));
  player.view.question.reset();
  player.ui.show_turn({});
  player.pass(2000);
  EXPECT_THAT(player.row(1), HasSubstr("News 50."));
}

TEST(Animation, AClashShakesBothUntilItEndsOrAKeyIsPressed) {
  TimedPlayer player;
  player.view.monsters = {rat({6, 5}, Mood::Angered)};
  const Events clash = {Clash{{5, 5}, {6, 5}}};
  player.ui.show_turn(clash);
  const Pos still = player.hero_on_screen().value();
  player.pass(60);
  EXPECT_EQ(player.hero_on_screen(), still + Dir::East);
  EXPECT_THAT(player.row(still.y), HasSubstr("@R"));
  player.pass(500);
  EXPECT_EQ(player.hero_on_screen(), still);
  EXPECT_FALSE(player.ui.next_tick());

  player.ui.show_turn(clash);
  player.pass(60);
  player.press(U'~');
  EXPECT_EQ(player.hero_on_screen(), still);
}

TEST(Rest, BeginsAfterAPauseSinceTheLastKeyAndEndsWhenHealed) {
  TimedPlayer player;
  player.view.hero.hp = 100;
  for (int key = 0; key < 3; ++key) {
    player.press(U'~');
    player.pass(900);
  }
  EXPECT_EQ(player.view.hero.hp, 100);
  player.pass(60'000);
  EXPECT_EQ(player.view.hero.hp, 120);
  EXPECT_FALSE(player.ui.next_tick());
}

TEST(Rest, NeedsSafetyOpenGroundAndNothingOverTheMap) {
  const std::function<void(Player&)> hindrances[] = {
      [](Player& player) {
        player.view.monsters = {rat({6, 5}, Mood::Angered)};
      },
      [](Player& player) {
        player.view.hero.pos = {0, 5};
      },
      [](Player& player) { player.view.mode = &kMode; }, [](Player& player) { player.press(U'?'); },
      [](Player& player) {
        player.ui.resize({10, 10});
      }};
  for (const auto& hinder : hindrances) {
    TimedPlayer player;
    player.view.hero.hp = 100;
    hinder(player);
    player.ui.resize(player.ui.frame().cells.size());
    EXPECT_FALSE(player.ui.next_tick());
  }
}

TEST(Keys, ShiftPhasesOnlyWhereTheModeSaysSo) {
  TimedPlayer player;
  constexpr Key kShiftLeft = {.code = Code::Left, .shift = true};
  EXPECT_EQ(command_in(player.ui.handle(kShiftLeft)), command_to_json(Phase{Dir::West}));
  for (const Dir dir : kAllDirs)
    EXPECT_EQ(command_in(player.press(U"KULNJBHY"[index_of(dir)])), command_to_json(Phase{dir}));
  player.view.mode = &kMode;
  EXPECT_FALSE(player.ui.handle(kShiftLeft));
  EXPECT_THAT(player.text(), HasSubstr("Running"));
}

TEST(Keys, WithoutAPackItemCommandsComeWithSomethingToUse) {
  TimedPlayer player;
  player.view.pack = {item('a', Category::Weapon, "a sword")};
  player.press(U'?');
  EXPECT_THAT(player.text(), AllOf(Not(HasSubstr("Drink")), Not(HasSubstr("Wield"))));
  player.view.pack.push_back(item('b', Category::Potion, "a red potion"));
  player.type(U"??");
  EXPECT_THAT(player.text(), AllOf(HasSubstr("Drink"), Not(HasSubstr("Zap"))));
}

TEST(Animation, IsOffWhenTheStoredSettingAsksForLessMotion) {
  for (const bool reduced : {false, true}) {
    Player player({80, 24},
                  {.modes = {&kMode}, .settings = {{"motion", reduced ? "reduced" : "full"}}});
    player.begin();
    player.ui.show_turn({Flight{{{6, 5}, {7, 5}}, {')'}}});
    EXPECT_EQ(player.ui.next_tick().has_value(), !reduced);
  }
}

}  // namespace
}  // namespace rl::ui::by_hand
