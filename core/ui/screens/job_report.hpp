#pragma once

#include <string_view>

#include "ui/screen.hpp"

namespace rl::ui {

// How a heist ended: the scene, the takings, and how far the thief got. `standing` is its score and
// rank, and `prompts` go under it all.
void draw_job_report(Canvas& canvas, std::string_view heading, const Lines& standing,
                     const Lines& prompts, const Context& context);

}  // namespace rl::ui
