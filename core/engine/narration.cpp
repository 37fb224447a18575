#include "engine/narration.hpp"

#include "engine/senses.hpp"

namespace rl {

void say(Game& game, std::string sentence, Tone tone) {
  game.events.emplace_back(Message{capitalised(std::move(sentence)), tone});
}

bool tell(Game& game, const Creature& creature, std::string_view to_hero,
          std::string_view of_monster, Tone hero_tone) {
  if (creature.is_hero()) {
    if (!to_hero.empty()) say(game, std::string(to_hero), hero_tone);
    return !to_hero.empty();
  }
  if (of_monster.empty() || !hero_sees(game, creature)) return false;
  say(game, formatted("{} {}.", name_of(game, creature), of_monster));
  return true;
}

Cost refuse(Game& game, std::string reason) {
  say(game, std::move(reason));
  return Cost::Free;
}

std::string name_of(const Game& game, const Creature& creature) {
  if (creature.is_hero()) return "you";
  if (!hero_sees(game, creature)) return "something";
  return formatted("the {}", apparent_kind(game, creature).name);
}

}  // namespace rl
