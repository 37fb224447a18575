#include <algorithm>

#include "ui/keys/actions.hpp"
#include "ui/screens/screens.hpp"
#include "ui/widgets/menu.hpp"
#include "ui/widgets/panel.hpp"

namespace rl::ui {
namespace {

// All but the one that opens this list.
std::vector<const Action*> listed_actions(const Context& context) {
  std::vector<const Action*> actions;
  for (const Action& action : all_actions()) {
    if (action.id != "commands" && is_offered(action, context)) actions.push_back(&action);
  }
  // A phone has no other way out, and shows only the first rows. Waiting stays the first of all,
  // so that Enter pressed twice does little.
  std::stable_partition(actions.begin(), actions.end(), [](const Action* action) {
    return action->id == "wait" || action->id == "act" || action->id == "help" ||
           action->id == "save";
  });
  return actions;
}

std::string_view label_of(const Action& action, const Context& context) {
  if (context.practice && action.id == "save") return "Leave practice";
  return context.practice && action.id == "quit" ? "Try again" : action.label;
}

Menu menu_of(const std::vector<const Action*>& actions, const Context& context) {
  std::vector<Menu::Row> rows;
  for (const Action* action : actions)
    rows.push_back({std::string(label_of(*action, context)),
                    context.host.touch ? "" : context.keys.keys_of(*action)});
  return Menu(std::move(rows));
}

// Every command, for those who do not know its key or cannot type it.
class CommandsScreen : public Screen {
 public:
  explicit CommandsScreen(const Context& context)
      : actions_(listed_actions(context)), menu_(menu_of(actions_, context)) {}

  void draw(Canvas& canvas, const Context& context) const override {
    const Theme& theme = context.theme;
    const Panel panel = {
        .title = "Commands",
        .content = menu_.size(),
        .prompts = {prompt("Enter", "choose", theme), prompt("Esc", "back", theme)}};
    menu_.draw(canvas, panel.draw(canvas, theme), theme);
  }

  Reply handle(Key key, const Context& context) override {
    if (key.code == Key::Code::Escape) return {.close = true};
    if (menu_.navigate(key, context.keys)) return {};
    const Action* action =
        key.code == Key::Code::Enter ? actions_[menu_.selected()] : context.keys.action_for(key);
    if (action == nullptr || !is_offered(*action, context)) return {};
    Reply reply = perform(*action, context);
    reply.close = true;
    return reply;
  }

 private:
  std::vector<const Action*> actions_;
  Menu menu_;
};

}  // namespace

std::unique_ptr<Screen> commands_screen(const Context& context) {
  return std::make_unique<CommandsScreen>(context);
}

}  // namespace rl::ui
