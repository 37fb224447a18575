#include "app/autosave.hpp"

#include "base/text.hpp"
#include "records/stored_runs.hpp"
#include "records/transfer.hpp"

namespace rl {

void Autosave::save() {
  progress_.save();
  if (!session_) return;
  const std::optional<Error> error = runs_.save(*session_, ui_.player_name());
  if (error) warn(error->message);
  if (!error && write_failed_) warn(std::nullopt);
  write_failed_ = error.has_value();
}

Result<Export> Autosave::export_data() {
  if (auto error = why_not_ready()) return failure(*error);
  save();
  Result<Export> made = export_all(archive_, unsaved_run());
  if (!made) return failure(fmt::format("No export can be made: {}.", made.error().message));
  return made;
}

Result<std::string> Autosave::import_data(std::string_view text) {
  if (auto error = why_not_ready()) return failure(*error);
  save();
  Result<std::string> report = import_all(archive_, text);
  refresh_run_list();
  if (!report)
    return failure(fmt::format("That file cannot be imported: {}.", report.error().message));
  return report;
}

// When the storage is failing, the run in hand is newer than anything in it.
std::optional<RunCopy> Autosave::unsaved_run() const {
  if (!write_failed_ || !session_) return std::nullopt;
  const Game& game = session_->game();
  const bool is_over = game.status != Status::Playing;
  if (!is_over && why_unsavable(game)) return std::nullopt;
  const OpenRun& run = *runs_.run();
  return copy_of(RunFiles(archive_, run.record().summary.id), run.record(),
                 is_over ? nullptr : &game, run.level());
}

std::optional<Error> Autosave::why_not_ready() const {
  if (!loading_) return std::nullopt;
  return Error{"Your finished runs are still loading. Try again in a moment."};
}

void Autosave::warn(std::optional<std::string_view> reason) {
  ui_.set_storage_warning(reason ? printable(*reason, 200) : "");
}

void Autosave::refresh_run_list() { ui_.set_run_list(run_list_in(archive_)); }

}  // namespace rl
