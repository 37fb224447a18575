#include "base/text.hpp"
#include "ui/actions.hpp"
#include "ui/play/layout.hpp"
#include "ui/play/map.hpp"
#include "ui/play/sidebar.hpp"
#include "ui/play/status.hpp"
#include "ui/screens/data.hpp"
#include "ui/screens/screens.hpp"

namespace rl::ui {
namespace {

void draw_log(Canvas& canvas, Rect area, const Context& context) {
  const Lines warning = storage_warning_lines(area.width, context);
  canvas.write(take_bottom(area, height_of(warning)), warning);
  const Lines hint = Line(context.hint, {.ink = context.theme.accent.ink}).wrapped(area.width);
  canvas.write(take_top(area, height_of(hint)), hint);
  canvas.write(area, context.log.lines({area.width, area.height}, context.theme));
}

class PlayScreen : public Screen {
 public:
  void draw(Canvas& canvas, const Context& context) const override {
    const Layout layout = layout_of(context);
    draw_status(canvas, layout.status, context);
    draw_map(canvas, layout.map, context);
    if (!layout.sidebar.empty()) draw_sidebar(canvas, layout.sidebar, context);
    draw_threats(canvas, layout.threats, context);
    draw_log(canvas, inset(layout.log, 1), context);
  }

  Reply handle(Key key, const Context& context) override {
    const Action* action = action_for(key);
    if (action != nullptr && is_offered(*action, context)) return perform(*action, context);
    return {.hint = formatted("No command on {}. Try {} for help.", name_of(key), key_for("help"))};
  }
};

}  // namespace

std::unique_ptr<Screen> play_screen(const Context& /*context*/) {
  return std::make_unique<PlayScreen>();
}

}  // namespace rl::ui
