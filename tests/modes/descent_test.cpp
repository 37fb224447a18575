#include <gmock/gmock.h>

#include <set>

#include "engine/combat/conditions.hpp"
#include "engine/combat/damage.hpp"
#include "engine/state/invariants.hpp"
#include "engine/view/view_of.hpp"
#include "modes/classics.hpp"
#include "modes/rulesets.hpp"
#include "support/staging.hpp"

namespace rl {
namespace {

using testing::HasSubstr;

// One step along a shortest path, round traps if it can. Whatever is in the way gets attacked.
Move move_toward(const Game& game, Pos goal) {
  const Level& level = game.level;
  const Distances clear = flood(level.terrain.size(), goal, [&](Pos cell, Dir dir) {
    return can_walk(level.terrain, cell, dir) && trap_at(level, cell) == nullptr;
  });
  const Distances steps =
      clear[game.hero.pos] != kUnreached ? clear : walking_distances(level, goal);
  const auto remaining = [&](Dir dir) {
    const Pos to = game.hero.pos + dir;
    if (!can_walk(level.terrain, game.hero.pos, dir)) return 2 * kUnreached;
    return steps[to] + (trap_at(level, to) != nullptr ? 2 : 0);
  };
  return {*std::min_element(kAllDirs.begin(), kAllDirs.end(),
                            [&](Dir a, Dir b) { return remaining(a) < remaining(b); })};
}

Command next_on_the_way(const Game& game) {
  if (game.question) return Answer{false};
  if (const Monster* gripper = gripper_of_hero(game)) {
    return Move{*dir_toward(game.hero.pos, gripper->pos)};
  }
  const bool climbing = count_held(game, "amulet") > 0;
  const bool turning_back = climbing && game.level.terrain[game.level.start] == Terrain::StairsUp;
  const Pos goal = turning_back ? game.level.start : game.level.exit;
  if (game.hero.pos != goal) return move_toward(game, goal);
  if (climbing) return Ascend{};
  if (game.depth < game.rules->deepest) return Descend{};
  const bool full = game.hero.pack.size() == 23;
  return full ? Command{Drop{game.hero.pack.back().slot}} : PickUp{};
}

TEST(Descent, WarnsOfASleeperFromFarBelowExactlyWhenThereIsOne) {
  std::vector<int> strays_at(15);
  for (int depth = 2; depth <= 14; ++depth) {
    for (int seed = 1; seed <= 8; ++seed) {
      Game game = new_game(descent_rules(), seed, true);
      const std::string said = play(game, Warp{depth});
      const auto strays =
          std::count_if(game.level.monsters.begin(), game.level.monsters.end(),
                        [&](const Monster& monster) { return monster.kind->first_depth > depth; });
      EXPECT_EQ(said.find("from deeper down") != std::string::npos, strays > 0);
      strays_at[depth] += static_cast<int>(strays);
    }
  }
  EXPECT_EQ(strays_at[4], 0);
  EXPECT_EQ(strays_at[8], 8);
  EXPECT_EQ(strays_at[12], 16);
}

TEST(Descent, CanBeWalkedFromDepthOneToTheAmuletAndOutToVictory) {
  Game game = new_game(descent_rules(), 1, true);
  play(game, ToggleInvulnerable{});
  held(game, 'a').bonus = held(game, 'a').damage_bonus = 100;  // To keep the fights short.
  std::vector<int> climb;
  for (int i = 0; i < 10000 && game.status == Status::Playing; ++i) {
    const Command command = next_on_the_way(game);
    const int depth = game.depth;
    step(game, command);
    if (!std::holds_alternative<Ascend>(command)) continue;
    climb.push_back(depth);
    EXPECT_EQ(game.depth, std::max(1, depth - 5));
  }
  ASSERT_EQ(game.status, Status::Won) << "stuck at depth " << game.depth;
  EXPECT_EQ(climb.front(), 26);
  EXPECT_EQ(climb.back(), 1);  // A trapdoor on the way may have added a flight.
  EXPECT_EQ(view_of(game).ending->cause, "escaped with the Amulet");
  EXPECT_GT(view_of(game).ending->score, game.hero.gold + 1000);
}

TEST(Descent, TheWayUpIsSealedWithoutTheAmulet) {
  Game game = game_from({"####", "#@<#", "####"});
  play(game, "l");
  EXPECT_THAT(play(game, Ascend{}), HasSubstr("sealed"));
  EXPECT_EQ(game.turn, 1);
}

TEST(Descent, OnTheClimbTheStairsAreKnownAndSomethingFollows) {
  Game game = game_from({"####", "#@<#", "####"});
  game.depth = 11;
  game.hero.invulnerable = true;
  give(game, "amulet");
  play(game, "l");
  play(game, Ascend{});
  EXPECT_EQ(game.depth, 6);
  EXPECT_EQ(view_of(game).map[game.level.exit], Terrain::StairsUp);
  EXPECT_THAT(wait_turns(game, 60), HasSubstr("after you"));
}

TEST(Descent, StairsLeadOneWayOnlySoThereIsNoDancingOnThem) {
  Game game = game_from({"#####", "#@><#", "#####"});
  game.hero.invulnerable = true;
  Game climber = game;
  play(game, "l");
  play(game, Descend{});
  play(game, Ascend{});
  EXPECT_EQ(game.depth, 2);

  climber.depth = 11;
  give(climber, "amulet");
  play(climber, "ll");
  play(climber, Ascend{});
  for (const Pos cell : climber.level.terrain.bounds())
    EXPECT_NE(climber.level.terrain[cell], Terrain::StairsDown);
  EXPECT_TRUE(climber.level.items.empty()) << "nothing can be had twice";
}

TEST(Descent, PursuersFindTheAmuletsBearerEvenVeiledAndStill) {
  Game game = game_from({"##################", "#@.......+.......#", "##################"});
  game.hero.invulnerable = true;
  game.hero.pos = {16, 1};
  give(game, "amulet");
  play(game, ToggleVeil{});
  put_out_lamps(game);
  EXPECT_THAT(wait_turns(game, 60), testing::ContainsRegex("(hits|misses) you|shoots"));
}

TEST(Descent, TheHeroStartsArmedArmouredAndProvisioned) {
  std::vector<std::string> kit;
  for (const Item& item : new_game(descent_rules(), 1).hero.pack) {
    kit.push_back(std::string(item.kind->name) + (item.equipped ? " in use" : ""));
  }
  EXPECT_THAT(kit, testing::IsSupersetOf(
                       {"mace in use", "studded leather in use", "short bow", "arrow", "ration"}));
}

TEST(Descent, TheStatusLineHasTheSevenClassicFigures) {
  std::vector<std::string_view> labels;
  for (const Gauge& gauge : view_of(new_game(descent_rules(), 1)).gauges) {
    labels.push_back(gauge.label);
  }
  EXPECT_THAT(labels,
              testing::IsSupersetOf({"Depth", "HP", "Str", "Gold", "Armour", "Turn", "Level"}));
}

TEST(Descent, ScoresGoldLessATenthForDeathAndPlusThePackForVictory) {
  const auto score_for = [](Status status) {
    Game game = game_from({"###", "#@#", "###"});
    game.hero.gold = 200;
    game.hero.pack.clear();
    give(game, "amulet");
    give(game, "potion.healing", 2);
    end_game(game, status, "");
    return view_of(game).ending->score;
  };
  EXPECT_EQ(score_for(Status::Quit), 200);
  EXPECT_EQ(score_for(Status::Died), 180);
  EXPECT_EQ(score_for(Status::Won), 200 + 1000 + 2 * 130);
}

TEST(Descent, WanderersArriveOutOfSightAndAreNeverHomebound) {
  Game game = game_from({"###########################",  //
                         "#@+.......................#",  //
                         "###########################"});
  game.depth = 12;
  game.hero.invulnerable = true;
  for (int arrivals = 0; arrivals < 20; ++arrivals) {
    wait_until(game, [&] { return !game.level.monsters.empty(); });
    ASSERT_EQ(game.level.monsters.size(), 1U);
    EXPECT_FALSE(has(first_monster(game), Trait::Homebound));
    EXPECT_NE(first_monster(game).mood, Mood::Resting);
    EXPECT_TRUE(view_of(game).monsters.empty());
    game.level.monsters.clear();
  }
}

TEST(Wizard, PowersAreRefusedToMortals) {
  Game game = new_game(descent_rules(), 1);
  for (const Command& command : {Command{Warp{5}}, {Conjure{"bat"}}, {ToggleInvulnerable{}}}) {
    EXPECT_THAT(play(game, command), HasSubstr("Only a wizard"));
  }
  EXPECT_EQ(game.depth, 1);
  EXPECT_FALSE(view_of(game).wizard);
}

TEST(Wizard, SeesEverythingAtAnyDepth) {
  Game game = new_game(descent_rules(), 1, true);
  EXPECT_THAT(play(game, Warp{27}), HasSubstr("1 to 26"));
  play(game, Warp{20});
  const PlayerView view = view_of(game);
  EXPECT_TRUE(view.wizard);
  EXPECT_EQ(view.depth, 20);
  EXPECT_TRUE(view.map == game.level.terrain);
  EXPECT_EQ(view.monsters.size(), game.level.monsters.size());
  EXPECT_EQ(view.traps.size(), game.level.traps.size());
}

TEST(Wizard, ConjuresEverythingInTheCatalogue) {
  Game start = game_from({"####", "#@.#", "####"});
  start.wizard = true;
  for (const CatalogueEntry& entry : view_of(start).catalogue) {
    Game game = start;
    game.hero.pack.clear();
    play(game, Conjure{std::string(entry.id)});
    const bool arrived = !game.level.monsters.empty() && first_monster(game).kind->id == entry.id;
    EXPECT_TRUE(arrived || count_held(game, entry.id) > 0 || game.hero.gold > 0) << entry.id;
    EXPECT_FALSE(broken_invariant(game)) << entry.id;
  }
  EXPECT_THAT(play(start, Conjure{"teapot"}), HasSubstr("teapot"));
}

TEST(Wizard, CanBeInvulnerable) {
  Game game = game_from({"####", "#@D#", "####"});
  game.wizard = true;
  play(game, ToggleInvulnerable{});
  anger(game, first_monster(game));
  wait_turns(game, 20);
  EXPECT_EQ(game.hero.hp, game.hero.max_hp);
}

TEST(Tables, EveryRowHasANameAndADescription) {
  const auto check = [](const auto& table) {
    for (const auto& row : table) {
      EXPECT_FALSE(row.name.empty()) << row.id;
      EXPECT_FALSE(row.description.empty()) << row.id;
    }
  };
  for (const Ruleset* mode : built_in_rulesets().all()) {
    check(mode->content.monsters);
    check(mode->content.items);
    check(mode->content.traps);
  }
}

TEST(Tables, EveryRowTurnsUpOnSomeLevelOrInTheKit) {
  const Ruleset& mode = descent_rules();
  std::set<const void*> met;
  for (const Item& item : new_game(mode, 1).hero.pack) met.insert(item.kind);
  const auto missing = [&] {
    std::string ids;
    const auto check = [&](const auto& table) {
      for (const auto& row : table) ids += met.contains(&row) ? "" : std::string(row.id) + " ";
    };
    check(mode.content.monsters);
    check(mode.content.items);
    check(mode.content.traps);
    return ids;
  };
  for (int seed = 0; seed < 300 && !missing().empty(); ++seed) {
    for (int depth = 1; depth <= mode.deepest; ++depth) {
      const Level level = mode.level_at(seed, depth);
      for (const Monster& monster : level.monsters) met.insert(monster.kind);
      for (const FloorItem& lying : level.items) met.insert(lying.item.kind);
      for (const Trap& trap : level.traps) met.insert(trap.kind);
    }
  }
  EXPECT_EQ(missing(), "");
}

}  // namespace
}  // namespace rl
