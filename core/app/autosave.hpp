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
  Autosave(Archive archive, RunStore& runs, const std::optional<Session>& session, ui::Ui& screens)
      : archive_(archive), runs_(runs), session_(session), ui_(screens) {}

  void save();
  std::string export_data();
  void warn(std::optional<std::string_view> reason);  // None lifts the warning.
  void refresh_run_list();

 private:
  Archive archive_;
  RunStore& runs_;
  const std::optional<Session>& session_;
  ui::Ui& ui_;
  bool write_failed_ = false;
};

}  // namespace rl
