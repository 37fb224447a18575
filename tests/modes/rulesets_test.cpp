// A new ruleset brings its own tables, levels and state, and leaves the classics as they were.
#include <gmock/gmock.h>

#include <set>

#include "base/json.hpp"
#include "engine/items/identification.hpp"
#include "engine/state/counters.hpp"
#include "engine/state/snapshot.hpp"
#include "engine/step.hpp"
#include "engine/view/view_of.hpp"
#include "modes/classics.hpp"
#include "support/random_player.hpp"
#include "support/trial_rules.hpp"

namespace rl {
namespace {

std::set<std::string_view> kinds_met_in(const Ruleset& rules) {
  std::set<std::string_view> ids;
  for (int depth = 1; depth <= 12; ++depth) {
    const Level level = rules.level_at(1, depth);
    for (const Monster& monster : level.monsters) ids.insert(monster.kind->id);
    for (const FloorItem& lying : level.items) ids.insert(lying.item.kind->id);
  }
  return ids;
}

TEST(Rulesets, NewKindsTurnUpOnlyInTheirOwn) {
  const auto is_new_potion = testing::AnyOf("potion.tea", "potion.ale", "potion.gin");
  EXPECT_THAT(kinds_met_in(trial_rules(1)), testing::Contains("wisp"));
  EXPECT_THAT(kinds_met_in(trial_rules(1)), testing::Contains(is_new_potion));
  EXPECT_THAT(kinds_met_in(descent_rules()),
              testing::Each(testing::Not(testing::AnyOf("wisp", is_new_potion))));
}

TEST(Rulesets, EveryKindHasALookOfItsOwnThoughTheListIsTooShort) {
  const Game game = new_game(trial_rules(1), 1);
  std::set<std::pair<Category, std::string>> looks;
  for (const Identity& identity : game.identities)
    looks.emplace(identity.kind->category, identity.appearance);
  EXPECT_EQ(looks.size(), game.identities.size());
  EXPECT_NE(identity_of(game, *find_item_kind(*game.rules, "potion.dew")), nullptr);
}

TEST(Rulesets, ThePlanOfLevelsIsTheRulesets) {
  EXPECT_EQ(trial_rules(2).level_at(1, 1).scenery.name, "caverns");
  const Level last = trial_rules(2).level_at(1, 3);
  EXPECT_EQ(item_at(last, last.exit)->item.kind->category, Category::Amulet);
}

TEST(Rulesets, NewStateIsStoredOnlyOnceItIsUsed) {
  Game game = new_game(trial_rules(1), 1);
  EXPECT_THAT(snapshot_of(game), testing::Not(testing::HasSubstr("counters")));
  step(game, Wait{});
  step(game, Wait{});
  const Game loaded = game_from_snapshot(*Json::parse(snapshot_of(game)), *game.rules).value();
  EXPECT_EQ(counter(loaded, "waits"), 2);
}

TEST(Rulesets, RandomPlayAmongWarringSidesSavesAndResumesTheSame) {
  int ids_given = 0;
  for (std::uint64_t seed = 1; seed <= 4; ++seed) {
    Game game = new_game(trial_rules(1), seed, true);
    Rng rng{seed};
    step(game, ToggleInvulnerable{});
    for (const char* id : {"wisp", "orc", "wisp", "centaur", "leprechaun", "flytrap", "dragon"})
      step(game, Conjure{id});
    for (int i = 0; i < 60 && game.status == Status::Playing; ++i) {
      Result<Game> loaded = game_from_snapshot(*Json::parse(snapshot_of(game)), *game.rules);
      ASSERT_TRUE(loaded) << loaded.error().message;
      const Command command = random_command(view_of(game), rng);
      ASSERT_TRUE(step(*loaded, command) == step(game, command));
    }
    ids_given += game.last_id;
  }
  EXPECT_GT(ids_given, 4);
}

}  // namespace
}  // namespace rl
