#include "ui/screens/heist_help.hpp"

#include "base/text.hpp"
#include "ui/play/house_map.hpp"
#include "ui/play/house_marks.hpp"
#include "ui/play/icons.hpp"
#include "ui/play/job_words.hpp"
#include "ui/screens/houses.hpp"
#include "ui/screens/screens.hpp"
#include "ui/themes/decor.hpp"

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
    Terrain::OpenCoffer, Terrain::Gate,       Terrain::Turnstile,  Terrain::Wax,
    Terrain::Wheel,      Terrain::Tomb,       Terrain::Bones,      Terrain::Fungus,
    Terrain::Brazier};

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
  return with_icon(line_of_tile(ground_tile(terrain, {.in_sight = true}, context), context.theme),
                   context.tileset.of(terrain), context);
}

Lines marks_legend(int columns, const Context& context) {
  const Theme& theme = context.theme;
  const bool ascii = context.host.ascii;
  const Tile floor = ground_tile(Terrain::Floor, {.in_sight = true}, context);
  Lines lines;
  const auto add = [&](Line symbol, std::string_view meaning) {
    for (const Line& row : Line(meaning, theme.text).wrapped(columns - kMarkColumn))
      lines.push_back(std::exchange(symbol, {}).pad_to(kMarkColumn).add(row).as_picture());
  };
  const Tileset& tiles = context.tileset;
  const auto marked = [&](char32_t mark, const Pen& pen, std::string_view picture) {
    Line line;
    line.add_symbol(floor[0].character, context.shows_tiles ? pen : theme.muted);
    return with_icon(line.add_symbol(mark, pen), tiles.named("blank"), context, picture);
  };
  const auto watcher = [&](char32_t mark, std::string_view picture) {
    return with_icon(Line().add(Glyph{'w', Hue::Orange}, theme).add_symbol(mark, theme.strong),
                     tiles.named("monster/watchman"), context, picture);
  };
  add(marked(kWatchedMark, theme.pen_of(Hue::Pink), "mark/watched"),
      "Watched: end a move here and you are seen.");
  add(marked(kThreatenedMark, theme.danger, "mark/threatened"),
      "Threatened: end a move here and you are struck.");
  add(with_icon(line_of_tile(heard_tile(floor, context), theme), tiles.named("heard"), context),
      "You hear something there.");
  add(marked(kNoiseMark, theme.pen_of(Hue::Teal), "mark/noise"),
      "How far your next step, or a noise, carries.");
  if (!context.host.shows_shades)
    add(marked(floor[0].character, theme.accent, ""),
        "Lit ground, where the Watch see you from afar.");
  if (!context.shows_tiles) {
    add(Line(" ", theme.muted).add_symbol(kWatchedMark, theme.pen_of(Hue::Pink)),
        "A mark with no dot is on dark floor.");
  }
  add(watcher(arrow_for(Dir::East, ascii), "mark/facing_e"),
      ascii ? "The way it faces. 7 9 1 3 are the keypad's diagonals." : "The way it faces.");
  add(watcher(U'?', "mark/wary"), "It is suspicious, or searching.");
  add(watcher(U'!', "mark/hunting"), "It is hunting you.");
  add(watcher(context.palette.symbol_of(Terrain::Bell), "mark/bell"),
      "It is running for the bell.");
  add(watcher(U'z', "mark/asleep"), "It is asleep.");
  add(with_icon(line_of_tile(prize_tile(context), theme), tiles.named("item/days_takings"),
                context),
      "The floor's prize.");
  add(terrain_symbol(Terrain::Coffer, context), "A coffer. Keep walking into it to force it.");
  add(terrain_symbol(Terrain::Curtain, context), "A curtain. Step into it, veiled, to hide.");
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
  const Tileset& tiles = context.tileset;
  add(with_icon(Line("@", theme.strong), picture_of_hero(context), context), "you");
  for (const Category category : {Category::Gold, Category::Key, Category::Tool, Category::Food})
    add(with_icon(Line().add(kind_of(category).glyph, theme), tiles.of(category), context),
        kind_of(category).id);
  add(with_icon(Line().add(Glyph{'^', Hue::Red}, theme), tiles.named("trap"), context), "trap");
  for (const Terrain terrain : kOfAHouse)
    add(terrain_symbol(terrain, context), kind_of(terrain).name);
  for (const Cloud cloud : {Cloud::Smoke, Cloud::Ember, Cloud::Fire}) {
    const Cell& look = context.palette.cloud(cloud, {.in_sight = true});
    add(with_icon(line_of_tile({look, Cell{U' ', look.style}}, theme), tiles.of(cloud), context),
        kind_of(cloud).name);
  }
  return flowed(entries, columns, 0);
}

Lines job_lines(int columns, const Context& context) {
  Lines lines;
  if (context.view == nullptr || !context.view->heist || is_choosing_a_house(context)) return lines;
  const Theme& theme = context.theme;
  const HeistView& heist = *context.view->heist;
  const auto add = [&](std::string_view name, const Pen& pen, const std::string& text) {
    append(lines, Line(name, pen).add(": " + text, theme.text).wrapped(columns));
  };
  if (is_whole_heist(*context.view)) {
    const HouseKind& house = kind_of(heist.house);
    add(house.name, pen_of(heist.house, theme), fmt::format("{} {}", house.rule, house.people));
    const CallingKind& calling = kind_of(heist.terms.calling);
    add(calling.name, theme.accent, fmt::format("{} {}", calling.gift, calling.weakness));
    add("Ratings", theme.accent,
        "Leave a floor unseen (never hunted by the Watch), bloodless (none of them killed) or "
        "swept clean (the prize and every coffer). Each adds a fifth to its haul.");
  }
  add(capitalised(std::string(heist.din.source)), theme.accent,
      fmt::format("The turns until it {}. It then covers all noise but a bell.", heist.din.doing));
  for (const Vow vow : heist.terms.vows)
    add(fmt::format("Vow of {}", kind_of(vow).name), theme.danger,
        std::string(kind_of(vow).description));
  return lines;
}

Lines boon_lines(int columns, const Context& context) {
  Lines lines;
  if (context.view == nullptr || !context.view->heist) return lines;
  const Theme& theme = context.theme;
  for (const BoonView& boon : context.view->heist->boons) {
    Line line = boon_badge(boon, context).add_gap(1).add(boon.name, theme.accent);
    append(lines, line.add(": ", theme.text).add(boon.description, theme.text).wrapped(columns));
  }
  return lines;
}

std::unique_ptr<Screen> boons_screen(const Context& context) {
  return page_screen(context, {"Your boons", "act", kWidestBoons, boon_lines});
}

}  // namespace rl::ui
