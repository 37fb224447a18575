// What a page is given to play, and the player's say in it.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <string>
#include <string_view>
#include <vector>

#include "base/table.hpp"
#include "records/storage.hpp"
#include "support/visit.hpp"

namespace rl {
namespace {

using testing::Contains;
using testing::ContainsRegex;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

constexpr std::string_view kSoundedHouse = R"(mode: heist
light: dark
*: lamp
=: boards
r: carpet
x: broken glass
A: bell
k: coffer
P: the day's takings
p: porter, guard
c: clerk, asleep

)";

// A page with its sound on.
class SoundedPage {
 public:
  explicit SoundedPage(std::string_view picture, std::string_view legend = kSoundedHouse)
      : visit_(storage_,
               {.game = {.seed = "1", .level = std::string(legend) + std::string(picture)},
                .has_sound = true}) {
    visit_.app.controls().suggest_sound(true);
  }

  SoundCues cues_of(std::string_view command) const {
    EXPECT_THAT(visit_.app.script().act(command), Not(HasSubstr(R"("error")")));
    return visit_.app.controls().take_cues();
  }

  SoundCues wait() const { return cues_of(R"({"do":"wait"})"); }

  std::vector<std::string_view> go(const std::string& dir = "e") const {
    return voices_in(cues_of(R"({"do":"move","dir":")" + dir + R"("})"));
  }

  static std::vector<std::string_view> voices_in(const SoundCues& cues) {
    std::vector<std::string_view> voices;
    for (const SoundCue& cue : cues) voices.push_back(id_of(cue.voice));
    return voices;
  }

 private:
  MemoryStorage storage_;
  Visit visit_;
};

TEST(Sound, StepsDifferByFloor) {
  SoundedPage hero("@.=r~x+.>");
  for (const char* step : {"stepStone", "stepBoards", "stepSoft", "stepWater", "stepGlass"})
    EXPECT_THAT(hero.go(), ElementsAre(step));
  EXPECT_THAT(hero.go(), Contains("door"));
}

TEST(Sound, WaitingAndWalkingIntoAWallAreSilent) {
  SoundedPage hero("###\n#@#\n#>#");
  EXPECT_THAT(hero.wait(), IsEmpty());
  EXPECT_THAT(hero.go(), IsEmpty());
}

TEST(Sound, ThePrizeMakesThePurseClink) {
  SoundedPage hero("@.P..>");
  EXPECT_THAT(hero.go(), Not(Contains("purse")));
  EXPECT_THAT(hero.go(), Contains("prize"));
  EXPECT_THAT(hero.go(), Contains("purse"));
}

TEST(Sound, ASleeperIsHeardThroughAWallFromWhereTheyLie) {
  SoundedPage hero("c.#.@.>");
  SoundCues heard;
  for (int turn = 0; turn < 4; ++turn) {
    for (const SoundCue& cue : hero.wait()) heard.push_back(cue);
  }
  ASSERT_THAT(SoundedPage::voices_in(heard), ElementsAre("snore"));
  EXPECT_EQ(heard[0].offset, (Pos{-4, 0}));
  EXPECT_TRUE(heard[0].muffled);
  EXPECT_LT(heard[0].loudness, 100);
}

TEST(Sound, AWatchmanWalksBehindAWall) {
  SoundedPage hero("@.#.....\n>.#..w..\n..#.....", "mode: heist\nw: watchman\n\n");
  int treads = 0;
  for (int turn = 0; turn < 12; ++turn) {
    for (const SoundCue& cue : hero.wait())
      treads += cue.voice == Voice::Tread && cue.muffled && cue.offset.x > 2 ? 1 : 0;
  }
  EXPECT_GT(treads, 2);
}

TEST(Sound, WhoeverIsStillOrFarOffIsNotGivenAway) {
  SoundedPage hero("p#@.>#.......c");
  for (int turn = 0; turn < 12; ++turn) EXPECT_THAT(hero.wait(), IsEmpty());
}

TEST(Sound, ALockIsWorkedUntilItGives) {
  SoundedPage hero(">@k");
  for (int turn = 0; turn < 11; ++turn) EXPECT_THAT(hero.go(), ElementsAre("lock"));
  EXPECT_THAT(hero.go(), Contains("unlock"));
}

TEST(Sound, ALampIsSnuffedAndLit) {
  SoundedPage hero(">@*");
  EXPECT_THAT(hero.go(), ElementsAre("snuff"));
  EXPECT_THAT(hero.go(), ElementsAre("kindle"));
}

TEST(Sound, ABellRingsForItsPrizeButNotWhenItsRopeIsCut) {
  SoundedPage careful("A@P.>");
  for (int turn = 0; turn < 5; ++turn) EXPECT_THAT(careful.go("w"), ElementsAre("rope"));
  EXPECT_THAT(careful.go("w"), ElementsAre("unlock"));
  EXPECT_THAT(careful.go(), Not(Contains("bell")));

  SoundedPage rash("A@P.>");
  rash.go();
  EXPECT_THAT(SoundedPage::voices_in(rash.cues_of(R"({"do":"pickup"})")), Contains("bell"));
}

TEST(Sound, TheClockStrikesAndTheAlarmRisesByStages) {
  SoundedPage hero("#####\n#@#>#\n#####");
  int strokes = 0;
  std::vector<Voice> stages;
  for (int turn = 0; turn < 450; ++turn) {
    for (const SoundCue& cue : hero.wait()) {
      if (cue.voice == Voice::Clock && turn < 30) ++strokes;
      if (cue.voice >= Voice::HueAndCry && cue.voice <= Voice::Uneasy) stages.push_back(cue.voice);
    }
  }
  EXPECT_EQ(strokes, 4);
  EXPECT_THAT(stages, ElementsAre(Voice::Uneasy, Voice::Roused, Voice::HueAndCry));
}

TEST(Sound, BeingGlimpsedComesBeforeBeingHuntedAndHurt) {
  SoundedPage hero("#*####\n#@..p#\n#>####");
  std::vector<Voice> news;
  for (int turn = 0; turn < 20 && news.size() < 3; ++turn) {
    for (const SoundCue& cue : hero.wait()) {
      if (cue.voice >= Voice::Hunted && cue.voice <= Voice::Hurt) news.push_back(cue.voice);
    }
  }
  EXPECT_THAT(news, ElementsAre(Voice::Glimpsed, Voice::Hunted, Voice::Hurt));
}

TEST(Sound, AClassicHasStepsGoldAndBlows) {
  SoundedPage hero("@.$E.>", "mode: descent\n\n");
  EXPECT_THAT(hero.go(), Contains("stepStone"));
  std::vector<std::string_view> heard;
  for (int turn = 0; turn < 3; ++turn) {
    for (const std::string_view voice : hero.go()) heard.push_back(voice);
  }
  EXPECT_THAT(heard, Contains(testing::AnyOf("blow", "miss")));
  EXPECT_THAT(SoundedPage("@$.>", "mode: descent\n\n").go(), Contains("loot"));
}

TEST(Sound, ManyTurnsAtOnceGiveEachVoiceOnce) {
  MemoryStorage storage;
  Visit visit(storage, {.game = {.seed = "1", .level = "@......>"}, .has_sound = true});
  visit.app.controls().suggest_sound(true);
  for (int step = 0; step < 4; ++step) visit.app.script().act(R"({"do":"move","dir":"e"})");
  EXPECT_THAT(SoundedPage::voices_in(visit.app.controls().take_cues()), ElementsAre("stepStone"));
  EXPECT_THAT(visit.app.controls().take_cues(), IsEmpty());
}

TEST(Sound, ItIsOffUntilAskedForAndThePlayersChoiceOutlastsThePages) {
  MemoryStorage storage;
  const AppOptions page{.game = {.seed = "1", .level = "@......>"}, .has_sound = true};
  {
    Visit visit(storage, page);
    visit.type("l");
    EXPECT_THAT(visit.app.controls().take_cues(), IsEmpty());
    visit.app.controls().suggest_sound(true);
    EXPECT_THAT(visit.type("O"), ContainsRegex("Sound +On"));
    EXPECT_THAT(visit.choose("Sound"), ContainsRegex("Sound +Off"));
  }
  Visit later(storage, page);
  later.app.controls().suggest_sound(true);
  EXPECT_FALSE(later.app.controls().sound_is_on());
}

TEST(Sound, AHostWithoutItOffersNoSetting) {
  MemoryStorage storage;
  Visit visit(storage, {.game = {.seed = "1"}});
  EXPECT_THAT(visit.type("O"), testing::AllOf(HasSubstr("Settings"), Not(HasSubstr("Sound"))));
}

}  // namespace
}  // namespace rl
