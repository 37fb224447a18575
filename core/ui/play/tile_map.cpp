#include "ui/play/tile_map.hpp"

#include <optional>
#include <string>

#include "base/enum_set.hpp"
#include "protocol/picture.hpp"
#include "ui/draw/color.hpp"
#include "ui/play/awareness.hpp"
#include "ui/play/first_flame.hpp"
#include "ui/play/house_marks.hpp"
#include "ui/play/icons.hpp"
#include "ui/play/light_wash.hpp"

namespace rl::ui {
namespace {

constexpr int kStepsOfLight = 24;
constexpr int kContrastOfThings = 450;
constexpr int kContrastOfMarks = 220;

// Ground that is a texture, and stays behind what stands on it.
constexpr EnumSet<Terrain> kTextures = {Terrain::Floor,  Terrain::Corridor, Terrain::Carpet,
                                        Terrain::Boards, Terrain::Grass,    Terrain::Ash,
                                        Terrain::Water,  Terrain::Chasm,    Terrain::Glass,
                                        Terrain::Oil,    Terrain::Wax};

struct Square {
  PictureNumber picture = kNoPicture;
  std::array<PictureNumber, 2> marks{};
  Color ink;
  Color paper;
  bool is_bare = false;  // Its ink may be given over to a mark.
};

std::string_view mark_for(char32_t sign) {
  if (sign == kBellSign) return "mark/bell";
  if (sign == U'z') return "mark/asleep";
  if (sign == U'?') return "mark/wary";
  return sign == U'!' ? "mark/hunting" : "";
}

// The squares of the part of the map that is in view, laid a layer at a time.
class Mosaic {
 public:
  Mosaic(const Context& context, const Rect& shown, const Earshot* noise)
      : context_(context),
        view_(*context.view),
        theme_(context.theme),
        tileset_(context.tileset),
        light_(view_, theme_, kStepsOfLight, context.motion.animation.flicker()),
        wall_(of_the_house("wall")),
        wall_face_(of_the_house("wall_face")),
        floor_(of_the_house("floor")),
        shown_(shown),
        squares_(view_.map.size()) {
    lay_ground();
    lay_motes();
    lay_things();
    if (view_.heist) {
      lay_noise(noise);
      lay_marks(*view_.heist);
    }
    lay_hero();
    for (const MonsterView& monster : view_.monsters) lay_monster(monster);
  }

  const Square& operator[](Pos cell) const { return squares_[cell]; }

 private:
  // Each house has its own masonry.
  PictureNumber of_the_house(const std::string& terrain) const {
    const std::optional<GuildHouse> house = context_.decor.house;
    const PictureNumber own =
        house ? tileset_.named(std::string(id_of(*house)) + "/" + terrain) : kNoPicture;
    return own != kNoPicture ? own : tileset_.named("terrain/" + terrain);
  }

  void set_ablaze(Square& square) const {
    square.paper = heart_of_first_flame(theme_);
    square.ink = blend(kDarkTheme.page, theme_.flame.back(), 50);
  }

  // Most of a level is only remembered, where one square serves for all of a terrain.
  void lay_ground() {
    ArrayBy<Terrain, std::optional<Square>> remembered;
    std::optional<Square> remembered_face;
    for (const Pos cell : shown_) {
      if (view_.sight[cell].in_sight) {
        squares_[cell] = ground_at(cell);
        continue;
      }
      auto& square = shows_face(cell) ? remembered_face : remembered[index_of(view_.map[cell])];
      if (!square) square = ground_at(cell);
      squares_[cell] = *square;
    }
  }

  bool shows_face(Pos cell) const {
    if (view_.map[cell] != Terrain::Wall) return false;
    const Terrain below = view_.map.value_or(cell + Dir::South, Terrain::Wall);
    return !kind_of(below).solid || (view_.heist && below == Terrain::Unknown);
  }

  Square ground_at(Pos cell) const {
    const Terrain terrain = view_.map[cell];
    if (terrain == Terrain::Unknown) return {.paper = theme_.page, .is_bare = true};
    if (terrain == Terrain::Wall || terrain == Terrain::WardedWall) return wall_at(cell);
    const CellSight sight = view_.sight[cell];
    const Surface& surface = theme_.terrains[index_of(terrain)];
    const Style& style = context_.palette.terrain(terrain, sight).style;
    Square square{tileset_.of(terrain), {}, style.ink, light_.floor_at(cell)};
    if (terrain == Terrain::Floor && floor_ != kNoPicture) square.picture = floor_;
    if (kTextures.contains(terrain)) {
      if (surface.paper) square.paper = blend(square.paper, style.paper, 65);
      square.ink = blend(square.paper, style.ink, theme_.grain);
      square.is_bare = true;
    } else if (terrain == Terrain::Coffer || terrain == Terrain::StairsDown) {
      const bool is_loot = terrain == Terrain::Coffer;
      set_ink(square, is_loot ? theme_.gold.ink : theme_.news[index_of(Tone::Good)].ink);
    } else if (!surface.landmark) {
      square.ink = blend(square.paper, style.ink, (sight.in_sight ? 55 : 38) + theme_.grain / 2);
    } else if (!sight.in_sight) {
      square.ink = blend(square.paper, style.ink, 40 + theme_.grain / 2);
    }
    return square;
  }

  // The picture is the mortar, and the paper the stone.
  Square wall_at(Pos cell) const {
    const Terrain terrain = view_.map[cell];
    Color stone = light_.wall_at(cell);
    if (terrain == Terrain::WardedWall) {
      stone = blend(stone, theme_.phasing, 22);
      return {
          tileset_.of(terrain), {}, blend(stone, theme_.hues[index_of(Hue::Violet)], 35), stone};
    }
    if (view_.scenery.stone != Hue::Grey)
      stone = tinted(stone, theme_.hues[index_of(view_.scenery.stone)], theme_.stone_tint / 3);
    const PictureNumber picture = shows_face(cell) ? wall_face_ : wall_;
    return {picture != kNoPicture ? picture : tileset_.of(terrain),
            {},
            blend(stone, theme_.page, 55),
            stone};
  }

  void set_ink(Square& square, Color ink) const {
    square.ink = legible(ink, square.paper, kContrastOfThings, theme_.strong.ink);
  }

  Square& stand(Pos cell, PictureNumber picture, Hue hue) {
    Square& square = squares_[cell];
    square = {.picture = picture, .paper = square.paper};
    set_ink(square, theme_.hues[index_of(hue)]);
    return square;
  }

  void lay_motes() {
    const std::optional<Pos> flame = place_of_first_flame(view_);
    const PictureNumber mote = flame ? tileset_.named("effect/mote") : kNoPicture;
    if (!flame || mote == kNoPicture) return;
    for (const Pos cell : shown_) {
      // Any other ground is worth knowing.
      if (view_.map[cell] != Terrain::Floor || !is_lit(view_.sight[cell]) ||
          !is_mote_of_first_flame(cell, *flame, view_.turn))
        continue;
      squares_[cell].picture = mote;
      squares_[cell].ink = heart_of_first_flame(theme_);
    }
  }

  void lay_things() {
    for (const Pos sign : view_.signs) stand(sign, tileset_.named("sign"), kSignGlyph.hue);
    for (const CloudView& puff : view_.clouds) {
      const Style& style = context_.palette.cloud(puff.cloud, view_.sight[puff.pos]).style;
      Square& square = squares_[puff.pos];
      square = {tileset_.of(puff.cloud), {}, style.ink, blend(square.paper, style.paper, 70)};
    }
    for (const TrapView& trap : view_.traps) stand(trap.pos, tileset_.of(trap), trap.glyph.hue);
    for (const FloorItemView& item : view_.items) {
      if (view_.heist && item.pos == view_.heist->prize_at) {
        Color& paper = squares_[item.pos].paper;
        paper = blend(paper, theme_.gold.ink, 28);
        Square& prize = stand(item.pos, tileset_.of(item), Hue::Yellow);
        if (item.pos == place_of_first_flame(view_)) set_ablaze(prize);
      } else if (view_.map[item.pos] != Terrain::Coffer) {
        stand(item.pos, tileset_.of(item), item.glyph.hue);
      }
    }
  }

  // It washes the paper, and is drawn as well, so that no mark is only a colour.
  void mark(Pos cell, PictureNumber picture, Color colour, int percent) {
    Square& square = squares_[cell];
    if (square.picture == kNoPicture) square.picture = tileset_.named("blank");
    square.marks[0] = picture;
    square.paper = blend(square.paper, colour, percent);
    if (!square.is_bare) return set_ink(square, square.ink);
    const int contrast = kContrastOfMarks * theme_.grain / kUsualGrain;
    square.ink = legible(colour, square.paper, contrast, theme_.strong.ink);
  }

  void lay_noise(const Earshot* noise) {
    const PictureNumber ring = tileset_.named("mark/noise");
    const Color teal = theme_.hues[index_of(Hue::Teal)];
    const auto is_open = [&](Pos cell) { return is_open_to_noise(view_.map[cell]); };
    if (noise != nullptr) {
      for (const Pos cell : shown_) {
        if ((*noise)[cell] >= 0 && is_open(cell)) mark(cell, ring, teal, 14);
      }
      return;
    }
    for (const Pos cell : edge_of_next_step(view_)) {
      Square& square = squares_[cell];
      if (!square.is_bare) continue;
      mark(cell, ring, teal, 0);
      square.ink = blend(square.paper, teal, theme_.grain);
    }
    for (const Pos cell : context_.motion.animation.ripples()) {
      if (is_open(cell)) squares_[cell].paper = blend(squares_[cell].paper, teal, 16);
    }
  }

  void lay_marks(const HeistView& heist) {
    for (const Pos cell : heist.heard) stand(cell, tileset_.named("heard"), Hue::Teal);
    const PictureNumber watched = tileset_.named("mark/watched");
    for (const Pos cell : heist.watched) {
      if (!is_threatened(cell, view_)) mark(cell, watched, theme_.watched, 32);
    }
    const PictureNumber threatened = tileset_.named("mark/threatened");
    for (const Pos cell : heist.threatened) mark(cell, threatened, theme_.threatened, 55);
  }

  void lay_hero() {
    const Pos cell = view_.hero.pos;
    const bool is_marked = view_.heist && (is_watched(cell, view_) || is_threatened(cell, view_));
    const PictureNumber danger = is_marked ? squares_[cell].marks[0] : kNoPicture;
    Color& paper = squares_[cell].paper;
    // The one square that the eye must always be able to find.
    paper = kind_of(view_.map[cell]).solid ? theme_.phasing : blend(paper, theme_.strong.ink, 12);
    Square& square = stand(cell, picture_of_hero(context_), Hue::White);
    if (view_.heist && view_.heist->has_flame && !is_marked) set_ablaze(square);
    square.marks[0] = danger;
    if (kind_of(view_.map[cell]).hides) square.ink = blend(square.ink, square.paper, 30);
  }

  void lay_monster(const MonsterView& monster) {
    const char32_t sign = sign_of(monster);
    Color& paper = squares_[monster.pos].paper;
    if (view_.map[monster.pos] == Terrain::Wall) paper = theme_.phasing;
    if (sign == U'?') paper = theme_.wary;
    if (is_urgent(sign)) paper = theme_.alarm;
    Square& square = stand(monster.pos, tileset_.of(monster), monster.glyph.hue);
    square.marks[0] = tileset_.named(mark_for(sign));
    if (view_.heist && has_a_facing(monster))
      square.marks[1] = tileset_.named("mark/facing_" + std::string(id_of(monster.facing)));
  }

  // Without stealth, nearly every monster in sight is hunting, and a sign would say nothing.
  char32_t sign_of(const MonsterView& monster) const {
    if (view_.heist) return sign_over(monster);
    constexpr char32_t kByAlertness[] = {0, U'?', U'!'};
    return view_.mode->features.stealth ? kByAlertness[index_of(awareness_of(monster).alertness)]
                                        : 0;
  }

  const Context& context_;
  const PlayerView& view_;
  const Theme& theme_;
  const Tileset& tileset_;
  LightWash light_;
  PictureNumber wall_;
  PictureNumber wall_face_;
  PictureNumber floor_;
  Rect shown_;
  Grid<Square> squares_;
};

}  // namespace

void draw_tiles(Canvas& canvas, const Rect& area, const Context& context, const Earshot* noise) {
  const Pos corner = context.camera.corner();
  const Rect shown =
      Rect{corner.x, corner.y, area.width / 2, area.height}.overlap(context.view->map.bounds());
  const Mosaic mosaic(context, shown, noise);
  const auto lay = [&](Pos cell, int aside) {
    const Square& square = mosaic[cell];
    if (square.picture == kNoPicture) return;
    canvas.lay_tile(context.camera.place_of(cell, area) + Pos{aside, 0},
                    tile_letter(square.picture, square.marks[0], square.marks[1]),
                    Style{.ink = square.ink, .paper = square.paper});
  };
  for (const Pos cell : shown) lay(cell, 0);

  const PlayerView& view = *context.view;
  const auto knock_back = [&](Pos cell) {
    const int aside = context.motion.animation.recoil_at(cell);
    const Pos behind = cell + Pos{aside, 0};
    if (aside != 0 && shown.contains(cell) && shown.contains(behind) && behind != view.hero.pos &&
        thing_at(behind, view.monsters) == nullptr)
      lay(cell, aside);
  };
  knock_back(view.hero.pos);
  for (const MonsterView& monster : view.monsters) knock_back(monster.pos);
}

}  // namespace rl::ui
