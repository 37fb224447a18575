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
  if (options.daily) {
    run.seed = daily_seed(run.mode, daily);
  } else if (!seeded && unseeded == Unseeded::ResumeLatest) {
    run.seed = latest_seed_like(wanted).value_or(run.seed);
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

std::optional<std::uint64_t> RunStore::latest_seed_like(const RunRecord& wanted) const {
  const std::vector<RunFiles> runs = RunFiles::all_in(archive_, wanted.summary.ruleset + "-");
  const RunSummary* latest = nullptr;
  for (const RunFiles& files : runs) {
    if (!files.save()) continue;
    const RunRecord& record = files.save()->record;
    if (record.level_hash != wanted.level_hash || record.summary.wizard != wizard_) continue;
    const bool is_own = record.summary.seed == seat_.own;
    if (!is_own && std::ranges::count(seat_.others, record.summary.seed) > 0) continue;
    if (!is_own && latest != nullptr && latest->when >= record.summary.when) continue;
    // One that is being played in another window is left to it.
    if (!archive_.storage.claim(key_of(record))) continue;
    archive_.storage.release(key_of(record));
    if (is_own) return seat_.own;
    latest = &record.summary;
  }
  return latest != nullptr ? std::optional(latest->seed) : std::nullopt;
}

std::optional<Error> RunStore::save(const Session& session, std::string_view player) {
  return run_ ? run_->write(session.game(), player, timestamp_of(clock_)) : std::nullopt;
}

}  // namespace rl
