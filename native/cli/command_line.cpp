#include "cli/command_line.hpp"

#include <CLI/CLI.hpp>
#include <algorithm>
#include <charconv>

#include "app/callings.hpp"
#include "app/session.hpp"
#include "base/table.hpp"
#include "base/text.hpp"

namespace rl::native {
namespace {

struct ColorChoice {
  std::string_view id;
  std::optional<ColorDepth> depth;
};

constexpr ColorChoice kColorChoices[] = {
    {"auto", std::nullopt},     {"truecolor", ColorDepth::TrueColor}, {"256", ColorDepth::Ansi256},
    {"16", ColorDepth::Ansi16}, {"none", ColorDepth::None},
};

constexpr const char* kScreenOptions[] = {"--daily", "--name", "--theme", "--color",
                                          "--ascii", "--text", "--reload"};

std::string color_choices() { return listed(ids_in(kColorChoices), "or"); }

std::string mode_choices() {
  std::vector<std::string_view> ids;
  for (const ModeInfo* mode : available_modes()) ids.push_back(mode->id);
  return listed(ids, "or");
}

CLI::ValidationError refusal(const char* option, std::string_view wanted, std::string_view given) {
  return CLI::ValidationError(
      fmt::format("{} takes {}, not \"{}\"", option, wanted, printable(given, 40)));
}

std::optional<ColorDepth> color_named(const std::string& text) {
  const ColorChoice* choice = row_with_id(kColorChoices, text);
  if (!choice) throw refusal("--color", color_choices(), text);
  return choice->depth;
}

std::string theme_named(const std::string& text) {
  const std::vector<std::string_view> ids = theme_ids();
  if (std::find(ids.begin(), ids.end(), text) == ids.end())
    throw refusal("--theme", listed(ids, "or"), text);
  return text;
}

// CLI11 would read "010" as octal, and nothing at all as zero.
template <class Number>
std::optional<Number> number_in(std::string_view text) {
  Number number = 0;
  const char* end = text.data() + text.size();
  const auto parsed = std::from_chars(text.data(), end, number);
  return parsed.ec == std::errc{} && parsed.ptr == end ? std::optional(number) : std::nullopt;
}

int depth_named(const std::string& text) {
  const std::optional<int> depth = number_in<int>(text);
  if (!depth) throw refusal("--depth", "the number of a level", text);
  return *depth;
}

BotStyle style_named(const std::string& text) {
  const std::optional<BotStyle> style = enum_with_id<BotStyle>(text);
  if (!style) throw refusal("--bot", listed(kIdsOf<BotStyle>, "or"), text);
  return *style;
}

int jobs_named(const std::string& text) {
  const int jobs = number_in<int>(text).value_or(0);
  if (jobs < 1 || jobs > Simulation::kMostJobs)
    throw refusal("--jobs", fmt::format("a number from 1 to {}", Simulation::kMostJobs), text);
  return jobs;
}

void read_seeds(std::string_view text, Simulation& simulation) {
  const std::size_t dots = text.find("..");
  const auto from = number_in<std::uint64_t>(text.substr(0, dots));
  const auto to = number_in<std::uint64_t>(dots == text.npos ? "" : text.substr(dots + 2));
  if (!from || !to) throw refusal("--seeds", "a range of numbers such as 1..1000", text);
  if (*from > *to) throw refusal("--seeds", "the lower number first", text);
  if (*to - *from >= Simulation::kMostGames)
    throw refusal("--seeds", fmt::format("at most {} seeds", Simulation::kMostGames), text);
  simulation.first_seed = *from;
  simulation.games = static_cast<int>(*to - *from) + 1;
}

CLI::Option* add_option(CLI::App& command, const char* name, const char* value_name,
                        const std::string& help,
                        const std::function<void(const std::string&)>& store) {
  return command.add_option_function<std::string>(name, store, help)->type_name(value_name);
}

void add_mode_option(CLI::App& command, GameOptions& game) {
  add_option(command, "--mode", "MODE", "The game to play: " + mode_choices(),
             [&](const std::string& text) { game.mode = text; });
}

// Every command takes these, so they work both before and after a subcommand.
void add_game_options(CLI::App& command, GameOptions& game) {
  add_mode_option(command, game);
  add_option(command, "--seed", "SEED", "A number or any text; one seed, one dungeon",
             [&](const std::string& text) { game.seed = text; });
}

void add_calling_option(CLI::App& command, GameOptions& game) {
  add_option(command, "--calling", "CALLING", "Who you are in a heist: " + list_of_callings(),
             [&](const std::string& text) {
               if (const Result<Calling> calling = calling_named(text); !calling)
                 throw CLI::ValidationError(calling.error().message);
               game.calling = text;
             });
}

void add_play_options(CLI::App& command, Request& request) {
  add_calling_option(command, request.game);
  add_option(command, "--level", "FILE", "Play a level or an adventure from a text file",
             [&](const std::string& text) { request.level_path = text; });
  command.add_flag("--wizard", request.wizard, "See all, warp and conjure; never scored");
}

void add_display_options(CLI::App& command, Request& request) {
  add_option(command, "--color", "DEPTH", color_choices(),
             [&](const std::string& text) { request.color = color_named(text); });
  command.add_flag("--ascii", request.ascii, "Draw with ASCII characters only");
  command.add_flag("--text", request.text, "Play in plain sentences, as with a screen reader");
}

void add_screen_options(CLI::App& command, Request& request) {
  command.add_flag("--reload", request.reload, "Restart the level whenever its file is saved");
  command.add_flag("--daily", request.game.daily, "Play today's seed, the same for everyone")
      ->excludes("--seed")
      ->excludes("--calling");
  add_option(command, "--name", "NAME", "Your hero's name (default: $USER)",
             [&](const std::string& text) { request.name = text; });
  add_option(command, "--theme", "NAME", listed(theme_ids(), "or"),
             [&](const std::string& text) { request.theme = theme_named(text); });
  add_display_options(command, request);
}

CLI::App& add_subcommand(CLI::App& program, const char* name, const char* help,
                         Request::Action action, Request& request) {
  CLI::App& command = *program.add_subcommand(name, help);
  add_game_options(command, request.game);
  command.callback([&program, &request, name, action] {
    request.action = action;
    for (const char* option : kScreenOptions) {
      if (program.count(option) == 0) continue;
      throw CLI::ValidationError(fmt::format("{} does not apply to `{}`", option, name));
    }
  });
  return command;
}

// Of the options that come before it, such a command takes only those that it has itself.
CLI::App& add_data_command(CLI::App& program, const char* name, const char* help,
                           Request::Action action, Request& request) {
  CLI::App& command = *program.add_subcommand(name, help);
  command.callback([&program, &command, &request, name, action] {
    request.action = action;
    for (const CLI::Option* option : program.parse_order()) {
      if (command.get_option_no_throw(option->get_name()) != nullptr) continue;
      throw CLI::ValidationError(
          fmt::format("{} does not apply to `{}`", option->get_name(), name));
    }
  });
  return command;
}

void add_data_commands(CLI::App& program, Request& request) {
  CLI::App& scores = add_data_command(program, "scores", "Print the score tables",
                                      Request::Action::Scores, request);
  add_option(scores, "--mode", "MODE", "Only this one: " + mode_choices(),
             [&](const std::string& text) { request.game.mode = text; });
  add_data_command(program, "export", "Write all your runs, scores and settings to one file",
                   Request::Action::Export, request)
      .add_option("FILE", request.data_file, "The file to write")
      ->required();
  add_data_command(program, "import", "Merge an exported file into your own data",
                   Request::Action::Import, request)
      .add_option("FILE", request.data_file, "The file to read")
      ->required();
}

void add_recording_commands(CLI::App& program, Request& request) {
  CLI::App& watch =
      add_data_command(program, "watch", "Play a recording", Request::Action::Watch, request);
  watch.add_option("FILE", request.data_file, "An asciicast file")->required();
  add_display_options(watch, request);
  add_data_command(program, "verify", "Replay a recording's commands and print the true outcome",
                   Request::Action::Verify, request)
      .add_option("FILE", request.data_file, "A recording made by Rushlight")
      ->required();
}

void add_author_commands(CLI::App& program, Request& request) {
  CLI::App& check =
      add_data_command(program, "check", "Print every problem in a level or adventure",
                       Request::Action::Check, request);
  check.add_option("FILE", request.data_file, "The file to read")->required();
  add_mode_option(check, request.game);
  add_data_command(program, "names", "List every word that an adventure may use",
                   Request::Action::Names, request);
}

void add_sim_command(CLI::App& program, Request& request) {
  CLI::App& sim = add_data_command(program, "sim", "Have a bot play many seeds, and report on them",
                                   Request::Action::Sim, request);
  Simulation& simulation = request.simulation;
  add_mode_option(sim, request.game);
  add_calling_option(sim, request.game);
  add_option(sim, "--bot", "BOT", listed(kIdsOf<BotStyle>, "or"), [&](const std::string& text) {
    simulation.style = style_named(text);
  })->required();
  add_option(sim, "--seeds", "FROM..TO", "One game for each number, both ends included",
             [&](const std::string& text) { read_seeds(text, simulation); })
      ->required();
  add_option(sim, "--jobs", "N", "Games to play at once (default: one on each core)",
             [&](const std::string& text) { simulation.jobs = jobs_named(text); });
  sim.add_flag("--json", request.json, "Print one JSON object");
}

void describe(CLI::App& program, Request& request) {
  program.set_version_flag("--version", "rushlight " RUSHLIGHT_VERSION, "Print the version");
  program.require_subcommand(0, 1);
  add_game_options(program, request.game);
  add_play_options(program, request);
  add_screen_options(program, request);
  add_data_commands(program, request);
  add_recording_commands(program, request);
  add_author_commands(program, request);

  CLI::App& headless =
      add_subcommand(program, "headless", "Play by JSON Lines on standard input and output",
                     Request::Action::Headless, request);
  add_play_options(headless, request);
  add_option(headless, "--record", "FILE", "Write a recording when the input ends",
             [&](const std::string& text) { request.record_path = text; });
  CLI::App& map =
      add_subcommand(program, "map", "Print the plan of a level", Request::Action::Map, request);
  add_option(map, "--depth", "N", "Which level (default: 1)",
             [&](const std::string& text) { request.depth = depth_named(text); });
  add_sim_command(program, request);

  // Last, or the subcommands would inherit it.
  program.footer("With no mode, seed or level, the title screen opens. In the game, ? is help.");
}

// Last first, as CLI11 wants them. It would let `--name=` swallow the next argument, so that is
// spelled out as an empty value.
std::vector<std::string> arguments_for_parser(const std::vector<std::string>& given) {
  std::vector<std::string> arguments;
  for (std::size_t i = given.size(); i > 0; --i) {
    std::string_view argument = given[i - 1];
    if (argument.starts_with("--") && argument.find('=') == argument.size() - 1) {
      arguments.emplace_back();
      argument.remove_suffix(1);
    }
    arguments.emplace_back(argument);
  }
  return arguments;
}

Request explaining(std::string text) {
  return {.action = Request::Action::Explain, .explanation = std::move(text)};
}

}  // namespace

Request parse_command_line(const std::vector<std::string>& arguments) {
  Request request;
  CLI::App program("Rushlight, a roguelike of light, noise and gold.", "rushlight");
  describe(program, request);
  try {
    program.parse(arguments_for_parser(arguments));
  } catch (const CLI::CallForHelp&) {
    return explaining(program.help());
  } catch (const CLI::CallForVersion&) {
    return explaining(program.version() + '\n');
  } catch (const CLI::ParseError& error) {
    // Newer releases of CLI11 start some messages with the program's name, and so does fail().
    const std::string prefix = program.get_name() + ": ";
    const std::string message = error.what();
    request.action = Request::Action::Refuse;
    request.explanation = message.substr(message.starts_with(prefix) ? prefix.size() : 0);
  }
  for (const CLI::App* subcommand : program.get_subcommands())
    request.command += ' ' + subcommand->get_name();
  return request;
}

}  // namespace rl::native
