#include "ui/play/gauge_bar.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "ui/play/status.hpp"

namespace rl::ui {

GaugeBar health_bar(const HeroView& hero, const Theme& theme) {
  return {"Health", fmt::format("{}/{}", std::max(hero.hp, 0), hero.max_hp), hero.hp, hero.max_hp,
          is_low(hero.hp, hero.max_hp) ? theme.meter_low : theme.meter_full};
}

void draw_gauge_bar(Canvas& canvas, const Rect& row, const GaugeBar& bar, const Theme& theme) {
  constexpr int kGaugeContrast = 450;
  const int most = std::max(bar.most, 1);
  const int filled = (std::clamp(bar.value, 0, most) * row.width + most - 1) / most;
  canvas.fill(row, theme.meter_empty);
  canvas.fill({row.x, row.y, filled, 1}, bar.paper, true);

  const Color over_full = legible(theme.strong.ink, bar.paper, kGaugeContrast, theme.page);
  Line words = Line(" " + bar.label, {});
  words.pad_to(row.width - 1 - static_cast<int>(bar.figure.size())).add(bar.figure, {});
  Pos at = {row.x, row.y};
  for (const Line::Letter& letter : words.letters()) {
    // Of the 16 colours, black alone can be read on every bar.
    const Color ink = at.x - row.x < filled ? with_stand_in(over_full, 0) : theme.strong.ink;
    canvas.write(at, letter.character, {.ink = ink});
    ++at.x;
  }
}

}  // namespace rl::ui
