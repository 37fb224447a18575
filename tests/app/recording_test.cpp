#include "records/recording.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <fstream>

#include "app/playback_buffer.hpp"
#include "app/replay.hpp"
#include "app/request_handler.hpp"
#include "base/text.hpp"
#include "engine/state/snapshot.hpp"
#include "modes/classics.hpp"
#include "records/command_log.hpp"
#include "support/random_player.hpp"
#include "support/vt.hpp"
#include "term/painter.hpp"

namespace rl {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

constexpr std::string_view kForeignHeader = "{\"version\": 2, \"width\": 20, \"height\": 4}\n";

// An invulnerable wizard's wanderings on three levels.
struct Wandering {
  Wandering() {
    Session session = std::move(*Session::start("descent", "7", true));
    const auto play = [&](const Command& command) {
      session.play(command);
      append_command(transcript.log, command);
    };
    Rng rng{3};
    play(ToggleInvulnerable{});
    for (int depth = 1; depth <= 3; ++depth) {
      if (depth > 1) play(Warp{depth});
      for (int move = 0; move < 80; ++move) play(Move{rng.pick(kAllDirs)});
    }
    hash = hash_of(session.game());
    cast = *make_recording(transcript);
  }

  Transcript transcript{.summary = {.mode = "descent", .seed = 7, .wizard = true, .name = "Ada"},
                        .rules = kClassicVersion};
  std::string hash;
  std::string cast;
};

const Wandering& wandering() {
  static const Wandering kMade;
  return kMade;
}

RecordedRun wandering_run() { return *read_recording(wandering().cast)->run; }

std::string foreign_cast(std::string_view output) {
  return std::string(kForeignHeader) + output_line(0, output);
}

std::string why_unplayable(std::string_view text) { return read_recording(text).error().message; }

App watching(std::string cast, Size window = {80, 26}, Display display = {}) {
  return std::move(*App::start({.recording = std::move(cast), .display = display}, window));
}

std::string all_shown(App& app) {
  std::string text;
  for (const std::string& row : app.screen()) text += row + '\n';
  return text;
}

// Returns how long it took.
Millis play_out(App& app) {
  Millis now = 0;
  while (const std::optional<Millis> due = app.next_tick()) app.tick(now = std::max(now, *due));
  return now;
}

std::vector<std::string> rows_after(std::string_view output) {
  term::Emulator emulator({6, 3});
  emulator.feed(output);
  const Frame picture = emulator.picture();
  std::vector<std::string> rows(3);
  for (const Pos at : picture.cells.bounds()) append_utf8(rows[at.y], picture.cells[at].character);
  return rows;
}

TEST(Recording, HoldsTheRunAndMarksItsLevels) {
  const Result<Recording> recording = read_recording(wandering().cast);
  ASSERT_TRUE(recording && recording->run);
  EXPECT_EQ(recording->title, "Rushlight: Ada in Descent, seed 7");
  EXPECT_EQ(recording->run->commands, wandering().transcript.log);
  ASSERT_EQ(recording->markers.size(), 3U);
  EXPECT_EQ(recording->markers[2].label, "Depth 3");

  const Result<Verdict> verdict = verify(*recording->run);
  ASSERT_TRUE(verdict);
  EXPECT_EQ(verdict->outcome.hash, wandering().hash);
  EXPECT_THAT(verdict->false_claims, IsEmpty());
}

TEST(Recording, OfAnyPlayInAnyModeVerifies) {
  for (const ModeInfo* mode : available_modes()) {
    Session session = std::move(*Session::start(mode->id, "11"));
    Transcript transcript{.summary = {.mode = std::string(mode->id), .seed = 11},
                          .rules = mode->version};
    Rng rng{5};
    for (int count = 0; count < 60; ++count) {
      session.play(random_command(session.view(), rng));
      append_command(transcript.log, session.last_command());
    }
    const Result<std::string> cast = make_recording(transcript);
    ASSERT_TRUE(cast) << cast.error().message;
    EXPECT_EQ(verify(*read_recording(*cast)->run)->outcome.hash, hash_of(session.game()));
  }
}

TEST(Recording, TamperingIsFoundOut) {
  RecordedRun run = wandering_run();
  const int score = std::exchange(run.outcome.score, 9999);
  EXPECT_THAT(verify(run)->false_claims, ElementsAre(fmt::format("score 9999, not {}", score)));

  for (const auto tamper :
       {+[](RecordedRun& copy) { copy.wizard = false; }, +[](RecordedRun& copy) { ++copy.seed; },
        +[](RecordedRun& copy) { copy.commands.insert(0, "5"); }}) {
    run = wandering_run();
    tamper(run);
    EXPECT_THAT(verify(run)->false_claims, Not(IsEmpty()));
  }
}

TEST(Recording, UnderOtherRulesIsNeitherMadeNorVerified) {
  Transcript transcript = wandering().transcript;
  RecordedRun run = wandering_run();
  transcript.rules = run.rules = 999;
  EXPECT_THAT(make_recording(transcript).error().message, HasSubstr("version 999 of the rules"));
  EXPECT_THAT(verify(run).error().message, HasSubstr("version 999 of the rules"));
}

TEST(Recording, OfTheFirstFormatStillOpens) {
  std::ifstream file(RUSHLIGHT_SOURCE_DIR "/tests/fixtures/recording-1.cast");
  const std::string cast(std::istreambuf_iterator<char>(file), {});
  const Result<Recording> recording = read_recording(cast);
  ASSERT_TRUE(recording && recording->run);
  EXPECT_EQ(recording->run->outcome.status, Status::Quit);
  App app = watching(cast);
  EXPECT_THAT(all_shown(app), HasSubstr("@"));
}

TEST(Recording, FromANewerReleaseCanOnlyBeWatched) {
  const Result<Recording> recording =
      read_recording(R"({"version":2,"width":9,"height":2,"rushlight":{"version":99}})"
                     "\n" +
                     output_line(0, "a"));
  ASSERT_TRUE(recording);
  EXPECT_THAT(recording->run.error().message, HasSubstr("newer"));
}

TEST(Recording, ReadsWhatEditorsAndOtherProgramsWrite) {
  const Result<Recording> recording = read_recording(
      "\xEF\xBB\xBF{\"version\":2,\"width\":9,\"height\":2}\r\n\r\n[9.5e-05, \"o\", \"a\"]\r\n"
      "[0.5, \"i\", \"x\"]\r\n [ 1.2509, \"o\", \"b\"]\r\n[1, \"o\", \"c\"]\n[6E+2, \"o\", \"d\"]");
  ASSERT_TRUE(recording) << recording.error().message;
  std::vector<Millis> times;
  for (const Recording::CastFrame& shot : recording->shots) times.push_back(shot.time);
  EXPECT_THAT(times, ElementsAre(0, 1250, 1250, 4250));
  EXPECT_FALSE(recording->run);
}

TEST(Recording, Version3IsTimedByIntervals) {
  const std::string cast = R"({"version":3,"term":{"cols":40,"rows":10},"title":"Demo"}
# A comment.
[0.2,"o","a"]
[0.3,"i","x"]
[0.1,"m","Then"]
[0.4,"o","b"]
[900,"o","c"]
[0.5,"x","0"]
# Another.)";
  EXPECT_TRUE(looks_like_recording(cast));
  const Result<Recording> recording = read_recording(cast);
  ASSERT_TRUE(recording) << recording.error().message;
  std::vector<Millis> times;
  for (const Recording::CastFrame& shot : recording->shots) times.push_back(shot.time);
  EXPECT_THAT(times, ElementsAre(200, 1000, 4000));
  EXPECT_EQ(recording->size, (Size{40, 10}));
  EXPECT_EQ(recording->markers.at(0).shot, 1);
  EXPECT_FALSE(recording->cut_short);
}

TEST(Recording, ChangesSizeWhenItsTerminalDid) {
  const std::string wide(30, 'w');
  PlaybackBuffer played(*read_recording(foreign_cast("a\r\n") + "[1,\"r\",\"30x6\"]\n" +
                                        output_line(2000, wide) + "[3,\"r\",\"5x1\"]\n"));
  EXPECT_EQ(text_of_row(played.picture_at(2).cells, 1), wide);
  EXPECT_EQ(text_of_row(played.picture_at(3).cells, 0), "wwwww");
  EXPECT_EQ(played.picture_at(0).cells.size(), (Size{20, 4}));
  for (const char* size : {"", "80", "0x5", "4294967376x24", "9x9x9"}) {
    EXPECT_THAT(why_unplayable(fmt::format("{}[1,\"r\",\"{}\"]", foreign_cast("a"), size)),
                HasSubstr("line 3: the width and height"));
  }
}

TEST(Recording, FaultsAreNamedWithTheirLine) {
  const std::string good = foreign_cast("a");
  EXPECT_EQ(why_unplayable(" \n"), "it is empty");
  EXPECT_THAT(why_unplayable(kForeignHeader), HasSubstr("nothing to show"));
  EXPECT_THAT(why_unplayable("{\"version\":3}"), HasSubstr("line 1: this is not"));
  EXPECT_THAT(why_unplayable(R"({"version":2,"width":99999,"height":9})"), HasSubstr("400x150"));
  EXPECT_THAT(why_unplayable(good + "\n[1,\n[2,\"o\",\"\"]"), HasSubstr("line 4: not valid JSON"));
  EXPECT_THAT(why_unplayable(good + "[1,\"o\"]"), HasSubstr("line 3: an event must"));
  EXPECT_THAT(why_unplayable(good + "[1,\"o\",2]"), HasSubstr("line 3: the output"));
  for (const char* time : {"-1", "1e300", "\"1\"", "null"})
    EXPECT_THAT(why_unplayable(fmt::format("{}[{},\"o\",\"\"]", good, time)),
                HasSubstr("the time"));
}

TEST(Emulator, MovesErasesWrapsAndScrolls) {
  EXPECT_THAT(rows_after("abcdefg\r\nh\r\ni"), ElementsAre("g     ", "h     ", "i     "));
  EXPECT_THAT(rows_after("abcdef\x1b[1;2H\x1b[2X\x1b[99;99Hz"),
              ElementsAre("a  def", "      ", "     z"));
  EXPECT_THAT(rows_after("abcdefghijklmn\x1b[2;3H\x1b[J"),
              ElementsAre("abcdef", "gh    ", "      "));
  EXPECT_THAT(rows_after("abcdefghijklmn\x1b[2;3H\x1b[1J"),
              ElementsAre("      ", "   jkl", "mn    "));
}

TEST(Emulator, DrawsAsEditorsAndPagersAsk) {
  const auto after = [](const char* output) {
    return rows_after(std::string("abc\r\nd\r\ne") + output);
  };
  EXPECT_THAT(after("\x1b[1;2r\n\nx"), ElementsAre("d     ", "x     ", "e     "));
  EXPECT_THAT(after("\x1b[H\x1bMx"), ElementsAre("x     ", "abc   ", "d     "));
  EXPECT_THAT(after("\x1b[2H\x1b[L"), ElementsAre("abc   ", "      ", "d     "));
  EXPECT_THAT(after("\x1b[H\x1b[2M"), ElementsAre("e     ", "      ", "      "));
  EXPECT_THAT(after("\x1b[H\x1b[P\x1b[C\x1b[2@"), ElementsAre("b  c  ", "d     ", "e     "));
  EXPECT_THAT(after("\x1b[?1049h\x1b[Hx"), ElementsAre("x     ", "      ", "      "));
  EXPECT_THAT(after("\x1b[?1049h\x1b[Hx\x1b[?1049ly"), ElementsAre("abc   ", "d     ", "ey    "));
}

TEST(Emulator, KeepsItsCursorOnTheScreenThroughAnyOutputAndResizing) {
  constexpr std::string_view kScraps[] = {"words", "\n",     "\x1bM",       "\0337",
                                          "\0338", "\x1b[r", "\x1b[?1049h", "\x1b[?1049l"};
  Rng rng{4};
  term::Emulator emulator({6, 3});
  for (int round = 0; round < 3000; ++round) {
    const Size size{rng.between(1, 8), rng.between(1, 8)};
    if (rng.one_in(10)) emulator.resize(size);
    emulator.feed(kScraps[rng.below(std::size(kScraps))]);
    const char action = rng.pick(std::string_view("@PLMSTrHJKXsu"));
    emulator.feed(fmt::format("\x1b[{};{}{}", size.width - 1, size.height, action));
    const Frame picture = emulator.picture();
    ASSERT_TRUE(picture.cells.contains(*picture.cursor)) << round;
  }
}

TEST(Emulator, ShowsWhatThePainterMeant) {
  Session session = std::move(*Session::start("descent", "7"));
  ui::Ui screens({.modes = available_modes()}, {80, 24});
  screens.show_game(session.view(), session.events());
  term::Painter painter(ColorDepth::TrueColor);
  term::Emulator emulator({80, 24});
  Rng rng{9};
  const auto afresh = [](const Frame& frame) {
    return term::Painter(ColorDepth::TrueColor).paint(frame);
  };
  for (int count = 0; count < 60; ++count) {
    emulator.feed(painter.paint(screens.frame()));
    ASSERT_EQ(afresh(emulator.picture()), afresh(screens.frame()));
    session.play(Move{rng.pick(kAllDirs)});
    screens.show_turn(session.events());
  }
}

TEST(PlaybackBuffer, SeekingEqualsPlaying) {
  PlaybackBuffer played(*read_recording(wandering().cast));
  PlaybackBuffer sought = played;
  std::vector<Frame> pictures;
  const int last_shot = static_cast<int>(played.contents().times.size()) - 1;
  for (int shot = 0; shot <= last_shot; ++shot) pictures.push_back(played.picture_at(shot));
  ASSERT_GT(pictures.size(), 100U);
  Rng rng{2};
  for (int count = 0; count < 100; ++count) {
    const int shot = rng.between(0, last_shot);
    ASSERT_TRUE(sought.picture_at(shot) == pictures[shot]) << shot;
  }
}

TEST(Watching, SendsTheTerminalNothingButDrawing) {
  const std::string cast =
      R"({"version":2,"width":20,"height":4,"title":"\u001b]0;x\u0007"})"
      "\n" +
      marker_line(0, "\x1b[6n") +
      output_line(0,
                  "s\x1b]52;c;ZXZpbA==\aa\x1bP$q\x1b\\f\x1b[6n\x1b[?1049l\x1b(0\x1b[21t\x1b]0;") +
      output_line(9,
                  "evil\x1b\\\a\x05\xC2\x9B"
                  "e");
  App app = watching(cast);
  play_out(app);
  Vt terminal({80, 26});
  terminal.feed(app.take_output());
  EXPECT_THAT(terminal.faults(), IsEmpty());
  EXPECT_TRUE(terminal.shows(" safe "));
  EXPECT_FALSE(terminal.shows("evil"));
}

TEST(Watching, UsesTheViewersColoursAndCharacters) {
  App app = watching(wandering().cast, {80, 24}, {.color = ColorDepth::Ansi16, .ascii = true});
  const std::string output = app.take_output();
  EXPECT_THAT(output, Not(HasSubstr("38;")));
  EXPECT_EQ(decode_utf8(output).size(), output.size());
}

TEST(Watching, AsksForNoTicksWhilePausedOrEnded) {
  App app = watching(wandering().cast);
  app.input(" ", 0);
  EXPECT_FALSE(app.next_tick());
  app.input(" ", 0);
  const Millis usual = play_out(app);
  EXPECT_THAT(all_shown(app), HasSubstr("The end"));
  app.input("+ ", 0);
  EXPECT_LE(std::abs(play_out(app) - usual / 2), usual / 20);
}

TEST(Watching, StepsAndJumpsByLevel) {
  App app = watching(wandering().cast);
  app.input(" ", 0);
  const std::string start = all_shown(app);
  app.input("...", 0);
  EXPECT_NE(all_shown(app), start);
  app.input(",,,", 0);
  EXPECT_EQ(all_shown(app), start);
  app.input(">>", 0);
  EXPECT_THAT(app.screen()[24], HasSubstr("Depth 3"));
  app.input("<", 0);
  EXPECT_THAT(app.screen()[24], HasSubstr("Depth 2"));
  app.input("0", 0);
  EXPECT_EQ(all_shown(app), start);
  app.input("q", 0);
  EXPECT_TRUE(app.exit_requested());
}

TEST(Watching, KeepsTheHeroInASmallWindow) {
  App app = watching(wandering().cast, {36, 18});
  for (int step = 0; step < 150; ++step) {
    app.input(".", 0);
    ASSERT_THAT(all_shown(app), HasSubstr("@"));
    ASSERT_THAT(app.screen().back(), HasSubstr("? q leave"));
  }
}

TEST(Watching, PlaysWhatThereIsOfATruncatedFile) {
  App app = watching(foreign_cast("whole") + "[1.0,\"o\",\"hal");
  EXPECT_THAT(all_shown(app), testing::AllOf(HasSubstr("whole"), HasSubstr("Cut short")));
}

TEST(Watching, AnOpenedFileGoesBackToTheGame) {
  App app = std::move(*App::start({.game = {.seed = "1"}}, {80, 24}));
  const std::string game = all_shown(app);
  app.data().open_file(foreign_cast("hello"));
  EXPECT_THAT(all_shown(app), HasSubstr("hello"));
  app.input("q", 0);
  EXPECT_FALSE(app.exit_requested());
  EXPECT_EQ(all_shown(app), game);
}

TEST(Watching, HasTheScreenUntilItIsLeftOrAGameBegins) {
  App app = std::move(*App::start({.game = {.seed = "1"}, .speaks = true}, {80, 24}));
  ASSERT_FALSE(app.data().watch(foreign_cast("hello")));
  app.inform("Some news.");
  app.script().act(R"({"do":"wait"})");
  EXPECT_THAT(all_shown(app), testing::AllOf(HasSubstr("hello"), Not(HasSubstr("Some news."))));
  EXPECT_THAT(app.take_speech(), HasSubstr("A recording is playing"));
  EXPECT_EQ(app.take_speech(), "");
  app.controls().press_button("Back", 0);
  EXPECT_THAT(all_shown(app), HasSubstr("Some news."));

  ASSERT_FALSE(app.data().watch(foreign_cast("hello")));
  ASSERT_FALSE(app.script().new_game({.seed = "2"}));
  EXPECT_THAT(all_shown(app), Not(HasSubstr("hello")));
}

TEST(Watching, AStoredRunCanBeSavedOrWatched) {
  MemoryStorage storage;
  ui::Ui screens({.modes = available_modes()}, {80, 24});
  GameController game({}, storage, screens);
  SettingsKeeper settings({}, storage, screens);
  RequestHandler handler(game, settings, storage, screens);
  ASSERT_FALSE(game.open_game({.seed = "4", .level = "#####\n#@$>#\n#####\n"},
                              RunStore::Unseeded::StartAfresh));
  for (const Command& command : std::vector<Command>{Move{Dir::East}, Wait{}, Quit{}})
    handler.carry_out(command);
  const std::string id = run_list_in(storage).finished.at(0).id;

  handler.carry_out(ui::SaveRecording{id});
  const HostRequest request = handler.take_host_requests().at(0);
  EXPECT_THAT(request.name, testing::EndsWith(".cast"));
  EXPECT_EQ(verify(*read_recording(request.text)->run)->outcome.hash,
            hash_of(game.session()->game()));
  handler.carry_out(ui::Watch{id});
  EXPECT_THAT(text_of_row(screens.frame().cells, 23), HasSubstr("Replay ×1"));
}

TEST(Watching, DamagedFilesAreRefusedOrDrawnSafely) {
  constexpr std::string_view kScraps[] = {"\\u001b", "[", "]", ";", "9999", "\"", "\n",   "\\n",
                                          "H",       "X", "J", "m", "-",    "e",  "\xFF", "38;5;"};
  std::string whole = wandering().cast.substr(0, wandering().cast.find('\n') + 1);
  for (int second = 0; second < 9; ++second)
    whole +=
        output_line(second * 1000, "\x1b[2J\x1b[3;70H\x1b[1;38;2;9;8;7m@ and so on\x1b[12X\r\n");
  Rng rng{8};
  int played = 0;
  for (int round = 0; round < 200; ++round) {
    std::string cast = whole;
    for (int edit = 0; edit < 3; ++edit) {
      const int at = rng.between(0, static_cast<int>(cast.size()) - 1);
      const int length = rng.between(0, 2);
      cast.replace(at, length, kScraps[rng.between(0, std::ssize(kScraps) - 1)]);
    }
    const int width = rng.between(1, 90);
    const Size window{width, rng.between(1, 30)};
    Result<App> app = App::start({.recording = cast}, window);
    if (!app) continue;
    ++played;
    app->input("9>?", 0);
    Vt terminal(window);
    terminal.feed(app->take_output());
    ASSERT_THAT(terminal.faults(), IsEmpty()) << round;
  }
  EXPECT_GT(played, 20);
}

}  // namespace
}  // namespace rl
