#include "fuzz/targets.hpp"

#include <cstdio>
#include <cstdlib>

#include "app/app.hpp"
#include "app/authoring.hpp"
#include "app/replay.hpp"
#include "app/session.hpp"
#include "base/text.hpp"
#include "engine/state/snapshot.hpp"
#include "fuzz/seeds.hpp"
#include "fuzz/trial.hpp"
#include "records/command_log.hpp"
#include "records/formats.hpp"
#include "records/run_link.hpp"
#include "records/stored_runs.hpp"
#include "records/transfer.hpp"
#include "support/random_player.hpp"
#include "support/vt.hpp"

namespace rl::fuzz {
namespace {

constexpr Size kWindow = {100, 30};

void require(bool holds, const std::string& otherwise) {
  if (holds) return;
  std::fprintf(stderr, "%s\n", otherwise.c_str());
  std::abort();
}

// Whatever was read, the terminal is sent nothing but drawing.
void draw(App& app, Size window = kWindow) {
  Vt screen(window);
  screen.feed("\x1b[?7l");
  app.redraw();
  screen.feed(app.take_output());
  if (!screen.faults().empty()) require(false, "the terminal was sent " + screen.faults().front());
}

// The first screen, and then the first item of the pack.
void show(const AppOptions& options) {
  Result<App> app = App::start(options, kWindow);
  if (!app) return;
  draw(*app);
  app->input("ia", 0);
  draw(*app);
}

// A game that was accepted can be viewed and played. The same input always plays the same way.
void play_on(Session session, std::string_view input) {
  Rng rng{hash_of(input)};
  for (int count = 0; count < 20; ++count) {
    require(static_cast<bool>(Json::parse(session.view_line())), "the view is not JSON");
    session.play(random_command(session.view(), rng));
  }
}

// The checksum is made to fit, or hardly any input would get past it.
std::string resealed(const Format& format, std::string_view data) {
  const Result<Json> json = Json::parse(data);
  return json ? sealed(format, *json) : std::string(data);
}

bool read_save(std::string_view input) {
  const std::string file = resealed(kSaveFormat, input);
  const Result<Json> data = unsealed(kSaveFormat, file);
  const auto level = [] { return Result<std::string>(saved_adventure()); };
  const Result<Save> save = data.and_then(
      [&](const Json& json) { return save_from_json(json, built_in_rulesets(), level); });
  if (!save) return false;
  play_on(Session::resume(save->game, {}), input);

  const RunSummary& run = save->record.summary;
  MemoryStorage storage;
  storage.write(run.id + ".save0.json", file);
  Result<App> app = App::start({.wizard = run.wizard, .storage = &storage}, kWindow);
  for (const char* keys : {"", "\r", "ia"}) {  // The title screen, Continue, and an item.
    app->input(keys, 0);
    draw(*app);
  }
  return true;
}

bool read_export(std::string_view input) {
  const std::string file = resealed(kExportFormat, input);
  MemoryStorage storage;
  if (!import_all(storage, file)) {
    require(storage.list().empty(), "a refused import stored something");
    return false;
  }
  require(static_cast<bool>(import_all(storage, file)), "a second import was refused");
  const RunList run_list = run_list_in(storage);
  if (!run_list.troubles.empty()) require(false, "after an import, " + run_list.troubles.front());
  for (const RunSummary& run : run_list.finished) {
    if (const Result<Transcript> transcript = transcript_of(storage, run.id))
      (void)commands_in(transcript->log);
  }
  MemoryStorage other;
  require(static_cast<bool>(import_all(other, export_all(storage)->text)), "an export was refused");
  show({.storage = &storage});
  return true;
}

bool read_cast(std::string_view input) {
  const Result<Recording> recording = read_recording(input);
  if (!recording) return false;
  if (recording->run) (void)verify(*recording->run);

  Result<App> app = App::start({}, kWindow);
  if (app->data().watch(input)) return false;
  for (int frames = 0; frames < 8 && app->next_tick(); ++frames) {
    app->tick(*app->next_tick());
    draw(*app);
  }
  for (const char* keys : {"\x1b[F", "\x1b[D"}) {  // To the end, and back from it.
    app->input(keys, 0);
    draw(*app);
  }
  return true;
}

// It is watched to its end, taken over there, and left again.
bool read_run_link(std::string_view input) {
  const Result<RecordedRun> run = read_run_text(input, built_in_rulesets());
  if (!run) return false;
  const auto again = run_text_of(*run, built_in_rulesets()).and_then([](const std::string& text) {
    return read_run_text(text, built_in_rulesets());
  });
  require(static_cast<bool>(again), "a run that was read cannot be written");

  Result<App> app = App::start({}, kWindow);
  if (!app->data().import_data(input)) return false;
  for (const char* keys : {"\x1b[F", ",", "t", "l", "Qk\r"}) {
    app->input(keys, 0);
    draw(*app);
  }
  return true;
}

bool read_level(std::string_view input) {
  const GameOptions options{.seed = "1", .level = std::string(input)};
  Result<Session> session = Session::start(options);
  if (!session) return false;
  const Game& game = session->game();
  const Result<Game> loaded = game_from_snapshot(*Json::parse(snapshot_of(game)), *game.rules);
  if (!loaded) require(false, "its save would not load: " + loaded.error().message);
  play_on(std::move(*session), input);
  show({.game = options});
  return true;
}

// Under its own mode, and then under another.
bool read_adventure(std::string_view input) {
  const Result<std::vector<Problem>> problems = problems_in(input, std::nullopt);
  for (const Problem& problem : *problems) {
    require(problem.line > 0 && problem.column > 0 && problem.cause.find('\n') == std::string::npos,
            "a problem is not one line, with a place");
  }
  Rng rng{hash_of(input)};
  const GameOptions own{.seed = "1", .level = std::string(input)};
  GameOptions other = own;
  other.mode = std::string(rng.pick(available_modes())->id);
  const auto play = [&](const GameOptions& options) {
    Result<Session> session = Session::start(options, rng.one_in(4));
    if (!session) return false;
    const std::optional<std::string> fault = fault_in_playing(std::move(*session), 24, rng);
    require(!fault, fault.value_or(""));
    return true;
  };
  if (!play(own)) {
    require(!problems->empty(), "it was refused, yet has no problems");
    return false;
  }
  play(other);
  show({.game = own});
  return true;
}

// Between them, these two modes take every command.
bool read_commands(std::string_view input) {
  int played = 0;
  for (const std::string_view mode : {"descent", "heist"}) {
    GameOptions game{.mode = std::string(mode), .seed = "1"};
    if (mode == "heist") game.calling = kCallings[input.size() % std::size(kCallings)].id;
    Result<Session> session = Session::start(game, true);
    if (session->view().question) session->play(Answer{false});
    const int before = session->commands_played();
    for (const std::string_view line : split(input, '\n'))
      require(static_cast<bool>(Json::parse(session->reply_to(line))), "a reply is not JSON");
    played += session->commands_played() - before;
  }
  (void)commands_in(input);
  return played > 0;
}

// The keys arrive in pieces, some after a pause, in a window of any size.
void press_keys(std::string_view input, const AppOptions& options) {
  Rng rng{input.size()};
  const int width = rng.between(30, 140);
  const Size window = {width, rng.between(15, 45)};
  Result<App> app = App::start(options, window);
  for (Millis now = 0; !input.empty(); now += rng.one_in(2) ? 1 : 200) {
    if (const auto due = app->next_tick(); due && *due <= now) app->tick(now);
    const std::string_view piece = input.substr(0, rng.between(1, 4));
    input.remove_prefix(piece.size());
    app->input(piece, now);
    app->screen();
  }
  draw(*app, window);
}

// From the title screen, or in one of the two games that have the most keys.
bool read_keys(std::string_view input) {
  constexpr const char* kModes[] = {nullptr, "descent", "heist"};
  AppOptions options{.wizard = true, .can_exit = false};
  const bool opens_act_menu = input.starts_with(' ');
  if (const char* mode = opens_act_menu ? "heist" : kModes[input.size() % std::size(kModes)])
    options.game = GameOptions{.mode = mode, .seed = "1"};
  // Past the choice of calling and house.
  press_keys(opens_act_menu ? "\rA\x7f" + std::string(input) : std::string(input), options);
  return true;
}

constexpr Target kTargets[] = {
    {"saves", read_save, save_seeds},         {"exports", read_export, export_seeds},
    {"levels", read_level, level_seeds},      {"commands", read_commands, command_seeds},
    {"keys", read_keys, key_seeds},           {"recordings", read_cast, recording_seeds},
    {"links", read_run_link, run_link_seeds}, {"adventures", read_adventure, adventure_seeds},
};

}  // namespace

std::span<const Target> targets() { return kTargets; }

}  // namespace rl::fuzz
