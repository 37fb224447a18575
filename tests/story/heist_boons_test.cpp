#include <gmock/gmock.h>

#include "modes/heist/tallies.hpp"
#include "story/heist_scenes.hpp"

namespace rl {
namespace {

using heist::Boon;

// For a boon that acts between floors, which a scene does not have.
Game heist_with_boons_of(const Game& scene, HeistTerms terms = {}) {
  Game game = heist_begun(std::move(terms));
  for (const Boon boon : all_of<Boon>()) {
    if (heist::has_boon(scene, boon)) heist::grant(game, boon);
  }
  return game;
}

// Each boon against the same scene without it.
struct BoonTrial {
  Boon boon;
  const char* picture;
  bool (*works)(Game& game);
};

constexpr BoonTrial kBoonTrials[] = {
    {Boon::BloodMoney, "@w",
     [](Game& game) {
       set_hunting(game, first_monster(game));
       act(game, ".");
       return game.hero.hp == 9 && game.hero.gold == 0;
     }},
    {Boon::WallWalker, "@#.",
     [](Game& game) {
       step(game, Phase{Dir::East});
       return game.hero.hp == 10;
     }},
    {Boon::Smoulder, "@*.",
     [](Game& game) {
       act(game, "l");
       return !game.level.air.empty();
     }},
    {Boon::Undertaker, "x: porter, asleep\n@x",
     [](Game& game) {
       act(game, "l");
       return game.level.items.empty();
     }},
    {Boon::Echo, "@....",
     [](Game& game) {
       trick(game, Trick::Toss, {3, 0});
       return act(game, "......").find("echo rings") != std::string::npos;
     }},
    {Boon::GloamKin, "x: lurker, still\n@x",
     [](Game& game) {
       set_counter(game, heist::kRush, 0);
       act(game, "....");
       return game.hero.hp == 10;
     }},
    {Boon::Latch, "w.@+..",
     [](Game& game) {
       set_hunting(game, first_monster(game));
       act(game, "lll...");
       return first_monster(game).pos.x < 4;
     }},
    {Boon::FeltPurse, "@.",
     [](Game& game) {
       game.hero.gold = 200;
       return heist_of(game).steps[index_of(Dir::East)].noise == 1;
     }},
    {Boon::LightFingers, "x: porter, asleep, carries 5 gold\n@.x",
     [](Game& game) {
       act(game, "l");
       return game.hero.gold == 20;
     }},
    {Boon::Flick, "@...*",
     [](Game& game) {
       trick(game, Trick::Toss, {4, 0});
       return game.level.terrain[{5, 1}] == Terrain::ColdLamp;
     }},
    {Boon::Flashpoint, "@w",
     [](Game& game) {
       set_hunting(game, first_monster(game));
       trick(game, Trick::Flare);
       act(game, "l");
       return game.level.monsters.empty();
     }},
    {Boon::Startle, "x: porter, still\n.@.x",
     [](Game& game) {
       act(game, "...");
       return has(game.hero, Condition::Hasted);
     }},
    {Boon::Mason, "@#w",
     [](Game& game) {
       set_hunting(game, first_monster(game));
       step(game, Phase{Dir::East});
       act(game, "l");
       return game.level.monsters.empty();
     }},
    {Boon::Wallflower, "x: porter, still\n@x",
     [](Game& game) {
       first_monster(game).heading = Dir::West;
       return !is_watched(game);
     }},
    {Boon::Tumbler, "t: table\n@t.",
     [](Game& game) {
       act(game, "l");
       return game.turn == 0;
     }},
    {Boon::Thin, "x: grille\n@x.",
     [](Game& game) {
       act(game, "l");
       return game.hero.pos.x == 3;
     }},
    {Boon::SecondWind, "@w",
     [](Game& game) {
       set_hunting(game, first_monster(game));
       game.hero.hp = 1;
       act(game, ".");
       return game.hero.hp == 3;
     }},
    {Boon::Sandman, "@p..",
     [](Game& game) {
       act(game, "l");
       return !game.level.monsters.empty() && is_helpless(first_monster(game));
     }},
    {Boon::ColdTrail, "@....",
     [](Game& game) {
       act(game, "lll");
       return game.level.scent.empty();
     }},
    {Boon::Changeling, "@p..",
     [](Game& game) {
       act(game, "l");
       return has(game.hero, Condition::Disguised);
     }},
    {Boon::CatsEyes, "k: coffer, candlestick\n@k",
     [](Game& game) {
       act(game, "llll");
       return game.hero.gold == 35;
     }},
    {Boon::FlameEater, "@*",
     [](Game& game) {
       game.hero.hp = 5;
       act(game, "llllllll");
       return game.hero.hp == 7;
     }},
    {Boon::TrickWick, "@#wi",
     [](Game& game) {
       wait_for(game, 8);
       return is_helpless(first_monster(game));
     }},
    {Boon::Sunburst, "@.l",
     [](Game& game) {
       trick(game, Trick::Flare);
       return game.level.monsters.empty();
     }},
    {Boon::Afterglow, "@*",
     [](Game& game) {
       trick(game, Trick::Flare);
       return heist_of(game).rush == 32;
     }},
    {Boon::DarkLantern, "@....p",
     [](Game& game) {
       game.hero.veiled = false;
       return !is_watched(game);
     }},
    {Boon::Arsonist, "@....",
     [](Game& game) {
       trick(game, Trick::Stub, {1, 0});
       return cloud_at(game.level, game.hero.pos) == Cloud::Fire && game.hero.hp == 10;
     }},
    {Boon::Blackout, "@......*",
     [](Game& game) {
       trick(game, Trick::Flare);
       return terrain_toward(game, {7, 0}) == Terrain::ColdLamp;
     }},
    {Boon::KeenEars, "@#########p", [](Game& game) { return !heist_of(game).heard.empty(); }},
    {Boon::LongHour, "@.",
     [](Game& game) {
       wait_for(game, 23);
       return noise_toward(game, Dir::East) == 0;
     }},
    {Boon::BetweenStrokes, "@.",
     [](Game& game) {
       wait_for(game, 26);
       return has(game.hero, Condition::Hasted);
     }},
    {Boon::Ventriloquist, "x: porter, asleep\nx.==@.......",
     [](Game& game) {
       trick(game, Trick::Toss, {7, 0});
       act(game, "hhlh");
       return is_helpless(first_monster(game));
     }},
    {Boon::Lullaby, "x: porter, asleep\nx==@",
     [](Game& game) {
       act(game, "hhlh");
       return is_helpless(first_monster(game));
     }},
    {Boon::Stilts, "@~", [](Game& game) { return noise_toward(game, Dir::East) == 1; }},
    {Boon::Hush, "x: porter, still\n.@.x",
     [](Game& game) {
       act(game, "...");
       return heist_of(game).turns_to_next == 147;
     }},
    {Boon::Knell, "P: the day's takings\nA@P#p",
     [](Game& game) {
       act(game, "l");
       step(game, PickUp{});
       return has(first_monster(game), Condition::Sprawled);
     }},
    {Boon::AllIsWell, "A@",
     [](Game& game) {
       wait_for(game, 90);
       act(game, "hhhhhh");
       return heist_of(game).turns_to_next > 100;
     }},
    {Boon::Usurer, "@",
     [](Game& game) {
       game = heist_with_boons_of(game);
       game.hero.gold = 100;
       leave_floor(game);
       step(game, Answer{false});
       return game.hero.gold == 125;
     }},
    {Boon::Cosh, "@w",
     [](Game& game) {
       set_hunting(game, first_monster(game));
       game.hero.gold = 100;
       act(game, "l");
       return is_helpless(first_monster(game)) && game.hero.gold == 85;
     }},
    {Boon::HushMoney, "@p.w",
     [](Game& game) {
       set_hunting(game, game.level.monsters.back());
       trick(game, Trick::Bargain, {1, 0});
       act(game, "A");
       return game.level.monsters.back().mood != Mood::Angered;
     }},
    {Boon::Retainer, "@",
     [](Game& game) {
       game = heist_with_boons_of(game, {Calling::Debtor});
       leave_floor(game);
       step(game, Answer{false});
       return std::ranges::count(game.level.monsters, Side::Hero, &Monster::side) == 1;
     }},
    {Boon::BadPenny, "@..w....",
     [](Game& game) {
       set_hunting(game, first_monster(game));
       trick(game, Trick::Toss, {7, 0});
       return first_monster(game).errand == Errand::Coin;
     }},
    {Boon::SleightOfHand, "@p",
     [](Game& game) {
       trick(game, Trick::Bargain, {1, 0});
       act(game, "A");
       trick(game, Trick::Steal, {1, 0});
       return game.hero.gold == 15 && first_monster(game).bribed;
     }},
    {Boon::DumbWaiter, "k: coffer, candlestick\n*@k",
     [](Game& game) {
       act(game, "llll");
       return heist_of(game).banked == 10;
     }},
    {Boon::SmashAndGrab, "k: coffer, candlestick\n@k",
     [](Game& game) {
       const int noise = noise_toward(game, Dir::East);
       act(game, "l");
       return game.hero.gold == 35 && noise == 8;
     }},
    {Boon::Tinker, "@",
     [](Game& game) {
       step(game, Use{'a'});
       const bool is_kept = !game.hero.pack.empty();
       step(game, Use{'a'});
       return is_kept && game.hero.pack.empty();
     }},
    {Boon::DangerMoney, "k: coffer, candlestick\n*@k",
     [](Game& game) {
       wait_for(game, 150);
       act(game, "llll");
       return game.hero.gold == 45;
     }},
    {Boon::SilverTongue, "@.l",
     [](Game& game) {
       trick(game, Trick::Bargain, {2, 0});
       return game.question.has_value();
     }},
};

TEST(Boons, EachChangeARule) {
  ASSERT_EQ(std::size(kBoonTrials), std::size(kBoons));
  for (const auto& [boon, picture, works] : kBoonTrials) {
    Game without = scene(picture);
    Game with = without;
    heist::grant(with, boon);
    EXPECT_FALSE(works(without)) << id_of(boon);
    EXPECT_TRUE(works(with)) << id_of(boon);
  }
}

}  // namespace
}  // namespace rl
