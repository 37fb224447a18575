// The pack, what the hero knows, hunger and conditions.
#include <gmock/gmock.h>

#include <set>

#include "engine/perception/senses.hpp"
#include "engine/state/snapshot.hpp"
#include "engine/view/view_of.hpp"
#include "support/staging.hpp"

namespace rl {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

// The kit is a mace (a), armour (b), a bow (c), arrows (d) and a ration (e).
Game closet(std::uint64_t seed = 1) { return game_from({"######", "#@...#", "######"}, seed); }

std::string label_of(const Game& game, char slot) {
  for (const PackItemView& item : view_of(game).pack) {
    if (item.slot == slot) return item.name;
  }
  return "";
}

void expect_refused(Game& game, const Command& command, const char* reason) {
  const std::string before = hash_of(game);
  EXPECT_THAT(play(game, command), HasSubstr(reason));
  EXPECT_EQ(hash_of(game), before) << reason;
}

TEST(Commands, ImpossibleOnesSayWhyAndChangeNothing) {
  Game game = closet();
  const char wand = give(game, "wand.fire");
  const std::pair<Command, const char*> refusals[] = {
      {Use{'z'}, "no such item"},        {Use{'a'}, "not something to drink"},
      {Equip{'e'}, "not something"},     {Equip{'a'}, "already"},
      {Unequip{'c'}, "not using"},       {Drop{'z'}, "no such item"},
      {Throw{'b', {3, 1}}, "off first"}, {Throw{'d', {1, 1}}, "Aim"},
      {Zap{'a', {3, 1}}, "Only a wand"}, {Zap{wand, {-1, 99}}, "Aim"},
      {PickUp{}, "nothing here"},        {Ascend{}, "no stairs"},
      {Nickname{'a', "Bob"}, "already"}, {Answer{true}, "no question"},
      {Choose{'a'}, "no question"}};
  for (const auto& [command, reason] : refusals) expect_refused(game, command, reason);
}

TEST(Pack, HoldsTwentyThreeStacksAndAFullOneStillTakesMoreOfAKind) {
  Game game = closet();
  while (game.hero.pack.size() < 23) give(game, "weapon.mace");
  place_item(game, "potion.healing", {2, 1});
  place_item(game, "food.ration", {2, 1});
  EXPECT_THAT(play(game, "l"), HasSubstr("no room"));
  EXPECT_EQ(label_of(game, 'e'), "2 rations");
  expect_refused(game, PickUp{}, "no room");
}

TEST(Pack, DropsPotionsSinglyAndMissilesWholeAndLeavesThemLying) {
  Game game = closet();
  play(game, Drop{give(game, "potion.healing", 3)});
  play(game, Drop{'d'});
  play(game, "lh");
  EXPECT_EQ(count_held(game, "potion.healing"), 2);
  EXPECT_EQ(count_held(game, "weapon.arrow"), 0);
  play(game, PickUp{});
  EXPECT_EQ(count_held(game, "potion.healing"), 3);
  EXPECT_TRUE(game.level.items.empty());
}

TEST(Pack, OnlyTwoRingsCanBeWorn) {
  Game game = closet();
  give_equipped(game, "ring.adornment");
  give_equipped(game, "ring.stealth");
  expect_refused(game, Equip{give(game, "ring.damage")}, "each hand");
}

TEST(Curses, ShowOnlyOnceEquippedAndThenHoldFast) {
  Game game = closet();
  const char sword = give(game, "weapon.long_sword");
  held(game, sword).cursed = true;
  EXPECT_EQ(label_of(game, sword), "a long sword");
  play(game, Equip{sword});
  EXPECT_EQ(label_of(game, sword), "a cursed long sword");
  for (const Command& command :
       {Command{Unequip{sword}}, {Drop{sword}}, {Throw{sword, {3, 1}}}, {Equip{'a'}}}) {
    expect_refused(game, command, "cursed");
  }
}

TEST(Identity, LooksAreDistinctAndDealtAnewForEachSeed) {
  std::set<std::string> first_looks;
  for (int seed = 0; seed < 20; ++seed) {
    const Game game = closet(seed);
    std::set<std::pair<Category, std::string>> looks;
    for (const Identity& identity : game.identities)
      looks.emplace(identity.kind->category, identity.appearance);
    EXPECT_EQ(looks.size(), game.identities.size());
    first_looks.insert(game.identities[0].appearance);
  }
  EXPECT_GT(first_looks.size(), 5U);
}

TEST(Identity, ANicknameLastsUntilTheKindIsKnown) {
  Game game = closet();
  const char slot = give(game, "potion.strength", 3);
  play(game, Nickname{slot, "fizz"});
  EXPECT_EQ(game.turn, 0);
  EXPECT_EQ(label_of(game, slot), "3 potions called fizz");
  EXPECT_FALSE(view_of(game).discoveries.at(0).identified);
  play(game, Use{slot});
  EXPECT_EQ(label_of(game, slot), "2 potions of strength");
  EXPECT_EQ(view_of(game).discoveries.at(0).name, "strength");
}

TEST(Identity, CancellingIdentifyKeepsTheScrollAndCostsNoTurn) {
  Game game = closet();
  give(game, "ring.stealth");
  play(game, Use{give(game, "scroll.identify")});
  expect_refused(game, Wait{}, "question first");
  expect_refused(game, Choose{'a'}, "not one of the choices");
  play(game, Answer{false});
  EXPECT_FALSE(game.question);
  EXPECT_EQ(count_held(game, "scroll.identify"), 1);
  EXPECT_EQ(game.turn, 0);
}

TEST(Identity, AWandIsFoundToBeSpentOnlyByTrying) {
  Game game = closet();
  const char wand = give(game, "wand.slowness");
  for (int i = 0; i < 6; ++i) play(game, Zap{wand, {3, 1}});
  EXPECT_EQ(game.turn, 6);
  expect_refused(game, Zap{wand, {3, 1}}, "spent");
}

TEST(Hunger, LeadsThroughWarningsAndGraveFaintsToDeath) {
  Game game = closet();
  game.hero.nutrition = 310;
  std::vector<Hunger> stages{Hunger::Fed};
  Events events;
  for (int i = 0; i < 1000 && game.status == Status::Playing; ++i) {
    for (const Event& event : step(game, Wait{})) events.push_back(event);
    const Hunger hunger = view_of(game).hero.hunger;
    if (hunger != stages.back()) stages.push_back(hunger);
  }
  EXPECT_THAT(stages, ElementsAre(Hunger::Fed, Hunger::Hungry, Hunger::Weak, Hunger::Starving));
  const Event faint = Message{"You faint from hunger.", Tone::Grave};
  EXPECT_GT(std::count(events.begin(), events.end(), faint), 0);
  EXPECT_EQ(game.cause, "starved to death");
}

TEST(Secrets, ADoorPassesForAWallUntilASearchFindsIt) {
  Game game = closet();
  game.level.terrain[{2, 1}] = Terrain::SecretDoor;
  look_around(game);
  EXPECT_EQ(picture_of(game)[1][2], '#');
  expect_refused(game, Move{Dir::East}, "wall");
  for (int i = 0; i < 15 && picture_of(game)[1][2] == '#'; ++i) play(game, Search{});
  EXPECT_EQ(picture_of(game)[1][2], '+');
  play(game, "l");
  EXPECT_EQ(game.hero.pos, (Pos{2, 1}));
}

TEST(Cells, ShowACreatureOverAnItemOverTerrain) {
  Game game = game_from({"######", "#@I>.#", "######"});
  for (const int x : {1, 2, 3}) place_item(game, "potion.healing", {x, 1});
  EXPECT_EQ(picture_of(game)[1], "#@I!.#");
}

TEST(Conditions, HasteGivesTwoMovesATurn) {
  Game game = closet();
  afflict(game, game.hero, Condition::Hasted);
  play(game, "llhh");
  EXPECT_EQ(game.turn, 2);
}

TEST(Conditions, TheBlindSeeNoMonstersAndCannotRead) {
  Game game = game_from({"####", "#@I#", "####"});
  afflict(game, game.hero, Condition::Blind);
  EXPECT_TRUE(view_of(game).monsters.empty());
  expect_refused(game, Use{give(game, "scroll.sleep")}, "blind");
}

TEST(Conditions, TheFloatingReachNeitherItemsNorStairs) {
  Game game = game_from({"####", "#@>#", "####"});
  place_item(game, "gold", {2, 1});
  afflict(game, game.hero, Condition::Levitating);
  play(game, "l");
  expect_refused(game, PickUp{}, "floating");
  expect_refused(game, Descend{}, "floating");
}

TEST(Conditions, TheConfusedStaggerAndTheHallucinatingMistakeMonsters) {
  Game game = game_from({"######", "#@..F#", "######"});
  afflict(game, game.hero, Condition::Hallucinating);
  std::set<std::string_view> names;
  for (int i = 0; i < 10; ++i) {
    play(game, ".");
    names.insert(view_of(game).monsters.at(0).name);
  }
  EXPECT_GT(names.size(), 3U);
  afflict(game, game.hero, Condition::Confused);
  EXPECT_THAT(play(game, "hhhhhhhh"), HasSubstr("stagger"));
}

}  // namespace
}  // namespace rl
