#include <gmock/gmock.h>

#include "engine/step.hpp"
#include "engine/view/view_of.hpp"
#include "support/adventures.hpp"

namespace rl {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

constexpr std::string_view kCandleWarden = R"(
title: The Candle Warden
intro: The lamp at the gate has gone out.
ending: You carry the flame home.
pack: long sword, 2 potions of healing
phasing: no

== monster: candle warden ==
like: hobgoblin
glyph: W
hp: 3
says: Who walks in my light?

== item: brass key ==
like: key

== level: The Gate ==
W: candle warden, guard, carries brass key
D: door, locked by brass key
###########
#@..W..D.>#
###########

== level: The Cellar ==
light: dark
#######
#@.$.>#
#######
)";

TEST(Chapters, TheCandleWardenPlaysFromItsIntroToItsEnding) {
  Game game = adventure_from(kCandleWarden);
  EXPECT_THAT(words_in(take_events(game)),
              HasSubstr("[The Candle Warden: The lamp at the gate has gone out.]"));
  const PlayerView view = view_of(game);
  ASSERT_EQ(view.pack.size(), 2U);
  EXPECT_TRUE(view.pack[0].equipped);
  EXPECT_EQ(view.pack[1].name, "2 potions of healing");
  EXPECT_EQ(first_monster(game).hp, 3);
  EXPECT_THAT(play(game, Phase{Dir::North}), HasSubstr("no phasing"));

  make_hardy(game.hero);
  std::string said;
  while (game.depth == 1) said += act(game, "l");
  EXPECT_THAT(said, HasSubstr(R"(The candle warden says, "Who walks in my light?")"));
  EXPECT_THAT(said, HasSubstr("You open the door with the brass key."));
  EXPECT_EQ(view_of(game).chapter->name, "The Cellar");
  EXPECT_FALSE(game.level.lamplit[game.hero.pos]);
  EXPECT_THAT(act(game, "llll"), HasSubstr("You carry the flame home."));
  EXPECT_EQ(game.status, Status::Won);
  EXPECT_EQ(number_of(game, "healing"), 2);
}

TEST(Chapters, KeepWhatTheHeroHasAndGiveTheFirstMove) {
  Game game = adventure_from("@$>\n== level ==\nx: orc, angered\n@x.>");
  game.hero.hp = 7;
  EXPECT_THAT(act(game, "ll"), Not(HasSubstr("orc")));
  EXPECT_EQ(game.depth, 2);
  EXPECT_EQ(game.turn, 2);
  EXPECT_EQ(game.hero.gold, 10);
  EXPECT_EQ(game.hero.hp, 7);
}

TEST(Chapters, TakeTheHeadersSettingsUnlessTheyHaveTheirOwn) {
  Game game = adventure_from(R"(
light: dark
phasing: no
hp: 30
x: 7 gold
== level: One ==
@x>
== level: Two ==
light: lit
phasing: yes
pack: dagger, +2 leather armour, mace
x: 100 gold
@x>)");
  EXPECT_EQ(game.hero.max_hp, 30);
  EXPECT_FALSE(game.level.lamplit[game.hero.pos]);
  act(game, "lll");
  EXPECT_EQ(game.hero.gold, 107);
  EXPECT_TRUE(game.level.lamplit[game.hero.pos]);
  EXPECT_TRUE(view_of(game).mode->features.phasing);
  EXPECT_EQ(game.hero.pack.size(), 3U);
  EXPECT_EQ(game.hero.pack[1].bonus, 2);
  EXPECT_TRUE(game.hero.pack[1].equipped);
}

TEST(Chapters, CanBeReturnedToAsTheyWereLeft) {
  Game game = adventure_from(R"(
== level: Hall ==
intro: A draught.
whenever: enter c
then: go to Closet
@$.rc>
== level: Closet ==
whenever: enter b
then: go to Hall at r
b@)");
  act(game, "llll");
  EXPECT_EQ(game.depth, 2);
  EXPECT_THAT(act(game, "h"), Not(HasSubstr("A draught.")));
  EXPECT_THAT(picture_of(game), ElementsAre("########", "#...@.>#", "########"));
}

TEST(Chapters, MayBeGeneratedBetweenDrawnOnes) {
  constexpr std::string_view kFile = "@>\n== level ==\ngenerate: crypts\ndepth: 2\n== level ==\n@>";
  Game game = adventure_from(kFile);
  Game other = adventure_from(kFile, 2);
  act(game, "l");
  EXPECT_EQ(game.level.scenery.name, "the crypts");
  act(other, "l");
  EXPECT_FALSE(game.level.terrain == other.level.terrain);
  for (const Monster& monster : game.level.monsters) EXPECT_LE(monster.kind->first_depth, 2);
  game.hero.pos = game.level.exit;
  act(game, ".");
  EXPECT_EQ(game.depth, 3);
}

TEST(Goals, TheExitWaitsForWhatMustBeFetched) {
  Game game = adventure_from("goal: fetch idol, exit\ni: idol\ni@>\n== item: idol ==");
  EXPECT_EQ(view_of(game).chapter->task, "Fetch the idol and reach the exit.");
  EXPECT_THAT(act(game, "l"), HasSubstr("You cannot leave yet."));
  act(game, "hh");
  EXPECT_EQ(game.status, Status::Playing);
  act(game, "ll");
  EXPECT_EQ(game.status, Status::Won);
}

TEST(Goals, ALimitOfTurnsAllowsJustThatMany) {
  Game quick = adventure_from("goal: within 3 turns\n@..>");
  Game slow = quick;
  act(quick, "ll");
  EXPECT_EQ(view_of(quick).chapter->turns_left, 1);
  act(quick, "l");
  EXPECT_EQ(quick.status, Status::Won);
  act(slow, ".ll");
  EXPECT_EQ(slow.cause, "ran out of time");
}

TEST(Goals, BeingSeenFailsOneWhoMustStayUnseen) {
  Game seen = adventure_from("goal: unseen\nx: hobgoblin, guard\n>@..x");
  act(seen, "l.........");
  EXPECT_EQ(seen.cause, "seen by a hobgoblin");
  Game unseen = adventure_from("goal: unseen\nx: hobgoblin, asleep\n>@..x");
  act(unseen, "l...hh");
  EXPECT_EQ(unseen.status, Status::Won);
}

TEST(Goals, KillingMeansEveryOneOfThatKindOrSymbol) {
  Game game = adventure_from("goal: kill x\nx: emu, 1 hp, asleep\ny: emu, asleep\n@xx.y");
  act(game, "ll");
  EXPECT_EQ(game.status, Status::Playing);
  act(game, "l");
  EXPECT_EQ(game.status, Status::Won);
}

TEST(Goals, SurvivingTakesTime) {
  Game game = adventure_from("goal: survive 3 turns\n@.");
  act(game, "..");
  EXPECT_EQ(game.status, Status::Playing);
  act(game, ".");
  EXPECT_EQ(game.status, Status::Won);
}

constexpr std::string_view kPitfall = R"(
@$>
== level ==
when: enter x
then: set tripped, hurt 99 by a falling block
@$x>)";

TEST(Death, EndsTheAdventureUnlessItsAuthorSaysOtherwise) {
  Game game = adventure_from(kPitfall);
  EXPECT_THAT(play(game, Restart{}), HasSubstr("no starting again"));
  act(game, "llll");
  EXPECT_EQ(game.cause, "killed by a falling block");
}

TEST(Death, MayRestartTheLevelWithWhatTheHeroArrivedWith) {
  Game game = adventure_from("death: restarts" + std::string(kPitfall));
  act(game, "ll");
  const Rows at_first = picture_of(game);
  for (int tries = 0; tries < 2; ++tries) {
    EXPECT_THAT(act(game, "ll"), HasSubstr("[Try again: Killed by a falling block.]"));
    EXPECT_EQ(game.status, Status::Playing);
    EXPECT_EQ(game.hero.gold, 10);
    EXPECT_EQ(picture_of(game), at_first);
  }
  act(game, "l");
  step(game, Restart{});
  EXPECT_EQ(picture_of(game), at_first);
}

TEST(Endings, DifferAndAreFinal) {
  const Game start = adventure_from(R"(
death: restarts
when: enter a
then: end Dawn
when: enter b
then: end Dusk
a@b
== ending: Dawn ==
text: It gets light.
== ending: Dusk ==
result: lose
text: It does not.)");
  Game dawn = start;
  Game dusk = start;
  EXPECT_EQ(act(dawn, "h"), "[Dawn: It gets light.] ");
  EXPECT_EQ(dawn.status, Status::Won);
  act(dusk, "l");
  EXPECT_EQ(dusk.status, Status::Died);
  EXPECT_EQ(dusk.cause, "Dusk");
}

TEST(Chapters, HaveNoHungerUnlessAskedFor) {
  for (const bool hunger : {false, true}) {
    Game game = adventure_from(hunger ? "hunger: yes\n@.>" : "phasing: no\n@.>");
    act(game, "...");
    EXPECT_EQ(game.hero.nutrition < Hero().nutrition, hunger);
  }
}

TEST(Chapters, AreNotRoundsOfTheModeThatTheyArePlayedUnder) {
  Game arena = adventure_from("mode: arena\n@s>\n== level ==\n@.>");
  EXPECT_THAT(act(arena, "ll"), Not(HasSubstr("Round")));
  EXPECT_EQ(arena.hero.pack.size(), 1U);

  Game descent = adventure_from("a: amulet\n@a>\n== level ==\n@$>");
  act(descent, "lll");
  EXPECT_EQ(descent.hero.gold, 10);
}

}  // namespace
}  // namespace rl
