#pragma once

#include <cstdint>
#include <string_view>

#include "base/geometry.hpp"
#include "engine/state/kinds.hpp"

namespace rl {

// A character of a level's picture, by which an author names cells and monsters.
using Symbol = int;
inline constexpr Symbol kNoSymbol = 0;

// What a rule is about. It names just one of these, or none.
struct Subject {
  Symbol symbol = kNoSymbol;
  const MonsterKind* monster = nullptr;
  const ItemKind* item = nullptr;
  std::string_view flag;
};

// Something that an adventure's rules may be waiting for.
struct Happening {
  enum class Kind : std::uint8_t {
    Arrive,
    Enter,
    Touch,
    Pull,
    Unlock,
    Press,
    Release,
    Kill,
    Wound,
    Take,
    Use,
    Set,
    Turn,
    Seen
  };
  Kind kind = Kind::Arrive;
  Subject subject;  // A monster is given by its kind and its symbol.
  Pos at;           // Of what was entered, touched, pulled or unlocked.
  int number = 0;   // The HP that a wound has left, or the turns spent on this level.
};

}  // namespace rl
