#pragma once

#include <string_view>

namespace rl::native {

// The alternate screen, no wrapping at the right edge, pastes marked as such, and every act of the
// mouse reported in SGR form.
inline constexpr std::string_view kEnterScreen =
    "\x1b[?1049h\x1b[?7l\x1b[?2004h\x1b[?1006h\x1b[?1000h\x1b[?1003h";
// The reverse, with plain colours and a visible cursor.
inline constexpr std::string_view kLeaveScreen =
    "\x1b[?1003l\x1b[?1000l\x1b[?1006l\x1b[m\x1b[?25h\x1b[?2004l\x1b[?7h\x1b[?1049l";

}  // namespace rl::native
