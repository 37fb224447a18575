#include <gmock/gmock.h>

#include "base/json.hpp"
#include "engine/invariants.hpp"
#include "engine/snapshot.hpp"
#include "engine/stairs.hpp"
#include "engine/view_of.hpp"
#include "modes/modes.hpp"
#include "support/pictures.hpp"

namespace rl {
namespace {

Command random_command(Rng& rng) {
  if (rng.one_in(8)) return Wait{};
  if (rng.one_in(20)) return Descend{};
  return Move{rng.pick(kAllDirs)};
}

TEST(RandomPlay, KeepsEveryInvariant) {
  for (int seed = 0; seed < 52; ++seed) {
    Game game = new_game(descent_mode(), seed);
    enter_level(game, 1 + seed % 26);
    Rng rng{game.seed};
    for (int i = 0; i < 200; ++i) {
      step(game, random_command(rng));
      const std::optional<Error> fault = broken_invariant(game);
      ASSERT_FALSE(fault) << fault->message << ", seed " << seed;
    }
  }
}

TEST(RandomPlay, AGameRestoredFromItsJsonPlaysOnTheSame) {
  Game kept = new_game(descent_mode(), 3);
  take_events(kept);
  Game restored = kept;
  Rng rng{3};
  for (int i = 0; i < 150; ++i) {
    Result<Game> loaded = game_from_snapshot(*Json::parse(snapshot_of(restored)), descent_mode());
    ASSERT_TRUE(loaded) << loaded.error().message;
    restored = std::move(*loaded);
    const Command command = random_command(rng);
    ASSERT_EQ(step(restored, command), step(kept, command));
    ASSERT_EQ(view_of(restored), view_of(kept));
    ASSERT_EQ(hash_of(restored), hash_of(kept));
  }
}

}  // namespace
}  // namespace rl
