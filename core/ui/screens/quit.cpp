#include "base/text.hpp"
#include "ui/screens/data.hpp"
#include "ui/screens/practice.hpp"
#include "ui/screens/screens.hpp"
#include "ui/widgets/panel.hpp"

namespace rl::ui {
namespace {

// y and n are steps, so they must not answer: a held key would end the game.
class QuitScreen : public Screen {
 public:
  void draw(Canvas& canvas, const Context& context) const override {
    const Theme& theme = context.theme;
    const std::string how_to_keep = context.host.touch ? "\"Save and leave\" keeps it."
                                                       : fmt::format("To keep it, leave with {}.",
                                                                     context.keys.key_for("save"));
    const Lines lines = {
        {}, {"This ends the game for good.", theme.text}, {how_to_keep, theme.muted}, {}};
    const Panel panel = {
        .title = "Really quit?",
        .content = {widest(lines) + 4, height_of(lines)},
        .prompts = {prompt("Enter", "quit", theme), prompt("Esc", "keep playing", theme)}};
    canvas.write(panel.draw(canvas, theme), lines, Align::Centre);
  }

  Millis time_to_read(Key /*key*/) const override { return kTimeToTakeHeed; }

  Reply handle(Key key, const Context& context) override {
    if (context.keys.does(key, "save")) return save_and_leave(context);
    if (key.code == Key::Code::Enter) return {.close = true, .request = Command{Quit{}}};
    return {.close = key.code == Key::Code::Escape};
  }
};

}  // namespace

std::unique_ptr<Screen> quit_screen(const Context& context) {
  if (context.practice) return dialog_screen(practice_dialog);
  return std::make_unique<QuitScreen>();
}

}  // namespace rl::ui
