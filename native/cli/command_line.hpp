#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/app.hpp"
#include "base/result.hpp"
#include "commands/simulation.hpp"

namespace rl::native {

// What the command line asks for. Whatever it leaves unsaid is none.
struct Request {
  enum class Action { Play, Headless, Map, Scores, Export, Import, Watch, Verify, Sim, Explain };

  Action action = Action::Play;
  GameOptions game;
  std::optional<std::string> level_path;
  std::string data_file;  // To export to, import, watch or verify.
  std::optional<std::string> record_path;
  std::optional<std::string> name;
  std::string theme;
  std::optional<ColorDepth> color;
  bool ascii = false;
  bool text = false;
  bool wizard = false;
  int depth = 1;
  Simulation simulation;  // All but its mode.
  bool json = false;
  std::string explanation;  // The help or the version.
};

Result<Request> parse_command_line(const std::vector<std::string>& arguments);

}  // namespace rl::native
