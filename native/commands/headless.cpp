#include "commands/headless.hpp"

#include <cerrno>
#include <cstdio>
#include <cstring>

#include "base/text.hpp"

namespace rl::native {
namespace {

constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";

// The next line without its ending, or none at the end of input. Of a line that is too long, only
// enough is kept for the session to see that it is.
std::optional<std::string> read_line() {
  constexpr std::size_t kKept = kByteOrderMark.size() + Session::kLongestLine + sizeof("\r");

  int byte = std::getchar();
  if (byte == EOF) return std::nullopt;
  std::string line;
  for (; byte != EOF && byte != '\n'; byte = std::getchar()) {
    if (line.size() < kKept) line += static_cast<char>(byte);
  }
  if (line.starts_with(kByteOrderMark)) line.erase(0, kByteOrderMark.size());
  if (line.ends_with('\r')) line.pop_back();
  return line;
}

}  // namespace

Exit play_headless(Session& session, Recorder* recorder) {
  if (const auto stop = print(session.view_line() + '\n')) return *stop;
  while (const auto line = read_line()) {
    const int played_before = session.commands_played();
    const std::string reply = session.reply_to(*line);
    if (recorder != nullptr && session.commands_played() != played_before)
      recorder->note_last_command();
    if (const auto stop = print(reply + '\n')) return *stop;
  }
  if (!std::ferror(stdin)) return Exit::Success;
  return fail(Exit::Failure, {fmt::format("cannot read the input: {}", std::strerror(errno))});
}

}  // namespace rl::native
