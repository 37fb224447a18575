#include "ui/play/sparks.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <vector>

#include "ui/play/icons.hpp"

namespace rl::ui {
namespace {

using Figure = Animation::Figure;

PictureNumber picture_in_flight(Glyph glyph, const Tileset& tileset) {
  for (const Category category : {Category::Gold, Category::Potion}) {
    if (glyph.symbol == kind_of(category).glyph.symbol) return tileset.of(category);
  }
  return tileset.named(glyph.symbol == '*' ? "effect/sparkle" : "effect/missile");
}

void draw_spark(Canvas& canvas, Pos at, const Animation::Spark& spark, const Context& context) {
  const Theme& theme = context.theme;
  if (spark.glyph) {
    const Line symbol = Line().add(*spark.glyph, theme);
    canvas.write(Rect{at.x, at.y, context.shows_tiles ? 2 : 1, 1},
                 with_icon(symbol, picture_in_flight(*spark.glyph, context.tileset), context));
  } else {
    const Pen& pen = spark.cell == context.view->hero.pos ? theme.danger : theme.strong;
    canvas.highlight(at, pen.ink, theme.page);
  }
}

// Above its subject if it can be, but over no creature and no other figure.
std::optional<Rect> place_for_figure(Pos about, int columns, const Rect& area,
                                     const std::vector<Rect>& taken, const Camera& camera) {
  for (const Dir dir : {Dir::North, Dir::South, Dir::East}) {
    const Pos at = camera.place_of(about + dir, area);
    const Rect place = {at.x, at.y, columns, 1};
    const auto is_in_the_way = [&](const Rect& other) { return !place.overlap(other).empty(); };
    if (place.overlap(area) == place && std::ranges::none_of(taken, is_in_the_way)) return place;
  }
  return std::nullopt;
}

Color paper_of_figure(Figure::Kind kind, const Theme& theme) {
  if (kind == Figure::Kind::Gold) return theme.gold.ink;
  return kind == Figure::Kind::HarmToHero ? theme.danger.ink : theme.strong.ink;
}

void draw_figures(Canvas& canvas, const Rect& area, const Context& context) {
  const std::vector<Figure> figures = context.motion.animation.figures();
  if (figures.empty()) return;
  std::vector<Rect> taken;
  const auto keep_clear = [&](Pos cell) {
    const Pos at = context.camera.place_of(cell, area);
    taken.push_back({at.x, at.y, 2, 1});
  };
  keep_clear(context.view->hero.pos);
  for (const MonsterView& monster : context.view->monsters) keep_clear(monster.pos);

  for (const Figure& figure : figures) {
    const Line words(
        fmt::format("{:+}", figure.kind == Figure::Kind::Gold ? figure.amount : -figure.amount),
        {.ink = context.theme.page, .bold = true});
    const int columns = words.width() + words.width() % 2;  // Whole squares.
    const auto place = place_for_figure(figure.about, columns, area, taken, context.camera);
    if (!place) continue;
    taken.push_back(*place);
    canvas.fill(*place, paper_of_figure(figure.kind, context.theme), true);
    canvas.write(*place, words);
  }
}

}  // namespace

void draw_sparks(Canvas& canvas, const Rect& area, const Context& context) {
  for (const Animation::Spark& spark : context.motion.animation.sparks()) {
    if (const std::optional<Pos> at = context.camera.on_screen(spark.cell, area))
      draw_spark(canvas, *at, spark, context);
  }
  draw_figures(canvas, area, context);
}

}  // namespace rl::ui
