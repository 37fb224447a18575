#include "streams.hpp"

#include <cerrno>
#include <cstdio>
#include <cstring>

#include "base/text.hpp"

namespace rl::native {

std::optional<Exit> print(std::string_view text) {
  const bool written = std::fwrite(text.data(), 1, text.size(), stdout) == text.size();
  if (written && std::fflush(stdout) == 0 && !std::ferror(stdout)) return std::nullopt;
  if (errno == EPIPE) return Exit::Success;  // The reader has seen enough, as `head` does.
  return fail(Exit::Failure, {formatted("cannot write the output: {}", std::strerror(errno))});
}

void warn(std::string_view message) {
  // A message may quote what the user typed, escape sequences and all.
  constexpr std::size_t kLongestMessage = 1000;
  std::fputs(formatted("rushlight: {}\n", printable(message, kLongestMessage)).c_str(), stderr);
}

Exit fail(Exit status, const Error& error) {
  warn(error.message);
  if (status == Exit::Usage) std::fputs("Try `rushlight --help`.\n", stderr);
  return status;
}

}  // namespace rl::native
