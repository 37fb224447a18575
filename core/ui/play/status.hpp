#pragma once

#include "ui/screen.hpp"

namespace rl::ui {

// How many rows the status needs: those of `usual`, and more if the hero's conditions overflow.
int status_rows(Size usual, const Context& context);

// Every gauge and condition, as fully labelled as the area allows.
void draw_status(Canvas& canvas, const Rect& area, const Context& context);

// Outside a heist: the monsters in sight, nearest first, and how much the hero gives away. While
// there is room, it also says where help is.
void draw_threats(Canvas& canvas, const Rect& area, const Context& context);

// What that says of help, at length and in short.
Lines standing_prompts(const Keymap& keys, const Theme& theme);

Lines conditions_of_hero(const Context& context);  // Hunger too, once it matters.
Lines conditions_of(const MonsterView& monster, const Theme& theme);
Line state_of(const MonsterView& monster, const Theme& theme);  // "hunting, slow"
constexpr bool is_low(int hp, int max_hp) { return 3 * hp <= max_hp; }

}  // namespace rl::ui
