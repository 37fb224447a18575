#include "modes/heist/house_rules.hpp"

#include <vector>

#include <fmt/format.h>

#include <algorithm>
#include "engine/items/purse.hpp"
#include "engine/perception/narration.hpp"
#include "engine/world/clouds.hpp"
#include "engine/world/placement.hpp"
#include "modes/heist/kinds.hpp"
#include "modes/heist/minds/minds.hpp"
#include "modes/heist/route.hpp"
#include "modes/heist/tallies.hpp"

namespace rl::heist {
namespace {

constexpr int kTurnstilesShare = 10;  // One coin in so many.
constexpr int kTurnsToRise = 10;

bool burn_wax(Game& game, Pos cell) {
  if (game.level.terrain[cell] != Terrain::Wax || cell == game.hero.pos) return false;
  game.level.terrain[cell] = Terrain::Ash;
  set_alight(game, cell);
  return true;
}

}  // namespace

int toll_at(const Game& game, Pos cell) {
  if (game.memory.map[cell] != Terrain::Turnstile) return 0;
  return (game.hero.gold + kTurnstilesShare - 1) / kTurnstilesShare;
}

void pay_at_turnstile(Game& game) {
  const int toll = toll_at(game, game.hero.pos);
  if (toll == 0) return;
  Creature box;
  take_from_purse(game, toll, box, GoldEvent::Kind::Paid);
  say(game, fmt::format("The turnstile takes {} gold.", toll), Tone::Bad);
}

bool set_fire_to_fuel(Game& game, Pos cell) {
  if (game.level.terrain[cell] == Terrain::Oil) {
    set_alight(game, cell);
    return true;
  }
  if (!burn_wax(game, cell)) return false;
  for (const Dir dir : kAllDirs) burn_wax(game, cell + dir);
  return true;
}

void burn_wax_behind_hero(Game& game) {
  if (const std::optional<Pos> behind = cell_in(game, kLitOnWax); behind && !game.hero.veiled)
    burn_wax(game, *behind);
  set_counter(game, kLitOnWax, 0);
  if (game.level.terrain[game.hero.pos] == Terrain::Wax && !game.hero.veiled)
    set_cell(game, kLitOnWax, game.hero.pos);
}

void open_tombs(Game& game) {
  constexpr std::size_t kTombsOpened = 2;
  constexpr int kLeastGap = 4;
  if (house_of(game) != GuildHouse::Ossuary) return;
  std::vector<Pos> sides;
  for (const Pos cell : inside_of(game.level)) {
    if (game.level.terrain[cell] != Terrain::Tomb || distance(cell, game.hero.pos) < kLeastGap)
      continue;
    const auto is_open = [&](Dir dir) { return is_ground(game.level.terrain[cell + dir]); };
    const auto side = std::ranges::find_if(kStraightDirs, is_open);
    if (side != std::end(kStraightDirs)) sides.push_back(cell + *side);
  }
  std::ranges::stable_sort(sides, {}, [&](Pos cell) { return distance(cell, game.hero.pos); });
  sides.resize(std::min(sides.size(), kTombsOpened));
  for (const Pos side : sides) bring_in(game, monster_kind(*game.rules, "risen"), side);
  if (!sides.empty()) say(game, "Stone grinds on stone, not far off.", Tone::Bad);
}

// A body's charges are the turns for which it has lain.
void raise_the_dead(Game& game) {
  if (house_of(game) != GuildHouse::Ossuary) return;
  for (FloorItem& lying : game.level.items) {
    if (is_body(lying.item) && lying.item.charges < kTurnsToRise) ++lying.item.charges;
  }
  const auto is_due = [](const FloorItem& lying) {
    return is_body(lying.item) && lying.item.charges == kTurnsToRise;
  };
  std::vector<Pos> graves;
  for (const FloorItem& lying : game.level.items) {
    if (is_due(lying)) graves.push_back(lying.pos);
  }
  if (graves.empty()) return;
  game.level.items.erase_if(is_due);
  for (const Pos grave : graves) {
    if (const Monster* risen = bring_in(game, monster_kind(*game.rules, "risen"), grave))
      tell(game, *risen, "", "gets up from where the body lay");
  }
}

}  // namespace rl::heist
