#include "modes/descent_climb.hpp"

#include "engine/combat/damage.hpp"
#include "engine/items/pack.hpp"
#include "engine/monsters/awareness.hpp"
#include "engine/monsters/spawning.hpp"
#include "engine/perception/narration.hpp"
#include "engine/perception/noise.hpp"
#include "engine/state/ruleset.hpp"

namespace rl {
namespace {

constexpr int kDepthsPerStair = 5;
constexpr int kTurnsPerPursuer = 18;
constexpr int kAmuletNoise = 20;
constexpr int kPursuersPatience = 100;

bool has_amulet(const Game& game) { return carries(game.hero, Category::Amulet); }

}  // namespace

Cost climb_with_amulet(Game& game) {
  if (!has_amulet(game))
    return refuse(game, "The way up is sealed to all but the Amulet's bearer.");
  if (game.depth == 1) {
    say(game, "You climb into the daylight, with the Amulet in your hand.", Tone::Good);
    end_game(game, Status::Won, "escaped with the Amulet");
  } else {
    game.next_depth = std::max(1, game.depth - kDepthsPerStair);
    say(game, fmt::format("The Amulet speeds you up to depth {}.", *game.next_depth));
  }
  return Cost::Turn;
}

void wake_level_for_amulet(Game& game) {
  if (game.is_level_file() || !has_amulet(game)) return;
  Level& level = game.level;
  std::swap(level.start, level.exit);
  game.hero.pos = level.start;
  level.terrain[level.start] = Terrain::Floor;
  level.terrain[level.exit] = game.memory.map[level.exit] = Terrain::StairsUp;

  // The hero has been this way before, and nothing can be had twice.
  level.items.clear();
  level.vaults.clear();
  std::erase_if(level.monsters, [](const Monster& monster) { return has(monster, Trait::Trades); });
  for (Monster& monster : level.monsters) {
    monster.pack.clear();
    monster.gold = 0;
    if (!monster.disguise) monster.mood = Mood::Wandering;
  }
  say(game, "The level is awake, and something is on the stairs behind you.", Tone::Bad);
}

void send_pursuers(Game& game) {
  if (!has_amulet(game)) return;
  make_noise(game, game.hero.pos, kAmuletNoise, Noise::Kind::Hum);
  if (game.turn % kTurnsPerPursuer != 0) return;
  const int home_depth = (game.depth + game.rules->deepest) / 2;
  const Level& level = game.level;
  const Pos far_end = level.terrain[level.start] == Terrain::StairsUp ? level.exit : level.start;
  Monster* pursuer = admit_wanderer(game, home_depth, far_end);
  if (pursuer == nullptr) return;
  provoke(game, *pursuer, game.hero);
  pursuer->patience = kPursuersPatience;
  say(game, "Something climbs out of the deep after you.", Tone::Bad);
}

}  // namespace rl
