#pragma once

#include <optional>
#include <string_view>

#include "engine/state/counters.hpp"
#include "engine/state/game.hpp"

// Heist's state that is only a number or a cell, by the names of its counters.
namespace rl::heist {

// Of the whole run.
inline constexpr std::string_view kRush = "rush";
inline constexpr std::string_view kBanked = "banked";
inline constexpr std::string_view kDebt = "debt";
inline constexpr std::string_view kCoats = "coats";

// Of this house.
inline constexpr std::string_view kBargains = "house bargains";
inline constexpr std::string_view kSecondWind = "house second wind";

// Of this floor.
inline constexpr std::string_view kUnease = "floor unease";
inline constexpr std::string_view kStage = "floor stage";
inline constexpr std::string_view kFlared = "floor rush flared";
inline constexpr std::string_view kClock = "floor clock";
inline constexpr std::string_view kPrizeCell = "floor prize";
inline constexpr std::string_view kPrizeMissed = "floor prize missed";
inline constexpr std::string_view kWired = "floor prize wired";
inline constexpr std::string_view kSighting = "floor sighting";  // That a witness will report.
inline constexpr std::string_view kLatchCell = "floor latch";
inline constexpr std::string_view kEchoCell = "floor echo";
inline constexpr std::string_view kThrownAt = "floor echo thrown at";
inline constexpr std::string_view kRoused = "floor roused";
inline constexpr std::string_view kHunted = "floor hunted";
inline constexpr std::string_view kSlain = "floor slain";
inline constexpr std::string_view kLootOnArrival = "floor loot";
inline constexpr std::string_view kTrickReadyAt = "floor trick ready at";
inline constexpr std::string_view kPealCell = "floor peal";
inline constexpr std::string_view kPealAt = "floor peal at";
inline constexpr std::string_view kLitOnWax = "floor lit on wax";
inline constexpr std::string_view kFlameLifted = "floor flame lifted";
inline constexpr std::string_view kFlamesEaten = "floor flames eaten";
inline constexpr std::string_view kTinkered = "floor tinkered";

void forget_floor(Game& game);
void forget_house(Game& game);

void add_to(Game& game, std::string_view tally, int amount);

// None if it has not been set.
std::optional<Pos> cell_in(const Game& game, std::string_view tally);
void set_cell(Game& game, std::string_view tally, Pos cell);

}  // namespace rl::heist
