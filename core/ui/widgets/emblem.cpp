#include "ui/widgets/emblem.hpp"

#include <string_view>

namespace rl::ui {
namespace {

// Side by side, in the order of Calling. Two rows make one of the screen's.
// clang-format off
constexpr std::string_view kEmblems[2 * kEmblemSize.height] = {
    "     ##         ####         ##        ##  ##   ",
    "    ####        #  #        ####        ####    ",
    "   ######     ########     ######        ##     ",
    "  ########    #      #     # ####      ######   ",
    "  ##    ##    #   #  #     # ####     ########  ",
    " ## #  # ##   #  ##  #    ## #####   ####  #### ",
    " ##      ##   # #### #    ########   ### ## ### ",
    " ###    ###   #  ##  #   ##########  ### ## ### ",
    "  ###  ###    #      #               ####  #### ",
    "############  ########       ##       ########  ",
};
// clang-format on

}  // namespace

void draw_emblem(Canvas& canvas, const Rect& area, Calling calling, const Pen& pen,
                 const Context& context) {
  const std::u32string_view halves = context.host.ascii ? U" \".#" : U" ▀▄█";
  const Rect box = centred_in(area, kEmblemSize);
  const int left = kEmblemSize.width * static_cast<int>(index_of(calling));
  for (const Pos cell : box) {
    const auto is_set = [&](int half) {
      return kEmblems[2 * (cell.y - box.y) + half][left + cell.x - box.x] == '#';
    };
    // Or a font would leave seams between its blocks.
    if (is_set(0) && is_set(1) && context.host.shows_shades)
      canvas.fill({cell.x, cell.y, 1, 1}, pen.ink);
    canvas.write(cell, halves[(is_set(0) ? 1 : 0) + (is_set(1) ? 2 : 0)], pen);
  }
}

}  // namespace rl::ui
