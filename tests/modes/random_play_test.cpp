#include <gmock/gmock.h>

#include <map>

#include "base/json.hpp"
#include "content/tables.hpp"
#include "engine/actions/stairs.hpp"
#include "engine/items/pack.hpp"
#include "engine/items/random_items.hpp"
#include "engine/perception/senses.hpp"
#include "engine/state/invariants.hpp"
#include "engine/state/snapshot.hpp"
#include "engine/view/view_of.hpp"
#include "modes/classics.hpp"
#include "modes/rulesets.hpp"
#include "protocol/view_json.hpp"
#include "support/random_player.hpp"
#include "support/scramble.hpp"
#include "support/staging.hpp"
#include "support/sweep.hpp"

namespace rl {
namespace {

constexpr int kItemsEach = 16;

// The seed picks the pack, so that a run of seeds covers every item.
Game well_stocked(Game game, int seed) {
  const std::span<const ItemKind> kinds = game.rules->content.items;
  for (int i = 0; i < kItemsEach && !kinds.empty(); ++i) {
    const ItemKind& kind = kinds[(seed + i * (kinds.size() / kItemsEach + 1)) % kinds.size()];
    if (kind.category != Category::Gold) add_to_pack(game.hero, make_item(kind, game.rng));
  }
  if (seed % 4 != 0) game.hero.hp = game.hero.max_hp = 400;
  look_around(game);
  take_events(game);
  return game;
}

Game well_stocked_game(const Ruleset& mode, int seed, bool wizard = false) {
  Game game = new_game(mode, seed, wizard);
  enter_level(game, 1 + seed % mode.deepest);
  return well_stocked(std::move(game), seed);
}

// A little of everything, closer together than any dug level has it.
Game fairground(int seed) {
  Game game = game_from({"########################",     //
                         "#...#gg\"\"\"g.E#..C...::.#",  //
                         "#.$.#.p...ggg+......::B#",     //
                         "#####.@.0.~~.#.ff......#",     //
                         "#.W.+...L.~~.#...0..O$.#",     //
                         "#...#.b_..H..+..N..T.E.#",     //
                         "########################"},
                        seed);
  Level& level = game.level;
  level.vaults.push_back({{1, 1, 3, 2}});
  for (const int x : {1, 3})
    level.items.push_back(
        {.item = random_item(game.rules->content, game.rng), .pos = {x, 1}, .offered = true});
  for (Monster& monster : level.monsters) {
    monster.pack.push_back(random_item(game.rules->content, game.rng));
    monster.mood = Mood::Wandering;
  }
  place_trap(game, "fire", {9, 2});
  place_trap(game, "poison_gas", {7, 4});
  game.hero.gold = 900;
  if (seed % 3 == 0) afflict(game, game.hero, Condition::Hallucinating);
  if (seed % 2 == 0) put_out_lamps(game);
  return well_stocked(std::move(game), seed);
}

std::vector<Game> games_for(int seed) {
  std::vector<Game> games = {fairground(seed)};
  for (const Ruleset* mode : built_in_rulesets().all())
    games.push_back(well_stocked_game(*mode, seed));
  return games;
}

// How many of each kind there are, wherever they are.
using Census = std::map<std::string_view, int>;

void add_belongings(Census& census, const Creature& creature) {
  census["gold"] += creature.gold;
  for (const Item& item : creature.pack) census[item.kind->id] += item.count;
}

Census census_of(const Game& game) {
  Census census;
  add_belongings(census, game.hero);
  for (const Monster& monster : game.level.monsters) add_belongings(census, monster);
  for (const FloorItem& lying : game.level.items) census[lying.item.kind->id] += lying.item.count;
  return census;
}

bool is_near_chasm(const Level& level, Pos pos) {
  for (const Pos cell : square_around(pos, 2).overlap(level.terrain.bounds())) {
    if (kind_of(level.terrain[cell]).bottomless) return true;
  }
  return false;
}

bool has_trader(const Game& game) {
  return std::any_of(game.level.monsters.begin(), game.level.monsters.end(),
                     [](const Monster& monster) { return has(monster, Trait::Trades); });
}

// All that the rules allow to leave the game between these two states.
Census expendable(Game& before, const Command& command, const Game& after) {
  Census census;
  char slot = ' ';
  if (const auto* use = std::get_if<Use>(&command)) slot = use->item;
  if (const auto* thrown = std::get_if<Throw>(&command)) slot = thrown->item;
  if (before.question) slot = before.question->slot;
  if (const Item* item = in_slot(before.hero, slot)) ++census[item->kind->id];

  for (const Monster& monster : before.level.monsters) {
    const bool left = has(monster, Trait::Trades) && !has_trader(after);
    if (left || is_near_chasm(before.level, monster.pos)) add_belongings(census, monster);
  }
  for (const FloorItem& lying : before.level.items) {
    if (lying.offered && std::holds_alternative<PickUp>(command))
      census[lying.item.kind->id] += lying.item.count;
  }
  return census;
}

void expect_conserved(Census before, Census after, Census spent) {
  for (const auto& [id, count] : after) EXPECT_LE(count, before[id]) << id << " was doubled";
  before.erase("scroll.scare_monster");  // It crumbles underfoot.
  for (const auto& [id, count] : before)
    EXPECT_GE(after[id], count - spent[id]) << id << " was lost";
}

bool changed_level(const Events& events) {
  return std::find(events.begin(), events.end(), Event{Arrived{}}) != events.end();
}

void play_at_random(Game game, int commands) {
  Rng rng{game.seed};
  for (int i = 0; i < commands && game.status == Status::Playing; ++i) {
    const Command command = random_command(view_of(game), rng);
    SCOPED_TRACE(command_to_json(command));
    Game before = game;
    const Events events = step(game, command);
    const std::optional<Error> fault = broken_invariant(game);
    ASSERT_FALSE(fault) << fault->message;
    // In Maze the dead make loot, in Arena swords break, and in Hoard a bribe is gone for good.
    const bool conserves = game.rules == &descent_rules();
    if (conserves && !changed_level(events) && !std::holds_alternative<Conjure>(command)) {
      expect_conserved(census_of(before), census_of(game), expendable(before, command, game));
    }
    if (testing::Test::HasFailure()) return;
  }
}

// It took no time, rolled no dice and changed nothing that shows.
bool was_refused(const Game& before, const Game& after) {
  return before.rng == after.rng && before.hero.mid_turn == after.hero.mid_turn &&
         view_of(before) == view_of(after);
}

// One case per seed, so that they run in parallel.
class RandomPlay : public testing::TestWithParam<int> {};
INSTANTIATE_TEST_SUITE_P(EveryMode, RandomPlay, testing::Range(0, seeds_to_sweep(26, 2)));

TEST_P(RandomPlay, KeepsEveryInvariantItemAndCoin) {
  play_at_random(fairground(GetParam()), 300);
  for (const Ruleset* mode : built_in_rulesets().all()) {
    SCOPED_TRACE(mode->info.id);
    play_at_random(well_stocked_game(*mode, GetParam()), 300);
    play_at_random(well_stocked_game(*mode, GetParam() + 27, true), 200);
  }
}

TEST_P(RandomPlay, NothingShownDependsOnWhatTheHeroDoesNotKnow) {
  for (Game& game : games_for(GetParam())) {
    SCOPED_TRACE(game.rules->info.id);
    Rng rng{game.seed};
    for (int i = 0; i < 100 && game.status == Status::Playing; ++i) {
      const Game before = game;
      const PlayerView view = view_of(game);
      Game other = scrambled(game, rng);
      ASSERT_TRUE(view_of(other) == view) << view_to_json(view, {}) << "\n"
                                          << view_to_json(view_of(other), {});
      const Command command = random_command(view, rng);
      const std::string said = play(game, command);
      if (!was_refused(before, game)) continue;
      ASSERT_EQ(play(other, command), said) << command_to_json(command);
      ASSERT_TRUE(view_of(other) == view) << command_to_json(command);
    }
  }
}

TEST_P(RandomPlay, AGameRestoredFromItsJsonPlaysOnTheSame) {
  for (Game& kept : games_for(GetParam())) {
    SCOPED_TRACE(kept.rules->info.id);
    Game restored = kept;
    Rng rng{kept.seed};
    for (int i = 0; i < 40; ++i) {
      Result<Game> loaded = game_from_snapshot(*Json::parse(snapshot_of(restored)), *kept.rules);
      ASSERT_TRUE(loaded) << loaded.error().message;
      restored = std::move(*loaded);
      const Command command = random_command(view_of(kept), rng);
      ASSERT_EQ(play(restored, command), play(kept, command));
      ASSERT_TRUE(view_of(restored) == view_of(kept));
    }
    EXPECT_EQ(hash_of(restored), hash_of(kept));
  }
}

// Light, sight and the words for items are all kept from turn to turn.
TEST_P(RandomPlay, WhatIsKeptBetweenTurnsEqualsWhatIsWorkedOutAfresh) {
  std::vector<Game> games = games_for(GetParam());
  games.push_back(well_stocked_game(descent_rules(), GetParam(), true));
  LiveView live(games.back());
  for (Game& game : games) {
    SCOPED_TRACE(game.rules->info.id);
    Rng rng{game.seed};
    live.refresh(game);
    for (int i = 0; i < 200 && game.status == Status::Playing; ++i) {
      step(game, random_command(live.view(), rng));
      live.refresh(game);
      Game fresh = game;
      fresh.senses = {};
      look_around(fresh);
      ASSERT_TRUE(fresh.senses.in_line == game.senses.in_line);
      ASSERT_TRUE(fresh.senses.light == game.senses.light);
      ASSERT_TRUE(view_of(fresh) == live.view()) << view_to_json(live.view(), {});
    }
  }
}

TEST(Scrambling, ChangesWhatIsHidden) {
  const Game game = well_stocked_game(descent_rules(), 5);
  Rng rng{1};
  const Game other = scrambled(game, rng);
  EXPECT_FALSE(other.level.terrain == game.level.terrain);
  EXPECT_FALSE(other.hero.pack == game.hero.pack);
  EXPECT_FALSE(other.rng == game.rng);
  EXPECT_FALSE(broken_invariant(other));
}

}  // namespace
}  // namespace rl
