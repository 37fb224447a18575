#include "ui/screens/settings.hpp"

#include <algorithm>

#include "base/clusters.hpp"
#include "base/text.hpp"
#include "ui/keys/presets.hpp"
#include "ui/preferences.hpp"
#include "ui/screens/screens.hpp"

namespace rl::ui {
namespace {

Dialog themes_dialog(const Context& context) {
  Choices choices;
  for (const Theme* theme : all_themes()) {
    choices.push_back({std::string(theme->label), theme->id == context.theme.id ? "in use" : "",
                       std::string(theme->caption), asks(theme_setting(*theme, context))});
  }
  return {"Theme", "", std::move(choices)};
}

std::string preset_in_use(const Keymap& keys) {
  const std::string text = keys.text();
  for (const Preset& preset : all_presets()) {
    if (keymap_of(preset).text() == text) return std::string(preset.label);
  }
  return "Your own";
}

std::unique_ptr<Screen> name_prompt(const Context& /*context*/) {
  const auto accept = [](const std::string& name) {
    if (trimmed(name).empty()) return Reply{};
    return Reply{.request = Setting{std::string(kNameSetting), name}};
  };
  return typing_screen("Your name", "What shall the score table call you?", kLongestName, accept);
}

Dialog settings_dialog(const Context& context) {
  const bool reduced = context.reduced_motion;
  const Setting other_motion = {std::string(kMotionSetting),
                                std::string(reduced ? kFullMotion : kReducedMotion)};
  Dialog dialog = {
      "Settings",
      "",
      {{"Theme", std::string(context.theme.label), "The colours of every screen.",
        opens_dialog(themes_dialog)},
       {"Key preset", preset_in_use(context.keys), "A set of keys for your keyboard.",
        opens_dialog(presets_dialog)},
       {"Change keys", "", "Choose the keys of any command.", opens_dialog(bindings_dialog)},
       {"Reduced motion", reduced ? "On" : "Off", "When on, nothing shakes or flies.",
        asks(other_motion)},
       {"Name", context.name, "For the score table.", opens(name_prompt)}}};
  if (context.host.has_sound)
    dialog.choices.insert(dialog.choices.end() - 1, {"Sound", context.sound_is_on ? "On" : "Off",
                                                     "All that is heard is also shown.",
                                                     asks(sound_setting(!context.sound_is_on))});
  const auto had = std::ranges::count_if(context.career.progress, [](const auto& entry) {
    return entry.first.starts_with(kHintPrefix);
  });
  if (!context.host.codex.empty())
    dialog.choices.insert(dialog.choices.end() - 1,
                          {"Hints again", had == 0 ? "All to come" : fmt::format("{} seen", had),
                           "Heist gives each hint once more.", asks(ForgetHints{})});
  return dialog;
}

}  // namespace

std::unique_ptr<Screen> settings_screen(const Context& /*context*/) {
  return dialog_screen(settings_dialog);
}

}  // namespace rl::ui
