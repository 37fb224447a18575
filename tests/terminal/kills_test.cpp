// The real program, killed at random moments of a heist and of an adventure.
#include <gmock/gmock.h>
#include <thread>

#include "app/run_store.hpp"
#include "base/random.hpp"
#include "engine/state/snapshot.hpp"
#include "records/command_log.hpp"
#include "support/fixtures.hpp"
#include "terminal/player.hpp"

namespace rl {
namespace {

// The commands of the one run that is stored. Its save must be the game that they lead to.
std::string checked_log_of(const Player& player, const GameOptions& options) {
  FileStorage storage(player.home().path());
  const RunList runs = run_list_in(storage);
  EXPECT_THAT(runs.troubles, testing::IsEmpty());
  if (runs.unfinished.size() != 1) return "";
  const std::string& id = runs.unfinished[0].id;
  const std::string log = transcript_of(storage, id).value().log;
  const std::vector<Command> commands = commands_in(log).value();
  Session replay = Session::start(options).value();
  for (const Command& command : commands) replay.play(command);
  EXPECT_EQ(hash_of(RunStore(storage, 1, false).resume(id).value().game()), hash_of(replay.game()));
  return log;
}

int turn_saved_by(const Player& player) {
  const std::vector<RunSummary> runs = player.run_list().unfinished;
  return runs.empty() ? 0 : runs[0].turn;
}

// `first_keys` lead from the opening to the map.
void kill_again_and_again(const std::vector<std::string>& arguments, const GameOptions& options,
                          std::string_view first_keys) {
  const Player player;
  Rng rng{7};
  std::string log;
  for (int kills = 0; kills < 10; ++kills) {
    Pty pty(player.command(arguments));
    ASSERT_TRUE(pty.wait_until([&] { return words_on(pty.screen()).size() > 20; }));
    const int turn = turn_saved_by(player);
    if (kills == 0) pty.type(first_keys);
    ASSERT_TRUE(pty.wait_until([&] {
      pty.type(".");
      return turn_saved_by(player) > turn;
    })) << pty.screen().text();
    for (int steps = rng.between(1, 4); steps > 0; --steps) {
      pty.type_at_once(rng.one_in(2) ? "j" : "k");
      std::this_thread::sleep_for(std::chrono::microseconds(rng.below(6000)));
    }
    pty.signal(SIGKILL);
    ASSERT_EQ(pty.wait_for_status(), "signal 9");

    const std::string longer = checked_log_of(player, options);
    ASSERT_THAT(longer, testing::StartsWith(log));
    ASSERT_GT(longer.size(), log.size());
    log = longer;
  }
}

TEST(Kills, LoseNothingOfAHeist) {
  kill_again_and_again({"--mode", "heist", "--seed", "1", "--calling", "cutpurse"},
                       {.mode = "heist", .seed = "1", .calling = "cutpurse"}, "\r\r");
}

TEST(Kills, LoseNothingOfAnAdventure) {
  const std::string path = RUSHLIGHT_SOURCE_DIR "/examples/adventures/the-locksmiths-will.txt";
  kill_again_and_again({"--level", path, "--seed", "1"}, {.seed = "1", .level = contents_of(path)},
                       "\r\r");
}

}  // namespace
}  // namespace rl
