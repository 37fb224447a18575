#pragma once

#include <algorithm>
#include <initializer_list>
#include <string_view>
#include <vector>

#include "bots/bot.hpp"
#include "bots/descent/bot_memory.hpp"
#include "bots/descent/forecast.hpp"

namespace rl {

inline constexpr int kLastDepth = 26;
// After this long on one level, the bot stops avoiding and stalking things, and pushes on.
inline constexpr int kTurnsOfPatience = 1200;

// One turn as the bot sees it: the view, and the few things that every habit asks about it.
struct Situation {
  const PlayerView& view;
  const HeroView& hero;
  bool careful = true;
  Skills skills;
  BotMemory& memory;
  LevelNotes& notes;
  std::vector<Foe> hunters;  // Those that can soon reach the hero, the first to be fought first.
  int risk = 0;              // Of dying, in 100, if they are all fought here.

  bool is(Condition condition) const { return hero.has(condition); }
  bool is_in_rock() const { return kind_of(view.map[hero.pos]).solid; }
  bool is_safe() const { return hunters.empty() && view.turn > notes.hunted_until; }
  bool can_move() const {
    return !is(Condition::Gripped) && !is(Condition::Trapped) && !is(Condition::Confused);
  }
  bool could_veil() const { return skills.stealth && !hero.veiled; }
  bool can_strike(Pos cell) const;
  bool is_free(Pos cell) const;  // Ground with nobody on it.
  bool has_clear_shot(Pos cell) const;
  bool is_bold() const { return view.turn < notes.bold_until; }
  int health() const { return hero.hp * 100 / hero.max_hp; }
  int turns_here() const { return view.turn - notes.arrival; }
  int meals() const;

  // The first of these identified kinds that is in the pack and still works. Null if there is none.
  const PackItemView* carried(std::initializer_list<std::string_view> kinds) const;
  const PackItemView* in_use(Category category) const;
};

Situation size_up(const PlayerView& view, BotStyle style, Skills skills, BotMemory& memory);

// Then it makes for the stairs, and leaves the rest of the level unseen.
bool is_in_a_hurry(const Situation& now);
bool is_under_fire(const Situation& now);

// How many monsters could stand within reach of a cell.
int openness(const PlayerView& view, Pos cell);

}  // namespace rl
