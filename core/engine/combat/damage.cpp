#include "engine/combat/damage.hpp"

#include <utility>

#include "engine/actions/pedlar.hpp"
#include "engine/combat/conditions.hpp"
#include "engine/items/pack.hpp"
#include "engine/monsters/awareness.hpp"
#include "engine/perception/narration.hpp"
#include "engine/perception/senses.hpp"
#include "engine/state/ruleset.hpp"
#include "engine/story/facts.hpp"

namespace rl {
namespace {

void kill_monster(Game& game, Monster& monster, bool by_hero) {
  const bool seen = hero_sees(game, monster);
  if (by_hero) {
    say(game, fmt::format("You kill {}.", name_of(game, monster)), Tone::Good);
  } else {
    tell(game, monster, "", "dies");
  }
  show_death(game, monster);
  remove_monster(game, monster);
  // Luring a monster to its death counts, but not an accident across the level.
  if ((by_hero || seen) && game.rules->on_kill != nullptr) game.rules->on_kill(game, monster);
}

}  // namespace

void harm(Game& game, Creature& victim, int damage, const Blame& blame) {
  if (is_invulnerable(victim) || !victim.is_alive()) return;
  const bool by_hero = blame.culprit != nullptr && blame.culprit->is_hero();
  Monster* monster = as_monster(victim);
  // An author can give the hero these traits too, by way of a ring.
  if (monster != nullptr && has(victim, Trait::Bystander)) return;
  if (monster != nullptr && has(victim, Trait::Trades)) return frighten_trader(game, *monster);
  if (monster != nullptr && blame.culprit != nullptr) provoke(game, *monster, *blame.culprit);
  show_wound(game, victim, damage);

  if (damage > 0) end_condition(game, victim, Condition::Asleep);

  if (damage < victim.hp) {
    victim.hp -= damage;
    if (monster != nullptr && damage > 0) note_wound(game, *monster);
  } else if (monster != nullptr) {
    kill_monster(game, *monster, by_hero);
  } else if (blame.culprit != nullptr && !by_hero) {
    kill_hero(game, "killed by " + with_article(*blame.culprit->kind));
  } else {
    kill_hero(game, fmt::format("killed by {}", blame.cause));
  }
}

void remove_monster(Game& game, Monster& monster) {
  monster.hp = 0;
  note_kill(game, monster);
  if (has(monster, Trait::Trades)) return;  // However he goes, his wares go with him.
  for (const Item& item : std::exchange(monster.pack, {})) put_down(game, item, monster.pos);
  put_down_gold(game, std::exchange(monster.gold, 0), monster.pos);
}

void kill_hero(Game& game, std::string cause) {
  game.hero.hp = 0;
  say(game, "You die.", Tone::Bad);
  show_death(game, game.hero);
  end_game(game, Status::Died, std::move(cause));
}

void end_game(Game& game, Status status, std::string cause) {
  game.status = status;
  game.cause = std::move(cause);
  game.question.reset();
}

}  // namespace rl
