#include "ui/screens/warning.hpp"

#include <utility>

#include "ui/play/prompt_bar.hpp"
#include "ui/play/warnings.hpp"
#include "ui/widgets/panel.hpp"

namespace rl::ui {
namespace {

// It takes the place of the threats and the log, to leave the danger in view.
class WarningScreen : public Screen {
 public:
  WarningScreen(std::string warning, Command command)
      : warning_(std::move(warning)), command_(std::move(command)) {}

  void draw(Canvas& canvas, const Context& context) const override {
    const Theme& theme = context.theme;
    Lines prompts = {prompt("Enter", "do it", theme), prompt("Esc", "back", theme)};
    // The first button takes the place of Wait, where a thumb may still be.
    if (context.host.touch) std::swap(prompts.front(), prompts.back());
    canvas.say({Line(warning_ + " Really?", {})});
    if (!canvas.is_for_touch()) canvas.say(prompts, Transcript::Part::Prompt);
    const Canvas::Hush hush(canvas);
    draw_prompt_bar(canvas, Line("Really?", theme.danger), prompts, context,
                    Line(warning_, theme.danger));
  }

  Millis time_to_read(Key /*key*/) const override { return kTimeToTakeHeed; }
  bool waits_out_a_rhythm() const override { return true; }

  Reply handle(Key key, const Context& /*context*/) override {
    if (key.code != Key::Code::Enter) return {.close = key.code == Key::Code::Escape};
    return {.close = true, .request = command_, .confirmed = true};
  }

 private:
  std::string warning_;
  Command command_;
};

}  // namespace

Reply with_warning(Reply reply, const Context& context) {
  const Command* command = reply.request ? std::get_if<Command>(&*reply.request) : nullptr;
  if (command == nullptr || reply.confirmed) return reply;
  std::optional<std::string> warning = warning_about(*command, *context.view);
  if (!warning) return reply;
  return {.close = reply.close,
          .open = std::make_unique<WarningScreen>(std::move(*warning), *command)};
}

}  // namespace rl::ui
