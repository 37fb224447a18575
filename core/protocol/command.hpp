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

struct Wait {
  static constexpr std::string_view kVerb = "wait";
};

struct Descend {
  static constexpr std::string_view kVerb = "descend";
};

struct Quit {
  static constexpr std::string_view kVerb = "quit";
};

using Command = std::variant<Move, Wait, Descend, Quit>;

std::string command_to_json(const Command& command);
Result<Command> command_from_json(const Json& json);

}  // namespace rl
