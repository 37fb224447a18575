#include "ui/preferences.hpp"

#include "base/clusters.hpp"
#include "base/text.hpp"
#include "ui/graphics.hpp"
#include "ui/play/threats.hpp"
#include "ui/progress.hpp"
#include "ui/screens/screens.hpp"
#include "ui/screens/settings.hpp"

namespace rl::ui {
namespace {

void put_on(const Theme& theme, Context& context) {
  context.decor = decor_of(context.view);
  context.theme = decorated(theme, context.decor);
  context.palette = Palette(context.theme, context.host.ascii, context.host.shows_shades);
}

void set_theme(Context& context, std::string_view value) {
  const Theme& under = theme_with_id(value.substr(0, value.find(' ')));
  if (under.id != kPetTheme.id) context.usual_theme = under.id;
  const Theme& theme = theme_with_id(value.substr(value.rfind(' ') + 1));
  put_on(theme, context);
  context.standing_prompts = standing_prompts(context.keys, theme);
}

}  // namespace

std::string name_from(std::string_view text) {
  const std::string name(cut_to(trimmed(visible(text)), {.clusters = kLongestName}));
  return columns_of(name) > 0 ? name : "Stranger";
}

void apply_setting(Context& context, const Setting& setting) {
  const auto& [id, value] = setting;
  apply_to_career(context.career, setting);
  if (id == kNameSetting) context.name = name_from(value);
  if (id == kThemeSetting) set_theme(context, value);
  if (id == kKeysSetting) {
    context.keys = Keymap(value);
    context.standing_prompts = standing_prompts(context.keys, context.theme);
  }
  if (const auto tiles = tiles_named_by(value); tiles && is_graphics_setting(setting))
    context.tiles_by_player[id] = *tiles;
  if (id == kSoundSetting) context.sound_is_on = sound_in(value).value_or(context.sound_is_on);
  if (id == kMotionSetting && (value == kReducedMotion || value == kFullMotion))
    context.reduced_motion = value == kReducedMotion;
}

void redecorate(Context& context) {
  if (context.decor != decor_of(context.view)) put_on(theme_with_id(context.theme.id), context);
}

Setting sound_setting(bool on) { return {std::string(kSoundSetting), on ? "on" : "off"}; }

std::optional<bool> sound_in(std::string_view value) {
  if (value != "on" && value != "off") return std::nullopt;
  return value == "on";
}

Setting theme_setting(const Theme& theme, const Context& context) {
  const bool covers =
      theme.id == kPetTheme.id && theme_with_id(context.usual_theme).id != kDarkTheme.id;
  return {std::string(kThemeSetting),
          covers ? fmt::format("{} {}", context.usual_theme, theme.id) : std::string(theme.id)};
}

}  // namespace rl::ui
