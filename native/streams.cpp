#include "streams.hpp"

#include <cerrno>
#include <cstdio>
#include <cstring>

#include "base/text.hpp"

namespace rl::native {

std::optional<Exit> print(std::string_view text) {
  const bool written = std::fwrite(text.data(), 1, text.size(), stdout) == text.size();
  if (written && std::fflush(stdout) == 0) return std::nullopt;
  if (errno == EPIPE) return Exit::Success;  // The reader has seen enough, as `head` does.
  return fail(Exit::Failure, {formatted("cannot write the output: {}", std::strerror(errno))});
}

Exit fail(Exit status, const Error& error) {
  // A message may quote what the user typed, escape sequences and all.
  constexpr std::size_t kLongestMessage = 1000;
  std::string text = formatted("rushlight: {}\n", printable(error.message, kLongestMessage));
  if (status == Exit::Usage) text += "Try `rushlight --help`.\n";
  std::fputs(text.c_str(), stderr);
  return status;
}

}  // namespace rl::native
