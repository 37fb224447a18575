#pragma once

#include "ui/screen.hpp"

namespace rl::ui {

// Every gauge of the view, as fully labelled as the area allows.
void draw_status(Canvas& canvas, const Rect& area, const Context& context);

// The monsters in sight, nearest first. While there is room, it also says where help is.
void draw_threats(Canvas& canvas, const Rect& row, const Context& context);

Line mood_of(const MonsterView& monster, const Theme& theme);
constexpr bool is_low(int hp, int max_hp) { return 3 * hp <= max_hp; }

}  // namespace rl::ui
