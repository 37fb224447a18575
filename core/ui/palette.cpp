#include "ui/palette.hpp"

#include "ui/characters.hpp"

namespace rl::ui {
namespace {

constexpr int kFadedPercent = 30;

// Bare stone takes the colour of the light. Any other terrain keeps its own hue.
Cell look_of(const TerrainKind& kind, const Shade& shade, const Style& own_hue) {
  const auto symbol = static_cast<char32_t>(kind.glyph.symbol);
  if (symbol == U'#') return {symbol, {.ink = shade.wall_ink, .paper = shade.wall}};
  if (symbol == U'.') return {U'·', {.ink = shade.floor_ink, .paper = shade.floor}};
  return {symbol, own_hue};
}

}  // namespace

Palette::Palette(const Theme& theme, bool ascii) {
  looks_[kRemembered] = looks_in(theme.remembered, false, theme, ascii);
  looks_[kUnlit] = looks_in(theme.unlit, true, theme, ascii);
  std::size_t slot = kUnlit;
  for (const auto& bands : theme.lit) {
    for (const Shade& shade : bands) looks_[++slot] = looks_in(shade, true, theme, ascii);
  }
}

Palette::Looks Palette::looks_in(const Shade& shade, bool in_sight, const Theme& theme,
                                 bool ascii) {
  Looks looks;
  for (std::size_t hue = 0; hue < kHueCount; ++hue) {
    const Color ink = blend(theme.hues[hue], shade.floor_ink, in_sight ? 0 : kFadedPercent);
    looks.things[hue] = {.ink = ink, .paper = shade.floor, .bold = in_sight, .dim = !in_sight};
  }
  for (const Terrain terrain : all_of<Terrain>()) {
    const TerrainKind& kind = kind_of(terrain);
    Cell cell = look_of(kind, shade, looks.things[index_of(kind.glyph.hue)]);
    cell.character = displayable(cell.character, ascii);
    cell.style.dim = !in_sight;
    looks.terrains[index_of(terrain)] = cell;
  }
  looks.terrains[index_of(Terrain::Unknown)] = {.style = {.ink = theme.page, .paper = theme.page}};
  return looks;
}

}  // namespace rl::ui
