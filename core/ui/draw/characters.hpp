#pragma once

namespace rl::ui {

// The character itself if it is of a sure width and the display has it; else a stand-in.
char32_t displayable(char32_t character, bool ascii);

}  // namespace rl::ui
