#include "modes/heist/flames.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "engine/combat/conditions.hpp"
#include "engine/perception/narration.hpp"
#include "engine/world/clouds.hpp"
#include "modes/heist/boons.hpp"
#include "modes/heist/peoples.hpp"
#include "modes/heist/tallies.hpp"
#include "modes/heist/throwing.hpp"

namespace rl::heist {
namespace {

constexpr int kGlare = 2;
constexpr int kTurnsDazzled = 4;
constexpr int kTurnsOfStub = 14;
constexpr int kLowRush = 8;

bool is_beside_flame(const Game& game) {
  return std::ranges::any_of(kAllDirs, [&](Dir dir) {
    const Pos cell = game.hero.pos + dir;
    const Terrain terrain = game.level.terrain[cell];
    return terrain == Terrain::Lamp || terrain == Terrain::Brazier ||
           cloud_at(game.level, cell) == Cloud::Fire;
  });
}

// False, with a word as to why, if there is not that much.
bool spend_rush(Game& game, int cost) {
  if (counter(game, kRush) < cost) {
    say(game, "You have not enough rush left.");
    return false;
  }
  add_to(game, kRush, -cost);
  return true;
}

}  // namespace

int longest_rush(const Game& game) {
  return std::clamp(kWholeRush - counter(game, kFlared), 0, kWholeRush);
}

void tend_rush(Game& game) {
  if (is_beside_flame(game)) {
    if (counter(game, kRush) <= longest_rush(game) - kFlareCost)
      say(game, "You renew your rush at the flame.", Tone::Good);
    return set_counter(game, kRush, longest_rush(game));
  }
  if (game.hero.veiled) return;
  const auto drinks = [&](const Monster& one) { return drinks_rushlight(game, one); };
  const bool was_low = counter(game, kRush) <= kLowRush;
  add_to(game, kRush, -1 - static_cast<int>(std::ranges::count_if(game.level.monsters, drinks)));
  if (!was_low && counter(game, kRush) <= kLowRush)
    say(game, "Your rush is burning low.", Tone::Bad);
  if (counter(game, kRush) > 0) return;
  game.hero.veiled = true;
  say(game, "Your rush gutters out.", Tone::Bad);
}

Cost toggle_veil(Game& game) {
  if (game.hero.veiled && counter(game, kRush) == 0)
    return refuse(game, "Your rush is spent. Stand beside a flame to renew it.");
  game.hero.veiled = !game.hero.veiled;
  say(game, game.hero.veiled ? "You veil your rush." : "You unveil your rush.");
  return game.hero.veiled ? Cost::Free : Cost::Turn;  // Or a look round would cost nothing.
}

bool is_in_rushlight(const Game& game, Pos cell) {
  return !game.hero.veiled && game.senses.in_line[cell] &&
         within_circle(cell, game.hero.pos, kGlare);
}

bool is_bright(const Game& game, Pos cell) {
  return game.senses.light[cell].band > 0 || is_in_rushlight(game, cell);
}

bool drinks_rushlight(const Game& game, const Monster& monster) {
  return !game.hero.veiled && monster.is_alive() && is_gloam(monster) && is_roused(monster) &&
         !is_out_of_action(monster) && game.senses.in_line[monster.pos] &&
         distance(monster.pos, game.hero.pos) <= kGlare + 1;
}

void snuff(Game& game, Pos lamp) {
  game.level.terrain[lamp] = Terrain::ColdLamp;
  if (game.senses.in_line[lamp]) game.memory.map[lamp] = Terrain::ColdLamp;
  if (has_boon(game, Boon::Smoulder)) spill_round(game, Cloud::Smoke, lamp);
}

Cost light_lamp(Game& game, Pos lamp) {
  if (!spend_rush(game, 1)) return Cost::Free;
  game.level.terrain[lamp] = Terrain::Lamp;
  say(game, "You light the lamp.");
  return Cost::Turn;
}

bool would_be_dazzled(const Game& game, const Monster& monster) {
  const bool has_eyes = is_gloam(monster) || (is_watch(monster) && monster.kind->sight > 0);
  return has_eyes && !has(monster, Trait::Stout) && !monster.bribed && !is_helpless(monster) &&
         game.senses.in_line[monster.pos] && distance(monster.pos, game.hero.pos) <= kFlareRadius;
}

Cost flare(Game& game) {
  if (!spend_rush(game, kFlareCost)) return Cost::Free;
  add_to(game, kFlared, kFlareCost);
  say(game, "Your rush flares white, and is a quarter shorter for the rest of this floor.",
      Tone::Good);
  for (Monster& monster : game.level.monsters) {
    if (!would_be_dazzled(game, monster)) continue;
    end_condition(game, monster, Condition::Dazzled);
    begin_condition(game, monster, Condition::Dazzled, kTurnsDazzled);
    monster.wound_up.clear();
    monster.heard = Sound{game.hero.pos, 0};  // When its eyes clear, it will come to look.
    if (is_roused(monster)) monster.noticed = Noticed::Trail;
  }
  return Cost::Turn;
}

Cost throw_stub(Game& game, Pos target) {
  if (const std::optional<Cost> refusal = refuse_bad_throw(game, target)) return *refusal;
  if (!spend_rush(game, kStubCost)) return Cost::Free;
  const Landing landing = throw_toward(game, target, kind_of(Cloud::Ember).glyph);
  if (landing.struck && game.level.terrain[*landing.struck] == Terrain::ColdLamp) {
    game.level.terrain[*landing.struck] = Terrain::Lamp;
    say(game, "The stub lights the lamp.", Tone::Good);
  } else if (game.level.terrain[landing.cell] == Terrain::Oil) {
    set_alight(game, landing.cell);
    say(game, "The oil goes up!", Tone::Good);
  } else if (kind_of(game.level.terrain[landing.cell]).wet || cloud_at(game.level, landing.cell)) {
    say(game, "The stub hisses, and goes out.");
  } else {
    game.level.air.push_back({Cloud::Ember, landing.cell, kTurnsOfStub});
    say(game, "You throw a burning stub.");
  }
  return Cost::Turn;
}

}  // namespace rl::heist
