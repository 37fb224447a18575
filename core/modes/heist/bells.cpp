#include "modes/heist/bells.hpp"

#include "engine/combat/conditions.hpp"
#include "engine/perception/narration.hpp"
#include "modes/heist/alarm.hpp"
#include "modes/heist/boons.hpp"
#include "modes/heist/kinds.hpp"
#include "modes/heist/minds/alertness.hpp"
#include "modes/heist/minds/minds.hpp"
#include "modes/heist/peoples.hpp"
#include "modes/heist/route.hpp"
#include "modes/heist/tallies.hpp"
#include "modes/heist/watching.hpp"

namespace rl::heist {
namespace {

constexpr int kTurnsToAnswer = 36;
constexpr int kTurnsKnelled = 12;
constexpr int kTurnsAllIsWell = 80;

// The hero's plan shows the bells, and one that is rung is heard everywhere, so this is no secret.
std::optional<Pos> any_whole_bell(const Game& game) {
  for (const Pos cell : inside_of(game.level)) {
    if (game.level.terrain[cell] == Terrain::Bell) return cell;
  }
  return std::nullopt;
}

// Or ringing the bell and running would always beat cutting its rope. A warden needs no help.
void post_guard_at_stairs(Game& game) {
  if (game.is_level_file() || is_wardens_floor(game.depth)) return;
  const std::string_view kind = game.depth == 1 ? "watchman" : "sergeant";
  Monster* guard = bring_in(game, monster_kind(*game.rules, kind), game.level.exit);
  if (guard == nullptr) return;
  guard->duty = Duty::Guard;
  guard->heading = most_open_way(game.level, guard->pos);
  say(game, with_article(*guard->kind) + " comes up, and stands on the stairs.", Tone::Bad);
}

void silence(Game& game, Pos bell) {
  game.level.terrain[bell] = game.memory.map[bell] = Terrain::CutBell;
  mind_the_wire(game);
}

}  // namespace

bool is_prize_in_place(const Game& game) {
  const std::optional<Pos> cell = cell_in(game, kPrizeCell);
  const auto is_prize = [](const FloorItem& lying) { return lying.item.kind->prize; };
  return cell && game.level.items.find(*cell, is_prize) != nullptr;
}

bool is_prize_wired(const Game& game) { return counter(game, kWired) != 0; }

void mind_the_wire(Game& game) {
  const bool is_wired = is_prize_in_place(game) && any_whole_bell(game);
  set_counter(game, kWired, is_wired ? 1 : 0);
  for (FloorItem& lying : game.level.items) {
    if (lying.item.kind->prize) lying.left = is_wired;
  }
  for (FloorItem& lying : game.memory.items) {
    if (lying.item.kind->prize) lying.left = is_wired;
  }
}

void ring_if_prize_is_lifted(Game& game) {
  if (!is_prize_wired(game) || is_prize_in_place(game)) return;
  set_counter(game, kWired, 0);
  const std::optional<Pos> bell = any_whole_bell(game);
  if (!bell) return;
  set_counter(game, kPrizeMissed, 1);
  say(game, "The wire snaps taut.", Tone::Bad);
  ring_bell(game, *bell, game.hero.pos);
}

void ring_bell(Game& game, Pos bell, Pos scene) {
  unsettle(game, kUneaseOfABell,
           has_boon(game, Boon::Knell)
               ? "The bell clangs, and lays all the Watch flat!"
               : "The bell clangs through the house, and all the Watch come running!");
  game.events.emplace_back(BellRung{});
  silence(game, bell);  // It has said all that it can.
  for (Monster& monster : game.level.monsters) {
    if (!is_watch(monster) || monster.bribed || is_hunting(monster)) continue;
    end_condition(game, monster, Condition::Asleep);
    if (has(monster, Trait::Warden) || monster.kind->tactic == Tactic::Alarm) continue;
    search_at(monster, scene);
    monster.patience = kTurnsToAnswer;
  }
  post_guard_at_stairs(game);
  if (!has_boon(game, Boon::Knell)) return;
  for (Monster& monster : game.level.monsters) {
    if (is_watch(monster) && !has(monster, Trait::Relentless))
      begin_condition(game, monster, Condition::Sprawled, kTurnsKnelled);
  }
}

void cut_bell_rope(Game& game, Pos bell) {
  const bool was_wired = is_prize_wired(game);
  silence(game, bell);
  say(game, "That bell will not ring again.", Tone::Good);
  if (has_boon(game, Boon::AllIsWell)) soothe(game, kTurnsAllIsWell);
  if (!was_wired) return;
  say(game, is_prize_wired(game) ? "The prize is wired to another bell too."
                                 : "The prize can now be lifted in silence.");
}

}  // namespace rl::heist
