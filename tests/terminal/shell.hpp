#pragma once

#include <string>
#include <string_view>

namespace rl {

struct ShellResult {
  int status = 0;
  std::string out;
  std::string errors;
};

// Runs a shell script in which `rushlight` is the built program.
ShellResult run(std::string_view script, std::string_view input = "");

}  // namespace rl
