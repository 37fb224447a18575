#include "engine/perception/narration.hpp"

#include "engine/perception/senses.hpp"

namespace rl {

void say(Game& game, std::string sentence, Tone tone) {
  game.events.emplace_back(Message{capitalised(std::move(sentence)), tone});
}

void show_page(Game& game, std::string_view heading, std::string_view text) {
  if (!text.empty()) game.events.emplace_back(Passage{std::string(heading), std::string(text)});
}

bool tell(Game& game, const Creature& creature, std::string_view to_hero,
          std::string_view of_monster, Tone hero_tone) {
  if (creature.is_hero()) {
    if (!to_hero.empty()) say(game, std::string(to_hero), hero_tone);
    return !to_hero.empty();
  }
  if (of_monster.empty() || !hero_sees(game, creature)) return false;
  say(game, fmt::format("{} {}.", name_of(game, creature), of_monster));
  return true;
}

void show_blow(Game& game, const Creature& attacker, const Creature& defender, bool hit) {
  if (!hero_sees(game, defender.pos)) return;
  const auto from = hero_sees(game, attacker) ? std::optional(attacker.pos) : std::nullopt;
  game.events.emplace_back(Blow{defender.pos, hit, from});
}

void show_wound(Game& game, const Creature& victim, int damage) {
  if (damage > 0 && hero_sees(game, victim))
    game.events.emplace_back(Wound{victim.pos, damage, victim.is_hero()});
}

void show_departure(Game& game, const Creature& creature) {
  if (!creature.is_hero() && hero_sees(game, creature))
    game.events.emplace_back(Departure{creature.pos, apparent_kind(game, creature).id});
}

void show_death(Game& game, const Creature& victim) {
  if (!hero_sees(game, victim)) return;
  game.events.emplace_back(
      Death{victim.pos, victim.is_hero() ? "" : apparent_kind(game, victim).id});
}

void show_door(Game& game, DoorEvent::Kind kind, Pos cell) {
  if (hero_sees(game, cell)) game.events.emplace_back(DoorEvent{kind, cell});
}

void show_flight(Game& game, std::vector<Pos> path, Glyph glyph) {
  std::erase_if(path, [&](Pos cell) { return !hero_sees(game, cell); });
  if (!path.empty()) game.events.emplace_back(Flight{std::move(path), glyph});
}

Cost refuse(Game& game, std::string reason) {
  say(game, std::move(reason));
  return Cost::Free;
}

std::string name_of(const Game& game, const Creature& creature) {
  if (creature.is_hero()) return "you";
  if (!hero_sees(game, creature)) return "something";
  const MonsterKind& kind = apparent_kind(game, creature);
  return fmt::format("{}{}", kind.proper ? "" : "the ", kind.name);
}

}  // namespace rl
