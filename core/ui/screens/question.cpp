#include <algorithm>

#include "base/text.hpp"
#include "ui/play/aside.hpp"
#include "ui/play/layout.hpp"
#include "ui/screens/screens.hpp"
#include "ui/widgets/menu.hpp"
#include "ui/widgets/panel.hpp"

// The screens that the game itself opens. They can catch the player in mid-stride, so no row is
// selected at first, and no step says yes.
namespace rl::ui {
namespace {

constexpr int kTextWidth = 32;

// The first letter that is not a step, as y and n usually are.
std::optional<char> yes_letter(const Keymap& keys) {
  for (const char letter : std::string_view("ayo")) {
    if (!keys.dir_of({.character = static_cast<char32_t>(letter)})) return letter;
  }
  return std::nullopt;
}

// In the corner of the map farthest from the hero, to leave in view what it is about.
// If even that hides the hero, or the map has too few rows, it spreads down over the log.
Rect draw_aside(Canvas& canvas, Panel panel, const Context& context) {
  const Layout layout = layout_of(context);
  const Rect map = layout.map;
  const Pos hero = hero_on_screen(context);
  const Rect to_foot = {map.x, map.y, map.width, layout.log.bottom() + 1 - map.y};
  panel.place = panel.corner_far_from(hero, map);
  if (panel.place->contains(hero) || panel.interior(map).height < panel.content.height)
    panel.place = panel.corner_far_from(hero, to_foot);
  if (context.host.filming) panel.prompts.clear();
  return panel.draw(canvas, context.theme);
}

// The choices or yes, and then no.
Menu menu_of(const QuestionView& question, const Context& context) {
  std::vector<Menu::Row> rows;
  for (const QuestionView::Choice& choice : question.choices) {
    rows.push_back({.label = choice.label, .letter = choice.key});
  }
  if (rows.empty())
    rows.push_back({.label = std::string(question.yes), .letter = yes_letter(context.keys)});
  rows.push_back({.label = std::string(question.no), .note = context.host.touch ? "" : "Esc"});
  return Menu(std::move(rows), Menu::kNone);
}

// It stays open until the view no longer has the question.
class QuestionScreen : public Screen {
 public:
  QuestionScreen(const QuestionView& question, const Context& context)
      : question_(question), menu_(menu_of(question, context)) {}

  void draw(Canvas& canvas, const Context& context) const override {
    const Theme& theme = context.theme;
    Panel panel = {.content = {std::max(menu_.size().width, kTextWidth), 1},
                   .prompts = prompts(context)};
    const int columns = panel.interior(layout_of(context).map).width;
    const Lines text = Line(question_.text, theme.strong).wrapped(columns);
    panel.content.height = height_of(text) + menu_.height_in(columns);
    Rect area = draw_aside(canvas, panel, context);
    canvas.write(take_top(area, std::min(height_of(text), area.height - 2)), text);
    menu_.draw(canvas, area, theme);
  }

  Millis time_to_read(Key /*key*/) const override { return kTimeToTakeHeed; }

  Reply handle(Key key, const Context& /*context*/) override {
    if (key.code == Key::Code::Escape) return {.request = Command{Answer{false}}};
    if (!menu_.choose(key)) return {};
    const auto row = static_cast<std::size_t>(menu_.selected());
    if (row < question_.choices.size())
      return {.request = Command{Choose{question_.choices[row].key}}};
    return {.request = Command{Answer{row == 0}}};
  }

 private:
  // A button has no row beside it to explain it, so each names its answer.
  Lines prompts(const Context& context) const {
    const Theme& theme = context.theme;
    if (!context.host.touch)
      return {prompt("↑↓", "select", theme), prompt("Enter", "choose", theme)};
    const Line no = prompt("Esc", question_.no, theme);
    const int row = menu_.selected();
    if (question_.choices.empty()) {
      if (const std::optional<char> letter = yes_letter(context.keys))
        return {prompt({&*letter, 1}, question_.yes, theme), no};
      if (row == 0) return {prompt("Enter", question_.yes, theme), no};
    }
    if (row == Menu::kNone || row >= std::ssize(question_.choices)) return {no};
    const int price = question_.choices[row].price;
    const std::string deed =
        price > 0 ? fmt::format("pay {}", price) : fmt::format("{} it", question_.topic);
    return {no, prompt("Enter", deed, theme)};
  }

  QuestionView question_;
  Menu menu_;
};

class GraveNewsScreen : public Screen {
 public:
  explicit GraveNewsScreen(std::string news) : news_(std::move(news)) {}

  void draw(Canvas& canvas, const Context& context) const override {
    Lines lines(1);
    append(lines, Line(news_, context.theme.danger).wrapped(kTextWidth));
    const Panel panel = {.title = "Take heed",
                         .content = {kTextWidth, height_of(lines) + 1},
                         .prompts = {prompt("Enter", "go on", context.theme)}};
    canvas.write(draw_aside(canvas, panel, context), lines, Align::Centre);
  }

  Millis time_to_read(Key /*key*/) const override { return kTimeToTakeHeed; }

  Reply handle(Key key, const Context& /*context*/) override {
    return {.close = key.code == Key::Code::Enter || key.code == Key::Code::Escape ||
                     key.character == U' '};
  }

 private:
  std::string news_;
};

}  // namespace

std::unique_ptr<Screen> question_screen(const QuestionView& question, const Context& context) {
  return std::make_unique<QuestionScreen>(question, context);
}

std::unique_ptr<Screen> grave_news_screen(std::string news) {
  return std::make_unique<GraveNewsScreen>(std::move(news));
}

}  // namespace rl::ui
