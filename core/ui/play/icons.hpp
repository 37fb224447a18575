#pragma once

#include <string>
#include <string_view>

#include "ui/context.hpp"
#include "ui/draw/canvas.hpp"

namespace rl::ui {

// With tiles on, each lays a picture over the two cells at `at`, in the colours of the first.
// Draw the letter that it stands for first.

// A MonsterView, an ItemView, a TrapView, a Terrain or a Glyph.
template <class Thing>
void draw_icon(Canvas& canvas, Pos at, const Thing& thing, const Context& context) {
  if (context.shows_tiles) canvas.lay_tile(at, tile_letter(context.tileset.of(thing)));
}

inline void draw_named_icon(Canvas& canvas, Pos at, std::string_view id, const Context& context) {
  if (context.shows_tiles) canvas.lay_tile(at, tile_letter(context.tileset.named(id)));
}

// In a heist each calling has its own.
inline PictureNumber picture_of_hero(const Context& context) {
  const PlayerView* view = context.view;
  const Tileset& tiles = context.tileset;
  if (view == nullptr || !view->heist) return tiles.named("hero");
  const PictureNumber own =
      tiles.named(std::string("calling/").append(id_of(view->heist->terms.calling)));
  return own != kNoPicture ? own : tiles.named("hero");
}

inline void draw_icon(Canvas& canvas, Pos at, const HeroView& /*hero*/, const Context& context) {
  if (context.shows_tiles) canvas.lay_tile(at, tile_letter(picture_of_hero(context)));
}

// The same for a symbol in a line of text.
inline Line with_icon(Line symbol, PictureNumber picture, const Context& context,
                      std::string_view mark = "") {
  if (context.shows_tiles) symbol.as_tile(tile_letter(picture, context.tileset.named(mark)));
  return symbol;
}

// A monster's letter and the gap before its name, or its picture over both.
inline Line badge_of(const MonsterView& monster, const Context& context) {
  return with_icon(Line().add(monster.glyph, context.theme).add_gap(1), context.tileset.of(monster),
                   context);
}

}  // namespace rl::ui
