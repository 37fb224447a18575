#pragma once

#include <cstdint>
#include <vector>

#include "engine/state/game.hpp"

namespace rl {

enum class Sight : std::uint8_t {
  ByLight,
  Adjacent,  // Until the game ends, which shows everything.
  Everything,
};

// A game mode is data and a few hooks. The engine knows no mode by name.
struct Ruleset {
  using Hook = void (*)(Game& game);
  static void do_nothing(Game& /*game*/) {}

  ModeInfo info;
  Content content;
  // Kinds that belong to this mode alone. The engine never picks one at random.
  std::span<const MonsterKind> own_monsters;
  std::span<const ItemKind> own_items;
  int deepest = 1;
  Sight sight = Sight::ByLight;
  Goal goal = Goal::None;
  bool doors_bar_monsters = false;
  int own_phasing_toll = 0;  // For the view, if the mode charges for rock in its own way.

  // Takes no Game, so that a level cannot depend on how the ones above it were played.
  Level (*build_level)(std::uint64_t seed, int depth) = nullptr;
  Hook outfit_hero = do_nothing;
  Hook on_arrival = do_nothing;
  Hook on_step = do_nothing;  // The hero has moved a cell, and has not yet looked around.
  Hook on_wait = do_nothing;
  void (*melee)(Game& game, Creature& attacker, Creature& defender) = nullptr;
  // What `melee` would do, for the player to look at. It need not fill in `fewest_rounds`.
  Prospect (*prospect)(const Game& game, const Creature& attacker,
                       const Creature& defender) = nullptr;
  void (*monster_turn)(Game& game, Monster& monster) = nullptr;
  Hook end_turn = do_nothing;  // After the monsters have moved.
  int (*score)(const Game& game) = nullptr;
  // Takes the view, so that the status line cannot give away a secret.
  std::vector<Gauge> (*gauges)(const PlayerView& view) = nullptr;

  // These may be left out.
  void (*on_kill)(Game& game, const Monster& slain) = nullptr;
  Cost (*climb)(Game& game) = nullptr;                           // The hero is on stairs up.
  std::vector<Diagram> (*diagrams)(const Game& game) = nullptr;  // For a wizard.
};

// Null if the mode has no such kind.
const MonsterKind* find_monster_kind(const Ruleset& mode, std::string_view id);
const ItemKind* find_item_kind(const Ruleset& mode, std::string_view id);

}  // namespace rl
