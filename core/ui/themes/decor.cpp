#include "ui/themes/decor.hpp"

#include <algorithm>

#include "ui/themes/paints.hpp"

namespace rl::ui {
namespace {

using paints::rgb;

struct HouseColors {
  Color stone;
  Color floor;
  Color lamp;
  int pallor = 0;  // In percent. Walls differ in brightness too, for those who see few hues.
  Hue name = Hue::White;
};

// In the order of GuildHouse. No lamp is red, violet or teal, which are kept for the marks.
constexpr HouseColors kHouseColors[] = {
    // Sandstone and brass.
    {rgb(0xd8b078, paints::kYellow), rgb(0x887868), rgb(0xffb428), 17, Hue::Orange},
    // Moss and marsh gas.
    {rgb(0x48a070, paints::kGreen), rgb(0x388878), rgb(0xb8d838), 3, Hue::Green},
    // Slate and moonlight.
    {rgb(0x5078e0, paints::kBlue), rgb(0x4860c0), rgb(0x90c0ff), 9, Hue::Blue},
    // Bone and corpse candles.
    {rgb(0xd8d4c4, paints::kWhite), rgb(0x808080), rgb(0xc0f0d0), 16, Hue::White},
    // Rosewood and beeswax.
    {rgb(0xc84860, paints::kRed), rgb(0x906068), rgb(0xffd8a0), 4, Hue::Pink}};

bool is_on_parchment(const Theme& theme) { return theme.page.green > theme.text.ink.green; }

// Only the hue changes, so every ink stays as legible as it was.
void build_of(const HouseColors& house, Theme& theme) {
  const bool is_pale = is_on_parchment(theme);
  const bool has_blue_marks = theme.id == kColorBlindTheme.id;
  const int percent = is_pale ? 34 : 92;
  const auto turn = [&](Color& color, Color toward, int share = 100) {
    color = tinted(color, within_gamut(toward, theme), percent * share / 100);
  };
  const Color stone = within_gamut(house.stone, theme);
  for (Shade* shade : {&theme.remembered, &theme.unlit}) {
    if (!has_blue_marks) turn(shade->floor, house.floor, is_pale ? 35 : 100);
    turn(shade->floor_ink, house.stone, 70);
    turn(shade->wall_ink, house.stone, 70);
    turn(shade->wall, house.stone);
    shade->wall = blend(shade->wall, stone, house.pallor);
    if (!is_pale && theme.id != kPetTheme.id) shade->wall_ink.ansi = house.stone.ansi;
  }
  for (const Glow glow : {Glow::Fire, Glow::Lamp}) {
    for (Shade& band : theme.lit[index_of(glow)]) {
      // The heart of the rush is drawn with the other.
      if (glow == Glow::Fire) turn(band.floor, house.lamp, has_blue_marks ? 55 : 100);
      turn(band.wall, blend(house.lamp, house.stone, 45), is_pale ? 160 : 100);
    }
  }
  for (Shade& band : theme.lit[index_of(Glow::Rushlight)]) turn(band.wall, house.stone, 55);
  theme.stone_tint /= 2;
}

void ink_walls_in(Theme& theme) {
  for (Shade* shade : {&theme.remembered, &theme.unlit}) shade->wall_ink = shade->wall;
  for (auto& bands : theme.lit) {
    for (Shade& band : bands) band.wall_ink = band.wall;
  }
}

}  // namespace

Decor decor_of(const PlayerView* view) {
  if (view == nullptr || !view->heist) return {};
  if (view->is_level_file() || view->chapter) return {.is_heist = true};
  return {.is_heist = true, .house = view->heist->house};
}

Theme decorated(Theme theme, const Decor& decor) {
  if (!decor.is_heist) return theme;
  // In a heist red is kept for blows.
  const auto& amber = theme.lit[index_of(Glow::Rushlight)];
  for (std::size_t band = 0; band < kBrightest; ++band) {
    Shade& fire = theme.lit[index_of(Glow::Fire)][band];
    fire.floor = blend(fire.floor, amber[band].floor, 60);
    fire.wall = blend(fire.wall, amber[band].wall, 60);
  }
  const bool has_solid_walls = theme.unlit.wall_ink == theme.unlit.wall;
  if (decor.house) build_of(kHouseColors[index_of(*decor.house)], theme);
  if (has_solid_walls) ink_walls_in(theme);
  return theme;
}

Pen pen_of(GuildHouse house, const Theme& theme) {
  return theme.pen_of(kHouseColors[index_of(house)].name);
}

Color within_gamut(Color color, const Theme& theme) {
  if (theme.id != kPetTheme.id) return color;
  color.green = std::max({color.red, color.green, color.blue});
  color.red = static_cast<std::uint8_t>(color.red * 3 / 5);
  color.blue = static_cast<std::uint8_t>(color.blue * 3 / 5);
  return color;
}

}  // namespace rl::ui
