#include "support/scripts.hpp"

#include <gmock/gmock.h>

#include "app/recordings.hpp"
#include "base/clusters.hpp"
#include "records/storage.hpp"
#include "support/visit.hpp"
#include "support/vt.hpp"

// Every script, through every place that shows what a user has typed.
namespace rl {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class InScript : public testing::TestWithParam<ScriptSample> {
 protected:
  static std::string text() { return std::string(GetParam().text); }

  // Each place has its own letter in front, and an override that must not be seen.
  static std::string typed(char place) { return fmt::format("{}\u202E={}", place, text()); }
  static auto shows(char place) {
    return AllOf(HasSubstr(fmt::format("{}={}", place, text())), Not(HasSubstr("\u202E")));
  }

  static AppOptions level_options() {
    const std::string level = fmt::format("title: {}\n@: sign {}\n@..>\n", typed('T'), typed('S'));
    return {.game = {.seed = "1", .level = level}, .name = typed('N')};
  }

  static constexpr Size kWindow = {110, 30};
  MemoryStorage storage_;
};

TEST_P(InScript, TakesItsColumns) { EXPECT_EQ(columns_of(text()), GetParam().columns); }

TEST_P(InScript, TitleSignAndNameShowInPlayAndInTheRunsThatAreKept) {
  {
    Visit visit(storage_, level_options(), kWindow);
    EXPECT_THAT(visit.screen(), AllOf(shows('T'), shows('S'), shows('N')));
    Vt terminal(kWindow);
    terminal.feed(visit.app.take_output());
    EXPECT_EQ(terminal.text(), visit.screen());
    for (const std::string& row : visit.app.screen()) EXPECT_EQ(columns_of(row), kWindow.width);
    visit.type(".");
  }
  Visit later(storage_, {.name = typed('N')}, kWindow);
  EXPECT_THAT(later.screen(), shows('T'));
  EXPECT_THAT(later.type("\r"), AllOf(shows('T'), shows('S')));
  EXPECT_THAT(later.type("Q\r"), shows('N'));
}

TEST_P(InScript, TheyShowInARecording) {
  const AppOptions options = level_options();
  const Result<Session> session = Session::start(options.game);
  const Result<std::string> cast = Recorder(*session, options.game, options.name).cast();
  EXPECT_THAT(verify_cast(*cast)->false_claims, testing::IsEmpty());
  Visit watcher(storage_, {.recording = *cast}, kWindow);
  EXPECT_THAT(watcher.screen(), AllOf(shows('T'), shows('S'), shows('N')));
}

TEST_P(InScript, TheyAreSpoken) {
  AppOptions options = level_options();
  options.speaks = true;
  Visit visit(storage_, options, kWindow);
  EXPECT_THAT(visit.app.take_speech(), AllOf(shows('T'), shows('S')));
  visit.type("Q\r");
  EXPECT_THAT(visit.app.take_speech(), shows('N'));
}

TEST_P(InScript, TheyHaveStandInsInAscii) {
  AppOptions options = level_options();
  options.display.ascii = options.speaks = true;
  Visit visit(storage_, options, kWindow);
  for (const char place : {'T', 'S', 'N'})
    EXPECT_THAT(visit.screen(), HasSubstr(fmt::format("{}={}", place, GetParam().in_ascii)));
  for (const char32_t character : decode_utf8(visit.app.take_output() + visit.app.take_speech()))
    ASSERT_LE(character, U'~');
}

TEST_P(InScript, ANicknameIsTypedErasedByClustersAndShown) {
  Visit visit(storage_, {.game = {.seed = "1", .level = "!: potion.healing\n@!.>\n"}}, kWindow);
  EXPECT_THAT(visit.type("lc\r" + typed('K')), shows('K'));
  const std::string left = text().substr(0, text().size() - GetParam().last_cluster.size());
  EXPECT_THAT(visit.type("\x7f"), HasSubstr("K=" + left + "  "));
  visit.type(std::string(GetParam().last_cluster) + "\r");
  EXPECT_THAT(visit.type("i"), shows('K'));
}

INSTANTIATE_TEST_SUITE_P(, InScript, testing::ValuesIn(kScripts),
                         [](const auto& test) { return std::string(test.param.name); });

TEST(Names, AreCutAfterTwentyWholeClusters) {
  std::string twenty;
  for (int count = 0; count < 20; ++count) twenty += "e\u0323\u0302";
  MemoryStorage storage;
  Visit given(storage, {.game = {.seed = "1"}, .name = twenty + "x\u0301"}, {120, 40});
  EXPECT_THAT(given.screen(), HasSubstr(twenty + " "));

  Visit typing(storage, {});
  typing.choose_from_more("Settings");
  typing.choose("Name");
  EXPECT_THAT(typing.type(twenty + "x\u0301"), HasSubstr(twenty + " "));
}

TEST(Joiners, InALevelChangeNeitherItsGameNorItsRun) {
  const GameOptions plain = {.seed = "1", .level = "title: 👩🔬\n@..>"};
  const GameOptions joined = {.seed = "1 ", .level = "title: 👩\u200D🔬\n@.\u200C.>"};
  constexpr std::string_view kHash = R"({"do":"hash"})";
  EXPECT_EQ(Session::start(plain)->reply_to(kHash), Session::start(joined)->reply_to(kHash));

  MemoryStorage storage;
  Visit(storage, {.game = plain}).type("l");
  EXPECT_THAT(Visit(storage, {.game = joined}).screen(), HasSubstr("where you left off"));
}

}  // namespace
}  // namespace rl
