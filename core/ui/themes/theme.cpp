#include "ui/themes/theme.hpp"

namespace rl::ui {

std::span<const Theme* const> all_themes() {
  static constexpr const Theme* kThemes[] = {&kDarkTheme, &kLightTheme, &kContrastTheme,
                                             &kColorBlindTheme, &kPetTheme};
  return kThemes;
}

const Theme& theme_with_id(std::string_view id) {
  for (const Theme* theme : all_themes()) {
    if (theme->id == id) return *theme;
  }
  return kDarkTheme;
}

}  // namespace rl::ui
