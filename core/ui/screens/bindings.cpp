#include "base/text.hpp"
#include "ui/keys/actions.hpp"
#include "ui/keys/presets.hpp"
#include "ui/screens/settings.hpp"
#include "ui/widgets/panel.hpp"

namespace rl::ui {
namespace {

constexpr int kCaptureWidth = 32;

Setting setting_of(const Keymap& keys) { return {std::string(kKeysSetting), keys.text()}; }

Choice::Effect closes_with(const std::optional<Request>& request) {
  return [request](const Context&) { return Reply{.close = true, .request = request}; };
}

// A key that the player wants for a command, perhaps in place of another.
struct Rebinding {
  const Action* action = nullptr;
  std::optional<Key> old_key;
  Key new_key;

  Keymap applied_to(Keymap keys) const {
    keys.bind(*action, new_key, old_key);
    return keys;
  }
};

Dialog clash_dialog(const Rebinding& wish, const Action& holder, const Keymap& keys) {
  const Keymap after = wish.applied_to(keys);
  return {"That key is taken",
          fmt::format("{} is the key for \"{}\".", name_of(wish.new_key), holder.label),
          {{"Cancel", "", "Nothing changes.", closes_with(std::nullopt)},
           {wish.old_key ? "Swap" : "Take it", "",
            fmt::format("\"{}\" will be on {}.", holder.label, after.keys_of(holder)),
            closes_with(setting_of(after))}}};
}

// Waits for the new key.
class CaptureScreen : public Screen {
 public:
  explicit CaptureScreen(Rebinding wish) : wish_(wish) {}

  void draw(Canvas& canvas, const Context& context) const override {
    const Theme& theme = context.theme;
    const Lines lines = {{}, {"Press the new key.", theme.strong}, {refusal_, theme.danger}};
    const Panel panel = {.title = wish_.action->label,
                         .content = {kCaptureWidth, height_of(lines)},
                         .prompts = {prompt("Esc", "back", theme)}};
    canvas.write(panel.draw(canvas, theme), lines, Align::Centre);
  }

  bool takes_text() const override { return true; }

  Reply handle(Key key, const Context& context) override {
    if (key.pasted) return {};
    if (key.code == Key::Code::Escape) return {.close = true};
    if (!can_be_rebound(key)) {
      refusal_ = fmt::format("{} is reserved.", name_of(key));
      return {};
    }
    wish_.new_key = {.code = key.code, .character = key.character};
    const Action* holder = context.keys.action_for(key);
    if (holder == wish_.action) return {.close = true};
    if (holder == nullptr)
      return {.close = true, .request = setting_of(wish_.applied_to(context.keys))};
    Dialog clash = clash_dialog(wish_, *holder, context.keys);
    return {.close = true,
            .open = dialog_screen([clash](const Context&) { return Dialog(clash); })};
  }

 private:
  Rebinding wish_;
  std::string refusal_;
};

Choice::Effect captures(Rebinding wish) {
  return opens([wish](const Context&) { return std::make_unique<CaptureScreen>(wish); });
}

Dialog binding_dialog(const Action* action, const Context& context) {
  const std::vector<Key> bound = context.keys.bound_to(*action);
  Choices choices;
  Choices clearings;
  for (const Key key : bound) {
    if (!can_be_rebound(key)) continue;
    Keymap without = context.keys;
    without.unbind(key);
    choices.push_back({"Replace " + name_of(key), "", "", captures({action, key})});
    clearings.push_back({"Clear " + name_of(key), "", "", asks(setting_of(without))});
  }
  if (choices.size() < Keymap::kMostKeys)
    choices.push_back({"Add a key", "", "", captures({action})});
  choices.insert(choices.end(), clearings.begin(), clearings.end());
  return {std::string(action->label),
          bound.empty() ? "No key. It is still in the list of commands."
                        : "Keys: " + context.keys.keys_of(*action),
          std::move(choices)};
}

Dialog reset_dialog(const Context& /*context*/) {
  return {"Reset all keys?",
          "Every command goes back to its Classic key.",
          {{"Cancel", "", "", closes_with(std::nullopt)},
           {"Reset", "", "", closes_with(setting_of(Keymap()))}}};
}

}  // namespace

Dialog presets_dialog(const Context& context) {
  Choices choices;
  for (const Preset& preset : all_presets()) {
    const Setting setting = setting_of(keymap_of(preset));
    choices.push_back({std::string(preset.label),
                       setting == setting_of(context.keys) ? "in use" : "",
                       std::string(preset.caption), asks(setting)});
  }
  return {"Key preset", "A preset replaces all your keys.", std::move(choices)};
}

Dialog bindings_dialog(const Context& context) {
  Choices choices;
  const bool wizard = context.view != nullptr && context.view->wizard;
  for (const Action& action : all_actions()) {
    if (action.wizard_only && !wizard) continue;
    const bool in_adventure = context.view != nullptr && context.view->chapter;
    if (action.for_adventures && !in_adventure && !is_offered(action, context)) continue;
    choices.push_back({std::string(action.label), context.keys.keys_of(action), "",
                       opens_dialog(std::bind_front(binding_dialog, &action))});
  }
  choices.push_back({"Reset all keys", "", "", opens_dialog(reset_dialog)});
  return {"Change keys", "", std::move(choices)};
}

}  // namespace rl::ui
