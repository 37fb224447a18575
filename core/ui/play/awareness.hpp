#pragma once

#include <utility>

#include "ui/draw/line.hpp"

// Who has noticed whom, in words.
namespace rl::ui {

enum class Alertness : std::uint8_t { Heedless, Wary, Hunting };

struct Awareness {
  std::string_view label;  // "heard something"
  Alertness alertness = Alertness::Heedless;
};

Awareness awareness_of(const MonsterView& monster);
bool is_asleep(const MonsterView& monster);
bool lies_still(const MonsterView& monster,
                const PlayerView& view);  // Resting, or a heist's sleeper.
Line awareness_label(const MonsterView& monster, const Theme& theme);
Line sneak_attack_label(const Theme& theme);

// "Lit: seen 12 cells off, heard 6". Empty in a mode without stealth.
Line stealth_line(const PlayerView& view, const Theme& theme, bool brief = false);

// The rest are for a heist.

bool is_watched(Pos cell, const PlayerView& view);
bool is_threatened(Pos cell, const PlayerView& view);
char32_t sign_over(const MonsterView& monster);  // `z`, `?`, `!`, kBellSign, or 0 for none.
bool is_urgent(char32_t sign);
bool has_a_facing(const MonsterView& monster);  // One that limits what it sees.
Line watchfulness_label(const MonsterView& monster, const Theme& theme);  // "suspicious"
// How far the quietest and the loudest plain step would carry.
std::pair<int, int> noise_of_steps(const PlayerView& view);

}  // namespace rl::ui
