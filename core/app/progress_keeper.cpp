#include "app/progress_keeper.hpp"

#include <utility>
#include <vector>

#include "protocol/progress.hpp"
#include "records/settings.hpp"

namespace rl {

void ProgressKeeper::save() {
  for (Setting& news : ui_.take_progress()) {
    earned_.push_back(std::move(news));
    is_stored_ = false;
  }
  if (!is_stored_) is_stored_ = !add_settings(storage_, earned_).has_value();
}

void ProgressKeeper::restore() {
  is_stored_ = earned_.empty();
  save();
}

void ProgressKeeper::forget_hints() {
  save();
  std::erase_if(earned_,
                [](const Setting& setting) { return setting.id.starts_with(kHintPrefix); });
  ui_.forget_hints();
  if (const auto error = remove_settings(storage_, kHintPrefix))
    ui_.inform("The hints will come again on this visit only: " + error->message);
}

}  // namespace rl
