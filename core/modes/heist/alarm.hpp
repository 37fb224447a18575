#pragma once

#include <optional>
#include <string_view>

#include "engine/state/game.hpp"

// The house's unease, which is a floor's only clock.
namespace rl::heist {

// In the turns that each is worth.
inline constexpr int kUneaseOfAnOpenCoffer = 40;
inline constexpr int kUneaseOfABody = 60;
inline constexpr int kUneaseOfAMissedPrize = 60;
inline constexpr int kUneaseOfABell = 140;
inline constexpr int kUneaseOfAHunt = 30;
inline constexpr int kUneaseOfATurnHunted = 3;

int turns_per_stage(const Game& game);
int stage_of_bailiff(const Game& game);

int alarm_stage(const Game& game);
std::optional<int> turns_to_next_stage(const Game& game);

// `news` is heard all over the house. It may be empty.
void unsettle(Game& game, int turns, std::string_view news = "");

// Each empty post is more alarming than the last.
int unease_of_a_felling(const Game& game);

// Time is won back, but no stage is.
void soothe(Game& game, int turns);

void rouse_at_once(Game& game);

// At the end of each turn. Each stage that has been reached takes effect.
void raise_alarm(Game& game);

// The Bailiff has been paid, and will be back.
void put_off_bailiff(Game& game);

}  // namespace rl::heist
