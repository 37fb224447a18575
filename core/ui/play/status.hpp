#pragma once

#include "ui/screen.hpp"

namespace rl::ui {

// How many rows the status needs: those of `usual`, and more if the hero's conditions overflow.
int status_rows(Size usual, const Context& context);

// Every gauge and condition, as fully labelled as the area allows.
void draw_status(Canvas& canvas, const Rect& area, const Context& context);

Lines conditions_of_hero(const Context& context);  // Hunger too, once it matters.
Lines conditions_of(const MonsterView& monster, const Theme& theme);
Line state_of(const MonsterView& monster, const Theme& theme);  // "hunting, slow"
constexpr bool is_low(int hp, int max_hp) { return 3 * hp <= max_hp; }

}  // namespace rl::ui
