#pragma once

#include "ui/screens/choices.hpp"

namespace rl::ui {

inline constexpr std::string_view kNameSetting = "name";
inline constexpr std::string_view kMotionSetting = "motion";
inline constexpr std::string_view kReducedMotion = "reduced";
inline constexpr std::string_view kFullMotion = "full";
inline constexpr std::string_view kSoundSetting = "sound";

std::unique_ptr<Screen> settings_screen(const Context& context);
Dialog presets_dialog(const Context& context);
Dialog bindings_dialog(const Context& context);

}  // namespace rl::ui
