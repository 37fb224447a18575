#include "ui/screens/warning.hpp"

#include "ui/play/prompt_bar.hpp"
#include "ui/play/warnings.hpp"
#include "ui/widgets/panel.hpp"

namespace rl::ui {
namespace {

// It takes the place of the threats and the log, to leave the danger in view.
class WarningScreen : public Screen {
 public:
  WarningScreen(std::string warning, Command command, std::optional<Millis> now)
      : warning_(std::move(warning)), command_(std::move(command)), last_key_time_(now) {}

  void draw(Canvas& canvas, const Context& context) const override {
    const Theme& theme = context.theme;
    const Lines prompts = {prompt("Enter", "do it", theme), prompt("Esc", "back", theme)};
    draw_prompt_bar(canvas, Line("Really?", theme.danger), prompts, context,
                    Line(warning_, theme.danger));
  }

  // Enter may be how the step was chosen, so a second Enter straight after it does not count.
  Reply handle(Key key, const Context& context) override {
    if (key.code != Key::Code::Enter) return {.close = key.code == Key::Code::Escape};
    const bool hasty = context.press.repeats && context.press.time && last_key_time_ &&
                       *context.press.time - *last_key_time_ < kTimeToRead;
    last_key_time_ = context.press.time;
    if (hasty) return {};
    return {.close = true, .request = command_, .confirmed = true};
  }

 private:
  static constexpr Millis kTimeToRead = 700;

  std::string warning_;
  Command command_;
  std::optional<Millis> last_key_time_;
};

}  // namespace

Reply with_warning(Reply reply, const Context& context) {
  const Command* command = reply.request ? std::get_if<Command>(&*reply.request) : nullptr;
  if (command == nullptr || reply.confirmed) return reply;
  std::optional<std::string> warning = warning_about(*command, *context.view);
  if (!warning) return reply;
  return {
      .close = reply.close,
      .open = std::make_unique<WarningScreen>(std::move(*warning), *command, context.press.time)};
}

}  // namespace rl::ui
