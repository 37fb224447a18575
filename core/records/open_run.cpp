#include "records/open_run.hpp"

#include "base/spelling.hpp"
#include "base/text.hpp"
#include "engine/state/ruleset.hpp"
#include "records/command_log.hpp"

namespace rl {
namespace {

constexpr std::size_t kLastWords = 50;

// Null if none is unfinished.
const RunFiles* run_to_resume(const std::vector<RunFiles>& runs, const RunRecord& wanted) {
  const RunFiles* newest = nullptr;
  for (const RunFiles& run : runs) {
    if (!run.save() || key_of(run.save()->record) != key_of(wanted)) continue;
    if (run.id() == wanted.summary.id) return &run;
    if (newest == nullptr || run.save()->record.summary.when > newest->save()->record.summary.when)
      newest = &run;
  }
  return newest;
}

}  // namespace

OpenRun::OpenRun(Archive archive, RunFiles files, RunRecord record)
    : storage_(archive.storage), files_(std::move(files)), record_(std::move(record)) {}

OpenRun::~OpenRun() { storage_.release(key_of(record_)); }

Result<std::unique_ptr<OpenRun>> OpenRun::open(Archive archive, RunRecord wanted,
                                               std::string level) {
  // Claimed before it is read, so that what is read is the last word.
  if (!archive.storage.claim(key_of(wanted)))
    return failure(Error{.message = std::string(kOpenElsewhere), .in_use = true});
  const std::vector<RunFiles> runs = RunFiles::all_in(archive, key_of(wanted) + "-");

  std::unique_ptr<OpenRun> run;
  if (const RunFiles* found = run_to_resume(runs, wanted)) {
    run.reset(new OpenRun(archive, *found, found->save()->record));
    if (run->record_.rules != run->resumed_game()->rules->info.version) run->record_.rules = 0;
    const Result<std::string> stored = found->read_level(run->record_);
    run->level_ = stored ? *stored : level;
    run->troubles_ = found->troubles();
  } else {
    const auto has_the_id = [&](const RunFiles& other) { return other.id() == wanted.summary.id; };
    while (std::any_of(runs.begin(), runs.end(), has_the_id)) wanted.summary.id += '1';
    run.reset(new OpenRun(archive, RunFiles(archive, wanted.summary.id), wanted));
    run->level_unwritten_ = !level.empty();
    run->level_ = std::move(level);
    for (const RunFiles& other : runs) {
      if (!other.result())
        run->troubles_.insert(run->troubles_.end(), other.troubles().begin(),
                              other.troubles().end());
    }
  }
  return run;
}

const Game* OpenRun::resumed_game() const { return files_.save() ? &files_.save()->game : nullptr; }

void OpenRun::note(const Command& command, const Events& events) {
  append_command(record_.log_tail, command);
  ++record_.commands;
  std::vector<Message>& words = record_.last_words;
  for (const Event& event : events) {
    if (const auto* message = std::get_if<Message>(&event)) words.push_back(*message);
    if (const auto* page = std::get_if<Passage>(&event)) {
      for (const std::string_view paragraph : split(page->text, '\n'))
        words.push_back({std::string(paragraph)});
    }
  }
  if (words.size() > kLastWords) words.erase(words.begin(), words.end() - kLastWords);
  unwritten_ = true;
}

std::optional<Error> OpenRun::write(const Game& game, std::string_view player, std::string when) {
  if (!unwritten_) return std::nullopt;
  RunSummary& summary = record_.summary;
  if (summary.title.empty()) summary.title = Spelling(level_).of(game.title);
  summary.name = player;
  summary.when = std::move(when);
  summary.status = game.status;
  summary.cause = game.cause;
  summary.turn = game.turn;
  summary.depth = game.depth;
  summary.gold = game.hero.gold;
  summary.score = game.rules->score(game);

  if (game.status != Status::Playing) record_.last_words.clear();  // They are for resuming.

  if (level_unwritten_) {
    if (auto error = files_.write_level(level_)) return error;
    level_unwritten_ = false;
  }
  std::optional<Error> error = game.status == Status::Playing ? files_.write_save(record_, game)
                                                              : files_.write_result(record_);
  unwritten_ = error.has_value();
  return error;
}

}  // namespace rl
