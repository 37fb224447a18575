// Random keys, clicks, buttons and resizes, from each of the newer screens.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include "app/app.hpp"
#include "app/examples.hpp"
#include "app/run_store.hpp"
#include "engine/state/snapshot.hpp"
#include "fuzz/rounds.hpp"
#include "records/command_log.hpp"
#include "records/stored_runs.hpp"
#include "support/fixtures.hpp"

namespace rl::fuzz {
namespace {

class Monkey {
 public:
  Monkey(Storage& storage, AppOptions options, int seed)
      : rng_(Rng::stream(seed, "monkey")), app_(start(storage, std::move(options))) {}

  App& app() { return app_; }

  void type(std::string_view keys) {
    for (const char key : keys) app_.input({&key, 1}, now_ += 1000);
  }

  void meddle(int times) {
    for (; times > 0; --times) {
      now_ += rng_.one_in(3) ? 20 : 700;
      do_something();
      if (const auto due = app_.next_tick(); due && *due <= now_) app_.tick(now_);
      app_.take_output();
      app_.take_speech();
      app_.take_host_requests();
      app_.controls().take_cues();
      app_.save();
    }
  }

 private:
  App start(Storage& storage, AppOptions options) {
    options.storage = &storage;
    options.pictures = {"blank", "hero", "terrain/wall", "terrain/floor", "mark/watched"};
    options.speaks = options.has_sound = options.has_workshop = true;
    options.touch = rng_.one_in(2);
    options.can_exit = false;
    options.page_address = "https://example.org/";
    options.entropy = rng_.next();
    return std::move(*App::start(options, window_));
  }

  void do_something() {
    constexpr std::string_view kSpecialKeys[] = {"\r",     "\r",     "\x1b",   " ",      "\x1b[A",
                                                 "\x1b[B", "\x1b[C", "\x1b[D", "\x1b[F", "\x1b[H"};
    const int roll = rng_.between(1, 100);
    if (roll <= 35) return app_.input(rng_.pick(kSpecialKeys), now_, Press::Fresh);
    if (roll <= 65)
      return app_.input(std::string(1, static_cast<char>(rng_.between('!', '~'))), now_);
    if (roll <= 80) return click();
    if (roll <= 88) return resize();
    const std::vector<TouchButton> buttons = app_.controls().buttons();
    if (!buttons.empty()) app_.controls().press_button(rng_.pick(buttons).label, now_);
  }

  void click() {
    constexpr int kButtons[] = {0, 0, 0, 2, 35, 64, 65};  // Also a move, and the wheel.
    const int button = rng_.pick(kButtons);
    const int x = rng_.between(1, window_.width);
    const int y = rng_.between(1, window_.height);
    app_.input(fmt::format("\x1b[<{0};{1};{2}M\x1b[<{0};{1};{2}m", button, x, y), now_);
  }

  void resize() {
    const bool is_tiny = rng_.one_in(6);
    window_.width = is_tiny ? rng_.between(1, 40) : rng_.between(36, 130);
    window_.height = is_tiny ? rng_.between(1, 20) : rng_.between(18, 44);
    app_.resize(window_);
  }

  Rng rng_;
  Size window_ = {80, 24};
  Millis now_ = 0;
  App app_;
};

// Every file can be read, and each save is the game that its commands lead to.
void expect_nothing_lost(MemoryStorage& storage) {
  const RunList runs = run_list_in(storage);
  EXPECT_THAT(runs.troubles, testing::IsEmpty());
  for (const RunSummary& run : runs.unfinished) {
    const Transcript transcript = transcript_of(storage, run.id).value();
    GameOptions options{.mode = run.ruleset, .seed = std::to_string(run.seed)};
    if (!transcript.level.empty()) options.level = transcript.level;
    if (run.terms) options.set_terms(*run.terms);
    Session replay = Session::start(options).value();
    const std::vector<Command> commands = commands_in(transcript.log).value();
    for (const Command& command : commands) replay.play(command);
    const Session resumed = RunStore(storage, 1, false).resume(run.id).value();
    EXPECT_EQ(hash_of(resumed.game()), hash_of(replay.game())) << run.id;
  }
}

struct Opening {
  const char* name;
  AppOptions options;
  void (*lead_in)(Monkey& monkey) = [](Monkey&) {};
};

// Otherwise GoogleTest names each test by its bytes.
std::ostream& operator<<(std::ostream& out, const Opening& opening) { return out << opening.name; }

void watch_a_heist(Monkey& monkey) {
  ASSERT_TRUE(monkey.app().data().import_data(contents_of(fixture("links/heist.txt"))));
}

void practise(Monkey& monkey) {
  watch_a_heist(monkey);
  monkey.type("1t");
}

void play_until(Monkey& monkey, const char* game, std::string_view sight) {
  for (const Json& stretch : json_lines_of(fixture("heist/games") / game)) {
    if (!stretch.member("commands")) continue;
    const std::vector<Command> commands = commands_in(text_at(stretch, "commands")).value();
    for (const Command& command : commands) {
      if (monkey.app().script().act(command_to_json(command)).find(sight) != std::string::npos)
        return;
    }
  }
  FAIL() << "it never came to " << sight;
}

AppOptions heist_of(const char* seed) {
  return {.game = {.mode = "heist", .seed = seed, .calling = "cutpurse"}};
}

AppOptions example(std::size_t index) {
  return {.game = {.level = std::string(built_in_examples().at(index).text)}};
}

std::vector<Opening> openings() {
  return {
      {"Title", {}},
      {"Callings", {.game = {.mode = "heist"}}},
      {"Houses", heist_of("1")},
      {"Fence", heist_of("1"),
       [](Monkey& monkey) { play_until(monkey, "cutpurse-won-1.jsonl", R"("topic":"fence")"); }},
      {"Caught", heist_of("3"),
       [](Monkey& monkey) { play_until(monkey, "cutpurse-died-3.jsonl", R"("status":"died")"); }},
      {"Watching", {}, watch_a_heist},
      {"Practice", {}, practise},
      {"FirstExample", example(0)},
      {"SecondExample", example(1)},
      {"Draft",
       {.game = {.level = "#@>#"}, .is_draft = true},
       [](Monkey& monkey) { monkey.app().follow_draft(*example(2).game.level, {{3}}); }},
  };
}

class Monkeys : public testing::TestWithParam<Opening> {};
INSTANTIATE_TEST_SUITE_P(From, Monkeys, testing::ValuesIn(openings()),
                         [](const auto& each) { return each.param.name; });

TEST_P(Monkeys, BreakNothingAndLoseNothing) {
  for (int seed = 0; seed <= rounds() / 100; ++seed) {
    SCOPED_TRACE(seed);
    MemoryStorage storage;
    {
      Monkey monkey(storage, GetParam().options, seed);
      GetParam().lead_in(monkey);
      monkey.meddle(80);
    }
    expect_nothing_lost(storage);
  }
}

}  // namespace
}  // namespace rl::fuzz
