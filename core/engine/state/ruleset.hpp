#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "engine/state/game.hpp"
#include "protocol/command.hpp"

namespace rl {

struct Story;

enum class Sight : std::uint8_t {
  ByLight,
  ByThiefsEye,  // Farther in the dark, but loot needs light. Whatever could see the hero is seen.
  Adjacent,     // Until the game ends, which shows everything.
  Everything,
};

// Takes no Game, so that a level cannot depend on how the ones above it were played.
using LevelBuilder = std::function<Level(const Ruleset& rules, std::uint64_t seed, int depth)>;

// How a question is put, and what follows from each answer.
struct Script {
  static Cost let_it_be(Game& /*game*/, const Question& /*question*/) { return Cost::Free; }

  QuestionView (*ask)(const Game& game, const Question& question) = nullptr;
  Cost (*accept)(Game& game, const Question& question, char choice) = nullptr;
  Cost (*decline)(Game& game, const Question& question) = let_it_be;
  std::optional<int> range;  // If a monster asks it, how far off that may be.
};

// One version of one mode: its tables, its plan of levels and a few hooks. The engine knows none by
// name. Once released it never changes, and a later version sits beside it.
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
  bool bribes_buy_the_mob = false;  // All who are hunting the hero leave, not just the one paid.
  int own_phasing_toll = 0;         // For the view, if the mode charges for rock in its own way.

  LevelBuilder build_level;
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

  // For a mode whose play is all its own. It may hand a command on to perform_as_usual().
  Cost (*perform)(Game& game, const Command& command) = nullptr;
  void (*describe)(const Game& game, PlayerView& view) = nullptr;  // Adds to the view.
  Level (*level_on_route)(const Game& game) = nullptr;             // If the player chooses the way.
  std::span<const Script> own_questions;  // From Question::Topic::Fence on.
  std::optional<int> room_in_pack;        // For all but keys, if that is less than usual.

  const Story* story = nullptr;  // An adventure is a copy of a mode's ruleset, with one of these.

  Level level_at(std::uint64_t seed, int depth) const { return build_level(*this, seed, depth); }
};

// Null if the mode has no such kind.
const MonsterKind* find_monster_kind(const Ruleset& rules, std::string_view id);
const ItemKind* find_item_kind(const Ruleset& rules, std::string_view id);

}  // namespace rl
