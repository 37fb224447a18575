#include <gtest/gtest.h>

#include <algorithm>
#include <iostream>

#include "app/app.hpp"
#include "app/session.hpp"
#include "base/flood.hpp"
#include "bots/bots.hpp"

namespace rl {
namespace {

constexpr std::size_t kMostBytesForAStep = 450;
constexpr int kCommandsPerGame = 400;

bool borders_the_unknown(const PlayerView& view, Pos cell) {
  return std::any_of(kAllDirs.begin(), kAllDirs.end(), [&](Dir dir) {
    return view.map.contains(cell + dir) && view.map[cell + dir] == Terrain::Unknown;
  });
}

std::optional<Dir> way_to(const std::vector<Pos>& goals, const PlayerView& view) {
  const auto can_step = [&](Pos from, Dir dir) { return can_walk(view.map, from, dir); };
  const Distances steps = flood(view.map.size(), goals, can_step);
  const Pos hero = view.hero.pos;
  for (const Dir dir : kAllDirs) {
    if (can_step(hero, dir) && steps[hero + dir] < steps[hero]) return dir;
  }
  return std::nullopt;
}

// Explores until the stairs are found, and takes them.
Command next_command(const PlayerView& view) {
  if (view.question) return Answer{false};
  if (view.map[view.hero.pos] == Terrain::StairsDown) return Descend{};
  std::vector<Pos> stairs;
  std::vector<Pos> frontier;
  for (const Pos cell : view.map.bounds()) {
    if (view.map[cell] == Terrain::StairsDown) stairs.push_back(cell);
    if (is_ground(view.map[cell]) && borders_the_unknown(view, cell)) frontier.push_back(cell);
  }
  if (const std::optional<Dir> dir = way_to(stairs, view)) return Move{*dir};
  if (const std::optional<Dir> dir = way_to(frontier, view)) return Move{*dir};
  return Quit{};
}

struct Traffic {
  std::vector<std::size_t> steps;  // The bytes written for each.
  int deepest = 0;
};

// A wizard would see the whole level, so depth is reached on foot. A second game, in step with the
// App's, gives the view to steer by.
void walk(const std::string& seed, Size window, Traffic& traffic) {
  App app = std::move(*App::start({.game = {.mode = "descent", .seed = seed}}, window));
  Session twin = std::move(*Session::start("descent", seed));
  const PlayerView& view = twin.view();
  app.take_output();
  for (int count = 0; count < kCommandsPerGame && view.status == Status::Playing; ++count) {
    const Pos before = view.hero.pos;
    const Command command = next_command(view);
    twin.play(command);
    app.script().act(command_to_json(command));
    const std::size_t bytes = app.take_output().size();
    if (view.hero.pos != before) traffic.steps.push_back(bytes);
    traffic.deepest = std::max(traffic.deepest, view.depth);
  }
}

TEST(Traffic, AStepWritesFewBytesInTrueColour) {
  for (const Size window : {Size{80, 24}, Size{120, 40}}) {
    Traffic traffic;
    for (const char* seed : {"1", "2", "3", "4"}) walk(seed, window, traffic);
    ASSERT_GE(traffic.deepest, 3);
    std::sort(traffic.steps.begin(), traffic.steps.end());
    const std::size_t median = traffic.steps[traffic.steps.size() / 2];
    std::cout << window.width << 'x' << window.height << ": a median of " << median << " bytes in "
              << traffic.steps.size() << " steps, to depth " << traffic.deepest << '\n';
    EXPECT_LE(median, kMostBytesForAStep);
  }
}

TEST(Traffic, AStepOfAHeistStaysUnderItsBudgetThoughTheLightMoves) {
  constexpr std::size_t kMostBytesInAHeist = 1500;
  for (const Size window : {Size{80, 24}, Size{120, 40}}) {
    App app = std::move(*App::start({.game = {.mode = "heist", .seed = "3"}}, window));
    Session twin = std::move(*Session::start("heist", "3"));
    const auto bot = make_bot(*twin.view().mode, BotStyle::Careful, {.stealth = false});
    app.take_output();
    std::vector<std::size_t> steps;
    for (int count = 0; count < 150 && twin.view().status == Status::Playing; ++count) {
      const Pos before = twin.view().hero.pos;
      const Command command = bot->choose(twin.view());
      twin.play(command);
      app.script().act(command_to_json(command));
      const std::size_t bytes = app.take_output().size();
      if (distance(twin.view().hero.pos, before) == 1) steps.push_back(bytes);
    }
    std::sort(steps.begin(), steps.end());
    std::cout << window.width << 'x' << window.height << ": a median of " << steps[steps.size() / 2]
              << " bytes, and at most " << steps.back() << '\n';
    EXPECT_LE(steps[steps.size() / 2], kMostBytesInAHeist);
  }
}

}  // namespace
}  // namespace rl
