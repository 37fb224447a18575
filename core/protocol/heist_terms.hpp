#pragma once

#include <algorithm>
#include <cstdint>
#include <string_view>
#include <vector>

#include "base/table.hpp"

// What a player settles before a heist begins.
namespace rl {

enum class Calling : std::uint8_t { Cutpurse, Lamplighter, Bellringer, Debtor };

struct CallingKind {
  std::string_view id;
  std::string_view name;
  std::string_view lives_by;
  std::string_view gift;
  std::string_view weakness;
};

// In the order of Calling.
inline constexpr CallingKind kCallings[] = {
    {"cutpurse", "Cutpurse", "shadow",
     "Flits past anyone, picks pockets in no time and locks by touch.", "Frail: 8 HP."},
    {"lamplighter", "Lamplighter", "light and fire",
     "Snuffs any lamp in sight, or lights it with a flash. Never burns.",
     "Cannot veil wholly: seen a cell farther in the dark."},
    {"bellringer", "Bellringer", "noise",
     "Throws a sound through walls, and its echo shows who is there. 12 HP.",
     "Heavy-footed: each step carries a cell farther."},
    {"debtor", "Debtor", "gold", "Starts with a hired man, bribes at half price, and can borrow.",
     "The Bailiff comes a stage early."}};

constexpr auto ids_of(Calling /*tag*/) { return ids_in(kCallings); }
constexpr const CallingKind& kind_of(Calling calling) { return kCallings[index_of(calling)]; }

enum class Vow : std::uint8_t {
  Haste,
  Frailty,
  Darkness,
  Motley,
  Mercy,
  Want,
  Infamy,
  Fasting,
  Greed
};

struct VowKind {
  std::string_view id;
  std::string_view name;
  std::string_view description;
};

inline constexpr int kPercentPerVow = 20;  // Added to the score.

// In the order of Vow.
inline constexpr VowKind kVows[] = {
    {"haste", "Haste", "Each stage of the alarm comes a third sooner."},
    {"frailty", "Frailty", "You have 3 HP less."},
    {"darkness", "Darkness", "Your rush is half as long."},
    {"motley", "Motley", "You wear bells: each step carries a cell farther."},
    {"mercy", "Mercy", "You cannot fell anyone."},
    {"want", "Want", "The fence asks half as much again for everything."},
    {"infamy", "Infamy", "The Watch know your face, and hunt at the first glimpse."},
    {"fasting", "Fasting", "The fence will not heal you."},
    {"greed", "Greed", "You will not leave a floor without its prize."}};

constexpr auto ids_of(Vow /*tag*/) { return ids_in(kVows); }
constexpr const VowKind& kind_of(Vow vow) { return kVows[index_of(vow)]; }

// Every other mode is played on the default terms.
struct HeistTerms {
  Calling calling = Calling::Cutpurse;
  std::vector<Vow> vows;  // In the order of Vow, and none twice.

  bool has(Vow vow) const { return std::ranges::count(vows, vow) > 0; }
  bool operator==(const HeistTerms&) const = default;
};

}  // namespace rl
