#pragma once

#include "engine/state/game.hpp"
#include "protocol/command.hpp"

// What the hero knows about items and their kinds.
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

// Those in the pack, by letter, as the choices of a question.
std::vector<QuestionView::Choice> unidentified_items(const Game& game);

// Identifies it, and says what it is.
void reveal_item(Game& game, char slot);

// The hero without any bonus that has not been identified, for figures that the player is shown.
Hero hero_as_known(const Game& game);

Cost perform(Game& game, const Nickname& command);

}  // namespace rl
