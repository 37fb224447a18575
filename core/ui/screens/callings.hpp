#pragma once

#include <memory>

#include "protocol/heist_terms.hpp"
#include "ui/screen.hpp"

namespace rl::ui {

// Before a heist: who to be, and once they are open, under which vows.
std::unique_ptr<Screen> calling_screen(HeistTerms offered, const Context& context);

}  // namespace rl::ui
