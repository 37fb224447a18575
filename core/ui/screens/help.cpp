#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "ui/graphics.hpp"
#include "ui/keys/actions.hpp"
#include "ui/play/fixtures.hpp"
#include "ui/play/heading.hpp"
#include "ui/play/icons.hpp"
#include "ui/play/names.hpp"
#include "ui/play/sign.hpp"
#include "ui/screens/heist_help.hpp"
#include "ui/screens/screens.hpp"
#include "ui/widgets/compass.hpp"

namespace rl::ui {
namespace {

constexpr int kWidestPage = 76;
constexpr int kLabelWidth = 17;
constexpr int kKeyColumn = 24;
constexpr int kSymbolColumn = 16;

constexpr std::string_view kMouseBasics =
    "Walk into a monster to attack it. The mouse works too: click to step, travel or attack, and "
    "point at a thing to learn about it.";

constexpr std::string_view kReadingTheSigns =
    "\"Seen\" and \"heard\" say from how far a monster can see you, and hear your step.\n"
    "A monster drawn on a block is hunting you, has heard something, is searching or is fleeing: "
    "the line under the map says which. One that is resting or unaware is open to a sneak attack, "
    "which always hits and does triple damage.";

constexpr std::string_view kActing =
    "Walk into things, and [act] does the rest: rob, bargain, toss a coin, flare, use a "
    "tool. [trick] is your calling's own trick, and [veil] veils or unveils your rush.";
constexpr std::string_view kSeeingABump = " The line under the map says what a bump would do.";
constexpr std::string_view kListeningToTheHouse =
    "After each move you are told which steps are watched, where you would be seen, and which are "
    "threatened, where you would be struck.\n"
    "Asking takes no turn: [around] tells what each step would do, [threats] who is about, [items] "
    "the loot and the lamps, [exits] the ways out, and [status] your health and the alarm. "
    "[travel] travels to a place, and [explore] explores.";
constexpr std::string_view kUsingTheFurniture =
    "Keep walking into a coffer to force it. Step into a curtain, veiled, to hide. Walk straight "
    "into a table to vault it.";
constexpr std::string_view kReadingTheHouse =
    "\n\"Noise 1-3\" is how many cells your next step would carry, by the quietest way and the "
    "loudest. The number by the alarm counts the turns until it rises. [status] tells the rest.";
constexpr std::string_view kUsingTheButtons =
    "They offer what can be done where you stand, and Menu lists every command. The middle of the "
    "arrows waits a turn.\n"
    "Walk into a monster to attack it. Tap the map to step, travel or attack, and hold a finger on "
    "a thing to learn about it.";

Lines key_lines(const ModeInfo& mode, int columns, const Context& context) {
  const Theme& theme = context.theme;
  Lines keys;
  for (const Action& action : all_actions()) {
    if (dir_of(action) || !is_offered(action, context)) continue;
    if (context.view == nullptr && !belongs_in(action, mode)) continue;
    Line line(action.label, theme.text);
    line.pad_to(kLabelWidth).add(context.keys.key_for(action.id), {.ink = theme.accent.ink});
    keys.push_back(line.pad_to(kKeyColumn));
  }
  return flowed(keys, columns, 2);
}

// A list of symbols and their names, each name once.
class Legend {
 public:
  explicit Legend(const Context& context) : context_(context) {
    add(Glyph{'@', Hue::White}, "you", context.tileset.named("hero"));
  }

  void add(const Line& symbol, std::string_view name, PictureNumber picture = kNoPicture) {
    if (std::find(names_.begin(), names_.end(), name) != names_.end()) return;
    names_.push_back(name);
    entries_.push_back(with_icon(symbol, picture, context_)
                           .add_gap(1)
                           .add(name, context_.theme.text)
                           .pad_to(kSymbolColumn)
                           .as_picture());
  }

  void add(Glyph glyph, std::string_view name, PictureNumber picture) {
    add(Line().add(glyph, context_.theme), name, picture);
  }
  void add(Cloud cloud) {
    add_look(context_.palette.cloud(cloud, kWellLit), kind_of(cloud).name,
             context_.tileset.of(cloud));
  }

  void add(Terrain terrain) {
    if (terrain == Terrain::Unknown) return;
    const PlayerView* view = context_.view;
    add_look(context_.palette.terrain(terrain, kWellLit),
             view != nullptr ? terrain_name(terrain, *view) : kind_of(terrain).name,
             context_.tileset.of(terrain));
  }

  Lines lines(int columns) const { return flowed(entries_, columns, 2); }

 private:
  static constexpr CellSight kWellLit = {.in_sight = true, .light = {kBrightest}};

  void add_look(const Cell& look, std::string_view name, PictureNumber picture) {
    std::string symbol;
    append_utf8(symbol, look.character);
    add(Line(symbol, {look.style.ink, look.style.bold}), name, picture);
  }

  const Context& context_;
  std::vector<std::string_view> names_;
  Lines entries_;
};

Lines every_symbol(int columns, const Context& context) {
  Legend legend(context);
  legend.add(Line("A-Z", context.theme.pen_of(Hue::Red)), "monsters");
  const bool in_adventure = context.view != nullptr && context.view->chapter;
  for (const Category category : all_of<Category>()) {
    const bool belongs = in_adventure ? category != Category::Amulet : category < Category::Key;
    if (belongs)
      legend.add(kind_of(category).glyph, kind_of(category).id, context.tileset.of(category));
  }
  legend.add(Glyph{'^', Hue::Red}, "trap", context.tileset.named("trap"));
  for (const Terrain terrain : all_of<Terrain>()) {
    if (!is_drawn_by_authors(terrain) && !is_of_a_house(terrain)) legend.add(terrain);
  }
  for (const Cloud cloud : all_of<Cloud>()) {
    if (!is_harmless(cloud)) legend.add(cloud);
  }
  for (const Terrain terrain : all_of<Terrain>()) {
    if (in_adventure && is_drawn_by_authors(terrain)) legend.add(terrain);
  }
  return legend.lines(columns);
}

// A small game uses few symbols, and may have its own.
Lines symbols_on_map(int columns, const Context& context) {
  Legend legend(context);
  if (const PlayerView* view = context.view) {
    for (const MonsterView& monster : view->monsters)
      legend.add(monster.glyph, monster.name, context.tileset.of(monster));
    for (const FloorItemView& item : view->items)
      legend.add(item.glyph, kind_of(item.category).id, context.tileset.of(item));
    for (const TrapView& trap : view->traps)
      legend.add(trap.glyph, trap.name, context.tileset.of(trap));
    for (const CloudView& puff : view->clouds) legend.add(puff.cloud);
    for (const Pos cell : view->map.bounds()) legend.add(view->map[cell]);
  }
  return legend.lines(columns);
}

void add_paragraphs(Lines& page, std::string_view text, int columns, const Theme& theme) {
  while (!text.empty()) {
    const std::size_t end = std::min(text.find('\n'), text.size());
    append(page, Line(text.substr(0, end), theme.text).wrapped(columns));
    text.remove_prefix(std::min(end + 1, text.size()));
    if (!text.empty()) page.emplace_back();
  }
}

void add_job_and_boons(Lines& page, int columns, const Context& context) {
  const auto add = [&](std::string_view title, const Lines& lines) {
    if (lines.empty()) return;
    append(page, {{}, {title, context.theme.strong}});
    append(page, lines);
  };
  add("This job", job_lines(columns, context));
  add("Your boons", boon_lines(columns, context));
}

// The marks come first, since the game cannot be played without them.
Lines page_for_heist(const ModeInfo& mode, int columns, const Context& context) {
  const Theme& theme = context.theme;
  Lines page = marks_legend(columns, context);
  const auto heading = [&](std::string_view title) { append(page, {{}, {title, theme.strong}}); };
  page.emplace_back();
  add_paragraphs(page, sign_text(kActing, context).append(kSeeingABump), columns, theme);
  add_job_and_boons(page, columns, context);
  heading(mode.title);
  add_paragraphs(page, mode.help, columns, theme);
  add_paragraphs(page, sign_text(kReadingTheHouse, context), columns, theme);
  heading(context.host.touch ? "Buttons" : "Keys");
  append(page, compass(columns, context, mode.features.diagonals));
  page.emplace_back();
  if (context.host.touch) {
    add_paragraphs(page, kUsingTheButtons, columns, theme);
  } else {
    append(page, key_lines(mode, columns, context));
  }
  heading("Symbols");
  append(page, house_legend(columns, context));
  return page;
}

// A listener has no use for symbols, and cannot skim, so the keys come first.
Lines heist_aloud(const ModeInfo& mode, int columns, const Context& context) {
  const Theme& theme = context.theme;
  Lines page = compass(columns, context, mode.features.diagonals);
  for (const std::string_view text : {kListeningToTheHouse, kActing})
    add_paragraphs(page, sign_text(text, context), columns, theme);
  if (context.host.touch) {
    add_paragraphs(page, kUsingTheButtons, columns, theme);
  } else {
    page.emplace_back("Every key", theme.strong);
    append(page, key_lines(mode, columns, context));
  }
  page.emplace_back(mode.title, theme.strong);
  for (const std::string_view text : {mode.help, kUsingTheFurniture})
    add_paragraphs(page, text, columns, theme);
  add_job_and_boons(page, columns, context);
  return page;
}

Lines page_for(const ModeInfo& mode, int columns, const Context& context) {
  if (mode.features.heist) return page_for_heist(mode, columns, context);
  const Theme& theme = context.theme;
  Lines page;
  if (context.view != nullptr) {
    for (const std::string& sentence : chapter_in_words(*context.view))
      append(page, Line(sentence, theme.strong).wrapped(columns));
  }
  if (!page.empty()) page.emplace_back();
  append(page, compass(columns, context, mode.features.diagonals));
  const auto heading = [&](std::string_view title) {
    page.emplace_back();
    append(page, Line(title, theme.strong).wrapped(columns));
  };
  if (context.host.touch) {
    heading("Buttons");
    add_paragraphs(page, kUsingTheButtons, columns, theme);
  } else {
    page.emplace_back();
    add_paragraphs(page, kMouseBasics, columns, theme);
    heading("Keys");
    append(page, key_lines(mode, columns, context));
    if (shift_phases(mode))
      add_paragraphs(page, "Shift and a direction phases too.", columns, theme);
  }
  heading("Symbols");
  page.back().as_picture();
  append(page,
         mode.features.pack ? every_symbol(columns, context) : symbols_on_map(columns, context));
  if (mode.features.stealth) {
    heading("Being noticed");
    add_paragraphs(page, kReadingTheSigns, columns, theme);
  }
  const bool in_adventure = context.view != nullptr && context.view->chapter;
  heading(in_adventure ? context.view->game_title() : mode.title);
  add_paragraphs(page, mode.help, columns, theme);
  return page;
}

Lines with_credit(const ModeInfo& mode, int columns, const Context& context) {
  constexpr std::string_view kCredit =
      "Pictures: our own, and from game-icons.net (CC BY 3.0). Font: JetBrains Mono (OFL).";
  // From the title screen there is no map yet, but the legend should be of the one to come.
  Context shown = context;
  if (context.view == nullptr) shown.shows_tiles = mode.features.heist && heist_has_tiles(context);
  Lines page = page_for(mode, columns, shown);
  if (context.tileset.empty()) return page;
  page.emplace_back();
  append(page, Line(kCredit, context.theme.muted).wrapped(columns));
  return page;
}

}  // namespace

std::unique_ptr<Screen> help_screen(const Context& context, const ModeInfo& mode) {
  Page page = {"How to play", "help", kWidestPage, std::bind_front(with_credit, mode)};
  if (mode.features.heist) {
    page.leads_to_codex = !context.host.codex.empty() && !context.has_one_game();
    page.tell = std::bind_front(heist_aloud, mode);
  }
  return page_screen(context, std::move(page));
}

std::unique_ptr<Screen> help_screen(const Context& context) {
  return help_screen(context, *context.view->mode);
}

}  // namespace rl::ui
