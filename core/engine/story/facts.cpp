#include "engine/story/facts.hpp"

#include <algorithm>
#include <tuple>

#include <fmt/format.h>

#include "engine/state/counters.hpp"
#include "engine/world/goals.hpp"

namespace rl {
namespace {

constexpr int kGreatestFlag = 1'000'000;
constexpr std::string_view kLevelClock = "turns here";

std::string flag_id(std::string_view name) { return fmt::format("flag {}", name); }

std::string kills_id(const Game& game, const Subject& whom) {
  if (whom.monster != nullptr) return fmt::format("killed {}", whom.monster->id);
  return fmt::format("killed {} on {}", whom.symbol, game.depth);
}

int number_held(const Hero& hero, const ItemKind& kind) {
  if (kind.category == Category::Gold) return hero.gold;
  int held = 0;
  for (const Item& item : hero.pack) held += item.kind == &kind ? item.count : 0;
  return held;
}

bool are_wiped_out(const Game& game, const Subject& whom) {
  const auto lives = [&](const Monster& one) { return one.is_alive() && is_meant(one, whom); };
  return counter(game, kills_id(game, whom)) > 0 &&
         std::ranges::none_of(game.level.monsters, lives);
}

template <class Holds>
bool is_true_of_terrain(const Game& game, Symbol symbol, Holds holds) {
  const std::span<const Pos> cells = cells_of(game, symbol);
  return !cells.empty() &&
         std::ranges::all_of(cells, [&](Pos cell) { return holds(game.level.terrain[cell]); });
}

bool is_so(const Game& game, const Test& test) {
  const Subject& subject = test.subject;
  switch (test.kind) {
    case Test::Kind::Has: return number_held(game.hero, *subject.item) >= test.least;
    case Test::Kind::Flag: return flag(game, subject.flag) >= test.least;
    case Test::Kind::Killed: return are_wiped_out(game, subject);
    case Test::Kind::On: return is_among(cells_of(game, subject.symbol), game.hero.pos);
    case Test::Kind::Beside:
      return std::ranges::any_of(cells_of(game, subject.symbol),
                                 [&](Pos cell) { return distance(cell, game.hero.pos) <= 1; });
    case Test::Kind::Open: return is_true_of_terrain(game, subject.symbol, is_ground);
    case Test::Kind::Pulled:
      return is_true_of_terrain(game, subject.symbol,
                                [](Terrain terrain) { return terrain == Terrain::PulledLever; });
    case Test::Kind::Pressed: return are_pressed(game, subject.symbol);
    case Test::Kind::Turns: return turns_on_level(game) >= test.least;
    case Test::Kind::NoGoldLeft: return hoards_left(game.level) == 0;
    case Test::Kind::NoMonstersLeft: return monsters_left(game.level) == 0;
  }
  return false;
}

auto place_in_rows(Pos cell) { return std::tuple(cell.y, cell.x); }

}  // namespace

std::span<const Pos> cells_of(const Game& game, Symbol symbol) {
  const std::map<Symbol, Spot>& spots = chapter_of(game).spots;
  const auto spot = spots.find(symbol);
  return spot == spots.end() ? std::span<const Pos>() : spot->second.cells;
}

bool is_among(std::span<const Pos> cells, Pos cell) {
  return std::ranges::binary_search(cells, place_in_rows(cell), {}, place_in_rows);
}

bool is_meant(const Monster& monster, const Subject& subject) {
  return subject.monster != nullptr ? monster.kind == subject.monster
                                    : monster.symbol == subject.symbol;
}

void note(Game& game, const Happening& happening) {
  if (is_adventure(game)) game.happenings.push_back(happening);
}

void note_wound(Game& game, const Monster& monster) {
  note(game, {Happening::Kind::Wound, {monster.symbol, monster.kind}, monster.pos, monster.hp});
}

void note_kill(Game& game, const Monster& monster) {
  if (!is_adventure(game)) return;
  set_counter(game, kills_id(game, {.monster = monster.kind}), 1);
  if (chapter_of(game).spots.contains(monster.symbol))
    set_counter(game, kills_id(game, {.symbol = monster.symbol}), 1);
  note(game, {Happening::Kind::Kill, {monster.symbol, monster.kind}, monster.pos});
}

void note_turn(Game& game) {
  if (!is_adventure(game)) return;
  set_counter(game, kLevelClock, turns_on_level(game) + 1);
  note(game, {.kind = Happening::Kind::Turn, .number = turns_on_level(game)});
}

std::string spent_id(const Rule& rule) { return fmt::format("rule {}", rule.line); }

bool awaits_touch(const Game& game, Pos cell) {
  if (!is_adventure(game)) return false;
  const auto awaits = [&](const Rule& rule) {
    return rule.cue.kind == Happening::Kind::Touch &&
           is_among(cells_of(game, rule.cue.subject.symbol), cell) &&
           counter(game, spent_id(rule)) == 0 &&
           (!rule.otherwise.empty() || all_hold(game, rule.tests));
  };
  return std::ranges::any_of(chapter_of(game).rules, awaits) ||
         std::ranges::any_of(game.rules->story->rules, awaits);
}

int turns_on_level(const Game& game) { return counter(game, kLevelClock); }

void restart_level_clock(Game& game) { set_counter(game, kLevelClock, 0); }

int flag(const Game& game, std::string_view name) { return counter(game, flag_id(name)); }

void set_flag(Game& game, std::string_view name, int value) {
  value = std::clamp(value, 0, kGreatestFlag);
  if (value > flag(game, name)) note(game, {Happening::Kind::Set, {.flag = name}});
  set_counter(game, flag_id(name), value);
}

bool all_hold(const Game& game, const Tests& tests) {
  return std::ranges::all_of(tests,
                             [&](const Test& test) { return is_so(game, test) != test.negated; });
}

bool are_pressed(const Game& game, Symbol plates) {
  const auto bears_weight = [&](Pos cell) {
    if (is_crate(game.level.terrain[cell]) || item_at(game.level, cell) != nullptr) return true;
    const Creature* creature = monster_at(game.level, cell);
    if (game.hero.pos == cell) creature = &game.hero;
    return creature != nullptr && !is_airborne(*creature);
  };
  const std::span<const Pos> cells = cells_of(game, plates);
  return !cells.empty() && std::ranges::all_of(cells, bears_weight);
}

}  // namespace rl
