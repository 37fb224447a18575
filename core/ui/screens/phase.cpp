#include "base/text.hpp"
#include "ui/keys/actions.hpp"
#include "ui/play/pointing.hpp"
#include "ui/play/prompt_bar.hpp"
#include "ui/screens/screens.hpp"
#include "ui/widgets/panel.hpp"

namespace rl::ui {
namespace {

// "Each turn in rock costs 2 HP. You can survive 5."
Line price_of_phasing(const HeroView& hero, const Theme& theme) {
  Line line("Each turn in rock costs ", theme.text);
  line.add(fmt::format("{} HP", hero.phasing_toll), theme.strong).add(". ", theme.text);
  if (hero.phasing_toll <= 0) return line;
  const int turns = (hero.hp - 1) / hero.phasing_toll;
  if (turns == 0) return line.add("The first would kill you.", theme.danger);
  return line.add(fmt::format("You can survive {}.", turns), theme.text);
}

// Asks for a direction in place of the threats and the log, to leave the map in view.
class PhaseScreen : public Screen {
 public:
  void draw(Canvas& canvas, const Context& context) const override {
    const Theme& theme = context.theme;
    draw_prompt_bar(canvas, Line("Phase which way?", theme.accent), {prompt("Esc", "back", theme)},
                    context, price_of_phasing(context.view->hero, theme));
  }

  Reply handle(Key key, const Context& context) override {
    if (const std::optional<Dir> dir = dir_given_by(key, context)) {
      return {.close = true, .request = Command{Phase{*dir}}};
    }
    return {.close = key.code == Key::Code::Escape};
  }
};

}  // namespace

std::unique_ptr<Screen> phase_screen(const Context& /*context*/) {
  return std::make_unique<PhaseScreen>();
}

}  // namespace rl::ui
