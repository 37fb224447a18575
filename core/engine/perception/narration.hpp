#pragma once

#include <string>

#include "base/text.hpp"
#include "engine/state/game.hpp"

namespace rl {

void say(Game& game, std::string sentence, Tone tone = Tone::Plain);

// Unless it has no text.
void show_page(Game& game, std::string_view heading, std::string_view text);

// Says `to_hero` if it happened to the hero, or the name and `of_monster` ("falls asleep") if it
// happened to a monster in sight. Returns whether anything was said.
bool tell(Game& game, const Creature& creature, std::string_view to_hero,
          std::string_view of_monster, Tone hero_tone = Tone::Plain);

// Each shows only as much as the hero can see.
void show_blow(Game& game, const Creature& attacker, const Creature& defender, bool hit);
void show_wound(Game& game, const Creature& victim, int damage);
void show_departure(Game& game, const Creature& creature);
void show_death(Game& game, const Creature& victim);
void show_door(Game& game, DoorEvent::Kind kind, Pos cell);
void show_flight(Game& game, std::vector<Pos> path, Glyph glyph);

// For a command that cannot be done: says why, and costs no turn.
Cost refuse(Game& game, std::string reason);

// "you", "the bat", or "something" for a monster that the hero cannot see.
std::string name_of(const Game& game, const Creature& creature);

}  // namespace rl
