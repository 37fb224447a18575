// What happens is told as typed events, which hold only what the hero perceived.
#include <gmock/gmock.h>

#include "engine/step.hpp"
#include "support/pictures.hpp"
#include "support/staging.hpp"

namespace rl {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

template <class Kind>
std::vector<Kind> only(const Events& events) {
  std::vector<Kind> found;
  for (const Event& event : events) {
    if (const auto* wanted = std::get_if<Kind>(&event)) found.push_back(*wanted);
  }
  return found;
}

TEST(TypedEvents, AKillingBlowIsABlowAWoundAndADeath) {
  Game game = game_from({"####", "#@H#", "####"});
  first_monster(game).hp = 1;
  const Events events = step(game, Move{Dir::East});
  EXPECT_THAT(only<Blow>(events), ElementsAre(Blow{{2, 1}, true, Pos{1, 1}}));
  ASSERT_EQ(only<Wound>(events).size(), 1U);
  EXPECT_FALSE(only<Wound>(events)[0].to_hero);
  EXPECT_THAT(only<Death>(events), ElementsAre(Death{{2, 1}, "hobgoblin"}));
}

TEST(TypedEvents, GoldDoorsAndStepsAreTold) {
  Game game = game_from({"#####", "#@$+#", "#####"});
  const Events first = step(game, Move{Dir::East});
  EXPECT_THAT(only<GoldEvent>(first), ElementsAre(GoldEvent{GoldEvent::Kind::Found, 10}));
  ASSERT_EQ(only<Noise>(first).size(), 1U);
  EXPECT_EQ(only<Noise>(first)[0].kind, Noise::Kind::Step);
  EXPECT_THAT(only<DoorEvent>(step(game, Move{Dir::East})),
              ElementsAre(DoorEvent{DoorEvent::Kind::Opened, {3, 1}}));
}

Events unseen_fight_on(const Rows& rows) {
  Game game = game_from(rows);
  make_hardy(game.hero);
  first_monster(game).side = Side::Rival;
  for (Monster& monster : game.level.monsters) {
    make_hardy(monster);
    monster.mood = Mood::Wandering;
  }
  Events all;
  for (int turn = 0; turn < 5; ++turn) {
    for (Event& event : step(game, Wait{})) all.push_back(std::move(event));
  }
  return all;
}

TEST(TypedEvents, AFightBehindADoorIsHeardButNotPlaced) {
  const Events events = unseen_fight_on({"#######", "#@.+TZ#", "#######"});
  ASSERT_THAT(only<Noise>(events), testing::Not(IsEmpty()));
  EXPECT_EQ(only<Noise>(events).size(), events.size());
  for (const Noise& noise : only<Noise>(events)) {
    EXPECT_EQ(noise.kind, Noise::Kind::Fight);
    EXPECT_FALSE(noise.origin);
  }
}

TEST(TypedEvents, AFightBehindRockIsNothingAtAll) {
  EXPECT_TRUE(unseen_fight_on({"#######", "#@.#TZ#", "#######"}).empty());
}

}  // namespace
}  // namespace rl
