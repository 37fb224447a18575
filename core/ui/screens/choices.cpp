#include "ui/screens/choices.hpp"

#include <algorithm>

#include "ui/widgets/panel.hpp"

namespace rl::ui {
namespace {

constexpr int kDialogWidth = 46;
constexpr int kLeastChoicesShown = 4;

// The same for every row, so that the box keeps its size as the selection moves.
int caption_rows(const Choices& choices, int columns) {
  int rows = 0;
  for (const Choice& choice : choices)
    rows = std::max(rows, height_of(Line(choice.caption, {}).wrapped(columns)));
  return rows > 0 ? rows + 1 : 0;
}

class DialogScreen : public Screen {
 public:
  explicit DialogScreen(std::function<Dialog(const Context&)> compose)
      : compose_(std::move(compose)) {}

  void draw(Canvas& canvas, const Context& context) const override {
    const Theme& theme = context.theme;
    const Dialog dialog = compose_(context);
    const int count = static_cast<int>(dialog.choices.size());
    Panel panel = {.title = dialog.title, .content = {kDialogWidth, context.window.height}};
    if (count > 0) panel.prompts.push_back(prompt("Enter", "choose", theme));
    panel.prompts.push_back(prompt("Esc", "back", theme));

    const Rect room = panel.interior(context.window);
    const int foot = caption_rows(dialog.choices, room.width);
    const int text_rows = std::max(room.height - foot - std::min(count, kLeastChoicesShown) - 1, 1);
    Lines text =
        clipped(Line(dialog.text, theme.text).wrapped(room.width), {room.width, text_rows});
    if (!text.empty() && count > 0) text.emplace_back();
    panel.content.height = height_of(text) + foot;
    if (count > 0) panel.content.height += menu_of_choices(dialog.choices, 0).height_in(room.width);

    Rect area = panel.draw(canvas, theme);
    canvas.write(take_top(area, height_of(text)), text);
    if (count == 0) return;
    const int row = std::min(selected_, count - 1);
    Lines caption(1);
    append(caption, Line(dialog.choices[row].caption, theme.muted).wrapped(room.width));
    canvas.write(take_bottom(area, foot), caption);
    menu_of_choices(dialog.choices, row).draw(canvas, area, theme);
  }

  // These menus never spend a turn, and a player who knows them may rattle through.
  Millis time_to_read(Key /*key*/) const override { return 0; }

  Reply handle(Key key, const Context& context) override {
    const Choices choices = compose_(context).choices;
    const bool enter = key.code == Key::Code::Enter;
    if (key.code == Key::Code::Escape) return {.close = true};
    if (choices.empty()) return {.close = enter};
    Menu menu = menu_of_choices(choices, std::min(selected_, static_cast<int>(choices.size()) - 1));
    menu.navigate(key, context.keys);
    selected_ = menu.selected();
    if (choices[selected_].help && context.keys.does(key, "help"))
      return choices[selected_].help(context);
    return enter ? choices[selected_].effect(context) : Reply{};
  }

 private:
  std::function<Dialog(const Context&)> compose_;
  int selected_ = 0;
};

}  // namespace

Choice::Effect asks(Request request) {
  return [request = std::move(request)](const Context&) { return Reply{.request = request}; };
}

Choice::Effect opens(std::function<std::unique_ptr<Screen>(const Context&)> screen) {
  return [screen = std::move(screen)](const Context& now) { return Reply{.open = screen(now)}; };
}

Menu menu_of_choices(std::span<const Choice> choices, int selected) {
  std::vector<Menu::Row> rows;
  for (const Choice& choice : choices) rows.push_back({choice.label, choice.note});
  return Menu(std::move(rows), selected);
}

std::unique_ptr<Screen> dialog_screen(std::function<Dialog(const Context&)> compose) {
  return std::make_unique<DialogScreen>(std::move(compose));
}

Choice::Effect opens_dialog(std::function<Dialog(const Context&)> compose) {
  return opens([compose = std::move(compose)](const Context&) { return dialog_screen(compose); });
}

}  // namespace rl::ui
