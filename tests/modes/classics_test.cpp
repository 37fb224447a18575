// The pinned games, on the rules alone: the quickest way to learn that an edit changed a classic.
#include <gtest/gtest.h>

#include "app/game_setup.hpp"
#include "base/from_json.hpp"
#include "engine/state/snapshot.hpp"
#include "engine/step.hpp"
#include "records/command_log.hpp"
#include "support/fixtures.hpp"

namespace rl {
namespace {

std::vector<std::string> pinned_games() {
  std::vector<std::string> names;
  for (const auto& file : std::filesystem::directory_iterator(fixture("classics/games")))
    names.push_back(file.path().stem().string());
  return names;
}

class PinnedGame : public testing::TestWithParam<std::string> {};
INSTANTIATE_TEST_SUITE_P(Classics, PinnedGame, testing::ValuesIn(pinned_games()), [](auto each) {
  std::ranges::replace(each.param, '-', '_');
  return each.param;
});

TEST_P(PinnedGame, HasItsHashesAllTheWay) {
  const std::vector<Json> lines = json_lines_of(fixture("classics/games/" + GetParam() + ".jsonl"));
  GameOptions options{.mode = text_at(lines[0], "mode")};
  if (const std::string level = text_at(lines[0], "level"); !level.empty()) options.level = level;
  const bool wizard = from_json<bool>(lines[0].member("wizard").value()).value();
  Game game = new_game(set_up(options, built_in_rulesets()).value(),
                       seed_from(text_at(lines[0], "seed")), wizard);
  for (const Json& stretch : std::span(lines).subspan(1)) {
    const std::vector<Command> commands = commands_in(text_at(stretch, "commands")).value();
    for (const Command& command : commands) step(game, command);
    ASSERT_EQ(hash_of(game), text_at(stretch, "hash")) << "by turn " << game.turn;
  }
}

}  // namespace
}  // namespace rl
