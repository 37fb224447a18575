#include "terminal/shell.hpp"

#include <sys/wait.h>
#include <cstdio>
#include <cstdlib>

#include "base/text.hpp"
#include "terminal/scratch.hpp"

namespace rl {
namespace {

std::string rest_of(std::FILE* file) {
  std::string text;
  for (int byte = std::fgetc(file); byte != EOF; byte = std::fgetc(file)) {
    text += static_cast<char>(byte);
  }
  return text;
}

}  // namespace

ShellResult run(std::string_view script, std::string_view input) {
  std::FILE* in = std::tmpfile();
  std::FILE* errors = std::tmpfile();
  std::fwrite(input.data(), 1, input.size(), in);
  std::rewind(in);
  const Scratch home;
  setenv("RUSHLIGHT_HOME", home.path().c_str(), 1);
  setenv("RUSHLIGHT_PROGRAM", RUSHLIGHT_PROGRAM, 1);
  const std::string whole = fmt::format(
      R"(rushlight() {{ "$RUSHLIGHT_PROGRAM" "$@"; }}; exec </dev/fd/{} 2>/dev/fd/{}; {})",
      fileno(in), fileno(errors), script);

  std::FILE* out = popen(whole.c_str(), "r");
  ShellResult outcome{.out = rest_of(out)};
  const int status = pclose(out);
  outcome.status = WEXITSTATUS(status);
  std::rewind(errors);
  outcome.errors = rest_of(errors);
  std::fclose(in);
  std::fclose(errors);
  return outcome;
}

}  // namespace rl
