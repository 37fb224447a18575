#pragma once

#include <string>

#include "protocol/view.hpp"
#include "ui/draw/canvas.hpp"

namespace rl::ui {

struct GaugeBar {
  std::string label;
  std::string figure;
  int value = 0;
  int most = 0;
  Color paper;
};

GaugeBar health_bar(const HeroView& hero, const Theme& theme);
void draw_gauge_bar(Canvas& canvas, const Rect& row, const GaugeBar& bar, const Theme& theme);

}  // namespace rl::ui
