#include "engine/narration.hpp"

#include "engine/senses.hpp"

namespace rl {

void say(Game& game, std::string sentence, Tone tone) {
  game.events.emplace_back(Message{capitalised(std::move(sentence)), tone});
}

Cost refuse(Game& game, std::string reason) {
  say(game, std::move(reason));
  return Cost::Free;
}

std::string name_of(const Game& game, const Creature& creature) {
  if (creature.is_hero()) return "you";
  return hero_sees(game, creature) ? formatted("the {}", creature.kind->name) : "something";
}

std::string name_of(const Item& item) { return counted(item.count, item.kind->name); }

}  // namespace rl
