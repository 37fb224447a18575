#pragma once

#include <memory>

#include "ui/screen.hpp"

namespace rl::ui {

inline constexpr std::string_view kHouseTopic = "house";

// Meanwhile the view is of a floor that may never be entered, so nothing may tell of it.
bool is_choosing_a_house(const Context& context);

// The choice of which house to rob next.
std::unique_ptr<Screen> houses_screen(const QuestionView& question, const Context& context);

}  // namespace rl::ui
