#include "ui/screens/screens.hpp"
#include "ui/widgets/panel.hpp"

namespace rl::ui {
namespace {

class RestartScreen : public Screen {
 public:
  void draw(Canvas& canvas, const Context& context) const override {
    constexpr int kWidth = 32;
    const Theme& theme = context.theme;
    Lines lines(1);
    append(lines, Line("Everything goes back to how it was when you arrived here.", theme.text)
                      .wrapped(kWidth));
    const Panel panel = {
        .title = "Restart this level?",
        .content = {kWidth, height_of(lines) + 1},
        .prompts = {prompt("Enter", "restart", theme), prompt("Esc", "back", theme)}};
    canvas.write(panel.draw(canvas, theme), lines, Align::Centre);
  }

  Millis time_to_read(Key /*key*/) const override { return kTimeToTakeHeed; }

  Reply handle(Key key, const Context& /*context*/) override {
    if (key.code == Key::Code::Enter) return {.close = true, .request = Command{Restart{}}};
    return {.close = key.code == Key::Code::Escape};
  }
};

}  // namespace

std::unique_ptr<Screen> restart_screen(const Context& /*context*/) {
  return std::make_unique<RestartScreen>();
}

}  // namespace rl::ui
