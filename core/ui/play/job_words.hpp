#pragma once

#include <climits>
#include <string>

#include "ui/context.hpp"

// How a heist stands, in the words that every screen uses for it.
namespace rl::ui {

// Through the Guild's houses, and so not an adventure.
inline bool is_whole_heist(const PlayerView& view) {
  return view.heist && !view.is_level_file() && !view.chapter;
}

std::string short_name_of(GuildHouse house);  // "Toll House"

// "The wheel turns in 3 turns."
std::string din_in_words(const HeistView& heist);

// If nothing more is noticed. 0 once he is in the house.
int turns_to_bailiff(const HeistView& heist);

// The stairs are no use until the prize is taken.
bool is_bound_to_the_prize(const PlayerView& view);

// "Unseen, bloodless, 3 to sweep": the ratings that are still to be had on this floor.
Lines ratings_in_reach(const PlayerView& view, const Theme& theme, int columns = INT_MAX);

struct Merit {
  std::string_view id;  // Of its picture.
  std::string_view name;
  std::string_view missed;
  bool Rating::*is_earned;
  Hue hue;
};

inline constexpr Merit kMerits[] = {
    {"unseen", "Unseen", "Seen", &Rating::unseen, Hue::Blue},
    {"bloodless", "Bloodless", "Bloody", &Rating::bloodless, Hue::Green},
    {"swept", "Swept clean", "Not swept", &Rating::swept, Hue::Yellow}};

// Two columns: its initial or its picture, or a dot if it was missed.
Line merit_badge(const Merit& merit, bool is_earned, const Context& context);

// A boon is drawn in the colour of its family.
Glyph glyph_of(const BoonView& boon);
PictureNumber picture_of(const BoonView& boon, const Context& context);
Line boon_badge(const BoonView& boon, const Context& context);

}  // namespace rl::ui
