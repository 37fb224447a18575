#include "cli/streams.hpp"

#include <cerrno>
#include <cstdio>
#include <cstring>
#include <string>

#include "base/clusters.hpp"
#include "base/text.hpp"
#include "platform/platform.hpp"

namespace rl::native {

std::optional<Exit> print(std::string_view text) {
  std::string shown;
  for (const std::string_view line : split(text, '\n')) shown += visible(line) + '\n';
  shown.pop_back();
  if (write_text(stdout, shown)) return std::nullopt;
  if (errno == EPIPE) return Exit::Success;  // The reader has seen enough, as `head` does.
  return fail(Exit::Failure, {fmt::format("cannot write the output: {}", std::strerror(errno))});
}

void warn(std::string_view message) {
  // A message may quote what the user typed, escape sequences and all.
  constexpr std::size_t kLongestMessage = 1000;
  write_text(stderr, fmt::format("rushlight: {}\n", visible(printable(message, kLongestMessage))));
}

Exit fail(Exit status, const Error& error) {
  warn(error.message);
  return status;
}

Exit fail_by_line(std::string_view subject, const Error& error) {
  for (const std::string_view line : split(error.message, '\n'))
    warn(fmt::format("{}: {}", subject, line));
  return Exit::Failure;
}

}  // namespace rl::native
