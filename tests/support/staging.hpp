#pragma once

#include <functional>

#include "support/pictures.hpp"

// Setting a scene on a drawn level. Items and traps are named by id.
namespace rl {

const ItemKind& item_kind(std::string_view id);

void anger(Game& game, Monster& monster);
void set_wandering(Monster& monster);
// Silently, and for good.
void afflict(Game& game, Creature& creature, Condition condition);

// Uncursed and unenchanted, and a wand has five charges. Returns its letter.
char give(Game& game, std::string_view id, int count = 1);
// Gives it, with this bonus, and plays the command to equip it.
char give_equipped(Game& game, std::string_view id, int bonus = 0);
Item& held(Game& game, char slot);
int count_held(const Game& game, std::string_view id);
bool knows(const Game& game, std::string_view id);

void place_item(Game& game, std::string_view id, Pos cell);
void place_trap(Game& game, std::string_view id, Pos cell);

// Each returns all that was said.
std::string wait_turns(Game& game, int turns);
// Gives up after 1000 turns, or when the game ends.
std::string wait_until(Game& game, const std::function<bool()>& done);

// The id as GoogleTest will accept it in a test's name.
std::string as_test_name(std::string_view id);

}  // namespace rl
