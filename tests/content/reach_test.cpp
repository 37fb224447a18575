#include <fmt/format.h>
#include <gmock/gmock.h>

#include "app/authoring.hpp"
#include "app/session.hpp"

namespace rl {
namespace {

std::string unreachable_in(std::string_view text) {
  const Result<std::vector<Problem>> problems = problems_in(text, std::nullopt);
  std::string lines;
  for (const auto& [line, column, cause] : *problems)
    lines += fmt::format("{}{}:{}: {}", lines.empty() ? "" : "\n", line, column, cause);
  return lines;
}

struct Twins {
  std::string_view name;
  std::string_view faulty;
  std::string_view report;
  std::string_view innocent;  // Much the same, but sound.
};

constexpr Twins kTwins[] = {
    {"KeyIsNowhere", "phasing: no\nD: door, locked\n#@.D.>#\n",
     "3:4: this door needs the key, but there is none: draw it, or have it carried or given",
     "phasing: no\nD: door, locked\nk: key\n#@kD.>#\n"},
    {"KeyIsBehindItsDoor", "phasing: no\nD: door, locked\nk: key\n#@.Dk>#\n",
     "4:4: this door needs the key, which can only be had behind this very door",
     "D: door, locked\nk: key\n#@.D.>#\n#####k#\n"},
    {"KeyIsCarriedBehindItsDoor", "phasing: no\nD: door, locked\no: orc, carries key\n#@.Do>#\n",
     "4:4: this door needs the key, which can only be had behind this very door",
     "phasing: no\nD: door, locked\no: orc, carries key\n#@oD.>#\n"},
    {"KeyIsOnALaterLevel",
     "phasing: no\nD: door, locked\nk: key\n== level: One ==\n#$D@.>#\n== level: Two ==\n#@k.>#\n",
     "5:3: this door needs the key, which is only on a later level",
     "phasing: no\nD: door, locked\nk: key\n== level: One ==\n#$D@.>#\n== level: Two ==\nwhen: "
     "enter x\nthen: go to One\n#x@k.>#\n"},
    {"KeyIsTakenByAPack",
     "phasing: no\nD: door, locked\nk: key\n== level: One ==\n#@k>#\n== level: Two ==\npack: "
     "mace\n#@D>#\n",
     "8:3: this door needs the key, but the `pack` of \"Two\" takes it away",
     "phasing: no\nD: door, locked\nk: key\n== level: One ==\n#@k>#\n== level: Two ==\n#@D>#\n"},
    {"KeyIsWalledOffOnAnEarlierLevel",
     "phasing: no\nD: door, locked\nk: key\n== level: One ==\n#k#@>#\n== level: Two ==\n#@D>#\n",
     "5:2: the hero cannot reach the key, which the door on line 7 needs: no way leads there",
     "phasing: no\nD: door, locked\nk: key\n== level: One ==\nphasing: yes\n#k#@>#\n== level: Two "
     "==\n#@D>#\n"},
    {"KeyIsGivenByAChoiceThatCostsTooMuch",
     "phasing: no\nD: door, locked\n#$@D>#\n##m###\n== person: smith ==\nglyph: m\nsays: A "
     "key?\nchoice: Buy it\nthen: take 20 gold, give key\n",
     "8:1: this choice needs 20 gold, but only 10 can be had by then",
     "phasing: no\nD: door, locked\n#$@D>#\n#$m###\n== person: smith ==\nglyph: m\nsays: A "
     "key?\nchoice: Buy it\nthen: take 20 gold, give key\n"},
    {"ExitIsWalledOff", "phasing: no\n#@.#>#\n",
     "2:5: the hero cannot reach the exit: no way leads there",
     "phasing: no\ns: secret door\n#@.s>#\n"},
    {"ExitIsBehindWards", "w: warded wall\n#@.w>#\n",
     "2:5: the hero cannot reach the exit: no way leads there", "w: wall\n#@.w>#\n"},
    {"ExitIsRoundACorner", "phasing: no\n#@##\n##>#\n",
     "3:3: the hero cannot reach the exit: no way leads there", "phasing: no\n#@:#\n#:>#\n"},
    {"ExitIsDiagonalInAFourWayMode", "mode: maze\nhp: 9\n#@:#\n#:>#\n",
     "4:3: the hero cannot reach the exit: no way leads there", "mode: maze\nhp: 9\n#@.#\n#:>#\n"},
    {"ExitIsOverAChasm", "phasing: no\n#@.:>#\n",
     "2:5: the hero cannot reach the exit: no way leads there", "phasing: no\nc: crate\n#@c:>#\n"},
    {"LevitationIsOverTheChasmToo", "phasing: no\np: potion of levitation\n#@:p>#\n",
     "3:5: the hero cannot reach the exit: no way leads there",
     "phasing: no\np: potion of levitation\n#@p:>#\n"},
    {"GoldIsWalledOff", "phasing: no\ngoal: gold\n#$@#$#\n",
     "3:5: the hero cannot reach the gold, which the goal needs: no way leads there",
     "phasing: no\ngoal: fetch 10 gold\n#$@#$#\n"},
    {"MonsterIsWalledOff", "phasing: no\ngoal: monsters\n#@.#O#\n",
     "3:5: the hero cannot reach the orc, which the goal needs: no way leads there",
     "phasing: no\ngoal: monsters\n#@.:O#\n"},
    {"QuarryIsNowhere", "goal: kill orc\n#@.K#\n",
     "1:7: the goal needs the orc to be killed, but there is none by then",
     "goal: kill orc\nwhen: turn 3\nthen: spawn orc\n#@.K#\n"},
    {"ItemIsNowhere", "goal: fetch key\n#@..#\n",
     "1:7: the goal needs the key, but there is none: draw it, or have it carried or given",
     "goal: fetch key\npack: key\n#@..#\n"},
    {"ItemsAreTooFew", "goal: fetch 3 keys\nk: key\n#@kk#\n",
     "1:7: the goal needs 3 keys, but only 2 can be had by then",
     "goal: fetch 3 keys\nk: key\n#k@kk#\n"},
    {"NothingOpensAGateBeforeTheExit", "phasing: no\nG: gate\n#@.G>#\n",
     "3:4: nothing opens this gate, and it bars the way to the exit: add a rule with `then: open "
     "G`",
     "phasing: no\nG: gate\n#.G@.>#\n"},
    {"LeverIsBehindItsGate",
     "phasing: no\nG: gate\nL: lever\nwhen: pull L\nthen: open G\n#@G.L#\n###>##\n",
     "6:3: this gate can never open: that needs the lever on line 6, which is behind it",
     "phasing: no\nG: gate\nL: lever\nwhen: pull L\nthen: open G\n#L@G>#\n"},
    {"LeverIsWalledOff", "phasing: no\nG: gate\nL: lever\nwhen: pull L\nthen: open G\n#L#@G>#\n",
     "6:2: the hero cannot reach the lever, which the rule on line 4 needs: no way leads there",
     "phasing: no\nG: gate\nL: lever\nwhen: pull L\nthen: open G\n#L####\n##@G>#\n"},
    {"LeverDoesNothing", "L: lever\n#L@>#\n",
     "2:2: this lever does nothing: add a rule that starts `whenever: pull L`",
     "L: lever\ngoal: pulled L\n#L@>#\n"},
    {"PlateIsWalledOff", "phasing: no\ngoal: pressed P\n#@.#P#\n",
     "3:5: nothing can get to the plate to weigh it down, which the goal needs: no way leads there",
     "phasing: no\ngoal: pressed P\n#@.:P#\n"},
    {"FlagIsSetWhereNobodyCanGo",
     "phasing: no\ngoal: bell rung\nwhen: enter x\nthen: set bell rung\n#@.#x#\n",
     "5:5: the hero cannot reach the cell x, which the rule on line 3 needs: no way leads there",
     "phasing: no\ngoal: bell rung\nwhen: enter x\nthen: set bell rung\nwhen: turn 2\nthen: move "
     "to y\n#@.#yx#\n"},
    {"FlagIsCountedTooSeldom", "goal: 2 bells\nwhen: enter x\nthen: count bells\n#@xx#\n",
     "1:7: the goal needs \"bells\" to reach 2, but it never goes above 1",
     "goal: 2 bells\nwhenever: enter x\nthen: count bells\n#@xx#\n"},
    {"FlagIsSetOnALaterLevel",
     "== level: One ==\ngoal: bell rung\n#@.#\n== level: Two ==\nwhen: arrive\nthen: set bell "
     "rung\n#@>#\n",
     "2:7: the goal needs the flag \"bell rung\", which is only set on a later level",
     "== level: One ==\nwhen: arrive\nthen: set bell rung\n#@>#\n== level: Two ==\ngoal: bell "
     "rung\n#@.#\n"},
    {"RulesWaitForEachOther",
     "goal: dawn\nwhen: set dusk\nthen: set dawn\nwhen: set dawn\nthen: set dusk\n#@.#\n",
     "2:1: this rule can never act: it waits for the flag \"dawn\", which in turn waits for it",
     "goal: dawn\nwhen: turn 1\nif: dusk\nthen: set dusk\nelse: set dawn\n#@.#\n"},
    {"TimeIsTooShort", "goal: exit, within 3 turns\n#@...>#\n",
     "1:7: the goal allows 3 turns, but the exit is at least 4 moves away",
     "goal: exit, within 4 turns\n#@...>#\n"},
    {"TimeIsTooShortWithoutHaste", "goal: exit, within 4 turns\n#@....>#\n",
     "1:7: the goal allows 4 turns, but the exit is at least 5 moves away",
     "goal: exit, within 4 turns\nwhen: arrive\nthen: inflict hasted\n#@....>#\n"},
    {"TimeIsTooShortToSurvive", "goal: survive 5 turns, within 4 turns\n#@.#\n",
     "1:7: the goal allows 4 turns, but it also asks for 5 turns",
     "goal: survive 5 turns, within 5 turns\n#@.#\n"},
    {"LevelHasNoWayOut", "== level: One ==\n#@.#\n== level: Two ==\n#@.>#\n",
     "1:1: this level has no way out: draw an exit (>), give it a `goal`, or add a rule with `go "
     "to` or `end`",
     "== level: One ==\nt: trapdoor\n#@t#\n== level: Two ==\n#@.>#\n"},
    {"ExitIsNeverMade",
     "== level: One ==\nwhen: enter x\nthen: turn x into water\n#@x#\n== level: Two ==\n#@.>#\n",
     "1:1: this level has no way out: draw an exit (>), give it a `goal`, or add a rule with `go "
     "to` or `end`",
     "== level: One ==\nwhen: enter x\nthen: turn x into exit\n#@x#\n== level: Two ==\n#@.>#\n"},
    {"NothingLeadsToALevel",
     "== level: One ==\nwhen: enter x\nthen: end\n#@x#\n== level: Two ==\n#@.>#\n",
     "5:1: nothing leads to this level: give the level before it an exit or a goal, or add a `go "
     "to`",
     "== level: One ==\nwhen: enter x\nthen: go to Two\n#@x#\n== level: Two ==\n#@.>#\n"},
    {"NothingLeadsToAnEnding", "#@x>#\nx: water\n== ending: Wet ==\ntext: Splash.\n",
     "3:1: nothing leads to this ending: add `then: end Wet` to a rule or a talk",
     "x: water\nwhen: enter x\nthen: end Wet\n#@x>#\n== ending: Wet ==\ntext: Splash.\n"},
    {"AdventureNeverEnds",
     "== level: One ==\n#@>#\n== level: Two ==\nwhen: enter x\nthen: go to One\n#@x#\n",
     "3:1: the adventure can never end: give its last level an exit (>) or a `goal`, or add a rule "
     "with `end`",
     "== level: One ==\n#@>#\n== level: Two ==\nwhen: enter x\nthen: go to One\n#>@x#\n"},
    {"NothingStartsATalk",
     "phasing: no\nD: door, locked\n#@D>#\n== talk: gift ==\nthen: give key\n",
     "4:1: nothing starts this talk: add `then: talk gift` to a rule or a choice",
     "phasing: no\nD: door, locked\nwhen: arrive\nthen: talk gift\n#@D>#\n== talk: gift ==\nthen: "
     "give key\n"},
    {"PersonIsNotDrawn", "#@>#\n== person: Marta ==\nglyph: m\nsays: Hello.\n",
     "2:1: nothing starts this talk: Marta is not drawn on any level",
     "#m@>#\n== person: Marta ==\nglyph: m\nsays: Hello.\n"},
    {"PersonIsWalledOff", "phasing: no\n#m#@>#\n== person: Marta ==\nglyph: m\nsays: Hello.\n",
     "2:2: the hero cannot reach Marta, which the talk on line 3 needs: no way leads there",
     "#m#@>#\n== person: Marta ==\nglyph: m\nsays: Hello.\n"},
    {"KeyIsNotOneThatTheDiceChoose",
     "phasing: no\nD: door, locked\n== level: One ==\ngenerate: any\n== level: Two ==\n#@D>#\n",
     "6:3: this door needs the key, but there is none: draw it, or have it carried or given",
     "== level: One ==\ngenerate: any\n== level: Two ==\nD: door, locked by long sword\n#@D>#\n"},
    {"TwoFaultsOnTwoLevels",
     "phasing: no\nD: door, locked\n== level: One ==\n#@D>#\n== level: Two ==\n#@#>#\n",
     "4:3: this door needs the key, but there is none: draw it, or have it carried or given\n6:4: "
     "the hero cannot reach the exit: no way leads there",
     "#@..#\n"},
};

class Unreachable : public testing::TestWithParam<std::size_t> {};

TEST_P(Unreachable, IsReportedOnceAtItsCause) {
  EXPECT_EQ(unreachable_in(kTwins[GetParam()].faulty), kTwins[GetParam()].report);
}

TEST_P(Unreachable, CanStillBePlayed) {
  EXPECT_TRUE(Session::start({.seed = "1", .level = std::string(kTwins[GetParam()].faulty)}));
}

TEST_P(Unreachable, HasAnInnocentTwin) {
  EXPECT_EQ(unreachable_in(kTwins[GetParam()].innocent), "");
}

INSTANTIATE_TEST_SUITE_P(Reach, Unreachable, testing::Range<std::size_t>(0, std::size(kTwins)),
                         [](const auto& row) { return std::string(kTwins[row.param].name); });

TEST(Reach, SeesThatAGateIsWaitingForItselfToOpen) {
  EXPECT_EQ(unreachable_in("phasing: no\nwhen: turn 1\nif: open G\nthen: open G\n#@G>#\n"),
            "2:1: this rule can never act: what it waits for waits for it");
}

TEST(Reach, FollowsALongChainOfRulesWrittenBackwards) {
  std::string rules;
  for (int link = 1000; link > 0; --link)
    rules += fmt::format("when: set f{}\nthen: set f{}\n", link, link + 1);
  const std::string start = "phasing: no\ngoal: f1001\nwhen: enter x\nthen: set f1\n";
  EXPECT_EQ(unreachable_in(start + rules + "#@.x#\n"), "");
  EXPECT_EQ(unreachable_in(start + rules + "#@#x#\n"),
            "2005:4: the hero cannot reach the cell x, which the rule on line 3 needs: no way "
            "leads there");
}

}  // namespace
}  // namespace rl
