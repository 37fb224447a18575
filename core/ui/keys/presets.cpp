#include "ui/keys/presets.hpp"

#include "base/text.hpp"
#include "ui/keys/actions.hpp"

namespace rl::ui {
namespace {

constexpr std::string_view kOffTheLeftHand =
    "search l\nzap u\ndrink b\neat y\nwield h\ndrop j\nnickname n\n"
    "wear B\ndiscoveries N\ntheme G\nexport U\nsave L\nquit K\nrest H";

constexpr Preset kPresets[] = {
    {"Classic", "Rogue's own, under the right hand.", "ykuhlbjn", ""},
    {"Laptop", "WASD, with QEZC for the diagonals.", "qweadzsc", kOffTheLeftHand},
    {"AZERTY", "ZQSD, with AEWC for the diagonals.", "azeqdwsc", kOffTheLeftHand},
    {"QWERTZ", "Classic, with Y and Z exchanged.", "zkuhlbjn", "zap y\nrest Y"},
    {"Dvorak", "Steps where Classic has them.", "ftgdnxhb", "fire y\nthrow k\ndrop j\nrun u"},
    {"Colemak", "Steps where Classic has them.", "jelhibnk", "pack y\neat u"},
};

}  // namespace

std::span<const Preset> all_presets() { return kPresets; }

Keymap keymap_of(const Preset& preset) {
  std::string text;
  std::size_t next = 0;
  for (const Pos offset : Rect{-1, -1, 3, 3}) {
    const std::optional<Dir> dir = dir_toward({}, offset);
    if (!dir) continue;
    const auto& keys = action_with_id(id_of(*dir)).keys;
    text += fmt::format("{} {} {} {}\n", id_of(*dir), preset.steps[next++], name_of(*keys[1]),
                        name_of(*keys[2]));
  }
  return Keymap(text.append(preset.moved));
}

}  // namespace rl::ui
