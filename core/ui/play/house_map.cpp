#include "ui/play/house_map.hpp"

#include <algorithm>
#include <span>
#include <vector>

#include "protocol/picture.hpp"
#include "ui/play/awareness.hpp"
#include "ui/play/coffers.hpp"
#include "ui/play/house_marks.hpp"
#include "ui/play/interrupt_watch.hpp"
#include "ui/play/light_wash.hpp"
#include "ui/play/tile_map.hpp"

namespace rl::ui {
namespace {

constexpr CellSight kInPlainView = {.in_sight = true};
constexpr int kLeastContrast = 450;
constexpr int kQuietContrast = 300;
constexpr int kStepsOfLightInLetters = 3;
constexpr int kLightUnderMarks = 66;  // In percent.

// To a watcher a cell is lit or it is not, so even the edge of a light is drawn bright. No flame is
// drawn red, which is kept for blows.
CellSight stark(CellSight sight) {
  if (!is_lit(sight)) return sight;
  sight.light.band = std::max<std::uint8_t>(sight.light.band, kBrightest - 1);
  if (sight.light.glow != Glow::Fungus) sight.light.glow = Glow::Rushlight;
  return sight;
}

// What tells a terrain from another with the same symbol, or makes it fill its cell.
char32_t second_column_of(Terrain terrain, char32_t first, bool ascii) {
  switch (terrain) {
    case Terrain::WardedWall: return ascii ? U'=' : first;
    case Terrain::LockedDoor: return U'{';
    case Terrain::WedgedDoor: return U'<';
    case Terrain::CutBell: return U'-';
    case Terrain::Turnstile: return U'$';
    case Terrain::Wheel:
    case Terrain::Wax:
    case Terrain::Wall:
    case Terrain::Grille:
    case Terrain::Gate:
    case Terrain::Table:
    case Terrain::Shelves:
    case Terrain::StairsDown: return first;
    default: return U' ';
  }
}

// The two columns are nearly always in one ink, which then need be worked out only once.
template <class Change>
void change_inks(Tile& tile, Change change) {
  Color& left = tile[0].style.ink;
  Color& right = tile[1].style.ink;
  const bool are_alike = left == right;
  left = change(left);
  right = are_alike ? left : change(right);
}

void repaper(Tile& tile, Color paper, const Theme& theme) {
  change_inks(tile,
              [&](Color ink) { return legible(ink, paper, kLeastContrast, theme.strong.ink); });
  for (Cell& cell : tile) {
    // Few of the 16 colours can be read on one another.
    if (paper.ansi != theme.page.ansi) cell.style.ink.ansi = theme.strong.ink.ansi;
    cell.style.paper = paper;
  }
}

void set_mark(Cell& cell, char32_t mark, Color ink, const Theme& theme) {
  cell.character = mark;
  cell.style.ink = legible(ink, cell.style.paper, kLeastContrast, theme.strong.ink);
  if (cell.style.paper.ansi != theme.page.ansi) cell.style.ink.ansi = theme.strong.ink.ansi;
  cell.style.dim = false;
}

Tile block_tile(char32_t first, char32_t second, Color paper, const Theme& theme) {
  const Style style = {.ink = theme.page, .paper = paper, .bold = true, .reverse = true};
  return {Cell{first, style}, Cell{second, style}};
}

// The prize and the stairs stay a whole block.
Tile marked_block(Tile tile, char32_t mark, Color paper) {
  tile[1].character = mark;
  tile[1].style.paper = paper;
  return tile;
}

// Given colours enough, the symbol sinks into a solid mass, which light does little to brighten.
Tile wall_tile(const Cell& look, const Theme& theme) {
  const Shade& shade = theme.remembered;
  const Color mass = blend(blend(shade.wall, look.style.paper, 50), shade.wall_ink, 14);
  const Cell cell = {look.character,
                     {.ink = with_stand_in(mass, shade.wall_ink.ansi),
                      .paper = with_stand_in(mass, theme.page.ansi),
                      .dim = true}};
  return {cell, cell};
}

Tile thing_tile(const Cell& look) { return {look, Cell{U' ', look.style}}; }

// The tiles of a whole floor, laid a layer at a time.
class HousePlan {
 public:
  HousePlan(const Context& context, const Earshot* noise)
      : context_(context),
        view_(*context.view),
        heist_(*view_.heist),
        theme_(context.theme),
        light_(view_, theme_, kStepsOfLightInLetters),
        tiles_(view_.map.size()),
        is_bare_(view_.map.size()) {
    lay_ground();
    lay_things();
    if (noise != nullptr) {
      lay_noise(*noise);
    } else {
      outline_next_step();
      lay_ripples();
    }
    lay_marks();
    for (const MonsterView& monster : view_.monsters) lay_gaze(monster);
    lay_hero();
    for (const MonsterView& monster : view_.monsters) lay_monster(monster);
  }

  std::span<const Tile> row(int y) const { return tiles_.row(y); }

 private:
  // A floor has only a few dozen of these in sight, and each takes long to make legible.
  struct SeenGround {
    Terrain terrain;
    CellSight sight;
    Color light;
    Tile tile;
  };

  // Most of a floor is only remembered, so those looks are found once for the whole of it.
  void lay_ground() {
    ArrayBy<Terrain, Tile> remembered;
    ArrayBy<Terrain, bool> is_bare{};
    for (const Terrain terrain : all_of<Terrain>()) {
      const std::size_t kind = index_of(terrain);
      remembered[kind] = ground_tile(terrain, {}, context_);
      is_bare[kind] = is_open_to_noise(terrain) && !theme_.terrains[kind].landmark;
    }
    for (int y = 0; y < view_.map.height(); ++y) {
      Pos cell{0, y};
      Tile* tile = &tiles_[cell];
      bool* bare = &is_bare_[cell];
      const CellSight* sight = &view_.sight[cell];
      for (const Terrain terrain : view_.map.row(y)) {
        *bare++ = is_bare[index_of(terrain)];
        *tile++ = (sight++)->in_sight ? ground_in_sight(cell) : remembered[index_of(terrain)];
        ++cell.x;
      }
    }
  }

  const Tile& ground_in_sight(Pos cell) {
    const Terrain terrain = view_.map[cell];
    const CellSight sight = view_.sight[cell];
    const bool is_washed = is_lit(sight) && takes_light(cell);
    const Color light = is_washed ? light_.stark_floor_at(cell) : Color();
    for (const SeenGround& seen : seen_) {
      if (seen.terrain == terrain && seen.light == light && seen.sight == sight) return seen.tile;
    }
    seen_.push_back({terrain, sight, light, ground_tile(terrain, sight, context_)});
    if (is_washed) wash(seen_.back().tile, cell, light);
    return seen_.back().tile;
  }

  bool is_open(Pos cell) const { return is_open_to_noise(view_.map[cell]); }

  bool takes_light(Pos cell) const {
    return is_open(cell) && !theme_.terrains[index_of(view_.map[cell])].paper;
  }

  // The ink suits the brightest light, so that a light that moves changes only paper.
  void wash(Tile& tile, Pos cell, Color light) const {
    const Color brightest = light_.stark_floor(view_.sight[cell].light.glow, 100);
    const int contrast = is_bare_[cell] ? kQuietContrast : kLeastContrast;
    change_inks(tile, [&](Color ink) {
      const Color strongest = theme_.strong.ink;
      return legible(legible(ink, brightest, contrast, strongest), light, kQuietContrast,
                     strongest);
    });
    for (Cell& column : tile) column.style.paper = with_stand_in(light, column.style.paper.ansi);
  }

  void lay_things() {
    for (const CloudView& puff : view_.clouds) {
      const Cell& look = context_.palette.cloud(puff.cloud, stark(view_.sight[puff.pos]));
      tiles_[puff.pos] = puff.cloud == Cloud::Ember ? thing_tile(look) : Tile{look, look};
      is_bare_[puff.pos] = false;
    }
    for (const auto& [cell, shown] : overlays_of(view_)) {
      if (shown.layer != Shown::Layer::Trap && shown.layer != Shown::Layer::Item) continue;
      if (is_coffer_at(cell, view_) && cell != heist_.prize_at) continue;
      // Loot is worth going back for, so it does not fade in memory.
      const Cell look = context_.palette.thing(shown.glyph, kInPlainView, paper_at(cell));
      tiles_[cell] = cell == heist_.prize_at ? prize_tile(context_) : thing_tile(look);
      is_bare_[cell] = false;
    }
  }

  void lay_noise(const Earshot& volumes) {
    for (const Pos cell : view_.map.bounds()) {
      if (volumes[cell] >= 0) lay_noise_at(cell);
    }
  }

  void lay_ripples() {
    for (const Pos cell : context_.motion.animation.ripples()) lay_noise_at(cell);
  }

  void lay_noise_at(Pos cell) {
    if (is_open(cell) && cell != heist_.prize_at) tiles_[cell] = noisy_tile(tiles_[cell], theme_);
  }

  void outline_next_step() {
    for (const Pos cell : edge_of_next_step(view_)) {
      if (is_bare_[cell])
        set_mark(tiles_[cell][1], kNoiseMark, theme_.hues[index_of(Hue::Teal)], theme_);
    }
  }

  void lay_marks() {
    for (const Pos cell : heist_.heard) {
      const Tile heard = heard_tile(tiles_[cell], context_);
      tiles_[cell] = is_bare_[cell] ? heard : Tile{tiles_[cell][0], heard[0]};
      is_bare_[cell] = false;
    }
    // No move ends in a coffer, so it stays whole.
    for (const Pos cell : heist_.watched) {
      if (!is_threatened(cell, view_) && !is_coffer_at(cell, view_))
        tiles_[cell] = watched_tile(under_mark(cell), theme_);
    }
    for (const Pos cell : heist_.threatened) {
      if (!is_coffer_at(cell, view_)) tiles_[cell] = threatened_tile(under_mark(cell), theme_);
    }
  }

  // The mark takes the column that tells of light, so plain floor keeps its dot only if it is lit.
  Tile under_mark(Pos cell) const {
    Tile tile = tiles_[cell];
    if (is_bare_[cell] && view_.map[cell] == Terrain::Floor && !is_lit(view_.sight[cell]))
      tile[0].character = U' ';
    // Under a mark it matters only whether there is light.
    if (is_bare_[cell] && is_lit(view_.sight[cell]) && takes_light(cell))
      wash(tile, cell, light_.stark_floor(Glow::Rushlight, kLightUnderMarks));
    return tile;
  }

  // A watcher whose own cell is taken up by its `?` has its arrow in the cell that it faces.
  void lay_gaze(const MonsterView& monster) {
    const Pos ahead = monster.pos + monster.facing;
    if (!has_a_facing(monster) || sign_over(monster) == 0 || !is_bare_.value_or(ahead, false))
      return;
    const char32_t arrow = arrow_for(monster.facing, context_.host.ascii);
    set_mark(tiles_[ahead][0], arrow, theme_.strong.ink, theme_);
  }

  void lay_hero() {
    const Pos cell = view_.hero.pos;
    if (is_threatened(cell, view_)) {
      tiles_[cell] = block_tile(U'@', kThreatenedMark, theme_.danger.ink, theme_);
    } else if (is_watched(cell, view_)) {
      tiles_[cell] = block_tile(U'@', kWatchedMark, theme_.hues[index_of(Hue::Pink)], theme_);
    } else {
      Cell look = context_.palette.thing({'@', Hue::White}, kInPlainView, paper_at(cell));
      look.style.reverse = true;
      tiles_[cell] = thing_tile(look);
    }
  }

  void lay_monster(const MonsterView& monster) {
    const char32_t sign = sign_over(monster);
    Color paper = paper_at(monster.pos);
    if (sign == U'?') paper = theme_.wary;
    if (is_urgent(sign)) paper = theme_.alarm;
    Tile tile = thing_tile(context_.palette.thing(monster.glyph, kInPlainView, paper));
    if (sign == kBellSign) {
      set_mark(tile[1], context_.palette.symbol_of(Terrain::Bell), theme_.strong.ink, theme_);
    } else if (sign != 0) {
      set_mark(tile[1], sign, sign == U'z' ? theme_.muted.ink : theme_.strong.ink, theme_);
    } else if (has_a_facing(monster)) {
      tile[1].character = arrow_for(monster.facing, context_.host.ascii);
    }
    for (Cell& cell : tile) cell.style.reverse = is_urgent(sign);
    tiles_[monster.pos] = tile;
  }

  Color paper_at(Pos cell) const {
    const Terrain terrain = view_.map[cell];
    if (terrain == Terrain::Wall) return theme_.phasing;
    if (terrain == Terrain::StairsDown || cell == heist_.prize_at) return theme_.selection;
    return tiles_[cell][0].style.paper;
  }

  const Context& context_;
  const PlayerView& view_;
  const HeistView& heist_;
  const Theme& theme_;
  LightWash light_;
  Grid<Tile> tiles_;
  Grid<bool> is_bare_;  // Nothing is lost if a mark is written over it.
  std::vector<SeenGround> seen_;
};

void draw_row(Canvas& canvas, Pos first, std::span<const Tile> tiles) {
  const Rect row{first.x, first.y, 2 * static_cast<int>(tiles.size()), 1};
  if (row.overlap(canvas.bounds()) == row) {
    Cell* next = canvas.cells(first, row.width).data();
    for (const auto& [left, right] : tiles) {
      *next++ = left;
      *next++ = right;
    }
    return;
  }
  for (int x = 0; x < row.width; ++x) canvas.put(first + Pos{x, 0}, tiles[x / 2][x % 2]);
}

}  // namespace

Tile ground_tile(Terrain terrain, CellSight sight, const Context& context) {
  const Theme& theme = context.theme;
  const Hue stone = context.view != nullptr ? context.view->scenery.stone : Hue::Grey;
  const Cell& look = context.palette.terrain(terrain, stark(sight), stone);
  const char32_t second = second_column_of(terrain, look.character, context.host.ascii);
  if (terrain == Terrain::StairsDown)
    return block_tile(look.character, second, theme.news[index_of(Tone::Good)].ink, theme);
  if (terrain == Terrain::Coffer) return block_tile(U'[', U'$', theme.gold.ink, theme);
  Tile tile = {look, Cell{second, look.style}};
  if (terrain == Terrain::Wall) {
    tile = wall_tile(look, theme);
  } else if (terrain == Terrain::WardedWall) {
    for (Cell& cell : tile) cell.style.ink = blend(look.style.ink, look.style.paper, 45);
  } else if (is_ground(terrain) && !look.style.bold) {
    // Light doubles the grain of the ground, for a display that cannot show it as a colour.
    tile[0].style.dim = !is_lit(sight);
    tile[1].style = tile[0].style;
    if (is_lit(sight) && !theme.terrains[index_of(terrain)].landmark && !context.host.shows_shades)
      tile[1].character = look.character;
  }
  return tile;
}

Tile watched_tile(Tile tile, const Theme& theme) {
  if (tile[0].style.reverse)
    return marked_block(tile, kWatchedMark, theme.hues[index_of(Hue::Pink)]);
  const Color paper = blend(tile[0].style.paper, theme.watched, 60);
  repaper(tile, paper, theme);
  Color ink = legible(theme.watched, paper, kQuietContrast, theme.strong.ink);
  ink.ansi = paper.ansi == theme.page.ansi ? theme.watched.ansi : theme.strong.ink.ansi;
  tile[1] = {kWatchedMark, {.ink = ink, .paper = paper}};
  return tile;
}

Tile threatened_tile(Tile tile, const Theme& theme) {
  if (tile[0].style.reverse) return marked_block(tile, kThreatenedMark, theme.danger.ink);
  repaper(tile, theme.threatened, theme);
  set_mark(tile[1], kThreatenedMark, theme.strong.ink, theme);
  // Not reversed: without colour, that is what picks out the hero and the hunters among the marks.
  tile[1].style.bold = true;
  return tile;
}

Tile heard_tile(Tile tile, const Context& context) {
  const Theme& theme = context.theme;
  const char32_t mark = heard_mark(context.host.ascii);
  set_mark(tile[0], mark, theme.hues[index_of(Hue::Teal)], theme);
  tile[0].style.bold = true;
  return {tile[0], Cell{context.host.ascii ? mark : U' ', tile[0].style}};
}

Tile noisy_tile(Tile tile, const Theme& theme) {
  const Color teal = theme.hues[index_of(Hue::Teal)];
  repaper(tile, blend(tile[0].style.paper, teal, 18), theme);
  set_mark(tile[1], kNoiseMark, teal, theme);
  tile[1].style.bold = true;
  return tile;
}

Tile prize_tile(const Context& context) {
  const char32_t symbol = prize_symbol(context.host.ascii);
  return block_tile(symbol, symbol, context.theme.gold.ink, context.theme);
}

void draw_house(Canvas& canvas, const Rect& area, const Context& context, const Earshot* noise) {
  const HousePlan plan(context, noise);
  const Pos corner = context.camera.corner();
  const Rect shown = Rect{corner.x, corner.y, (area.width + 1) / 2, area.height}.overlap(
      context.view->map.bounds());
  for (int y = shown.y; y <= shown.bottom() && shown.width > 0; ++y) {
    draw_row(canvas, context.camera.place_of({shown.x, y}, area),
             plan.row(y).subspan(shown.x, shown.width));
  }
  if (context.shows_tiles) draw_tiles(canvas, area, context, noise);
}

}  // namespace rl::ui
