#include "records/run_link.hpp"

#include <gmock/gmock.h>

#include "app/reel.hpp"
#include "base/text.hpp"
#include "engine/state/snapshot.hpp"

#include "protocol/tiles.hpp"
#include "records/command_log.hpp"
#include "records/shorthand.hpp"
#include "support/fixtures.hpp"
#include "support/random_player.hpp"
#include "support/short_tale.hpp"
#include "support/visit.hpp"
#include "support/vt.hpp"

namespace rl::run_link_test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

std::string linked(std::string_view name) {
  return contents_of(fixture(fmt::format("links/{}.txt", name)));
}

std::string with(std::string text, std::string_view old_part, std::string_view new_part) {
  return text.replace(text.find(old_part), old_part.size(), new_part);
}

class Viewer : public Visit {
 public:
  Viewer(Storage& storage, std::string_view text, AppOptions options = {}, Size window = {100, 30})
      : Visit(storage, std::move(options), window) {
    const Result<std::string> report = app.data().import_data(text);
    EXPECT_TRUE(report) << report.error().message;
  }

  // Paused, and until all is still.
  std::string read_through() {
    type(" ");
    while (app.next_tick()) app.tick(now = std::max(now, *app.next_tick()));
    return screen();
  }

  SoundCues listen_for(Millis span) {
    SoundCues heard;
    for (const Millis end = now + span; now < end && app.next_tick();) {
      app.tick(now = std::max(now, *app.next_tick()));
      for (const SoundCue& cue : app.controls().take_cues()) heard.push_back(cue);
    }
    return heard;
  }

  Millis now = 0;
};

std::string refusal_of(std::string_view text) {
  MemoryStorage storage;
  Visit visit(storage, {});
  const Result<std::string> report = visit.app.data().import_data(text);
  return report ? "" : report.error().message;
}

TEST(Shorthand, GivesBackAnyLog) {
  std::string log;
  for (const char* mode : {"descent", "heist"}) {
    Session session = std::move(*Session::start(mode, "2", true));
    Rng rng{7};
    for (int count = 0; count < 150; ++count) {
      session.play(random_command(session.view(), rng));
      append_command(log, session.last_command());
    }
  }
  for (const Command& odd : std::vector<Command>{Throw{'a', {78, 79}}, Zap{'b', {-1, 0}},
                                                 Throw{'{', {75, 0}}, Choose{'"'}, Choose{'\\'},
                                                 Act{Trick::Toss, {0, 4}}, Nickname{'a', "5\nv"}})
    append_command(log, odd);
  EXPECT_EQ(log_from_shorthand(shorthand_of(log), 1000).value_or(""), log);
  EXPECT_LT(shorthand_of(log).size(), log.size());
}

TEST(RunLink, OfTheFirstFormatStillVerifies) {
  for (const char* name : {"descent", "heist", "adventure"}) {
    const Result<RecordedRun> run = read_run_text(linked(name), built_in_rulesets());
    ASSERT_TRUE(run) << run.error().message;
    EXPECT_EQ(*run_text_of(*run, built_in_rulesets()), linked(name));
    EXPECT_THAT(false_claims_in(run->outcome, verify(*run)->outcome, Claim::Score), IsEmpty())
        << name;
  }
}

TEST(RunLink, CarriesAnAdventureToSomeoneElse) {
  MemoryStorage mine;
  Visit author(mine, {.game = {.seed = "9", .level = std::string(kShortTale)},
                      .page_address = "https://example.org/"});
  author.type("\rlQ\rL");
  const HostRequest request = author.app.take_host_requests().at(0);
  EXPECT_EQ(request.kind, HostRequest::Kind::CopyLink);
  EXPECT_EQ(request.name, "https://example.org/");

  MemoryStorage theirs;
  Viewer viewer(theirs, request.text);
  EXPECT_THAT(viewer.read_through(),
              AllOf(HasSubstr("verified."), HasSubstr("Wren in the adventure")));
  EXPECT_THAT(theirs.list(), IsEmpty());
  EXPECT_THAT(viewer.type("n"), HasSubstr("grandmother's"));
  EXPECT_THAT(viewer.app.script().view(), HasSubstr(R"("seed":"9")"));
}

TEST(RunLink, IsNotOfferedWithoutAPage) {
  MemoryStorage storage;
  Visit player(storage, {.game = {.seed = "9"}});
  EXPECT_THAT(player.type("Q\rL"), Not(HasSubstr("link")));
  EXPECT_THAT(player.type("r"), AllOf(HasSubstr("Save as a recording"), Not(HasSubstr("link"))));
  EXPECT_THAT(player.app.take_host_requests(), IsEmpty());
}

TEST(RunLink, LeadsToTheSameSeedOnTheSameTerms) {
  MemoryStorage storage;
  Viewer viewer(storage, linked("heist"));
  viewer.type("nA");
  viewer.app.save();
  const RecordedRun run = *read_run_text(linked("heist"), built_in_rulesets());
  const RunSummary mine = run_list_in(storage).unfinished.at(0);
  EXPECT_THAT(run.terms.vows, Not(IsEmpty()));
  EXPECT_EQ(mine.terms, run.terms);
  EXPECT_EQ(mine.seed, run.seed);
}

TEST(RunLink, SaysWhenItsClaimDoesNotHold) {
  MemoryStorage storage;
  const std::string honest = linked("descent");
  EXPECT_THAT(Viewer(storage, with(honest, "\"score\":", "\"score\":99")).read_through(),
              AllOf(HasSubstr("False claim: it scores"), Not(HasSubstr("verified"))));
  EXPECT_THAT(Viewer(storage, with(honest, "\"died\"", "\"won\"")).read_through(),
              HasSubstr("False claim: it does not end as it says"));
  EXPECT_THAT(
      Viewer(storage, with(honest, "\"player\"", R"("wizard":true,"player")")).read_through(),
      AllOf(HasSubstr("wizard's run"), Not(HasSubstr("verified"))));
}

TEST(RunLink, IsRefusedWithItsCause) {
  const std::string good = linked("descent");
  for (const std::string& newer :
       {with(good, "run 1", "run 2"), with(good, "\"rules\":", "\"rules\":9"),
        with(good, "descent", "tomorrow")})
    EXPECT_THAT(refusal_of(newer), HasSubstr("newer version of Rushlight"));
  EXPECT_THAT(refusal_of(good.substr(0, 40)), HasSubstr("cut short"));
  EXPECT_THAT(refusal_of(with(good, "\"seed\"", "\"weed\"")), HasSubstr("damaged"));
  for (const char* tail : {"!", "ta", "0", "{\"do\":\"fly\"}\n"})
    EXPECT_THAT(refusal_of(good + tail), HasSubstr("damaged")) << tail;
  EXPECT_THAT(refusal_of(good + std::string(3'000'000, '5')), HasSubstr("100000 commands"));
  EXPECT_THAT(refusal_of(good + std::string(5'000'000, '5')), HasSubstr("larger than 4 MB"));
}

TEST(RunLink, HoldsOnlyText) {
  MemoryStorage storage;
  Viewer viewer(storage, with(linked("descent"), "Wren", R"(\u001b]0;x\u0007\n<b>)"));
  viewer.read_through();
  viewer.type("\x1b[F");
  Vt terminal({100, 30});
  terminal.feed("\x1b[?7l" + viewer.app.take_output());
  EXPECT_THAT(terminal.faults(), IsEmpty());
  EXPECT_TRUE(terminal.shows("]0;x"));
}

TEST(WatchingAfresh, ALongRunOpensBeforeItIsReadAndSeeksOnceItIs) {
  MemoryStorage storage;
  Viewer viewer(storage, linked("heist"));
  EXPECT_THAT(viewer.screen(), HasSubstr("Checking its score"));
  EXPECT_THAT(viewer.type("\x1b[F"), HasSubstr("Seeking"));
  viewer.listen_for(1000);
  EXPECT_THAT(viewer.screen(), AllOf(HasSubstr("The end"), HasSubstr("verified."),
                                     HasSubstr("REPLAY Score"), Not(HasSubstr("Space pause"))));
  EXPECT_FALSE(viewer.app.next_tick());
}

TEST(WatchingAfresh, HasTheViewersWindowThemeAndTiles) {
  MemoryStorage storage;
  Viewer viewer(storage, linked("heist"), {.pictures = {"hero"}}, {80, 24});
  viewer.type("....");
  std::string hero;
  append_utf8(hero, kFirstPicture);
  EXPECT_THAT(viewer.app.take_output(), HasSubstr(hero));
  EXPECT_THAT(viewer.screen(), Not(HasSubstr("floor 1 of 9")));
  viewer.app.resize({120, 36});
  EXPECT_THAT(viewer.screen(), HasSubstr("floor 1 of 9"));

  const Color dark = viewer.app.controls().page_color();
  viewer.app.controls().show_in_theme("light");
  viewer.app.controls().set_graphics("letters");
  viewer.app.redraw();
  EXPECT_THAT(viewer.app.take_output(), Not(HasSubstr(hero)));
  EXPECT_GT(viewer.app.controls().page_color().green, dark.green + 100);
}

TEST(WatchingAfresh, IsHeardOnlyAtAWalkingPace) {
  MemoryStorage storage;
  Viewer viewer(storage, linked("descent"), {.has_sound = true});
  viewer.app.controls().choose_sound(true);
  EXPECT_THAT(viewer.listen_for(4000), Not(IsEmpty()));
  viewer.type("5l,0");
  EXPECT_THAT(viewer.app.controls().take_cues(), IsEmpty());
  viewer.type(" ++");
  EXPECT_THAT(viewer.listen_for(2000), IsEmpty());
}

TEST(Reel, GivesTheSameGameWhereverItWasLastWound) {
  const RecordedRun run = *read_run_text(linked("descent"), built_in_rulesets());
  Rerun straight = std::move(*rerun_of(run));
  std::vector<std::string> hashes = {hash_of(straight.session.game())};
  for (const Command& command : straight.commands) {
    straight.session.play(command);
    hashes.push_back(hash_of(straight.session.game()));
  }
  Reel reel(std::move(*rerun_of(run)));
  ASSERT_GT(reel.length(), 200);
  for (const int count : {150, 0, reel.length(), 100, 101, 99, 200, 1})
    EXPECT_EQ(hash_of(reel.after(count).game()), hashes[count]) << count;
}

}  // namespace
}  // namespace rl::run_link_test
