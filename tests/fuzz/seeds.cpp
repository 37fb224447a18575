#include "fuzz/seeds.hpp"

#include "app/replay.hpp"
#include "app/run_store.hpp"
#include "base/text.hpp"
#include "fuzz/inventor.hpp"
#include "records/run_link.hpp"
#include "records/settings.hpp"
#include "records/transfer.hpp"
#include "support/random_player.hpp"

namespace rl::fuzz {
namespace {

constexpr std::string_view kBusyLevel = R"(title: Seeds
mode: descent
a: potion of healing
b: wand of fire, known
c: bear trap, found
d: 20 arrows
e: sign Mind the gap.
############
#@abd.e"",0#
#.c~:`+.B_p#
#$..K.#...>#
############
)";

constexpr std::string_view kBusyAdventure = R"(title: The Mill
death: restarts
L: lever
G: gate
c: crate
whenever: every 7 turns
then: go to Yard

== level: Yard ==
D: door, locked
k: key
R: rat, asleep, carries 9 gold
whenever: pull L
then: toggle G, count pulls
whenever: every 3 turns
then: go to Loft
#########
#Lm.R.G>#
#k@c,:D.#
#########

== level: Loft ==
goal: 2 pulls, within 90 turns
whenever: every 2 turns
then: talk miller
#####
#@m$#
#####

== monster: rat ==
attacks: 0

== person: miller ==
glyph: m
says: Flour?
choice: Please
then: give food
)";

constexpr int kInventedSeeds = 40;

// Stores a run as it stands after some random commands, the last of which may end it.
void play_into(Storage& storage, const GameOptions& options, int commands, bool finish) {
  RunStore runs(storage, 1, true);
  Result<Session> session = runs.open(options, RunStore::Unseeded::StartAfresh);
  const auto play = [&](const Command& command) {
    session->play(command);
    runs.note(*session);
  };
  play(ToggleInvulnerable{});
  Rng rng{hash_of(*options.seed)};
  for (int count = 0; count < commands; ++count) {
    const Command command = random_command(session->view(), rng);
    Session trial = Session::resume(session->game(), {});
    trial.play(command);
    if (!trial.view().ending) play(command);
  }
  if (finish) play(Quit{});
  runs.save(*session, "Wren");
}

std::string without_envelope(std::string_view file) {
  constexpr std::string_view kKey = "\"data\":";
  const std::size_t start = file.find(kKey) + kKey.size();
  return std::string(file.substr(start, file.rfind('}') - start));
}

}  // namespace

std::vector<std::string> save_seeds() {
  MemoryStorage storage;
  for (const ModeInfo* mode : available_modes())
    play_into(storage, {.mode = std::string(mode->id), .seed = "1"}, 40, false);
  for (const char* seed : {"2", "3", "4"})
    play_into(storage, {.seed = seed, .level = std::string(kBusyLevel)}, 40, false);

  for (const char* seed : {"5", "6"})
    play_into(storage, {.seed = seed, .level = std::string(kBusyAdventure)}, 40, false);
  std::vector<std::string> seeds;
  for (const std::string& name : storage.list()) {
    if (name.ends_with(".save0.json")) seeds.push_back(without_envelope(*storage.read(name)));
  }
  return seeds;
}

std::vector<std::string> export_seeds() {
  MemoryStorage storage;
  write_setting(storage, {"name", "Wren"});
  play_into(storage, {.seed = "1"}, 10, true);
  std::vector<std::string> seeds = {without_envelope(export_all(storage)->text)};
  play_into(storage, {.seed = "2", .level = std::string(kBusyLevel)}, 10, false);
  play_into(storage, {.seed = "3", .level = std::string(kBusyAdventure)}, 10, false);
  seeds.push_back(without_envelope(export_all(storage)->text));
  return seeds;
}

std::vector<std::string> recording_seeds() {
  MemoryStorage storage;
  play_into(storage, {.seed = "1"}, 5, true);
  play_into(storage, {.seed = "2", .level = std::string(kBusyLevel)}, 5, true);
  std::vector<std::string> seeds;
  for (const RunSummary& run : run_list_in(storage).finished)
    seeds.push_back(*make_recording(*transcript_of(storage, run.id)));
  return seeds;
}

std::vector<std::string> run_link_seeds() {
  MemoryStorage storage;
  play_into(storage, {.seed = "1"}, 20, true);
  play_into(storage, {.mode = "heist", .seed = "1", .calling = "debtor"}, 20, true);
  play_into(storage, {.seed = "2", .level = std::string(kBusyAdventure)}, 10, true);
  std::vector<std::string> seeds;
  for (const RunSummary& run : run_list_in(storage).finished)
    seeds.push_back(*run_text_of(run_in(*transcript_of(storage, run.id)), built_in_rulesets()));
  return seeds;
}

std::vector<std::string> level_seeds() {
  std::vector<std::string> seeds = {std::string(kBusyLevel)};
  for (const ModeInfo* mode : available_modes())
    seeds.push_back(fmt::format("mode: {}\r\n@.$.\r\n.#+>\r\n", mode->id));
  return seeds;
}

std::vector<std::string> adventure_seeds() {
  std::vector<std::string> seeds = {std::string(kBusyAdventure)};
  for (Rng rng{1}; std::ssize(seeds) <= kInventedSeeds;) {
    std::string text = invent_riot(rng);
    if (Session::start({.seed = "1", .level = text})) seeds.push_back(std::move(text));
  }
  return seeds;
}

std::string_view saved_adventure() { return kBusyAdventure; }

std::vector<std::string> command_seeds() {
  std::vector<std::string> seeds(8, "{\"do\":\"hash\"}\n");
  Rng rng{1};
  bool is_heist = false;
  for (std::string& lines : seeds) {
    is_heist = !is_heist;
    Result<Session> session = Session::start(is_heist ? "heist" : "descent", "1", true);
    if (is_heist) session->play(Answer{false});
    for (int count = 0; count < 12; ++count)
      lines += command_to_json(random_command(session->view(), rng)) + '\n';
  }
  return seeds;
}

std::vector<std::string> key_seeds() {
  return {"\rhjklyubn.5s,",
          "\x1b[B\ri\x1b?\x1b[6~\x1b;ll\r\x1bOP",
          "\rpl\x1b[1;2Cglxta\rQ\r\r",
          "\r\r\x1b[A\r\x1b[200~pasted\x1b[201~\xc3\xa9S",
          "\r!%9\r&wand\rzal\r",
          " \rl\r j\r jj\rtal\r;l"};
}

}  // namespace rl::fuzz
