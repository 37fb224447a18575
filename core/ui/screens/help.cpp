#include <algorithm>

#include "base/text.hpp"
#include "ui/actions.hpp"
#include "ui/screens/screens.hpp"
#include "ui/widgets/compass.hpp"
#include "ui/widgets/menu.hpp"
#include "ui/widgets/panel.hpp"

namespace rl::ui {
namespace {

constexpr int kWidestPage = 76;
constexpr int kKeyColumn = 32;
constexpr int kSymbolColumn = 15;

Lines key_lines(int columns, const Theme& theme) {
  Lines keys;
  for (const Action& action : all_actions()) {
    if (dir_of(action)) continue;
    Line line(action.label, theme.text);
    line.pad_to(kKeyColumn / 2 + 1).add(keys_of(action), {.ink = theme.accent.ink});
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
  explain(Line().add({'$', Hue::Yellow}, context.theme), "gold");
  for (const Terrain terrain : all_of<Terrain>()) {
    if (terrain == Terrain::Unknown) continue;
    const Cell& look = context.palette.terrain(terrain, {.in_sight = true, .light = {kBrightest}});
    std::string symbol;
    append_utf8(symbol, look.character);
    explain(Line(symbol, {look.style.ink, look.style.bold}), kind_of(terrain).name);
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
  append(page, key_lines(columns, theme));
  heading("Symbols");
  append(page, symbol_lines(columns, context));
  heading(mode.title);
  add_paragraphs(page, mode.help, columns, theme);
  return page;
}

class HelpScreen : public Screen {
 public:
  HelpScreen(const Context& context, const ModeInfo& mode) : mode_(mode) { lay_out(context); }

  void draw(Canvas& canvas, const Context& context) const override {
    const Rect area = panel_.draw(canvas, context.theme);
    canvas.write(area, Lines(page_.begin() + first_row_, page_.end()));
    draw_scroll_marks(canvas, area, first_row_, height_of(page_), context.theme);
  }

  Reply handle(Key key, const Context& /*context*/) override {
    const int page = rows_shown_ - 1;
    scroll(key.character == U' ' ? page : rows_moved_by(key, page));
    return {.close = key.code == Key::Code::Escape || key.code == Key::Code::Enter ||
                     action_for(key) == &action_with_id("help")};
  }

  void update(const Events& /*events*/, const Context& context) override { lay_out(context); }

 private:
  void lay_out(const Context& context) {
    panel_ = {.title = "How to play", .content = {kWidestPage, context.window.height}};
    page_ = page_for(mode_, panel_.interior(context.window).width, context);
    panel_.content.height = height_of(page_);
    rows_shown_ = panel_.interior(context.window).height;
    if (rows_shown_ < height_of(page_)) panel_.prompts = {prompt("↑↓", "scroll", context.theme)};
    panel_.prompts.push_back(prompt("Esc", "back", context.theme));
    scroll(0);
  }

  void scroll(int rows) {
    first_row_ = std::clamp(first_row_ + rows, 0, height_of(page_) - rows_shown_);
  }

  const ModeInfo& mode_;
  Panel panel_;
  Lines page_;
  int rows_shown_ = 0;
  int first_row_ = 0;
};

}  // namespace

std::unique_ptr<Screen> help_screen(const Context& context, const ModeInfo& mode) {
  return std::make_unique<HelpScreen>(context, mode);
}

std::unique_ptr<Screen> help_screen(const Context& context) {
  return help_screen(context, *context.view->mode);
}

}  // namespace rl::ui
