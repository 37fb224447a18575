#pragma once

#include <string>
#include <string_view>
#include <variant>

#include "base/geometry.hpp"
#include "base/result.hpp"

// Everything a player can ask of the game. kVerb is the command's "do" in JSON.
namespace rl {

class Json;

// Attacks whatever stands there.
struct Move {
  static constexpr std::string_view kVerb = "move";
  Dir dir = Dir::North;
};

// A step that may go into rock. Once inside, a Move does the same.
struct Phase {
  static constexpr std::string_view kVerb = "phase";
  Dir dir = Dir::North;
};

struct ToggleVeil {
  static constexpr std::string_view kVerb = "veil";
};

struct Wait {
  static constexpr std::string_view kVerb = "wait";
};

struct Descend {
  static constexpr std::string_view kVerb = "descend";
};

struct Ascend {
  static constexpr std::string_view kVerb = "ascend";
};

struct Search {
  static constexpr std::string_view kVerb = "search";
};

struct PickUp {
  static constexpr std::string_view kVerb = "pickup";
};

// Drinks, reads or eats. An item is named by its letter in the pack.
struct Use {
  static constexpr std::string_view kVerb = "use";
  char item = 'a';
};

struct Equip {
  static constexpr std::string_view kVerb = "equip";
  char item = 'a';
};

struct Unequip {
  static constexpr std::string_view kVerb = "unequip";
  char item = 'a';
};

struct Drop {
  static constexpr std::string_view kVerb = "drop";
  char item = 'a';
};

// An arrow is shot, if there is a bow in the pack.
struct Throw {
  static constexpr std::string_view kVerb = "throw";
  char item = 'a';
  Pos target;
};

// A wand that is not aimed ignores the target.
struct Zap {
  static constexpr std::string_view kVerb = "zap";
  char item = 'a';
  Pos target;
};

// Names the item's whole kind. An empty name takes the nickname away.
struct Nickname {
  static constexpr std::string_view kVerb = "nickname";
  static constexpr std::size_t kLongest = 24;
  char item = 'a';
  std::string name;
};

// No also declines a question that offers choices.
struct Answer {
  static constexpr std::string_view kVerb = "answer";
  bool yes = false;
};

struct Choose {
  static constexpr std::string_view kVerb = "choose";
  char choice = 'a';
};

struct Quit {
  static constexpr std::string_view kVerb = "quit";
};

// After a win that has a harder round to follow.
struct PlayOn {
  static constexpr std::string_view kVerb = "continue";
};

// Goes back to the moment of arriving on this level, in an adventure that allows it.
struct Restart {
  static constexpr std::string_view kVerb = "restart";
};

// A thief's verbs. Those that need no target ignore it.
// The last four are each one calling's own.
enum class Trick : std::uint8_t { Toss, Stub, Flare, Steal, Bargain, Flit, Beckon, Peal, Borrow };

constexpr std::array<std::string_view, 9> ids_of(Trick /*tag*/) {
  return {"toss", "stub", "flare", "steal", "bargain", "flit", "beckon", "peal", "borrow"};
}

struct Act {
  static constexpr std::string_view kVerb = "act";
  Trick trick = Trick::Toss;
  Pos target;
};

// The rest work in wizard mode only.

struct Warp {
  static constexpr std::string_view kVerb = "warp";
  int depth = 1;
};

struct Conjure {
  static constexpr std::string_view kVerb = "conjure";
  std::string id;  // Of a kind of item or monster.
};

struct ToggleInvulnerable {
  static constexpr std::string_view kVerb = "invulnerable";
};

using Command = std::variant<Move, Phase, ToggleVeil, Wait, Descend, Ascend, Search, PickUp, Use,
                             Equip, Unequip, Drop, Throw, Zap, Nickname, Answer, Choose, Quit,
                             PlayOn, Warp, Conjure, ToggleInvulnerable, Restart, Act>;

template <class... Commands>
bool is_one_of(const Command& command) {
  return (std::holds_alternative<Commands>(command) || ...);
}

std::string command_to_json(const Command& command);
Result<Command> command_from_json(const Json& json);

}  // namespace rl
