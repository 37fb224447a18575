#include "modes/heist/minds/minds.hpp"

#include "engine/actions/movement.hpp"
#include "engine/perception/narration.hpp"
#include "modes/heist/boons.hpp"
#include "modes/heist/flames.hpp"
#include "modes/heist/minds/alertness.hpp"
#include "modes/heist/minds/walking.hpp"
#include "modes/heist/peoples.hpp"
#include "modes/heist/tallies.hpp"

namespace rl::heist {
namespace {

constexpr int kFeelsLightWithin = 6;

// True if that has used up its turn.
bool listen(Game& game, Monster& monster, std::optional<Pos> heard) {
  const bool is_kin =
      has_boon(game, Boon::GloamKin) && counter(game, kRush) == 0 && monster.hp == monster.max_hp;
  if (is_kin && heard == game.hero.pos) heard.reset();
  const bool touches = !is_kin && within_reach(game, monster, game.hero);
  const bool finds_hero = touches || (heard == game.hero.pos && !is_calm(monster));
  if (finds_hero && is_roused(monster)) {
    keep_hunting(game, monster);
    return false;
  }
  if (finds_hero) {
    tell(game, monster, "", "has found you");
    begin_hunt(game, monster);
    return true;
  }
  if (is_roused(monster)) monster.noticed = Noticed::Trail;
  if (!heard) return false;
  if (is_roused(monster)) {
    search_at(monster, *heard);
    return false;
  }
  const bool was_calm = is_calm(monster);
  grow_suspicious(game, monster, *heard, Noticed::Sound);
  return was_calm;
}

}  // namespace

void act_as_gloam(Game& game, Monster& monster, std::optional<Pos> heard) {
  // It hates a bare rush, and will follow one about, waiting for it to go out.
  if (!game.hero.veiled && game.senses.in_line[monster.pos] &&
      within_circle(monster.pos, game.hero.pos, kFeelsLightWithin))
    heard = game.hero.pos;
  if (is_bright(game, monster.pos)) {
    if (!back_away(game, monster, game.hero.pos)) fight_foe_at_hand(game, monster);
    return;
  }
  if (go_for_bait(game, monster) || listen(game, monster, heard)) return;
  if (is_hunting(monster) && !is_bright(game, game.hero.pos) && try_to_strike(game, monster))
    return;
  if (fight_foe_at_hand(game, monster)) return;
  if (is_calm(monster)) return keep_to_duty(game, monster);
  look_into_it(game, monster);
}

}  // namespace rl::heist
