#include <algorithm>

#include "ui/actions.hpp"
#include "ui/screens/screens.hpp"
#include "ui/widgets/compass.hpp"
#include "ui/widgets/logo.hpp"
#include "ui/widgets/menu.hpp"

namespace rl::ui {
namespace {

constexpr int kMenuWidth = 26;
constexpr int kCaptionRows = 2;
constexpr int kGaps = 3;

// The modes, then help, then the way out.
Menu menu_for(const Context& context) {
  std::vector<Menu::Row> rows;
  for (const ModeInfo* mode : context.modes) rows.push_back({std::string(mode->title)});
  rows.push_back({"How to play", key_for("help")});
  if (context.can_exit) rows.push_back({"Exit", key_for("quit")});
  return Menu(std::move(rows));
}

class TitleScreen : public Screen {
 public:
  explicit TitleScreen(const Context& context) : menu_(menu_for(context)) {}

  void draw(Canvas& canvas, const Context& context) const override {
    const Theme& theme = context.theme;
    const Rect window = context.window;
    const Lines keys = compass(window.width - 2, theme);
    const int fixed_rows = kLogoHeight + 1 + kCaptionRows + height_of(keys) + 1;
    const int menu_rows = std::min(menu_.size().height, window.height - fixed_rows);
    const int gap = std::min((window.height - fixed_rows - menu_rows) / (kGaps + 1), 2);

    Rect rest = centred_in(window, {window.width, fixed_rows + menu_rows + kGaps * gap});
    draw_logo(canvas, take_top(rest, kLogoHeight), context);
    take_top(rest, gap > 0 ? 1 : 0);
    canvas.write(take_top(rest, 1), Line("Rushlight, a roguelike", theme.text), Align::Centre);
    take_top(rest, gap);
    take_top(rest, 1);
    menu_.draw(canvas, centred_in(take_top(rest, menu_rows), {kMenuWidth, menu_rows}), theme);
    take_top(rest, gap > 0 ? 1 : 0);
    canvas.write(take_top(rest, kCaptionRows), caption(context).wrapped(window.width - 2),
                 Align::Centre);
    const Rect foot = take_bottom(rest, height_of(keys));
    canvas.write(centred_in(foot, {widest(keys), foot.height}), keys);
  }

  Reply handle(Key key, const Context& context) override {
    if (menu_.navigate(key)) return {};
    if (key.code == Key::Code::Enter || key.character == U' ') return choose(context);
    const Action* action = action_for(key);
    if (action == &action_with_id("help")) return help(context);
    if (action == &action_with_id("quit") && context.can_exit) return {.request = Exit{}};
    return {};
  }

 private:
  // Null on the rows below the modes.
  const ModeInfo* selected_mode(const Context& context) const {
    const auto row = static_cast<std::size_t>(menu_.selected());
    return row < context.modes.size() ? context.modes[row] : nullptr;
  }

  Line caption(const Context& context) const {
    const ModeInfo* mode = selected_mode(context);
    if (mode == nullptr) return {};
    return Line(mode->tagline, context.theme.muted).add(" Enter begins.", context.theme.text);
  }

  Reply choose(const Context& context) const {
    if (const ModeInfo* mode = selected_mode(context)) return {.request = NewGame{mode}};
    if (menu_.selected() == static_cast<int>(context.modes.size())) return help(context);
    return {.request = Exit{}};
  }

  Reply help(const Context& context) const {
    const ModeInfo* mode = selected_mode(context);
    return {.open = help_screen(context, mode != nullptr ? *mode : *context.modes.front())};
  }

  Menu menu_;
};

}  // namespace

std::unique_ptr<Screen> title_screen(const Context& context) {
  return std::make_unique<TitleScreen>(context);
}

}  // namespace rl::ui
