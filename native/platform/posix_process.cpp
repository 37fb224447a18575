// Linux and macOS: arguments, variables and the standard streams.

#include "platform/platform.hpp"

#include <unistd.h>
#include <csignal>
#include <cstdlib>

namespace rl::native {

void set_up_streams() {
  for (const int signal : {SIGPIPE, SIGXFSZ}) std::signal(signal, SIG_IGN);
}

bool write_text(std::FILE* stream, std::string_view text) {
  const bool written = std::fwrite(text.data(), 1, text.size(), stream) == text.size();
  return written && std::fflush(stream) == 0 && !std::ferror(stream);
}

bool is_terminal(std::FILE* stream) { return isatty(fileno(stream)) != 0; }

std::vector<std::string> program_arguments(int argc, const char* const* argv) {
  if (argc == 0) return {};
  return {argv + 1, argv + argc};
}

std::string environment_variable(const char* name) {
  const char* value = std::getenv(name);
  return value ? value : "";
}

bool is_modern_console() { return false; }

}  // namespace rl::native
