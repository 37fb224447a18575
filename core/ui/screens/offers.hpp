#pragma once

#include "ui/screen.hpp"

namespace rl::ui {

// The context key of a heist, and what comes of it.

Reply list_offers(const Context& context);
Reply list_throws(const Context& context);  // Only those that are aimed.

// Each calling has one: "Flit".
std::string own_trick_name(const HeistView& heist);
Reply begin_own_trick(const Context& context);

// Shows where it would land and how far it would be heard, and then does it. `letter` chose it.
std::unique_ptr<Screen> rehearsal_screen(const Context& context, Offer offer, char letter = 0);

// The fence, and a bargain.
std::unique_ptr<Screen> deal_screen(const QuestionView& question, const Context& context);

}  // namespace rl::ui
