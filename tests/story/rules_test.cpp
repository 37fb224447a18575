#include <gmock/gmock.h>

#include "engine/state/invariants.hpp"
#include "engine/step.hpp"
#include "engine/view/view_of.hpp"
#include "support/adventures.hpp"

namespace rl {
namespace {

using testing::HasSubstr;
using testing::Not;

TEST(Rules, ActOnceOrEveryTime) {
  Game game = adventure_from(
      "when: enter x\nthen: say Once.\nwhenever: enter x\nthen: say Again, and again.\n@x");
  EXPECT_EQ(act(game, "l"), "Once. Again, and again. ");
  EXPECT_EQ(act(game, "hl"), "Again, and again. ");
}

TEST(Rules, WaitForTheirTests) {
  Game game = adventure_from(
      "when: enter x\nif: has 10 gold\nthen: take 10 gold, say Paid.\nelse: say Toll!\n$@x");
  EXPECT_EQ(act(game, "l"), "Toll! ");
  EXPECT_THAT(act(game, "hhll"), HasSubstr("Paid."));
  EXPECT_EQ(game.hero.gold, 0);
  EXPECT_EQ(act(game, "hl"), "");
}

TEST(Rules, AnswerKillsWoundsAndItems) {
  Game game = adventure_from(R"(
pack: mace
when: wound ogre to 90 hp
then: remove ogre, say Enough!
when: kill e
then: spawn bell at x
when: take bell
then: darken
whenever: use bell
then: light, spawn 2 bats
e: emu, 1 hp, asleep
o: ogre, asleep
x.e@o
== monster: ogre ==
hp: 91
attacks: none
== item: bell ==
category: tool)");
  EXPECT_THAT(act(game, "l"), HasSubstr("Enough!"));
  EXPECT_THAT(act(game, "hhhh"), HasSubstr("You take a bell (b)."));
  EXPECT_FALSE(game.level.lamplit[game.hero.pos]);
  step(game, Use{'b'});
  EXPECT_TRUE(game.level.lamplit[game.hero.pos]);
  EXPECT_EQ(game.level.monsters.size(), 2U);
  EXPECT_EQ(number_of(game, "bell"), 1);
}

TEST(Rules, KeepTimeFromTheHerosArrival) {
  Game game = adventure_from(
      "@.>\n== level ==\nwhen: turn 3\nthen: say Three.\nwhen: every 2 turns\nthen: say "
      "Tick.\n@.>");
  act(game, "ll");
  EXPECT_EQ(act(game, "...."), "Tick. Three. Tick. ");
}

TEST(Rules, CountEachOfSeveralThingsThatHappenAtOnce) {
  Game game = adventure_from(R"(
when: enter x
then: hurt 50 at y
whenever: kill emu
then: count birds
when: turn 2
if: 3 birds, not 4 birds
then: say All three.
y: emu, asleep
@x#yyy)");
  EXPECT_THAT(act(game, "l."), HasSubstr("All three."));
}

TEST(Rules, CarryFlagsFromLevelToLevel) {
  const Game start = adventure_from(R"(
== level ==
when: enter x
then: set stepped in it
x@>
== level ==
when: arrive
if: stepped in it
then: say You reek.
@>)");
  Game clean = start;
  Game dirty = start;
  EXPECT_THAT(act(clean, "l"), Not(HasSubstr("reek")));
  EXPECT_THAT(act(dirty, "hll"), HasSubstr("You reek."));
}

TEST(Rules, MayWorkEffectsAndChangeTheGround) {
  Game game = adventure_from(R"(
when: enter x
then: inflict hasted for 9 turns, turn w into water, move to w, chance 1, give 5 gold
@x#w)");
  act(game, "l");
  EXPECT_TRUE(has(game.hero, Condition::Hasted));
  EXPECT_EQ(game.level.terrain[game.hero.pos], Terrain::Water);
  EXPECT_EQ(game.hero.gold, 0);
}

TEST(Rules, ThatSetEachOtherOffComeToAnEnd) {
  for (const char* file :
       {"whenever: arrive\nthen: count a\nwhenever: set a\nthen: count b\nwhenever: set b\nthen: "
        "count a\n@.",
        "== level: A ==\nwhenever: arrive\nthen: go to B\n@.\n== level: B ==\nwhenever: "
        "arrive\nthen: go to A\n@.",
        "death: restarts\nwhenever: arrive\nthen: hurt 999\n@.",
        "when: arrive\nthen: talk echo\n@.\n== talk: echo ==\nsays: Echo.\nthen: talk echo",
        "whenever: take gold\nthen: give 9999 gold\n@$",
        "when: every turn\nthen: inflict asleep\n@."}) {
    Game game = adventure_from(file);
    EXPECT_LT(act(game, "l.").size(), 2000U) << file;
    EXPECT_EQ(game.status, Status::Playing) << file;
    EXPECT_FALSE(broken_invariant(game)) << file;
  }
}

TEST(Rules, LeaveAnAuthorsTextAsText) {
  Game game = adventure_from("when: enter x\nthen: say {} {0} %s <b>\x1b[2J\n@x");
  EXPECT_EQ(act(game, "l"), "{} {0} %s <b>[2J ");
}

constexpr std::string_view kFerry = R"(
pack: none
when: set paid
then: open G
m: Marta
$m#
.@G>

== person: Marta ==
says: Crossing?
choice: Here is your fare.
then: take 10 gold, give ticket, set paid
choice: Who are you?
then: talk about her

== talk: about her ==
says: I row.

== talk: Marta ==
if: paid
says: Off you go.

== item: ticket ==)";

TEST(Talks, OfferOnlyWhatTheHeroCanDo) {
  Game game = adventure_from(kFerry);
  act(game, "k");
  const QuestionView talk = view_of(game).question.value();
  EXPECT_EQ(talk.speaker, "Marta");
  EXPECT_EQ(talk.text, "Crossing?");
  ASSERT_EQ(talk.choices.size(), 1U);
  EXPECT_EQ(act(game, "A"), "[Marta: I row.] ");
  EXPECT_EQ(game.turn, 0);
}

TEST(Talks, TakeGiveAndSetFlagsThatChangeWhatIsSaid) {
  Game game = adventure_from(kFerry);
  EXPECT_THAT(act(game, "hklA"), HasSubstr("You are given a ticket (a)."));
  EXPECT_EQ(game.hero.gold, 0);
  EXPECT_EQ(act(game, "l"), "[Marta: Off you go.] ");
  act(game, "jlll");
  EXPECT_EQ(game.status, Status::Won);
}

TEST(Talks, CanBeAGoalThatWaitsForTheAnswer) {
  Game game = adventure_from(
      "goal: talk to Marta\nwhen: talk to Marta\nthen: give key\nm: Marta\n@m\n== person: Marta "
      "==\nsays: Well?\nchoice: Hello.");
  EXPECT_EQ(view_of(game).chapter->task, "Talk to Marta.");
  EXPECT_THAT(act(game, "l"), HasSubstr("You are given a key"));
  EXPECT_EQ(game.status, Status::Playing);
  act(game, "A");
  EXPECT_EQ(game.status, Status::Won);
}

TEST(Scenery, CanBeTouchedAndHaveThingsUsedOnIt) {
  Game game = adventure_from(R"(
pack: oil can
whenever: touch x
if: no oil can
then: say It gleams.
else: say It is dry.
when: use oil can on x
then: take oil can
else: say Not here.
when: touch 0
then: say Warm.
x: great lamp
0@.x
== scenery: great lamp ==
== item: oil can ==
category: tool)");
  EXPECT_EQ(act(game, "h"), "Warm. ");
  EXPECT_FALSE(game.question);
  EXPECT_THAT(play(game, Use{'a'}), HasSubstr("Not here."));
  EXPECT_EQ(act(game, "ll"), "It is dry. ");
  step(game, Use{'a'});
  EXPECT_EQ(act(game, "l"), "It gleams. ");
}

TEST(Allies, ChangePlacesWithTheHero) {
  Game game = adventure_from("d: orc, ally, still\n@d>");
  act(game, "ll");
  EXPECT_EQ(game.status, Status::Won);
}

TEST(Talks, CanBeWalkedAwayFrom) {
  Game game = adventure_from(kFerry);
  act(game, "k");
  step(game, Answer{false});
  EXPECT_FALSE(game.question);
}

}  // namespace
}  // namespace rl
