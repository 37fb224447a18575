#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "app/run_store.hpp"
#include "ui/ui.hpp"

namespace rl {

// Saves the open run, and keeps what the screens know of the storage true.
class Autosave {
 public:
  Autosave(Storage& storage, RunStore& runs, const std::optional<Session>& session, ui::Ui& screens)
      : storage_(storage), runs_(runs), session_(session), ui_(screens) {}

  void save();
  std::string export_data();
  void warn(std::optional<std::string_view> reason);  // None lifts the warning.
  void refresh_run_list();

 private:
  Storage& storage_;
  RunStore& runs_;
  const std::optional<Session>& session_;
  ui::Ui& ui_;
  bool write_failed_ = false;
};

}  // namespace rl
