#include "commands/sim_report.hpp"

#include <algorithm>
#include <map>

#include "base/text.hpp"
#include "base/to_json.hpp"

namespace rl::native {
namespace {

constexpr std::size_t kMostSeedsNamed = 10;

std::vector<SimReport::Deaths> deaths_in(std::span<const BotOutcome> outcomes) {
  std::map<std::string, int> counts;
  for (const BotOutcome& outcome : outcomes) {
    if (!outcome.cause.empty()) ++counts[outcome.cause];
  }
  std::vector<SimReport::Deaths> deaths;
  deaths.reserve(counts.size());
  for (const auto& [cause, count] : counts) deaths.push_back({cause, count});
  std::ranges::stable_sort(deaths, [](const auto& a, const auto& b) { return a.count > b.count; });
  return deaths;
}

// "    412   41.2%"
std::string share_of(int part, int whole) {
  const int per_thousand = (part * 1000 + whole / 2) / whole;
  return fmt::format("{:>7} {:>4}.{}%", part, per_thousand / 10, per_thousand % 10);
}

std::string stalls_text(const std::vector<std::uint64_t>& seeds) {
  if (seeds.empty()) return "";
  std::string text = "\nSeeds that stalled:";
  for (const std::uint64_t seed : std::span(seeds).first(std::min(seeds.size(), kMostSeedsNamed)))
    text += fmt::format(" {}", seed);
  return text + (seeds.size() > kMostSeedsNamed ? " ...\n" : "\n");
}

}  // namespace

SimReport report_on(std::span<const BotOutcome> outcomes, std::uint64_t first_seed) {
  SimReport report{.games = static_cast<int>(outcomes.size()), .deaths = deaths_in(outcomes)};
  std::uint64_t seed = first_seed;
  for (const BotOutcome& outcome : outcomes) {
    if (outcome.won) ++report.wins;
    if (outcome.stalled) report.stalled_seeds.push_back(seed);
    report.turns += outcome.turns;
    if (outcome.deepest > std::ssize(report.reached)) report.reached.resize(outcome.deepest);
    for (int level = 0; level < outcome.deepest; ++level) ++report.reached[level];
    ++seed;
  }
  for (const int games : report.reached) {
    if (2 * games > report.games) ++report.median_depth;
  }
  return report;
}

std::string report_as_text(const SimReport& report) {
  const int stalls = static_cast<int>(report.stalled_seeds.size());
  const int deaths = report.games - report.wins - stalls;
  std::string text = fmt::format("Games {:>7}\n", report.games);
  text += fmt::format("Wins  {}\n", share_of(report.wins, report.games));
  text += fmt::format("Deaths{}\n", share_of(deaths, report.games));
  text += fmt::format("Stalls{}\n", share_of(stalls, report.games));
  text += fmt::format("Turns in all: {}. Median depth: {}.\n", report.turns, report.median_depth);

  if (report.reached.size() > 1) {
    text += "\nDepth  Reached by\n";
    for (std::size_t level = 0; level < report.reached.size(); ++level)
      text += fmt::format("{:>5} {}\n", level + 1, share_of(report.reached[level], report.games));
  }
  if (deaths > 0) text += "\nCauses, as shares of the deaths\n";
  for (const auto& [cause, count] : report.deaths)
    text += fmt::format("      {}  {}\n", share_of(count, deaths), cause);
  return text + stalls_text(report.stalled_seeds);
}

struct DeathsByCause {
  const SimReport& report;
};

static void fields(FieldWriter& field, const DeathsByCause& deaths) {
  for (const auto& [cause, count] : deaths.report.deaths) field(cause, count);
}

static void fields(FieldWriter& field, const SimReport& report) {
  field("games", report.games);
  field("wins", report.wins);
  field("stalls", std::ssize(report.stalled_seeds));
  field("turns", report.turns);
  field("medianDepth", report.median_depth);
  field("deaths", DeathsByCause{report});
}

std::string report_as_json(const SimReport& report) { return to_json(report) + '\n'; }

}  // namespace rl::native
