#pragma once

#include "engine/state/game.hpp"
#include "protocol/command.hpp"

// Moving items between the ground and a pack.
namespace rl {

inline constexpr char kFirstSlot = 'a';
inline constexpr char kLastSlot = 'w';

// Null if there is none.
Item* in_slot(Creature& owner, char slot);
Item* equipped(Creature& owner, Category category);
const Item* equipped(const Creature& owner, Category category);

bool carries(const Creature& owner, Category category);

// Merges it with its like, or gives it the first free letter. Null if the pack is full.
Item* add_to_pack(Hero& hero, Item item);

// By Ruleset::room_in_pack alone. The letters may still have run out.
bool has_room_for(const Game& game, const Item& item);

// Adds it to the pack, or gold to the purse, and says so. False if there was no room.
bool give_to_hero(Game& game, const Item& item, std::string_view news = "");

// Splits `count` off the stack, which must hold that many.
Item take_from_pack(Creature& owner, char slot, int count);

void put_down(Game& game, const Item& item, Pos cell);
void put_down_gold(Game& game, int amount, Pos cell);

void pick_up_in_passing(Game& game);
Cost perform(Game& game, PickUp command);
Cost perform(Game& game, Drop command);

Cost refuse_empty_slot(Game& game);

// Why the hero cannot let go of it, if there is a reason.
std::optional<std::string> why_stuck(const Game& game, const Item& item);

}  // namespace rl
