#include "app/autosave.hpp"

#include "base/text.hpp"
#include "records/stored_runs.hpp"
#include "records/transfer.hpp"

namespace rl {

void Autosave::save() {
  if (!session_) return;
  const std::optional<Error> error = runs_.save(*session_, ui_.player_name());
  if (error) warn(error->message);
  if (!error && write_failed_) warn(std::nullopt);
  write_failed_ = error.has_value();
}

// When the storage is failing, the run in hand is newer than anything in it.
std::string Autosave::export_data() {
  save();
  if (!write_failed_ || !session_) return export_all(archive_);
  return export_all(archive_, runs_.run()->record(), session_->game(), runs_.run()->level());
}

void Autosave::warn(std::optional<std::string_view> reason) {
  ui_.set_storage_warning(reason ? printable(*reason, 200) : "");
}

void Autosave::refresh_run_list() { ui_.set_run_list(run_list_in(archive_)); }

}  // namespace rl
