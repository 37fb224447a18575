#include <algorithm>

#include "base/text.hpp"
#include "ui/actions.hpp"
#include "ui/play/camera.hpp"
#include "ui/play/layout.hpp"
#include "ui/play/map.hpp"
#include "ui/play/sidebar.hpp"
#include "ui/play/status.hpp"
#include "ui/screens/screens.hpp"

namespace rl::ui {
namespace {

Layout layout_of(const Context& context) {
  return layout_for(context.window, context.view->map.size());
}

class PlayScreen : public Screen {
 public:
  void draw(Canvas& canvas, const Context& context) const override {
    const Layout layout = layout_of(context);
    draw_status(canvas, layout.status, context);
    draw_map(canvas, layout.map, camera_, context);
    if (!layout.sidebar.empty()) draw_sidebar(canvas, layout.sidebar, context);
    draw_threats(canvas, layout.threats, context);
    draw_log(canvas, inset(layout.log, 1), context);
  }

  Reply handle(Key key, const Context& context) override {
    hint_.clear();
    if (const Action* action = action_for(key)) return perform(*action, context);
    hint_ = formatted("No command on {}. Try {} for help.", name_of(key), key_for("help"));
    return {};
  }

  void update(const Events& events, const Context& context) override {
    const PlayerView& view = *context.view;
    const Rect area = layout_of(context).map;
    const Size window = {area.width, area.height};
    const bool arrived = std::find(events.begin(), events.end(), Event{Arrived{}}) != events.end();
    if (arrived || window != window_) {
      camera_.centre_on(view.hero.pos, view.map.size(), window);
    } else {
      camera_.follow(view.hero.pos, view.map.size(), window);
    }
    window_ = window;
    hint_.clear();
  }

 private:
  void draw_log(Canvas& canvas, Rect area, const Context& context) const {
    if (!hint_.empty()) {
      const Lines hint = Line(hint_, {.ink = context.theme.accent.ink}).wrapped(area.width);
      canvas.write(take_top(area, height_of(hint)), hint);
    }
    canvas.write(area, context.log.lines({area.width, area.height}, context.theme));
  }

  Camera camera_;
  Size window_;       // Of the map, when the camera was last placed.
  std::string hint_;  // About the last key. It is no part of the story, so it stays out of the log.
};

}  // namespace

std::unique_ptr<Screen> play_screen(const Context& /*context*/) {
  return std::make_unique<PlayScreen>();
}

}  // namespace rl::ui
