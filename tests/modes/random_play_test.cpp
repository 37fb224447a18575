#include <gmock/gmock.h>

#include <map>

#include "base/json.hpp"
#include "engine/invariants.hpp"
#include "engine/items/pack.hpp"
#include "engine/senses.hpp"
#include "engine/snapshot.hpp"
#include "engine/stairs.hpp"
#include "engine/view_of.hpp"
#include "modes/modes.hpp"
#include "protocol/view_json.hpp"
#include "support/pictures.hpp"
#include "support/random_player.hpp"
#include "support/scramble.hpp"

namespace rl {
namespace {

constexpr int kItemsEach = 16;

// The seed picks the depth and the pack, so that a run of seeds covers every depth and item.
Game well_stocked_game(const Mode& mode, int seed, bool wizard = false) {
  Game game = new_game(mode, seed, wizard);
  enter_level(game, 1 + seed % mode.deepest);
  const std::span<const ItemKind> kinds = mode.content.items;
  for (int i = 0; i < kItemsEach && !kinds.empty(); ++i) {
    const ItemKind& kind = kinds[(seed + i * (kinds.size() / kItemsEach + 1)) % kinds.size()];
    if (kind.category != Category::Gold) add_to_pack(game.hero, make_item(kind, game.rng));
  }
  if (seed % 4 != 0) game.hero.hp = game.hero.max_hp = 400;
  look_around(game);
  take_events(game);
  return game;
}

// How many of each kind there are, wherever they are.
using Census = std::map<std::string_view, int>;

Census census_of(const Game& game) {
  Census census;
  const auto add_belongings = [&](const Creature& creature) {
    census["gold"] += creature.gold;
    for (const Item& item : creature.pack) census[item.kind->id] += item.count;
  };
  add_belongings(game.hero);
  for (const Monster& monster : game.level.monsters) add_belongings(monster);
  for (const FloorItem& lying : game.level.items) census[lying.item.kind->id] += lying.item.count;
  return census;
}

// The id of the one item that the command may use up, if there is one.
std::string_view expendable(Game& game, const Command& command) {
  char slot = ' ';
  if (const auto* use = std::get_if<Use>(&command)) slot = use->item;
  if (const auto* thrown = std::get_if<Throw>(&command)) slot = thrown->item;
  if (game.question) slot = game.question->slot;
  const Item* item = in_slot(game.hero, slot);
  return item != nullptr ? item->kind->id : "";
}

void expect_conserved(Census before, Census after, std::string_view spent) {
  for (const auto& [id, count] : after) EXPECT_LE(count, before[id]) << id << " was doubled";
  before.erase("scroll.scare_monster");  // It crumbles underfoot.
  for (const auto& [id, count] : before) {
    EXPECT_GE(after[id], id == spent ? count - 1 : count) << id << " was lost";
  }
}

bool changed_level(const Events& events) {
  return std::find(events.begin(), events.end(), Event{Arrived{}}) != events.end();
}

// A frightened pedlar takes his wares with him.
bool has_pedlar(const Game& game) {
  return std::any_of(game.level.monsters.begin(), game.level.monsters.end(),
                     [](const Monster& monster) { return has(monster, Trait::Trades); });
}

void play_at_random(Game game, int commands) {
  Rng rng{game.seed};
  for (int i = 0; i < commands && game.status == Status::Playing; ++i) {
    const Command command = random_command(view_of(game), rng);
    SCOPED_TRACE(command_to_json(command));
    const Census before = census_of(game);
    const std::string_view spent = expendable(game, command);
    const bool had_pedlar = has_pedlar(game);
    const Events events = step(game, command);
    const std::optional<Error> fault = broken_invariant(game);
    ASSERT_FALSE(fault) << fault->message;
    if (!changed_level(events) && had_pedlar == has_pedlar(game) &&
        !std::holds_alternative<Conjure>(command)) {
      expect_conserved(before, census_of(game), spent);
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
INSTANTIATE_TEST_SUITE_P(EveryMode, RandomPlay, testing::Range(0, 26));

TEST_P(RandomPlay, KeepsEveryInvariantAndEveryItem) {
  for (const Mode* mode : all_modes()) {
    SCOPED_TRACE(mode->info.id);
    play_at_random(well_stocked_game(*mode, GetParam()), 300);
    play_at_random(well_stocked_game(*mode, GetParam() + 27, true), 200);
  }
}

TEST_P(RandomPlay, NothingShownDependsOnWhatTheHeroDoesNotKnow) {
  for (const Mode* mode : all_modes()) {
    SCOPED_TRACE(mode->info.id);
    Game game = well_stocked_game(*mode, GetParam());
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
  for (const Mode* mode : all_modes()) {
    SCOPED_TRACE(mode->info.id);
    Game kept = well_stocked_game(*mode, GetParam());
    Game restored = kept;
    Rng rng{kept.seed};
    for (int i = 0; i < 40; ++i) {
      Result<Game> loaded = game_from_snapshot(*Json::parse(snapshot_of(restored)), *mode);
      ASSERT_TRUE(loaded) << loaded.error().message;
      restored = std::move(*loaded);
      const Command command = random_command(view_of(kept), rng);
      ASSERT_EQ(play(restored, command), play(kept, command));
      ASSERT_TRUE(view_of(restored) == view_of(kept));
    }
    EXPECT_EQ(hash_of(restored), hash_of(kept));
  }
}

TEST(Scrambling, ChangesWhatIsHidden) {
  const Game game = well_stocked_game(descent_mode(), 5);
  Rng rng{1};
  const Game other = scrambled(game, rng);
  EXPECT_FALSE(other.level.terrain == game.level.terrain);
  EXPECT_FALSE(other.hero.pack == game.hero.pack);
  EXPECT_FALSE(other.rng == game.rng);
  EXPECT_FALSE(broken_invariant(other));
}

}  // namespace
}  // namespace rl
