#include "ui/preferences.hpp"

#include "base/clusters.hpp"
#include "ui/play/status.hpp"
#include "ui/screens/screens.hpp"
#include "ui/screens/settings.hpp"

namespace rl::ui {

std::string name_from(std::string_view text) {
  const std::string name(cut_to(trimmed(visible(text)), {.clusters = kLongestName}));
  return columns_of(name) > 0 ? name : "Stranger";
}

void apply_setting(Context& context, const Setting& setting) {
  const auto& [id, value] = setting;
  if (id == kNameSetting) context.name = name_from(value);
  if (id == kThemeSetting) set_theme(context, theme_with_id(value));
  if (id == kKeysSetting) {
    context.keys = Keymap(value);
    context.standing_prompts = standing_prompts(context.keys, context.theme);
  }
  if (id == kMotionSetting && (value == kReducedMotion || value == kFullMotion))
    context.reduced_motion = value == kReducedMotion;
}

void set_theme(Context& context, const Theme& theme) {
  context.theme = theme;
  context.palette = Palette(theme, context.host.ascii);
  context.standing_prompts = standing_prompts(context.keys, theme);
}

}  // namespace rl::ui
