// An adventure as it is played: by the mouse, by walks, by ear, by a script and in a recording.
#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include <map>

#include "app/app.hpp"
#include "app/recordings.hpp"
#include "app/session.hpp"
#include "base/text.hpp"
#include "support/short_tale.hpp"

namespace rl {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::HasSubstr;
using testing::Not;

// Takes a second over each key, and lets every walk finish.
class Reader {
 public:
  explicit Reader(const AppOptions& options, Size window = {80, 24})
      : app(std::move(*App::start(options, window))) {}

  explicit Reader(std::string_view file)
      : Reader(AppOptions{.game = {.seed = "7", .level = std::string(file)}, .speaks = true}) {}

  std::string screen() {
    std::string text;
    for (const std::string& row : app.screen()) text += row + '\n';
    return text;
  }

  std::string send(std::string_view bytes) {
    app.input(bytes, now += 1000);
    for (int tick = 0; tick < 2000 && app.next_tick(); ++tick)
      app.tick(now = std::max(now, *app.next_tick()));
    return screen();
  }

  std::string type(std::string_view keys) {
    for (const char key : keys) send({&key, 1});
    return screen();
  }

  // The first that is under the heading and the status.
  std::string click_on(char32_t symbol) {
    const std::vector<std::string> rows = app.screen();
    for (std::size_t y = 2; y < rows.size(); ++y) {
      const std::size_t x = decode_utf8(rows[y]).find(symbol);
      if (x != std::u32string::npos)
        return send(fmt::format("\x1b[<0;{0};{1}M\x1b[<0;{0};{1}m", x + 1, y + 1));
    }
    ADD_FAILURE() << "It is not on the screen:\n" << screen();
    return {};
  }

  nlohmann::json view() const { return nlohmann::json::parse(app.script().view()); }

  App app;
  Millis now = 0;
};

TEST(AdventureScreens, ClicksAloneTalkPullPushUnlockAndLeave) {
  Reader reader(kShortTale);
  reader.click_on(U'T');
  EXPECT_THAT(reader.click_on(U'M'), HasSubstr("So they have sent a child."));
  EXPECT_THAT(reader.click_on(U'A'), HasSubstr("brass key"));
  EXPECT_THAT(reader.click_on(U'■'), HasSubstr("■ @"));
  EXPECT_THAT(reader.click_on(U'⌐'), AllOf(HasSubstr("You pull the lever."), HasSubstr("∩")));
  EXPECT_THAT(reader.click_on(U'Ω'), HasSubstr("You open the door"));
  EXPECT_THAT(reader.click_on(U'>'), HasSubstr("It smells of tallow."));
  EXPECT_THAT(reader.type("\r"), HasSubstr("Turns left 30"));
}

TEST(AdventureScreens, AClickedCrateIsPushedStraightEvenFromBesideItsCorner) {
  Reader reader("C: crate\n#######\n#@....#\n#.C...#\n#....>#\n#.....#\n#######\n");
  reader.click_on(U'■');
  const nlohmann::json hero = reader.view()["hero"];
  EXPECT_EQ(std::pair(hero["x"].get<int>(), hero["y"].get<int>()), std::pair(2, 2));
  EXPECT_EQ(reader.view()["turn"], 2);
}

TEST(AdventureScreens, ExploringNamesWhatReallyBarsTheWayAndWorksNothing) {
  Reader reader(kShortTale);
  EXPECT_THAT(reader.type("\rxxx"), AllOf(HasSubstr("barred by a gate"), HasSubstr("⌐")));
  reader.click_on(U'⌐');
  EXPECT_THAT(reader.type("xxx"), HasSubstr("barred by a locked door"));
}

TEST(AdventureScreens, NoWalkCrossesTheExit) {
  Reader reader("phasing: no\n#########\n#@..>..$#\n#########\n");
  EXPECT_THAT(reader.type("x"), HasSubstr("over the exit"));
  reader.click_on(U'$');
  reader.type("L");
  EXPECT_EQ(reader.view()["status"], "playing");
  reader.type(">");
  EXPECT_EQ(reader.view()["status"], "won");
}

TEST(AdventureScreens, ExploringDoesNotPaceOverAPlateThatHoldsAGateOpen) {
  Reader reader(
      "P: plate\nG: gate\nwhenever: press P\nthen: open G\nwhenever: release P\nthen: close G\n"
      "##############\n#$.....P@.G$>#\n##############\n");
  reader.type("xx");
  EXPECT_EQ(reader.view()["hero"]["x"], 1);
  EXPECT_LT(reader.view()["turn"], 30);
}

TEST(AdventureScreens, AHeldKeyDoesNotRunThroughAPage) {
  Reader reader("intro: One.\n== level: A ==\nintro: Two.\n#####\n#@.>#\n#####\n");
  reader.app.input("\r", 1000, Press::Fresh);
  for (Millis now = 1500; now < 4000; now += 30) reader.app.input("\r", now, Press::Held);
  EXPECT_THAT(reader.screen(), HasSubstr("Two."));
}

TEST(AdventureScreens, TheLongestNamesAreShownWholeInTheLeastWindow) {
  const std::string name = "Most Serene and Wakeful Keeper of the Lamp at the Lower Gate";
  const std::string file = fmt::format(
      "title: {0}\nintro: Hush.\n== person: {0} ==\nglyph: M\nsays: Well?\nchoice: No.\n"
      "then: end {0}\n== ending: {0} ==\ntext: So.\nresult: lose\n== level: {0} ==\n"
      "task: {0}, {0}, {0}.\n######\n#@M.>#\n######\n",
      name);
  Reader reader({.game = {.seed = "7", .level = file}}, {36, 18});
  for (const char* keys : {"", "\r", "X", "b", "A", "\r"}) {
    const std::string screen = reader.type(keys);
    EXPECT_THAT(screen, AllOf(HasSubstr("Most Serene"), HasSubstr("Gate")));
    EXPECT_EQ(reader.app.lines_cut(), 0) << screen;
  }
  EXPECT_THAT(reader.screen(), HasSubstr("THE END"));
}

TEST(AdventureScreens, ATalkAndWhatALeverDoesAreHeard) {
  Reader reader(kShortTale);
  EXPECT_THAT(reader.app.take_speech(),
              AllOf(HasSubstr("go down the hill."), Not(HasSubstr("HP"))));
  reader.type("\r");
  EXPECT_THAT(reader.app.take_speech(),
              AllOf(HasSubstr("Get past the cellar door."), HasSubstr("Lever: 7 east.")));
  reader.type("lll");
  EXPECT_THAT(reader.app.take_speech(), AllOf(HasSubstr("Marta\nSo they have sent a child.\n"),
                                              HasSubstr("C: Go home to bed.")));
  reader.type("AXb");
  EXPECT_THAT(reader.app.take_speech(), HasSubstr("Open gate: "));
}

TEST(AdventureScreens, AScriptIsToldOfPagesAndNeverWaitsForOne) {
  Reader reader(kShortTale);
  reader.app.script().collect_events();
  std::vector<std::string> told;
  for (const HostEvent& event : reader.app.script().take_events()) told.push_back(event.json);
  EXPECT_THAT(told, Contains(HasSubstr(R"({"text":"You take your grandmother's)")));
  reader.app.script().act(R"({"do":"move","dir":"e"})");
  EXPECT_EQ(reader.view()["turn"], 1);
  EXPECT_THAT(reader.screen(), AllOf(HasSubstr("HP 12/12"), Not(HasSubstr("grandmother"))));
}

TEST(AdventureScreens, ANewGameIsSpokenOfAfterTheLastOneIsGone) {
  Reader reader(kShortTale);
  reader.type("\rlllC\r");
  reader.app.take_speech();
  reader.type("\r\r");
  EXPECT_THAT(reader.app.take_speech(), HasSubstr("Marta in view"));
  EXPECT_EQ(reader.view()["chapter"]["name"], "The Gate");
}

TEST(AdventureScreens, ARecordingStaysOnEachPageInAnyWindow) {
  const GameOptions game = {.seed = "7", .level = std::string(kShortTale)};
  Session session = std::move(*Session::start(game));
  Recorder recorder(session, game, "Wren");
  const Move east = {Dir::East};
  for (const Command& command :
       std::vector<Command>{east, Move{Dir::North}, Move{Dir::North}, east, east, Choose{'C'}}) {
    session.play(command);
    recorder.note_last_command();
  }

  for (const Size window : {Size{80, 26}, Size{36, 22}}) {
    Reader viewer({.recording = *recorder.cast()}, window);
    std::map<std::string, Millis> time_on_show;
    for (viewer.app.tick(0); viewer.app.next_tick();) {
      const Millis span = *viewer.app.next_tick() - viewer.now;
      for (const char* words : {"grandmother's", "sent a child", "never lit again"}) {
        if (viewer.screen().find(words) != std::string::npos) time_on_show[words] += span;
      }
      viewer.app.tick(viewer.now += span);
    }
    EXPECT_EQ(time_on_show["grandmother's"], 9000);
    EXPECT_GE(time_on_show["sent a child"], 12000);
    EXPECT_EQ(time_on_show["never lit again"], 3000);
    EXPECT_THAT(viewer.screen(), HasSubstr("THE END"));
  }
}

}  // namespace
}  // namespace rl
