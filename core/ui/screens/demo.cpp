#include "ui/screens/demo.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "ui/screens/screens.hpp"

namespace rl::ui {
namespace {

constexpr Millis kTimeToReadAQuestion = 2500;
constexpr Millis kTimePerMoveInCompany = 300;
constexpr Millis kTimePerStepAlone = 100;
constexpr Millis kTimePerTurnAtRest = 30;

class DemoScreen : public Screen {
 public:
  explicit DemoScreen(const Context& context) : map_(play_screen(context)) {}

  void draw(Canvas& canvas, const Context& context) const override { map_->draw(canvas, context); }
  Reply handle(Key /*key*/, const Context& /*context*/) override {
    return {.request = LeaveGame{}};
  }

  std::optional<std::string> caption(const Context& context) const override { return context.hint; }

  std::optional<Millis> patience(const Context& context) const override {
    const PlayerView& view = *context.view;
    if (view.ending) return std::nullopt;
    if (view.question) return kTimeToReadAQuestion;
    const auto is_hostile = [](const MonsterView& monster) { return !monster.peaceful; };
    if (std::any_of(view.monsters.begin(), view.monsters.end(), is_hostile))
      return kTimePerMoveInCompany;
    return view.hero.pos == last_place_ ? kTimePerTurnAtRest : kTimePerStepAlone;
  }

  Reply go_on(const Context& context) override {
    last_place_ = context.view->hero.pos;
    return {.request = DemoMove{}};
  }

 private:
  std::unique_ptr<Screen> map_;
  Pos last_place_;
};

}  // namespace

std::unique_ptr<Screen> demo_screen(const Context& context) {
  return std::make_unique<DemoScreen>(context);
}

std::string demo_caption(const Context& context) {
  const PlayerView& view = *context.view;
  if (view.question) return view.question->text;
  const std::string_view news = !view.ending                 ? "is playing"
                                : view.status == Status::Won ? "has won"
                                                             : "has died";
  return fmt::format("The bot {}. {} returns.", news, context.host.touch ? "A tap" : "Esc");
}

}  // namespace rl::ui
