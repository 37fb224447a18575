#include "modes/modes.hpp"

#include "base/text.hpp"

namespace rl {

std::span<const Ruleset* const> all_modes() {
  static const std::array kRuless = {&descent_mode(), &hoard_mode(), &maze_mode(), &arena_mode(),
                                     &tutorial_mode()};
  return kRuless;
}

Result<const Ruleset*> mode_named(std::string_view id) {
  std::vector<std::string_view> known;
  for (const Ruleset* mode : all_modes()) {
    if (mode->info.id == id) return mode;
    known.push_back(mode->info.id);
  }
  return failure(
      fmt::format("unknown mode \"{}\": try {}", printable(id, 40), listed(known, "or")));
}

}  // namespace rl
