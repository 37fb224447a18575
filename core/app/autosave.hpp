#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "app/progress_keeper.hpp"
#include "app/run_store.hpp"
#include "protocol/export.hpp"
#include "records/run_copy.hpp"
#include "ui/ui.hpp"

namespace rl {

// Saves the open run and the progress made in it, and keeps what the screens know of the storage
// true.
class Autosave {
 public:
  Autosave(Archive archive, RunStore& runs, const std::optional<Session>& session, ui::Ui& screens)
      : archive_(archive),
        runs_(runs),
        session_(session),
        ui_(screens),
        progress_(archive.storage, screens) {}

  void save();
  void set_loading(bool loading) { loading_ = loading; }  // The storage has yet to show every run.
  Result<Export> export_data();
  Result<std::string> import_data(std::string_view text);
  void warn(std::optional<std::string_view> reason);  // None lifts the warning.
  void refresh_run_list();
  ProgressKeeper& progress() { return progress_; }

 private:
  std::optional<RunCopy> unsaved_run() const;
  std::optional<Error> why_not_ready() const;

  Archive archive_;
  RunStore& runs_;
  const std::optional<Session>& session_;
  ui::Ui& ui_;
  ProgressKeeper progress_;
  bool write_failed_ = false;
  bool loading_ = false;
};

}  // namespace rl
