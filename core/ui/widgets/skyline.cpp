#include "ui/widgets/skyline.hpp"

#include <algorithm>
#include <array>

#include <functional>
#include <span>
#include <string_view>

#include "ui/play/first_flame.hpp"
#include "ui/themes/decor.hpp"
#include "ui/themes/paints.hpp"

namespace rl::ui {
namespace {

using paints::rgb;

// `#` is stone and `+` its shadow, `o` a light, `=` timber and `~` water.
using Facade = std::array<std::string_view, 2 * kRowsOfFacade>;

// In the order of GuildHouse.
// clang-format off
constexpr Facade kFacades[] = {
    {"                                ",
     "     =                    =     ",
     "    +++                  +++    ",
     "   +++++                +++++   ",
     "  +++++++  # # ## # #  +++++++  ",
     "   #####   ##########   #####   ",
     "   ##o##++++++oooo++++++##o##   ",
     "   ##o########oooo########o##   ",
     "   ##########################   ",
     "   #####o###+=o==o=+###o#####   ",
     "   #####o##+o=o==o=o+##o#####   ",
     "   ########+========+########   ",
     "===########+o=oooo=o+########===",
     "################################",
     "##+~~~+###+~~~~oo~~~~+###+~~~+##",
     "#+~~~~~+#+~~~~~~oo~~~~+#+~~~~~+#"},
    {"                                ",
     "          ++                    ",
     "        ++++++   #              ",
     "      ++++++++++ #              ",
     "    ++++++oo++++++     ====     ",
     "  ++++++##oo##++++++ == =  ==   ",
     "    ##############  ==  =  = =  ",
     "    ##oo######oo## =  = = =   = ",
     "    ##oo######oo## =   ===    = ",
     "    ##############======o====== ",
     "    #+###====###+# =   ===    = ",
     "    #####=oo=#####  = = = =  =  ",
     "~~~~#####=oo=#####~~~=~~=~~==~~~",
     "~~~~~+++++~~+++++~~~~~=====~~~~~",
     "~~~~~~~~~~oo~~~~~~~~~~~~~~~~~~~~",
     "~~~~~~~~~~~o~~~~~~~~~~~~~~~~~~~~"},
    {"               ++         oo    ",
     "               ++        oo     ",
     "              ++++       oo     ",
     "             ++++++       ooo   ",
     "            ++++++++            ",
     "            ##    ##            ",
     "            #  oo  #            ",
     "            # oooo #            ",
     "      +     # oooo #     +      ",
     "     +++    ########    +++     ",
     "   +++++++++###oo###+++++++++   ",
     "  ++++++++++########++++++++++  ",
     "   ##o##o######==######o##o##   ",
     "   ##o##o#####====#####o##o##   ",
     "   ###########====###########   ",
     "++++++++++++++++++++++++++++++++"},
    {"                                ",
     "               ##               ",
     "            ########            ",
     "          ############          ",
     "         ##############         ",
     "         ##+++####+++##         ",
     "         ##+o+####+o+##         ",
     "         ##+++####+++##         ",
     "          #####++#####          ",
     "   #    ++++++++++++++++    #   ",
     "  ###   ################   ###  ",
     "   #     #+#+#+oo+#+#+#     #   ",
     "   #  ## #+#+#+oo+#+#+# ##  #   ",
     "   #  ## #+#+#+oo+#+#+# ##  #   ",
     "  +++++##################+++++  ",
     "++++++++++++++++++++++++++++++++"},
    {"               o                ",
     "               oo               ",
     "      o       oooo       o      ",
     "      oo       oo       oo      ",
     "      =       ####       =      ",
     "     ###     +####+     ###     ",
     "     ###    ++####++    ###     ",
     "     #o#  ++++#oo#++++  #o#     ",
     "   ++###++++++#oo#++++++###++   ",
     "  ############################  ",
     "  ##o##o##o##########o##o##o##  ",
     "  ##o##o##o####==####o##o##o##  ",
     "  ############=oo=############  ",
     "  ##o##o##o###=oo=###o##o##o##  ",
     "  ############=oo=############  ",
     "++++++++++++++++++++++++++++++++"}};

// clang-format on

// `.` is its rim, `o` its body and `#` its heart.
constexpr std::string_view kGreatFlame[] = {"    .    ", "    ..   ", "   .o.   ", "   .oo.  ",
                                            "  .ooo.  ", " ..o#oo. ", " .oo##o. ", ".oo###oo.",
                                            ".o#####o.", ".o#####o.", " .o###o. ", "  .ooo.  "};

// How many dots high each roof is, column by column.
constexpr std::string_view kRoofs = "4456654433355557975555334566654447777443355665533";

void draw_dots(Canvas& canvas, const Rect& area, const std::function<Color(Pos dot)>& colour_of) {
  for (const Pos cell : area) {
    const Pos dot = {cell.x - area.x, 2 * (cell.y - area.y)};
    const Color upper = colour_of(dot);
    const Color lower = colour_of(dot + Dir::South);
    canvas.put(cell, {upper == lower ? U' ' : U'▀', {.ink = upper, .paper = lower}});
  }
}

char dot_of(std::span<const std::string_view> rows, Pos dot) {
  const Rect bounds = {0, 0, static_cast<int>(rows.front().size()), static_cast<int>(rows.size())};
  return bounds.contains(dot) ? rows[dot.y][dot.x] : ' ';
}

}  // namespace

void draw_facade(Canvas& canvas, const Rect& area, GuildHouse house, const Theme& theme) {
  // It is night in every theme.
  const Theme night = decorated(kDarkTheme, {.is_heist = true, .house = house});
  const Color stone = blend(night.unlit.wall, night.unlit.wall_ink, 40);
  const Color lamp = tinted(rgb(0xe0e0e0), night.lit[index_of(Glow::Fire)].back().floor, 100);
  const Facade& facade = kFacades[index_of(house)];
  const int width = static_cast<int>(facade.front().size());
  draw_dots(canvas, area, [&](Pos dot) {
    const Pos place = {std::clamp(dot.x - (area.width - width) / 2, 0, width - 1), dot.y};
    Color colour = blend(night.page, night.unlit.wall, 3 * dot.y);
    switch (dot_of(facade, place)) {
      case '#': colour = stone; break;
      case '+': colour = blend(stone, night.page, 38); break;
      case 'o': colour = lamp; break;
      case '=': colour = rgb(0x8a5a30); break;
      case '~': colour = rgb((dot.x / 3 + dot.y) % 3 == 0 ? 0x1c4878 : 0x102c54); break;
      default: break;
    }
    return within_gamut(colour, theme);
  });
}

void draw_city_relit(Canvas& canvas, const Rect& area, const Theme& theme) {
  const int height = 2 * area.height;
  const Pos heart = {area.width / 2, std::max(height * 2 / 5, 6)};
  const auto colour_at = [&](Pos dot) {
    const Color sky = in_first_light(rgb(0x0c1024), dot - heart, area.width * 3 / 5, 0, kDarkTheme);
    const char flame = dot_of(kGreatFlame, dot - heart + Pos{4, 7});
    if (flame != ' ') return flame == '#' ? rgb(0xffffff) : rgb(flame == 'o' ? 0xffc030 : 0xe86818);
    const int roof = height - (kRoofs[dot.x % kRoofs.size()] - '0') * height / 30;
    if (dot.y < roof) return sky;
    const bool is_window =
        dot.y > roof + 1 && dot.x % 2 == 0 && dot.y % 2 == 0 && (dot.x * 7 + dot.y * 11) % 5 < 3;
    return is_window ? rgb(0xffc850) : rgb(0x08080e);
  };
  draw_dots(canvas, area, [&](Pos dot) { return within_gamut(colour_at(dot), theme); });
}

}  // namespace rl::ui
