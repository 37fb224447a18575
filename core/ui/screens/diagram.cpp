#include "ui/play/layout.hpp"
#include "ui/play/map.hpp"
#include "ui/play/prompt_bar.hpp"
#include "ui/screens/screens.hpp"
#include "ui/widgets/panel.hpp"

namespace rl::ui {
namespace {

constexpr Millis kTimePerMark = 30;
constexpr CellSight kPlainSight = {.in_sight = true, .light = {1}};

// Lays each of the view's diagrams over the map in turn.
class DiagramScreen : public Screen {
 public:
  void draw(Canvas& canvas, const Context& context) const override {
    const Layout layout = layout_of(context);
    draw_marks(canvas, layout.map, context);

    const Theme& theme = context.theme;
    const Line next = prompt("Space", is_unfolding(context) ? "skip" : "next", theme);
    draw_prompt_bar(canvas, {}, {next, prompt("Esc", "back", theme)}, context,
                    Line(diagram(context).title, theme.accent));
  }

  Reply handle(Key key, const Context& context) override {
    if (key.code == Key::Code::Escape) return {.close = true};
    if (is_unfolding(context)) {
      steps_ = diagram(context).marks.size();
      return {};
    }
    steps_ = 0;
    return {.close = ++index_ == context.view->diagrams.size()};
  }

  std::optional<Millis> patience(const Context& context) const override {
    return is_unfolding(context) ? std::optional(kTimePerMark) : std::nullopt;
  }

  Reply go_on(const Context& /*context*/) override {
    ++steps_;
    return {};
  }

 private:
  const Diagram& diagram(const Context& context) const { return context.view->diagrams[index_]; }

  bool is_unfolding(const Context& context) const {
    return diagram(context).stepwise && steps_ < diagram(context).marks.size();
  }

  void draw_marks(Canvas& canvas, const Rect& area, const Context& context) const {
    const Diagram& shown = diagram(context);
    if (shown.stepwise) {
      const Cell& rock = context.palette.painted_wall(true, context.view->scenery.stone);
      for (const Pos cell : context.view->map.bounds())
        draw_cell(canvas, area, cell, rock, context.camera);
    }
    const std::size_t count = shown.stepwise ? steps_ : shown.marks.size();
    for (std::size_t index = 0; index < count; ++index) {
      const Diagram::Mark& mark = shown.marks[index];
      const Cell look = context.palette.thing(mark.glyph, kPlainSight, context.theme.page);
      draw_cell(canvas, area, mark.pos, look, context.camera);
    }
  }

  std::size_t index_ = 0;
  std::size_t steps_ = 0;
};

}  // namespace

std::unique_ptr<Screen> diagram_screen(const Context& /*context*/) {
  return std::make_unique<DiagramScreen>();
}

}  // namespace rl::ui
