#pragma once

#include "protocol/settings.hpp"
#include "protocol/storage.hpp"
#include "ui/ui.hpp"

namespace rl {

// Stores what the screens add to the codex, and the hints that they give.
class ProgressKeeper {
 public:
  ProgressKeeper(Storage& storage, ui::Ui& screens) : storage_(storage), ui_(screens) {}

  void save();  // What fails is tried again at the next call.
  // Of two windows that write at once, one is passed over. This puts back what it had added.
  void restore();
  void forget_hints();

 private:
  Storage& storage_;
  ui::Ui& ui_;
  Settings earned_;  // On this visit.
  bool is_stored_ = true;
};

}  // namespace rl
