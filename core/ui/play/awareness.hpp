#pragma once

#include "ui/draw/line.hpp"

// Who has noticed whom, in words.
namespace rl::ui {

enum class Alertness : std::uint8_t { Heedless, Wary, Hunting };

struct Awareness {
  std::string_view label;  // "heard something"
  Alertness alertness = Alertness::Heedless;
};

Awareness awareness_of(const MonsterView& monster);
Line awareness_label(const MonsterView& monster, const Theme& theme);
Line sneak_attack_label(const Theme& theme);

// "Lit: seen 12, heard 6". Empty in a mode without stealth.
Line stealth_line(const PlayerView& view, const Theme& theme);

}  // namespace rl::ui
