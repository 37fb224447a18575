#include <gmock/gmock.h>

#include "app/replay.hpp"
#include "app/run_store.hpp"
#include "base/text.hpp"
#include "engine/state/invariants.hpp"
#include "engine/state/snapshot.hpp"
#include "records/stored_runs.hpp"
#include "records/transfer.hpp"
#include "support/random_player.hpp"
#include "support/sweep.hpp"

// Whatever the game writes, it reads.
namespace rl {
namespace {

// A room crammed with the most of everything that a level file may ask for.
std::string extreme_level(Rng& rng) {
  const Content& content = built_in_rulesets().all().front()->content;
  std::string text = "title: \"\\ 灯\n";
  for (const char symbol : std::string_view("abcdefgh")) {
    const ItemKind& item = rng.pick(content.items);
    const bool piles =
        item.category == Category::Gold || is_missile(item) || !kind_of(item.category).use.empty();
    text += fmt::format("{}: {}{}\n", symbol, piles ? "9999 " : "", item.id);
  }
  for (const char symbol : std::string_view("mn"))
    text += fmt::format("{}: {}, {} hp\n", symbol, rng.pick(content.monsters).id,
                        rng.one_in(2) ? 1 : 9999);
  text += fmt::format("t: {} trap\n$: 9999 gold\n", rng.pick(content.traps).id);
  const int width = rng.between(3, 9);
  text += "@ab\n";
  for (int rows = rng.between(2, 7); rows > 0; --rows, text += '\n') {
    for (int x = 0; x < width; ++x) text += rng.pick(std::string_view("aaabbccdefgh$$..mnt#+"));
  }
  return text;
}

struct OneRun {
  OneRun(const GameOptions& game, bool wizard)
      : runs(storage, 1, wizard), session(runs.open(game, {}).value()) {}

  void play(const Command& command) {
    session.play(command);
    runs.note(session);
  }

  std::string id() const { return runs.run()->record().summary.id; }

  void expect_it_comes_back() {
    const std::optional<Error> error = runs.save(session, "Ann");
    ASSERT_FALSE(error) << error->message;
    const std::string exported = export_all(storage).value().text;
    MemoryStorage elsewhere;
    const Result<std::string> report = import_all(elsewhere, exported);
    ASSERT_TRUE(report) << report.error().message;
    EXPECT_THAT(run_list_in(storage).troubles, testing::IsEmpty());
    EXPECT_TRUE(export_all(elsewhere).value().text == exported);
    if (session.view().ending) return;
    const Result<Session> resumed = RunStore(elsewhere, 1, false).resume(id());
    ASSERT_TRUE(resumed);
    EXPECT_EQ(hash_of(resumed->game()), hash_of(session.game()));
  }

  MemoryStorage storage;
  RunStore runs;
  Session session;
};

TEST(RoundTrip, RandomPlayOnExtremeLevelsAlwaysComesBack) {
  for (int seed = 1; seed <= seeds_to_sweep(1000, 20); ++seed) {
    Rng rng{static_cast<std::uint64_t>(seed)};
    const GameOptions game{.mode = std::string(rng.pick(built_in_rulesets().all())->info.id),
                           .seed = std::to_string(seed),
                           .level = extreme_level(rng)};
    SCOPED_TRACE(fmt::format("{}, seed {}\n{}", *game.mode, seed, *game.level));
    const bool wizard = seed % 2 == 0;
    OneRun run(game, wizard);
    if (wizard) run.play(ToggleInvulnerable{});
    for (int count = 1; count <= 150 && !run.session.view().ending; ++count) {
      run.play(random_command(run.session.view(), rng));
      const std::optional<Error> fault = broken_invariant(run.session.game());
      ASSERT_FALSE(fault) << fault->message;
      if (count % 100 == 20) run.expect_it_comes_back();
    }
    run.expect_it_comes_back();
  }
}

TEST(RoundTrip, PilesMayBeHeapedTogether) {
  OneRun run({.seed = "1",
              .level = "a: 9999 arrows\nb: 9999 potions of experience\n@aab" +
                       std::string(250, 'b') + ">"},
             false);
  for (int step = 0; step < 3; ++step) run.play(Move{Dir::East});
  run.expect_it_comes_back();
}

TEST(RoundTrip, TheRichestLevelIsWithinTheBounds) {
  std::string level = "$: 9999 gold\n@" + std::string(255, '$');
  for (int row = 1; row < (kFullSweep ? 256 : 41); ++row) level += '\n' + std::string(256, '$');
  Game game = Session::start({.seed = "1", .level = level}).value().game();
  for (const FloorItem& lying : game.level.items) game.hero.gold += lying.item.count;
  game.level.items.clear();
  EXPECT_FALSE(broken_invariant(game));
}

TEST(RoundTrip, WhatWouldNotLoadNeverReplacesWhatDoes) {
  OneRun run({.seed = "1"}, false);
  run.play(Wait{});
  run.expect_it_comes_back();
  const std::vector<std::string> files = run.storage.list();

  Game broken = run.session.game();
  broken.hero.level = 99;
  run.play(Wait{});
  EXPECT_THAT(run.runs.save(Session::resume(broken, {}), "Ann").value().message,
              testing::HasSubstr("impossible experience"));
  EXPECT_EQ(run.storage.list(), files);
}

TEST(RoundTrip, ARecordingIsThinnedToFitItsReader) {
  OneRun run({.seed = "1", .level = "@" + std::string(200, '.') + ">"}, false);
  for (int step = 0; step < 150; ++step) run.play(Move{Dir::East});
  run.expect_it_comes_back();
  const Transcript transcript = transcript_of(run.storage, run.id()).value();
  const Recording whole = read_recording(make_recording(transcript).value()).value();

  constexpr std::size_t kLimit = 210'000;
  const std::string cast = make_recording(transcript, built_in_rulesets(), kLimit).value();
  EXPECT_LE(cast.size(), kLimit);
  const Recording thinned = read_recording(cast).value();
  EXPECT_LT(thinned.shots.size(), whole.shots.size());
  EXPECT_GT(thinned.shots.size(), 3U);
  EXPECT_THAT(verify(thinned.run.value()).value().false_claims, testing::IsEmpty());
  EXPECT_FALSE(make_recording(transcript, built_in_rulesets(), 1000));
}

}  // namespace
}  // namespace rl
