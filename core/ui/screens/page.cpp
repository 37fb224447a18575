#include <algorithm>

#include "ui/screens/codex.hpp"
#include "ui/screens/screens.hpp"
#include "ui/widgets/menu.hpp"
#include "ui/widgets/panel.hpp"

namespace rl::ui {
namespace {

constexpr Key kCodexKey = {.character = U'c'};

class PageScreen : public Screen {
 public:
  PageScreen(const Context& context, Page page) : page_(std::move(page)) { lay_out(context); }

  void draw(Canvas& canvas, const Context& context) const override {
    const Rect area = panel_.draw(canvas, context.theme);
    const auto first = lines_.begin() + first_row_;
    if (canvas.is_heard())
      canvas.say(page_.tell ? page_.tell(area.width, context) : Lines(first, lines_.end()));
    const Canvas::Hush hush(canvas);
    canvas.write(area, Lines(first, first + rows_shown_));
    draw_scroll_marks(canvas, area, first_row_, height_of(lines_), context.theme);
  }

  Reply handle(Key key, const Context& context) override {
    if (page_.leads_to_codex && key == kCodexKey) return {.open = codex_screen(context)};
    const int page = rows_shown_ - 1;
    scroll(key.character == U' ' ? page : rows_moved_by(key, page, context.keys));
    return {.close = key.code == Key::Code::Escape || key.code == Key::Code::Enter ||
                     context.keys.does(key, page_.action)};
  }

  void resize(const Context& context) override { lay_out(context); }

 private:
  void lay_out(const Context& context) {
    panel_ = {.title = page_.title, .content = {page_.widest, context.window.height}};
    lines_ = page_.write(panel_.interior(context.window).width, context);
    panel_.content.height = height_of(lines_);
    rows_shown_ = panel_.interior(context.window).height;
    if (rows_shown_ < height_of(lines_)) panel_.prompts = {prompt("↑↓", "scroll", context.theme)};
    if (page_.leads_to_codex)
      panel_.prompts.push_back(prompt(name_of(kCodexKey), "codex", context.theme));
    panel_.prompts.push_back(prompt("Esc", "back", context.theme));
    scroll(0);
  }

  void scroll(int rows) {
    first_row_ = std::clamp(first_row_ + rows, 0, height_of(lines_) - rows_shown_);
  }

  Page page_;
  Panel panel_;
  Lines lines_;
  int rows_shown_ = 0;
  int first_row_ = 0;
};

}  // namespace

std::unique_ptr<Screen> page_screen(const Context& context, Page page) {
  return std::make_unique<PageScreen>(context, std::move(page));
}

}  // namespace rl::ui
