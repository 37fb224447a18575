#pragma once

#include "engine/state/game.hpp"
#include "protocol/command.hpp"

// What the hero knows about kinds of item.
namespace rl {

// Gives each kind of potion, scroll, ring and wand its look for this game.
std::vector<Identity> deal_identities(const Content& content, std::uint64_t seed);

// Null for a kind that is no secret.
const Identity* identity_of(const Game& game, const ItemKind& kind);

bool knows_kind(const Game& game, const ItemKind& kind);
bool knows_all_about(const Game& game, const Item& item);

// Says what it was, if that is news.
void learn_kind(Game& game, const ItemKind& kind);

// The worn rings with this trait have shown what they do.
void notice_ring(Game& game, Trait trait);

void identify(Game& game, Item& item);

Cost perform(Game& game, const Nickname& command);

}  // namespace rl
