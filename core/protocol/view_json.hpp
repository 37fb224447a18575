#pragma once

#include <string>

#include "protocol/event.hpp"
#include "protocol/view.hpp"

namespace rl {

// The view as headless play prints it, with the messages among `events`. This form is public.
std::string view_to_json(const PlayerView& view, const Events& events);

// To a program, each is a message.
std::vector<std::string_view> paragraphs_of(const Passage& passage);

}  // namespace rl
