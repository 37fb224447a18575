#include "records/command_log.hpp"

#include "base/json.hpp"
#include "base/table.hpp"
#include "base/text.hpp"

namespace rl {
namespace {

constexpr std::string_view kKeypad = "89632147";  // In the order of Dir.
constexpr char kWaitKey = '5';

Result<Command> take_command(std::string_view& log) {
  const char first = log.front();
  const std::size_t dir = kKeypad.find(first);
  if (first == kWaitKey || dir != std::string_view::npos) {
    log.remove_prefix(1);
    return first == kWaitKey ? Command{Wait{}} : Command{Move{static_cast<Dir>(dir)}};
  }
  const std::size_t end = log.find('\n');
  if (end == std::string_view::npos) return failure("it is cut short");
  const Result<Json> json = Json::parse(log.substr(0, end));
  log.remove_prefix(end + 1);
  if (!json) return failure(json.error());
  return command_from_json(*json);
}

}  // namespace

void append_command(std::string& log, const Command& command) {
  if (const auto* move = std::get_if<Move>(&command)) {
    log += kKeypad[index_of(move->dir)];
  } else if (std::holds_alternative<Wait>(command)) {
    log += kWaitKey;
  } else {
    log += command_to_json(command) + '\n';
  }
}

Result<std::vector<Command>> commands_in(std::string_view log) {
  std::vector<Command> commands;
  while (!log.empty()) {
    Result<Command> command = take_command(log);
    if (!command)
      return failure(fmt::format("command {}: {}", commands.size() + 1, command.error().message));
    commands.push_back(std::move(*command));
  }
  return commands;
}

}  // namespace rl
