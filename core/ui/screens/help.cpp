#include <algorithm>

#include "base/text.hpp"
#include "ui/actions.hpp"
#include "ui/screens/screens.hpp"
#include "ui/widgets/compass.hpp"

namespace rl::ui {
namespace {

constexpr int kWidestPage = 76;
constexpr int kLabelWidth = 17;
constexpr int kKeyColumn = 24;
constexpr int kSymbolColumn = 16;

constexpr std::string_view kReadingTheSigns =
    "\"Seen 12, heard 6\" is how many cells away a monster can see you, and hear your step.\n"
    "A monster on a red block is hunting you. One on a yellow block has heard something, is "
    "searching for you, or is fleeing. One that is resting or unaware is open to a sneak attack, "
    "which always hits and does triple damage.";

Lines key_lines(const ModeInfo& mode, int columns, const Context& context) {
  const Theme& theme = context.theme;
  Lines keys;
  for (const Action& action : all_actions()) {
    if (dir_of(action) || !is_offered(action, context) || !belongs_in(action, mode)) continue;
    Line line(action.label, theme.text);
    line.pad_to(kLabelWidth).add(key_for(action.id), {.ink = theme.accent.ink});
    keys.push_back(line.pad_to(kKeyColumn));
  }
  return flowed(keys, columns, 2);
}

Lines symbol_lines(int columns, const Context& context) {
  Lines symbols;
  const auto explain = [&](Line symbol, std::string_view name) {
    symbols.push_back(symbol.add_gap(1).add(name, context.theme.text).pad_to(kSymbolColumn));
  };
  explain(Line().add({'@', Hue::White}, context.theme), "you");
  explain(Line("A-Z", context.theme.pen_of(Hue::Red)), "monsters");
  for (const CategoryKind& kind : kCategories)
    explain(Line().add(kind.glyph, context.theme), kind.id);
  explain(Line().add({'^', Hue::Red}, context.theme), "trap");
  const auto explain_look = [&](const Cell& look, std::string_view name) {
    std::string symbol;
    append_utf8(symbol, look.character);
    explain(Line(symbol, {look.style.ink, look.style.bold}), name);
  };
  constexpr CellSight kWellLit = {.in_sight = true, .light = {kBrightest}};
  for (const Terrain terrain : all_of<Terrain>()) {
    if (terrain == Terrain::Unknown) continue;
    explain_look(context.palette.terrain(terrain, kWellLit), kind_of(terrain).name);
  }
  for (const Cloud cloud : all_of<Cloud>()) {
    explain_look(context.palette.cloud(cloud, kWellLit), kind_of(cloud).name);
  }
  return flowed(symbols, columns, 2);
}

void add_paragraphs(Lines& page, std::string_view text, int columns, const Theme& theme) {
  while (!text.empty()) {
    const std::size_t end = std::min(text.find('\n'), text.size());
    append(page, Line(text.substr(0, end), theme.text).wrapped(columns));
    text.remove_prefix(std::min(end + 1, text.size()));
    if (!text.empty()) page.emplace_back();
  }
}

Lines page_for(const ModeInfo& mode, int columns, const Context& context) {
  const Theme& theme = context.theme;
  Lines page = compass(columns, theme);
  const auto heading = [&](std::string_view title) { append(page, {{}, {title, theme.strong}}); };
  heading("Keys");
  append(page, key_lines(mode, columns, context));
  heading("Symbols");
  append(page, symbol_lines(columns, context));
  if (mode.features.stealth) {
    heading("Being noticed");
    add_paragraphs(page, kReadingTheSigns, columns, theme);
  }
  heading(mode.title);
  add_paragraphs(page, mode.help, columns, theme);
  return page;
}

}  // namespace

std::unique_ptr<Screen> help_screen(const Context& context, const ModeInfo& mode) {
  return page_screen(context,
                     {"How to play", "help", kWidestPage, std::bind_front(page_for, mode)});
}

std::unique_ptr<Screen> help_screen(const Context& context) {
  return help_screen(context, *context.view->mode);
}

}  // namespace rl::ui
