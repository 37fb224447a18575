#pragma once

#include <memory>

#include "ui/screen.hpp"

namespace rl::ui {

inline constexpr std::string_view kHouseTopic = "house";

// The choice of which house to rob next.
std::unique_ptr<Screen> houses_screen(const QuestionView& question, const Context& context);

}  // namespace rl::ui
