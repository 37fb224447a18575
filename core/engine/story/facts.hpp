#pragma once

#include <span>
#include <string>

#include "engine/state/ruleset.hpp"
#include "engine/story/story.hpp"

// What is so in an adventure, and what has just happened. It is all kept in the game's counters.
namespace rl {

inline bool is_adventure(const Game& game) { return game.rules->story != nullptr; }

// Of an adventure.
inline const Chapter& chapter_of(const Game& game) {
  return game.rules->story->chapters[game.depth - 1];
}

// The mode, as this level has it.
inline const ModeInfo& mode_of(const Game& game) {
  return is_adventure(game) ? chapter_of(game).info : game.rules->info;
}

// None, if this level has no such symbol.
std::span<const Pos> cells_of(const Game& game, Symbol symbol);
bool is_among(std::span<const Pos> cells, Pos cell);

bool is_meant(const Monster& monster, const Subject& subject);

// Each does nothing outside an adventure.
void note(Game& game, const Happening& happening);
void note_wound(Game& game, const Monster& monster);
void note_kill(Game& game, const Monster& monster);
void note_turn(Game& game);

// The counter that is set once a rule can act no more.
std::string spent_id(const Rule& rule);

// Whether some rule would answer the hero walking into this cell.
bool awaits_touch(const Game& game, Pos cell);

int turns_on_level(const Game& game);
void restart_level_clock(Game& game);

int flag(const Game& game, std::string_view name);
void set_flag(Game& game, std::string_view name, int value);

bool all_hold(const Game& game, const Tests& tests);
bool are_pressed(const Game& game, Symbol plates);

}  // namespace rl
