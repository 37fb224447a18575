#include "ui/screens/heist_help.hpp"

#include "ui/play/house_map.hpp"
#include "ui/play/house_marks.hpp"
#include "ui/screens/screens.hpp"

namespace rl::ui {
namespace {

constexpr int kMarkColumn = 3;
constexpr int kHouseColumn = 19;
constexpr int kWidestBoons = 60;

constexpr Terrain kOfAHouse[] = {
    Terrain::StairsDown, Terrain::Wall,       Terrain::WardedWall, Terrain::Door,
    Terrain::LockedDoor, Terrain::WedgedDoor, Terrain::Grille,     Terrain::Lamp,
    Terrain::ColdLamp,   Terrain::Bell,       Terrain::CutBell,    Terrain::Curtain,
    Terrain::Table,      Terrain::Shelves,    Terrain::Carpet,     Terrain::Boards,
    Terrain::Glass,      Terrain::Water,      Terrain::Oil,        Terrain::Coffer,
    Terrain::OpenCoffer, Terrain::Gate};

// Text has no paper of its own, so a tile that is told by its paper is written in that colour.
Line line_of_tile(const Tile& tile, const Theme& theme) {
  Line line;
  for (const Cell& cell : tile) {
    const Style& style = cell.style;
    const Color ink = style.ink == theme.page ? style.paper : style.ink;
    line.add_symbol(cell.character, {legible(ink, theme.panel, 450, theme.strong.ink), style.bold});
  }
  return line;
}

}  // namespace

Line terrain_symbol(Terrain terrain, const Context& context) {
  return line_of_tile(ground_tile(terrain, {.in_sight = true}, context), context.theme);
}

Lines marks_legend(int columns, const Context& context) {
  const Theme& theme = context.theme;
  const bool ascii = context.host.ascii;
  const Tile floor = ground_tile(Terrain::Floor, {.in_sight = true}, context);
  Lines lines;
  const auto add = [&](Line symbol, std::string_view meaning) {
    for (const Line& row : Line(meaning, theme.text).wrapped(columns - kMarkColumn))
      lines.push_back(std::exchange(symbol, {}).pad_to(kMarkColumn).add(row));
  };
  const auto marked = [&](char32_t mark, const Pen& pen) {
    return Line().add_symbol(floor[0].character, theme.muted).add_symbol(mark, pen);
  };
  const auto watcher = [&](char32_t mark) {
    return Line().add(Glyph{'w', Hue::Orange}, theme).add_symbol(mark, theme.strong);
  };
  add(marked(kWatchedMark, theme.pen_of(Hue::Pink)), "Watched: end a move here and you are seen.");
  add(marked(kThreatenedMark, theme.danger), "Threatened: end a move here and you are struck.");
  add(line_of_tile(heard_tile(floor, context), theme), "You hear something there.");
  add(marked(kNoiseMark, theme.pen_of(Hue::Teal)), "How far your next step, or a noise, carries.");
  add(marked(floor[0].character, theme.accent), "Lit ground, where the Watch see you from afar.");
  add(Line(" ", theme.muted).add_symbol(kWatchedMark, theme.pen_of(Hue::Pink)),
      "A mark with no dot is on dark floor.");
  add(watcher(arrow_for(Dir::East, ascii)),
      ascii ? "The way it faces. 7 9 1 3 are the keypad's diagonals." : "The way it faces.");
  add(watcher(U'?'), "It is suspicious, or searching.");
  add(watcher(U'!'), "It is hunting you.");
  add(watcher(context.palette.symbol_of(Terrain::Bell)), "It is running for the bell.");
  add(watcher(U'z'), "It is asleep.");
  add(line_of_tile(prize_tile(context), theme), "The floor's prize.");
  add(terrain_symbol(Terrain::Coffer, context), "A coffer. Keep walking into it to force it.");
  add(terrain_symbol(Terrain::Table, context), "A table. Walk straight into it to vault it.");
  return lines;
}

Lines house_legend(int columns, const Context& context) {
  const Theme& theme = context.theme;
  Lines entries;
  const auto add = [&](Line symbol, std::string_view name) {
    symbol.pad_to(kMarkColumn).add(name, theme.text).pad_to(kHouseColumn).as_picture();
    entries.push_back(std::move(symbol));
  };
  add(Line("@", theme.strong), "you");
  for (const Category category : {Category::Gold, Category::Key, Category::Tool, Category::Food})
    add(Line().add(kind_of(category).glyph, theme), kind_of(category).id);
  add(Line().add(Glyph{'^', Hue::Red}, theme), "trap");
  for (const Terrain terrain : kOfAHouse)
    add(terrain_symbol(terrain, context), kind_of(terrain).name);
  for (const Cloud cloud : {Cloud::Smoke, Cloud::Ember, Cloud::Fire}) {
    const Cell& look = context.palette.cloud(cloud, {.in_sight = true});
    add(line_of_tile({look, Cell{U' ', look.style}}, theme), kind_of(cloud).name);
  }
  return flowed(entries, columns, 0);
}

Lines boon_lines(int columns, const Context& context) {
  Lines lines;
  if (context.view == nullptr || !context.view->heist) return lines;
  const Theme& theme = context.theme;
  for (const BoonView& boon : context.view->heist->boons) {
    Line line(boon.name, theme.accent);
    append(lines, line.add(": ", theme.text).add(boon.description, theme.text).wrapped(columns));
  }
  return lines;
}

std::unique_ptr<Screen> boons_screen(const Context& context) {
  return page_screen(context, {"Your boons", "act", kWidestBoons, boon_lines});
}

}  // namespace rl::ui
