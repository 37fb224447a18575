#include "modes/heist/callings.hpp"

#include <algorithm>
#include <vector>

#include <fmt/format.h>

#include "engine/actions/movement.hpp"
#include "engine/combat/conditions.hpp"
#include "engine/items/pack.hpp"
#include "engine/items/purse.hpp"
#include "engine/perception/narration.hpp"
#include "engine/perception/senses.hpp"
#include "engine/world/phasing.hpp"
#include "engine/world/placement.hpp"
#include "modes/heist/aiming.hpp"
#include "modes/heist/alarm.hpp"
#include "modes/heist/flames.hpp"
#include "modes/heist/footfalls.hpp"
#include "modes/heist/hearing.hpp"
#include "modes/heist/kinds.hpp"
#include "modes/heist/tallies.hpp"
#include "modes/heist/watching.hpp"

namespace rl::heist {
namespace {

constexpr int kHpLostToFrailty = 3;
constexpr int kLongestFlit = 3;
constexpr int kTurnsAfterADarkFlit = 4;
constexpr int kReachOfLampsFlash = 2;
constexpr int kTurnsOfLampsFlash = 4;
constexpr int kRangeOfBeckon = 9;
constexpr int kRangeOfPeal = 9;
constexpr int kTurnsDeafened = 5;
constexpr int kMostDebt = 4 * kOwedForALoan;
constexpr int kUneaseOfALoan = 20;

// Over furniture and past people, but not through a door or round a corner.
bool is_clear_for_flit(const Game& game, Pos cell) {
  const Pos hero = game.hero.pos;
  const Dir dir = dir_toward(hero, cell).value_or(Dir::North);
  const int length = distance(hero, cell);
  if (length < 2 || hero + offset_of(dir) * length != cell) return false;
  const Grid<Terrain>& map = game.memory.map;
  for (Pos at = hero; at != cell; at = at + dir) {
    const Terrain next = map[at + dir];
    if (has_corners(next) || kind_of(next).opaque || next == Terrain::Turnstile ||
        cuts_corner(map, at, at + dir))
      return false;
  }
  return true;
}

Offer offer_to_flit(const Game& game) {
  const auto suits = [&](Pos cell) {
    return hero_sees(game, cell) && is_ground(game.level.terrain[cell]) && looks_free(game, cell) &&
           is_clear_for_flit(game, cell);
  };
  Offer offer{"Flit", "2 or 3 silent cells; once in 10 turns, or 4 into the dark"};
  offer.range = kLongestFlit;
  if (game.hero.veiled && is_free_to_leave(game))
    offer.targets = targets_within(game, kLongestFlit, suits);
  return offer;
}

void flit_to(Game& game, Pos cell) {
  if (is_occupied(game, cell)) return say(game, "Someone is hiding there already.");
  say(game, "You flit across.");
  if (game.senses.light[cell].band == 0)
    set_counter(game, kTrickReadyAt, counter(game, kClock) + kTurnsAfterADarkFlit);
  glide_to(game, cell);
}

Offer offer_to_beckon(const Game& game) {
  const auto suits = [&](Pos cell) {
    const Terrain terrain = game.memory.map[cell];
    return terrain == Terrain::Lamp || (terrain == Terrain::ColdLamp && counter(game, kRush) > 0);
  };
  Offer offer{"Beckon a flame", "snuffs a lamp, or lights it with a dazzling flash"};
  offer.range = kRangeOfBeckon;
  offer.targets = targets_within(game, kRangeOfBeckon, suits);
  return offer;
}

void beckon(Game& game, Pos lamp) {
  show_flight(game, {lamp}, kind_of(Cloud::Ember).glyph);
  if (game.level.terrain[lamp] == Terrain::Lamp) {
    snuff_by_hand(game, lamp);
    return;
  }
  light_lamp(game, lamp);
  for (Monster& monster : game.level.monsters) {
    if (can_be_dazzled(monster) && game.senses.in_line[monster.pos] &&
        distance(monster.pos, lamp) <= kReachOfLampsFlash)
      dazzle(game, monster, kTurnsOfLampsFlash);
  }
}

Offer offer_to_peal(const Game& game) {
  Offer offer{"Throw a peal", "lures, shows and stuns; once in 8 turns"};
  offer.range = kRangeOfPeal;
  offer.noise = as_heard(game, kCoinNoise);
  return offer;
}

void peal_at(Game& game, Pos cell) {
  say(game, "Your peal rings out, and its echo comes back.");
  throw_sound(game, cell);
  listen_to_echo(game, cell);
  Monster* monster = monster_at(game.level, cell);
  if (monster != nullptr && !has(*monster, Trait::Stout)) dazzle(game, *monster, kTurnsDeafened);
}

Offer offer_to_borrow(const Game& /*game*/) {
  return {"Borrow", fmt::format("{} gold now, {} owed; alarm {} sooner", kLoan, kOwedForALoan,
                                kUneaseOfALoan)};
}

void sign_note(Game& game, Pos /*target*/) {
  borrow(game);
  unsettle(game, kUneaseOfALoan);
}

struct Trade {
  int hp = 0;
  int gold = 0;
  ShortList<std::string_view, 2> kit;
  Trick trick = Trick::Flit;
  int turns_to_recover = 0;
  bool needs_targets = false;
  Offer (*offer)(const Game& game) = nullptr;
  void (*play)(Game& game, Pos target) = nullptr;
  std::string_view how;
};

// In the order of Calling.
constexpr Trade kTrades[] = {
    {8,
     15,
     {"smoke_pot"},
     Trick::Flit,
     10,
     true,
     offer_to_flit,
     flit_to,
     "A flit goes straight, 2 or 3 cells, to a free one, and you must be veiled."},
    {10,
     15,
     {"flask_of_oil", "hand_mirror"},
     Trick::Beckon,
     0,
     true,
     offer_to_beckon,
     beckon,
     "There must be a lamp there, in sight and within 9 cells."},
    {12,
     15,
     {"wedge", "squib"},
     Trick::Peal,
     8,
     false,
     offer_to_peal,
     peal_at,
     "A peal lands within 9 cells, and not in a wall."},
    {10,
     40,
     {"bag_of_brass"},
     Trick::Borrow,
     0,
     false,
     offer_to_borrow,
     sign_note,
     "Nobody will lend you more."}};

const Trade& trade_of(const Game& game) { return kTrades[index_of(game.terms.calling)]; }

int turns_until_ready(const Game& game) {
  return std::max(0, counter(game, kTrickReadyAt) - counter(game, kClock));
}

bool can_be_aimed_at(const Game& game, const Offer& offer, Pos cell) {
  if (offer.range == 0) return true;
  if (!offer.targets.empty()) return includes(offer.targets, cell);
  return inside_of(game.level).contains(cell) && distance(cell, game.hero.pos) <= offer.range &&
         cell != game.hero.pos &&
         (game.memory.map[cell] == Terrain::Unknown || !has_corners(game.memory.map[cell]));
}

}  // namespace

void outfit_thief(Game& game) {
  const Trade& trade = trade_of(game);
  Hero& hero = game.hero;
  hero.hp = hero.max_hp = trade.hp - (game.terms.has(Vow::Frailty) ? kHpLostToFrailty : 0);
  hero.gold = trade.gold;
  for (const std::string_view id : trade.kit) add_to_pack(hero, {&thing_kind(*game.rules, id)});
  if (is_a(game, Calling::Lamplighter))
    hero.afflictions.push_back({Condition::Fireproof, kForGood});
}

std::optional<Offer> offer_own_trick(const Game& game) {
  const Trade& trade = trade_of(game);
  if (turns_until_ready(game) > 0 || is_in_rock(game, game.hero)) return std::nullopt;
  if (trade.trick == Trick::Borrow && !can_borrow(game)) return std::nullopt;
  Offer offer = trade.offer(game);
  if (trade.needs_targets && offer.targets.empty()) return std::nullopt;
  offer.command = Act{trade.trick};
  offer.is_lobbed = false;
  return offer;
}

Cost play_own_trick(Game& game, const Act& act) {
  const Trade& trade = trade_of(game);
  if (act.trick != trade.trick) return refuse(game, "That trick belongs to another calling.");
  if (const int turns = turns_until_ready(game); turns > 0)
    return refuse(game, fmt::format("You can do that again in {}.", counted(turns, "turn")));
  const std::optional<Offer> offer = offer_own_trick(game);
  if (!offer || !can_be_aimed_at(game, *offer, act.target))
    return refuse(game, std::string(trade.how));
  set_counter(game, kTrickReadyAt, counter(game, kClock) + trade.turns_to_recover);
  trade.play(game, act.target);
  return Cost::Turn;
}

bool can_borrow(const Game& game) {
  return is_a(game, Calling::Debtor) && counter(game, kDebt) + kOwedForALoan <= kMostDebt;
}

void borrow(Game& game) {
  add_to_purse(game, kLoan);
  add_to(game, kDebt, kOwedForALoan);
  say(game, fmt::format("You sign for {} gold, and owe {}.", kLoan, counter(game, kDebt)));
}

}  // namespace rl::heist
