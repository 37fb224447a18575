#include "modes/heist/throwing.hpp"

#include <fmt/format.h>

#include "engine/items/purse.hpp"
#include "engine/perception/narration.hpp"
#include "engine/world/clouds.hpp"
#include "engine/world/phasing.hpp"
#include "engine/world/placement.hpp"
#include "modes/heist/boons.hpp"
#include "modes/heist/flames.hpp"
#include "modes/heist/hearing.hpp"
#include "modes/heist/minds/errands.hpp"
#include "protocol/aim.hpp"

namespace rl::heist {
namespace {

constexpr int kTurnsFlicked = 3;

constexpr EnumSet<Terrain> kStruckIfAimedAt = {Terrain::Lamp, Terrain::ColdLamp, Terrain::Bell};

// True if that is all that comes of the coin.
bool flick(Game& game, const Landing& landing) {
  if (hits_lit_lamp(game, landing)) {
    say(game, "The coin snuffs the lamp.", Tone::Good);
    snuff(game, landing.struck.value_or(landing.cell));
    return true;
  }
  Monster* monster = monster_at(game.level, landing.cell);
  if (monster != nullptr && can_be_dazzled(*monster)) dazzle(game, *monster, kTurnsFlicked);
  return false;
}

}  // namespace

std::optional<Cost> refuse_bad_throw(Game& game, Pos target) {
  if (is_in_rock(game, game.hero)) return refuse_in_rock(game);
  if (target == game.hero.pos || !game.level.terrain.contains(target))
    return refuse(game, "Aim at another cell.");
  return std::nullopt;
}

Landing throw_toward(Game& game, Pos target, Glyph glyph) {
  Landing landing{game.hero.pos};
  std::vector<Pos> flown;
  for (const Pos cell : lobbed_path(game.level.terrain, game.hero.pos, target, kThrowRange)) {
    const Terrain terrain = game.level.terrain[cell];
    flown.push_back(cell);
    if (!kind_of(terrain).solid) landing.cell = cell;
    if (kStruckIfAimedAt.contains(terrain) && cell == target) landing.struck = cell;
  }
  show_flight(game, flown, glyph);
  return landing;
}

bool hits_lit_lamp(const Game& game, const Landing& landing) {
  return landing.struck && game.level.terrain[*landing.struck] == Terrain::Lamp;
}

void spill_round(Game& game, Cloud cloud, Pos cell) {
  for (const Pos near : square_around(cell, cloud == Cloud::Fire ? 0 : 1))
    release(game, cloud, near);
}

Cost toss_coin(Game& game, Pos target) {
  if (const std::optional<Cost> refusal = refuse_bad_throw(game, target)) return *refusal;
  if (game.hero.gold == 0) return refuse(game, "You have no coin to toss.");
  Creature floor;
  take_from_purse(game, 1, floor, GoldEvent::Kind::Paid);
  const Landing landing = throw_toward(game, target, kind_of(Category::Gold).glyph);
  if (has_boon(game, Boon::Flick) && flick(game, landing)) return Cost::Turn;
  say(game, is_din(game) ? fmt::format("The {} drowns the ring of the coin.", din_of(game).source)
                         : "The coin rings on the floor.");
  throw_sound(game, landing.cell);
  tempt_with_coin(game, landing.cell, has_boon(game, Boon::BadPenny));
  return Cost::Turn;
}

}  // namespace rl::heist
