#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/app.hpp"
#include "commands/simulation.hpp"

namespace rl::native {

// What the command line asks for. Whatever it leaves unsaid is none.
struct Request {
  enum class Action {
    Play,
    Headless,
    Map,
    Scores,
    Export,
    Import,
    Watch,
    Verify,
    Sim,
    Check,
    Names,
    Explain,
    Refuse
  };

  Action action = Action::Play;
  std::string command = "rushlight";  // With its subcommand, if any: the one whose help applies.
  GameOptions game;
  std::optional<std::string> level_path;
  std::string data_file;  // To export to, import, watch, verify or check.
  std::optional<std::string> record_path;
  std::optional<std::string> name;
  std::string theme;
  std::optional<ColorDepth> color;
  bool ascii = false;
  bool text = false;
  bool wizard = false;
  bool reload = false;
  int depth = 1;
  Simulation simulation;  // All but its mode.
  bool json = false;
  std::string explanation;  // The help, the version, or what is wrong with the arguments.
};

Request parse_command_line(const std::vector<std::string>& arguments);

}  // namespace rl::native
