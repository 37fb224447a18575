#include "commands/headless.hpp"

#include <cerrno>
#include <cstdio>
#include <cstring>

#include "base/clusters.hpp"
#include "base/text.hpp"

namespace rl::native {
namespace {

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

// JSON lets a string hold an override of direction as it is, but this may be going to a terminal.
std::optional<Exit> print_json(std::string_view json) {
  std::string line;
  while (!json.empty()) {
    const char32_t character = take_character(json);
    const auto code = static_cast<unsigned>(character);
    if (!is_hidden(character)) {
      append_utf8(line, character);
    } else if (code <= 0xFFFF) {
      line += fmt::format("\\u{:04x}", code);
    } else {
      line += fmt::format("\\u{:04x}\\u{:04x}", 0xD7C0 + code / 0x400, 0xDC00 + code % 0x400);
    }
  }
  return print(line + '\n');
}

}  // namespace

Exit play_headless(Session& session, Recorder* recorder) {
  if (const auto stop = print_json(session.view_line())) return *stop;
  while (const auto line = read_line()) {
    const int played_before = session.commands_played();
    const std::string reply = session.reply_to(*line);
    if (recorder != nullptr && session.commands_played() != played_before)
      recorder->note_last_command();
    if (const auto stop = print_json(reply)) return *stop;
  }
  if (!std::ferror(stdin)) return Exit::Success;
  return fail(Exit::Failure, {fmt::format("cannot read the input: {}", std::strerror(errno))});
}

}  // namespace rl::native
