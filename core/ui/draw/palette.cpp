#include "ui/draw/palette.hpp"

namespace rl::ui {
namespace {

constexpr int kHushOfWalls = 116;  // In percent, less the theme's grain.

constexpr int least_contrast(bool in_sight) { return in_sight ? 450 : 300; }

// Works out how things look under one band of one light.
struct Studio {
  const Theme& theme;
  const Shade& shade;
  const Shade& brightest;  // Inks are made to suit this, so that all bands of a light share them.
  bool in_sight = true;
  bool ascii = false;
  bool shades = false;

  Color paper_of(const Surface& surface, const Shade& under) const {
    if (!surface.paper) return under.floor;
    const Color paper = blend(theme.page, *surface.paper, under.strength);
    return in_sight ? with_stand_in(paper, surface.paper->ansi) : paper;
  }

  Color ink_of(const Surface& surface, Hue hue) const {
    if (surface.plain) return shade.floor_ink;
    const Color own = surface.ink.value_or(theme.hues[index_of(hue)]);
    if (surface.landmark) return blend(own, shade.floor_ink, shade.fading / 2);
    const Color ink = blend(own, shade.floor_ink, shade.fading);
    return in_sight ? ink : with_stand_in(ink, shade.floor_ink.ansi);
  }

  Cell look_of(const Surface& surface, Glyph glyph) const {
    const bool by_symbol = ascii || surface.character == 0;
    return {by_symbol ? static_cast<char32_t>(glyph.symbol) : surface.character,
            {.ink = legible(ink_of(surface, glyph.hue), paper_of(surface, brightest),
                            least_contrast(in_sight), theme.strong.ink),
             .paper = paper_of(surface, shade),
             .bold = in_sight && surface.landmark,
             .dim = !in_sight}};
  }

  // Grey stone has no colour of its own, and shows only that of the light. Only paper is tinted, so
  // that walls and floor share an ink.
  Cell wall_of(Hue stone) const {
    const Color tint = theme.hues[index_of(stone)];
    const int percent = stone == Hue::Grey ? 0 : theme.stone_tint * (100 - shade.fading / 2) / 100;
    const bool solid = shade.wall_ink == shade.wall;  // Then it is the block that must stand out.
    const Color ground = solid ? brightest.floor : tinted(brightest.wall, tint, percent);
    Color ink = legible(shade.wall_ink, ground, least_contrast(in_sight), theme.strong.ink);
    if (shades && !solid) ink = blend(shade.wall_ink, brightest.wall, kHushOfWalls - theme.grain);
    if (in_sight && percent > 0) ink.ansi = tint.ansi;
    return {static_cast<char32_t>(kind_of(Terrain::Wall).glyph.symbol),
            {.ink = ink, .paper = tinted(shade.wall, tint, percent), .dim = !in_sight}};
  }

  Cell painted_wall_of(Hue stone) const {
    Cell wall = wall_of(stone);
    if (theme.stone_tint == 0) return wall;
    const Color paint = theme.hues[index_of(stone)];
    const Color ink = blend(paint, theme.page, in_sight ? 10 : 35);
    wall.style.paper = blend(theme.page, paint, in_sight ? 28 : 18);
    wall.style.ink = legible(ink, wall.style.paper, least_contrast(in_sight), theme.strong.ink);
    if (shades)
      wall.style.ink = blend(wall.style.ink, wall.style.paper, kHushOfWalls - theme.grain);
    wall.style.ink.ansi = in_sight ? paint.ansi % 8 : shade.wall_ink.ansi;  // The darker eight.
    return wall;
  }
};

}  // namespace

Palette::Palette(const Theme& theme, bool ascii, bool shades) : theme_(&theme) {
  const auto looks_in = [&](const Shade& shade, const Shade& brightest, bool in_sight) {
    const Studio studio{theme, shade, brightest, in_sight, ascii, shades};
    Looks looks;
    for (const Terrain terrain : all_of<Terrain>()) {
      const std::size_t index = index_of(terrain);
      looks.terrains[index] = studio.look_of(theme.terrains[index], kind_of(terrain).glyph);
    }
    looks.terrains[index_of(Terrain::Unknown)] = {
        .style = {.ink = theme.page, .paper = theme.page}};
    for (const Hue stone : all_of<Hue>()) {
      looks.walls[index_of(stone)] = studio.wall_of(stone);
      looks.painted_walls[index_of(stone)] = studio.painted_wall_of(stone);
    }
    // Bare floor is as quiet as the walls, and one ink for both saves bytes.
    if (shades && shade.wall_ink != shade.wall) {
      Color& dots = looks.terrains[index_of(Terrain::Floor)].style.ink;
      dots = with_stand_in(looks.walls[index_of(Hue::Grey)].style.ink, dots.ansi);
    }
    for (const Cloud cloud : all_of<Cloud>()) {
      const std::size_t index = index_of(cloud);
      looks.clouds[index] = studio.look_of(theme.clouds[index], kind_of(cloud).glyph);
    }
    return looks;
  };

  looks_[kRemembered] = looks_in(theme.remembered, theme.remembered, false);
  looks_[kUnlit] = looks_in(theme.unlit, theme.unlit, true);
  std::size_t slot = kUnlit;
  for (const auto& bands : theme.lit) {
    for (const Shade& shade : bands) looks_[++slot] = looks_in(shade, bands.back(), true);
  }
}

Cell Palette::thing(Glyph glyph, CellSight sight, Color paper) const {
  const Theme& theme = *theme_;
  const int fading = sight.in_sight ? 0 : theme.remembered.fading / 2;
  Color ink = blend(theme.hues[index_of(glyph.hue)], theme.remembered.floor_ink, fading);
  ink = legible(ink, paper, least_contrast(sight.in_sight), theme.strong.ink);
  // Few of the 16 colours can be read on one another.
  if (paper.ansi != theme.page.ansi) ink.ansi = theme.strong.ink.ansi;
  return {static_cast<char32_t>(glyph.symbol),
          {.ink = ink, .paper = paper, .bold = sight.in_sight, .dim = !sight.in_sight}};
}

}  // namespace rl::ui
