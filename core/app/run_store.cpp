#include "app/run_store.hpp"

#include <algorithm>

#include "app/game_setup.hpp"
#include "base/text.hpp"
#include "content/level_file/lines.hpp"
#include "engine/state/ruleset.hpp"
#include "records/calendar.hpp"

namespace rl {
namespace {

// Six digits: short enough to read out to a friend.
constexpr int kLeastFreshSeed = 100'000;
constexpr int kGreatestFreshSeed = 999'999;

std::string short_hex(std::uint64_t number) { return hex_of(number).substr(0, 8); }

constexpr std::ptrdiff_t kWordsRetold = 2;

// The oldest first. None of it is news, so none stops the game.
std::vector<Message> history_of(const RunRecord& record) {
  std::vector<Message> history = record.last_words;
  for (Message& message : history) {
    if (message.tone == Tone::Grave) message.tone = Tone::Bad;
  }
  return history;
}

Calling calling_of(const RunSummary& run) { return run.terms.value_or(HeistTerms{}).calling; }

Session resumed(const OpenRun& run) {
  const std::vector<Message> history = history_of(run.record());
  Events recap = {Arrived{}};
  recap.insert(recap.end(), history.end() - std::min(std::ssize(history), kWordsRetold),
               history.end());
  recap.emplace_back(Message{"You take up where you left off.", Tone::Good});
  return Session::resume(*run.resumed_game(), std::move(recap));
}

}  // namespace

Result<Session> RunStore::open(GameOptions options, Unseeded unseeded) {
  if (options.daily && options.seed)
    return failure("the daily game has its own seed: give one or the other");
  if (options.daily && options.calling)
    return failure("the daily game has its own calling: give one or the other");
  const bool seeded = options.seed || options.daily;
  if (!options.seed) options.seed = fresh_seed();
  Result<GameSetup> setup = set_up(options, archive_.rulesets);
  if (!setup) return failure(setup.error());
  const std::string daily = options.daily ? date_of(clock_) : "";
  if (options.daily && !options.level)
    setup->rules = &archive_.rulesets.for_daily_game(*setup->rules, daily);

  const ModeInfo& mode = setup->rules->info;
  const std::string level = level_file::as_plain_text(setup->level);
  RunRecord wanted{.summary = {.mode = std::string(mode.id),
                               .ruleset = ruleset_name(mode),
                               .seed = seed_from(*options.seed),
                               .daily = daily,
                               .wizard = wizard_},
                   .level_hash = level.empty() ? "" : short_hex(hash_of(level)),
                   .rules = mode.version};
  RunSummary& run = wanted.summary;
  if (mode.features.heist) {
    if (options.daily) setup->terms = {daily_calling(clock_)};
    run.terms = setup->terms;
  }
  const bool any_seed = !seeded && unseeded == Unseeded::ResumeLatest;
  const bool any_calling = run.terms && !options.calling;
  if (options.daily) {
    run.seed = daily_seed(run.mode, daily);
  } else if (any_seed || any_calling) {
    if (const auto latest = latest_run_like(wanted, {.seed = !any_seed, .calling = !any_calling})) {
      run.seed = latest->seed;
      run.terms = latest->terms;
    }
  }

  run.id = fmt::format("{}-{}", key_of(wanted), short_hex(dice_.next()));
  return take_up(std::move(wanted), setup->level, Session::start(*setup, run.seed, wizard_));
}

Result<Session> RunStore::resume(std::string_view run_id) {
  const RunFiles files = RunFiles::of(archive_, run_id);
  if (!files.save()) return failure("That run has since been finished.");
  return take_up(files.save()->record, "", std::nullopt);
}

std::vector<Message> RunStore::earlier_messages() const {
  std::vector<Message> history = history_of(run_->record());
  history.erase(history.end() - std::min(std::ssize(history), kWordsRetold), history.end());
  return history;
}

std::string RunStore::fresh_seed() {
  return std::to_string(dice_.between(kLeastFreshSeed, kGreatestFreshSeed));
}

Result<Session> RunStore::take_up(RunRecord wanted, std::string level,
                                  std::optional<Session> fresh) {
  if (run_ && key_of(run_->record()) == key_of(wanted))
    run_.reset();  // Our own claim is in the way.
  Result<std::unique_ptr<OpenRun>> opened =
      OpenRun::open(archive_, std::move(wanted), std::move(level));
  if (!opened) return failure(opened.error());
  const bool is_new = (*opened)->resumed_game() == nullptr;
  if (is_new && !fresh) return failure("That run has since been finished.");
  run_ = std::move(*opened);
  seat_.own = run_->record().summary.seed;
  return is_new ? std::move(*fresh) : resumed(*run_);
}

std::optional<RunSummary> RunStore::latest_run_like(const RunRecord& wanted,
                                                    Likeness likeness) const {
  const std::string prefix =
      wanted.summary.ruleset + "-" + (likeness.seed ? fmt::format("{}-", wanted.summary.seed) : "");
  const std::vector<RunFiles> runs = RunFiles::all_in(archive_, prefix);
  const auto standing = [&](const RunSummary& run) {
    return std::pair(run.seed == seat_.own, run.when);
  };
  std::optional<RunSummary> latest;
  for (const RunFiles& files : runs) {
    if (!files.save()) continue;
    const RunRecord& record = files.save()->record;
    const RunSummary& run = record.summary;
    if (record.level_hash != wanted.level_hash || run.wizard != wizard_) continue;
    if (likeness.calling && calling_of(run) != calling_of(wanted.summary)) continue;
    if (latest && standing(*latest) >= standing(run)) continue;
    if (likeness.seed || is_free(record)) latest = run;
  }
  return latest;
}

// One that is being played in another window, or belongs to another seat, is left to it.
bool RunStore::is_free(const RunRecord& record) const {
  const std::uint64_t seed = record.summary.seed;
  if (seed != seat_.own && std::ranges::count(seat_.others, seed) > 0) return false;
  if (!archive_.storage.claim(key_of(record))) return false;
  archive_.storage.release(key_of(record));
  return true;
}

void RunStore::note(const Session& session) {
  run_->note(session.last_command(), session.events());
  if (const auto& heist = session.view().heist) run_->rate(heist->ratings);
}

std::optional<Error> RunStore::save(const Session& session, std::string_view player) {
  return run_ ? run_->write(session.game(), player, timestamp_of(clock_)) : std::nullopt;
}

}  // namespace rl
