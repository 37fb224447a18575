// Measures how hard Heist is, and prints its tables for docs/balance.md.
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <iterator>

#include <fmt/format.h>

#include "career.hpp"

namespace rl::balance {
namespace {

constexpr int kFirstSeed = 400001;  // Tuning and debugging use lower ones.
constexpr std::size_t kCausesShown = 8;

constexpr Player kCallingsPlayed[] = {{"Cutpurse", Calling::Cutpurse},
                                      {"Lamplighter", Calling::Lamplighter},
                                      {"Bellringer", Calling::Bellringer},
                                      {"Debtor", Calling::Debtor}};

constexpr Player kVariations[] = {
    {.name = "With every vow", .takes_every_vow = true},
    {.name = "Always lit", .skills = {.stealth = false}},
    {.name = "Always veiled", .skills = {.light = false}},
    {.name = "Deaf", .manner = {.hears = false}},
    {.name = "Never buying", .manner = {.buys = false}},
    {.name = "Straight for each exit", .skills = {.gold = false}},
    {.name = "Felling all that it can", .manner = {.fells_all = true}},
    {.name = "`reckless`", .style = BotStyle::Reckless}};

constexpr Player kGifted{.name = "With four boons granted", .boons_granted = 4};

void print(const std::string& line) {
  std::puts(line.c_str());
  std::fflush(stdout);
}

double ratio(double part, double whole) { return whole > 0 ? part / whole : 0; }

std::string percent(int part, int whole) {
  return fmt::format("{:.0f}%", 100 * ratio(part, whole));
}

std::string median(std::vector<int> values) {
  std::ranges::sort(values);
  return values.empty() ? "-" : std::to_string(values[values.size() / 2]);
}

void print_row(std::string_view name, const Career& career) {
  print(fmt::format("| {} | {} | {} | {} | {:.0f} | {} |", name,
                    percent(career.all.wins, career.all.games), median(career.last_floors),
                    median(career.turns_of_wins),
                    ratio(static_cast<double>(career.score), career.all.games), career.stalls));
}

Career career_of(const Player& player, int games) {
  Career career;
  for (int game = 0; game < games; ++game) play(player, kFirstSeed + game, career);
  print_row(player.name, career);
  return career;
}

void print_causes(const Career& career) {
  std::vector<std::pair<int, std::string>> causes;
  int deaths = 0;
  for (const auto& [cause, count] : career.causes) {
    causes.emplace_back(-count, cause);
    deaths += count;
  }
  std::ranges::sort(causes);
  causes.resize(std::min(causes.size(), kCausesShown));
  print("\n| Cause | Share of deaths |\n|---|---|");
  for (const auto& [count, cause] : causes)
    print(fmt::format("| {} | {} |", cause, percent(-count, deaths)));
}

void print_floors(Career& career) {
  print("\n| Deaths, HP lost and turns, for each visit | First floor | Second | Third |");
  print("|---|---|---|---|");
  for (const GuildHouse house : all_of<GuildHouse>()) {
    std::string row = fmt::format("| {} |", kind_of(house).name);
    for (int floor = 1; floor <= kFloorsPerHouse; ++floor) {
      const Visits& visits = career.floors[{house, floor}];
      row += fmt::format(" {}, {:.1f}, {:.0f} |", percent(visits.deaths, visits.count),
                         ratio(visits.hp_lost, visits.count), ratio(visits.turns, visits.count));
    }
    print(row);
  }
}

void print_boons(const Career& career) {
  std::vector<std::pair<double, std::string>> rows;
  for (const auto& [boon, with] : career.with_boon) {
    const Share without{career.all.games - with.games, career.all.wins - with.wins};
    rows.emplace_back(-ratio(with.wins, with.games),
                      fmt::format("| `{}` | {} of {} | {} |", boon, percent(with.wins, with.games),
                                  with.games, percent(without.wins, without.games)));
  }
  std::ranges::sort(rows);
  print("\n| Boon granted | Wins with it | Without |\n|---|---|---|");
  for (const auto& row : rows) print(row.second);
}

void add(Career& total, const Career& part) {
  total.all = {total.all.games + part.all.games, total.all.wins + part.all.wins};
  total.stalls += part.stalls;
  total.score += part.score;
  std::ranges::copy(part.last_floors, std::back_inserter(total.last_floors));
  std::ranges::copy(part.turns_of_wins, std::back_inserter(total.turns_of_wins));
  for (const auto& [cause, count] : part.causes) total.causes[cause] += count;
  for (const auto& [floor, visits] : part.floors) {
    Visits& sum = total.floors[floor];
    sum = {sum.count + visits.count, sum.deaths + visits.deaths, sum.hp_lost + visits.hp_lost,
           sum.turns + visits.turns};
  }
}

void report(int games) {
  print("| Player | Wins | Median last floor | Median turns in a win | Mean score | Stalls |");
  print("|---|---|---|---|---|---|");
  Career careful;
  for (const Player& player : kCallingsPlayed) add(careful, career_of(player, games));
  print_row("All four", careful);
  for (const Player& player : kVariations) career_of(player, games);
  // Each boon is in only one game of twelve.
  const Career gifted = career_of(kGifted, 2 * games);
  print_causes(careful);
  print_floors(careful);
  print_boons(gifted);
}

}  // namespace
}  // namespace rl::balance

int main(int argc, char** argv) {
  constexpr int kMostGames = 100'000;
  const int games = argc == 2 ? std::atoi(argv[1]) : 0;
  if (games < 1 || games > kMostGames) {
    std::fputs("Usage: rushlight_heist_balance GAMES\n", stderr);
    return 2;
  }
  rl::balance::report(games);
  return 0;
}
