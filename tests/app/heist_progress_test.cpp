// What comes before a heist, and what is kept after one.
#include <gmock/gmock.h>

#include <set>

#include "app/codex.hpp"
#include "app/session.hpp"
#include "app/stored_data.hpp"
#include "records/calendar.hpp"
#include "records/settings.hpp"
#include "records/storage.hpp"
#include "support/visit.hpp"
#include "ui/screens/heist_line.hpp"
#include "ui/ui.hpp"

namespace rl::heist_progress {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::IsSupersetOf;
using testing::Not;

constexpr const char* kChooser = "CHOOSE YOUR CALLING";
constexpr const char* kLongWait = "........................................";

AppOptions heist_as(const char* calling, const char* seed = "7") {
  return {.game = {.mode = "heist", .seed = seed, .calling = calling}};
}

std::set<std::string> stored_ids(Storage& storage, std::string_view prefix) {
  std::set<std::string> ids;
  const Settings settings = read_settings(storage).value();
  for (const Setting& setting : settings) {
    if (setting.id.starts_with(prefix)) ids.insert(setting.id);
  }
  return ids;
}

// Every screen on the way, a key at a time.
std::string film(Visit& visit, std::string_view keys, Millis now = 0) {
  std::string screens;
  for (const char key : keys) {
    visit.app.input({&key, 1}, now += 1000);
    screens += visit.screen();
  }
  visit.app.save();
  return screens;
}

TEST(CallingScreen, AsksUnlessTheHostOrTheDateOrAnUnfinishedRunHasSaid) {
  MemoryStorage storage;
  const AppOptions unsaid = {.game = {.mode = "heist", .seed = "7"}};
  EXPECT_THAT(Visit(storage, unsaid).screen(), HasSubstr(kChooser));
  EXPECT_THAT(Visit(storage, heist_as("debtor")).screen(), Not(HasSubstr(kChooser)));
  EXPECT_THAT(Visit(storage, {.game = {.calling = "debtor"}}).type("\r"), Not(HasSubstr(kChooser)));
  EXPECT_THAT(Visit(storage, {.game = {.mode = "heist", .daily = true}}).screen(),
              Not(HasSubstr(kChooser)));
  EXPECT_THAT(list_runs(storage).unfinished, IsEmpty());

  Visit(storage, unsaid).type("ll\rA\x7f.");
  for (const AppOptions& options : {unsaid, AppOptions{.game = {.mode = "heist"}}}) {
    EXPECT_THAT(Visit(storage, options).app.script().view(),
                AllOf(HasSubstr("bellringer"), HasSubstr(R"("turn":1,)")));
  }
}

TEST(CallingScreen, RemembersTheLastChoiceAndLeadsBackToTheTitle) {
  MemoryStorage storage;
  Visit(storage, {}).type("\rh\r");
  Visit visit(storage, {});
  EXPECT_THAT(visit.type("\r"), HasSubstr("> Debtor"));
  EXPECT_THAT(visit.escape(), HasSubstr("> Play Heist"));
}

TEST(CallingScreen, TakesOneTapToPickAndAnotherToBegin) {
  MemoryStorage storage;
  Visit visit(storage, {.game = {.mode = "heist"}, .touch = true});
  constexpr std::string_view kTapOnTheLast = "\x1b[<0;70;10M\x1b[<0;70;10m";
  EXPECT_THAT(visit.type(kTapOnTheLast), HasSubstr("> Debtor"));
  EXPECT_THAT(visit.type(kTapOnTheLast), Not(HasSubstr(kChooser)));
  EXPECT_THAT(visit.app.script().view(), HasSubstr("debtor"));
}

TEST(CallingScreen, GivesWayToAScriptWhichPlaysTheCutpurse) {
  MemoryStorage storage;
  Visit visit(storage, {.game = {.mode = "heist", .seed = "7"}});
  Session twin = Session::start("heist", "7").value();
  constexpr std::string_view kDecline = R"({"do":"answer","yes":false})";
  EXPECT_EQ(visit.app.script().act(kDecline), twin.reply_to(kDecline));
  EXPECT_THAT(visit.screen(), Not(HasSubstr(kChooser)));
}

TEST(HeistRuns, OfOneSeedAreKeptApartByCalling) {
  MemoryStorage storage;
  for (const char* keys : {"A\x7f.", "."}) {
    for (const char* calling : {"cutpurse", "debtor"}) Visit(storage, heist_as(calling)).type(keys);
  }
  const auto has_two_turns = testing::Field(&RunSummary::turn, 2);
  EXPECT_THAT(list_runs(storage).unfinished, ElementsAre(has_two_turns, has_two_turns));
}

TEST(Vows, AreShutUntilAWinAndThenLastThroughScoresAndPlayingAgain) {
  MemoryStorage storage;
  write_setting(storage, {"calling", "debtor haste"});
  EXPECT_THAT(Visit(storage, {}).type("\rv"),
              AllOf(HasSubstr("A first win"), Not(HasSubstr("Haste"))));

  write_setting(storage, {"codex/calling/cutpurse", "some run"});
  Visit visit(storage, {});
  EXPECT_THAT(visit.type("\rvk\r"), HasSubstr("score x1.4"));
  visit.escape();
  visit.type("\rA\x7f.Q\r");
  const HeistTerms sworn = {Calling::Debtor, {Vow::Haste, Vow::Greed}};
  EXPECT_EQ(list_runs(storage).finished.at(0).terms, sworn);
  EXPECT_THAT(visit.type("s"), testing::ContainsRegex("Debtor +2"));
  visit.escape();
  write_setting(storage, {"calling", "cutpurse"});
  visit.app.data().storage_changed();
  EXPECT_THAT(visit.type("\r"), AllOf(HasSubstr("> Debtor"), HasSubstr("Haste and Greed")));
  visit.escape();
  EXPECT_THAT(visit.choose_from_more("History"), HasSubstr("Debtor, 2 vows"));
}

TEST(Codex, TakesInWhatTheViewShowsAndTheEndingSaysSo) {
  Session session = Session::start("heist", "7").value();
  PlayerView view = session.view();
  ui::Ui screens({.modes = {view.mode}, .codex = codex_of(built_in_rulesets())}, {120, 40});
  const auto news = [&] {
    std::vector<std::string> ids;
    for (const Setting& setting : screens.take_progress()) ids.push_back(setting.id);
    return ids;
  };
  screens.show_game(view, {}, {.id = "this run"});
  EXPECT_THAT(news(), IsEmpty());  // No house has been entered yet.

  view.heist->house = GuildHouse::Belfry;
  view.monsters = {{.name = "hound", .kind = "hound"}};
  view.pack = {{ItemView{.kind = "wedge"}}, {ItemView{.kind = "iron_key"}}};
  view.question = {.topic = "fence",
                   .choices = {{.deal = QuestionView::Deal::Boon, .id = "latch"}}};
  screens.show_turn({});
  EXPECT_THAT(news(), ElementsAre("codex/house/belfry", "codex/monster/hound", "codex/tool/wedge",
                                  "codex/boon/latch"));

  view.question.reset();
  view.status = Status::Won;
  view.ending = {"got away"};
  screens.show_turn({});
  EXPECT_THAT(news(), ElementsAre("codex/calling/cutpurse"));
  std::string ending;
  for (int y = 0; y < 40; ++y) ending += text_of_row(screens.frame().cells, y);
  EXPECT_THAT(ending, HasSubstr("5 new in the codex. Vows open!"));
}

TEST(Codex, HasANameAndADescriptionForEveryEntry) {
  const std::vector<CodexEntry> codex = codex_of(built_in_rulesets());
  EXPECT_GE(codex.size(), 24U + 14 + 40 + 5 + 4);
  EXPECT_TRUE(ids_are_unique(codex));
  for (const CodexEntry& entry : codex)
    EXPECT_FALSE(entry.name.empty() || entry.description.empty()) << entry.id;
}

TEST(Codex, IsReachedFromTheHelpOfAHeistAlone) {
  MemoryStorage storage;
  EXPECT_THAT(Visit(storage, heist_as("debtor")).type("A\x7f?c"), HasSubstr("1 of 5"));
  EXPECT_THAT(Visit(storage, {.game = {.mode = "maze"}}).type("?c"), Not(HasSubstr("odex")));
}

TEST(Progress, IsNotMadeByWizardsOrOnDrawnLevels) {
  MemoryStorage storage;
  AppOptions wizard = heist_as("debtor");
  wizard.wizard = true;
  Visit(storage, wizard).type(std::string("A\x7f") + kLongWait);
  Visit(storage, {.game = {.level = "mode: heist\n#@>..p#"}}).type("l>");
  EXPECT_THAT(stored_ids(storage, ""), IsEmpty());
}

TEST(Progress, OfTwoWindowsAddsUpEvenIfOneWritesOverTheOther) {
  MemoryStorage storage;
  Visit first(storage, heist_as("debtor"));
  Visit second(storage, heist_as("bellringer"));
  film(first, std::string("A\x7f") + kLongWait);
  const std::set<std::string> of_first = stored_ids(storage, "");
  const std::string file_of_first = storage.read("settings.json").value();
  film(second, std::string("B\x7f") + kLongWait);
  const std::set<std::string> of_both = stored_ids(storage, "");
  EXPECT_THAT(of_both,
              AllOf(IsSupersetOf(of_first), Contains("hint/borrow"), Contains("hint/peal")));

  storage.write("settings.json", file_of_first);
  second.app.data().storage_changed();
  EXPECT_EQ(stored_ids(storage, ""), of_both);
}

TEST(Progress, IsImportedAsAUnionAndShownAtOnce) {
  MemoryStorage here;
  MemoryStorage there;
  Visit(here, heist_as("debtor")).type("A");
  Visit(there, heist_as("debtor")).type("B");
  Visit(there, heist_as("cutpurse")).type("A");
  Visit visit(here, {});
  EXPECT_THAT(visit.app.data().import_data(export_data(there).value().text).value(),
              Not(HasSubstr("Kept")));
  EXPECT_THAT(visit.choose("Codex"), HasSubstr("2 of 5"));
}

TEST(Hints, ComeOnceEverUntilTheyAreAskedForAgain) {
  MemoryStorage storage;
  const auto opening = [&](const char* seed) {
    Visit visit(storage, heist_as("debtor", seed));
    return film(visit, std::string("A\x7f") + kLongWait);
  };
  const auto teaches = HasSubstr("A debtor can borrow");
  EXPECT_THAT(opening("7"), teaches);
  EXPECT_THAT(opening("8"), Not(teaches));

  const std::set<std::string> codex = stored_ids(storage, "codex/");
  Visit visit(storage, {});
  visit.choose_from_more("Settings");
  EXPECT_THAT(visit.choose("Hints again"), HasSubstr("All to come"));
  EXPECT_EQ(stored_ids(storage, "codex/"), codex);
  EXPECT_THAT(opening("9"), teaches);
}

TEST(Hints, ComeOneAtATimeOutlastAHeldKeyAndAreSpoken) {
  Session session = Session::start("heist", "7").value();
  session.play(Answer{false});
  PlayerView view = session.view();
  view.heist->tips = {{"one", "Mind the step."}};
  view.monsters = {{.name = "hound", .kind = "hound", .description = "It has a nose."}};
  ui::Ui screens({.modes = {view.mode}, .speaks = true}, {80, 24});
  const auto wait = [&](int keys, bool held) {
    for (int key = 0; key < keys; ++key) {
      screens.handle({.character = U'.'}, held);
      screens.show_turn({});
    }
    std::string text;
    for (int y = 0; y < 24; ++y) text += text_of_row(screens.frame().cells, y);
    return text;
  };
  screens.show_game(view, {});
  EXPECT_THAT(screens.take_speech(), Contains(HasSubstr("Hint: Mind the step.")));
  EXPECT_THAT(wait(30, true), HasSubstr("Mind the step."));
  EXPECT_THAT(wait(5, false), HasSubstr("Mind the step."));
  EXPECT_THAT(wait(4, false), HasSubstr("Hound: It has a nose."));
  EXPECT_THAT(wait(20, false), Not(HasSubstr("It has a nose.")));
}

TEST(DailyHeist, GivesEachCallingADayInTurn) {
  constexpr std::int64_t kDay = 86'400;
  EXPECT_EQ(daily_calling(kDay), Calling::Lamplighter);
  EXPECT_EQ(daily_calling(2 * kDay - 1), Calling::Lamplighter);
  EXPECT_EQ(daily_calling(2 * kDay), Calling::Bellringer);
  EXPECT_EQ(daily_calling(4 * kDay), Calling::Cutpurse);
}

TEST(HeistLine, ShowsEachFloorAndWhereTheRunEnded) {
  RunSummary run = {
      .daily = "2027-01-02",
      .status = Status::Died,
      .cause = "killed by a hound",
      .depth = 5,
      .score = 412,
      .terms = HeistTerms{Calling::Debtor},
      .ratings = {{{}, true, true, true}, {{}, false, true, true}, {{}, false, true}, {}}};
  EXPECT_EQ(ui::heist_line(run, false),
            "Rushlight Heist, daily 2027-01-02: Debtor\n"
            "🌕🌓🌒 🌑💀➖ ➖➖➖  score 412\n"
            "Killed by a hound on floor 5. Unseen 1, bloodless 3, swept 2.");
  EXPECT_THAT(ui::heist_line(run, true), HasSubstr("\n321 0x- ---  score 412\n"));

  run.status = Status::Won;
  run.ratings.resize(9);
  EXPECT_THAT(ui::heist_line(run, true), HasSubstr("\n321 000 000 *  score 412\n"));
}

}  // namespace
}  // namespace rl::heist_progress
