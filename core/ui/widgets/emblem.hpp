#pragma once

#include "protocol/heist_terms.hpp"
#include "ui/context.hpp"
#include "ui/draw/canvas.hpp"

namespace rl::ui {

inline constexpr Size kEmblemSize = {12, 5};

// A calling's hood, lantern, bell or purse, centred in `area`.
void draw_emblem(Canvas& canvas, const Rect& area, Calling calling, const Pen& pen,
                 const Context& context);

}  // namespace rl::ui
