#include "cli/environment.hpp"

#include <algorithm>
#include <random>
#include <string_view>

namespace rl::native {
namespace {

struct TerminalHint {
  std::string_view in_name;
  ColorDepth depth;
};

// The first that is found in $TERM decides. Terminals are named because ssh drops $COLORTERM.
constexpr TerminalHint kTerminalHints[] = {
    {"-mono", ColorDepth::None},          {"vt10", ColorDepth::None},
    {"vt22", ColorDepth::None},           {"-direct", ColorDepth::TrueColor},
    {"alacritty", ColorDepth::TrueColor}, {"foot", ColorDepth::TrueColor},
    {"ghostty", ColorDepth::TrueColor},   {"kitty", ColorDepth::TrueColor},
    {"wezterm", ColorDepth::TrueColor},   {"256color", ColorDepth::Ansi256},
};

bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

}  // namespace

ColorDepth detect_color_depth() {
  if (!environment_variable("NO_COLOR").empty()) return ColorDepth::None;
  if (is_modern_console()) return ColorDepth::TrueColor;

  // GNU screen passes on the outer terminal's claim, and then garbles the colours.
  const bool in_gnu_screen = !environment_variable("STY").empty();
  const std::string claim = environment_variable("COLORTERM");
  if ((claim == "truecolor" || claim == "24bit") && !in_gnu_screen) return ColorDepth::TrueColor;

  for (const TerminalHint& hint : kTerminalHints) {
    if (contains(environment_variable("TERM"), hint.in_name)) return hint.depth;
  }
  return ColorDepth::Ansi16;
}

// By name and not by setlocale(): the terminal shows UTF-8 even if the locale is not installed on
// this machine.
bool locale_is_utf8() {
  if (is_modern_console()) return true;
  for (const char* name : {"LC_ALL", "LC_CTYPE", "LANG"}) {
    const std::string locale = environment_variable(name);
    if (locale.empty()) continue;
    const auto spellings = {"UTF-8", "utf-8", "UTF8", "utf8"};
    return std::any_of(spellings.begin(), spellings.end(),
                       [&](const char* spelling) { return contains(locale, spelling); });
  }
  return false;
}

std::string user_name() {
  const std::string name = environment_variable("USER");
  return name.empty() ? environment_variable("USERNAME") : name;
}

Result<Path> data_folder() {
  const std::string chosen = environment_variable("RUSHLIGHT_HOME");
  return chosen.empty() ? usual_data_folder() : to_path(chosen);
}

std::int64_t unix_seconds() {
  const auto since_1970 = std::chrono::system_clock::now().time_since_epoch();
  return std::chrono::duration_cast<std::chrono::seconds>(since_1970).count();
}

std::uint64_t fresh_entropy() {
  std::random_device device;
  return std::uniform_int_distribution<std::uint64_t>{}(device);
}

}  // namespace rl::native
