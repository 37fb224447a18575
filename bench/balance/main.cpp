// Measures what docs/balance.md reports, and prints its tables.
#include <cstdio>
#include <cstdlib>
#include <fstream>

#include "base/text.hpp"
#include "chart.hpp"
#include "commands/sim_report.hpp"
#include "commands/simulation.hpp"
#include "modes/classics.hpp"

namespace rl {
namespace {

constexpr std::uint64_t kFirstSeed = 400001;  // Tuning and debugging use lower ones.
constexpr int kLastEarlyDepth = 2;
constexpr std::size_t kCausesShown = 8;

using Outcomes = std::vector<BotOutcome>;

struct Handicap {
  std::string_view name;
  Skills skills;
};

constexpr Handicap kHandicaps[] = {{"stealth", {.stealth = false}},
                                   {"bribes", {.bribes = false}},
                                   {"phasing", {.phasing = false}},
                                   {"missiles", {.missiles = false}},
                                   {"consumables", {.consumables = false}}};

void print_line(const std::string& line) {
  std::puts(line.c_str());
  std::fflush(stdout);
}

std::string percent(std::ptrdiff_t part, std::ptrdiff_t whole) {
  const std::ptrdiff_t tenths = (1000 * part + whole / 2) / whole;
  return fmt::format("{}.{}%", tenths / 10, tenths % 10);
}

std::string stalls_in(const native::SimReport& report) {
  std::string stalls = std::to_string(report.stalled_seeds.size());
  if (!report.stalled_seeds.empty())
    stalls += fmt::format(", first on seed {}", report.stalled_seeds.front());
  return stalls;
}

// Plays the games and prints their row.
Outcomes measure(std::string_view label, const native::Simulation& simulation) {
  Outcomes outcomes = native::simulate(simulation);
  const native::SimReport report = native::report_on(outcomes, kFirstSeed);
  const auto early = std::count_if(outcomes.begin(), outcomes.end(), [](const BotOutcome& game) {
    return !game.won && game.deepest <= kLastEarlyDepth;
  });
  print_line(fmt::format("| {} | {} | {} | {} | {} | {} |", simulation.mode->title, label,
                         percent(report.wins, report.games), report.median_depth,
                         percent(early, report.games), stalls_in(report)));
  return outcomes;
}

void print_causes(const Outcomes& outcomes) {
  native::SimReport report = native::report_on(outcomes, kFirstSeed);
  const auto deaths = report.games - report.wins - std::ssize(report.stalled_seeds);
  report.deaths.resize(std::min(report.deaths.size(), kCausesShown));
  print_line("\n| How careful dies in Descent | Share of its deaths |\n|---|---|");
  for (const auto& [cause, count] : report.deaths)
    print_line(fmt::format("| {} | {} |", capitalised(cause), percent(count, deaths)));
}

bool report(int games, const char* chart_path) {
  const auto trial = [&](const Ruleset& mode, BotStyle style, Skills skills = {}) {
    return native::Simulation{&mode.info, style, skills, {}, kFirstSeed, games};
  };
  print_line("| Mode | Bot | Wins | Median depth reached | Ends by depth 2 | Stalls |");
  print_line("|---|---|---|---|---|---|");
  std::vector<Curve> curves;
  for (const BotStyle style : all_of<BotStyle>())
    curves.push_back(
        {std::string(id_of(style)), measure(id_of(style), trial(descent_rules(), style))});
  for (const Handicap& handicap : kHandicaps) {
    const std::string label = fmt::format("careful, without {}", handicap.name);
    curves.push_back({fmt::format("no {}", handicap.name),
                      measure(label, trial(descent_rules(), BotStyle::Careful, handicap.skills))});
  }
  for (const Ruleset* mode : {&hoard_rules(), &maze_rules()}) {
    for (const BotStyle style : all_of<BotStyle>()) measure(id_of(style), trial(*mode, style));
  }
  print_causes(curves.front().outcomes);
  std::ofstream chart(chart_path);
  return static_cast<bool>(chart << survival_chart(curves, descent_rules().deepest) << std::flush);
}

}  // namespace
}  // namespace rl

int main(int argc, char** argv) {
  const int games = argc == 3 ? std::atoi(argv[1]) : 0;
  if (games < 1 || games > rl::native::Simulation::kMostGames) {
    std::fputs("Usage: rushlight_balance GAMES CHART.svg\n", stderr);
    return 2;
  }
  if (rl::report(games, argv[2])) return 0;
  std::fprintf(stderr, "Could not write %s\n", argv[2]);
  return 1;
}
