// What each kind of item does. A new row in the tables fails here until it has a trial.
#include "engine/item_trials.hpp"

namespace rl::item_trials {
namespace {

const ItemTrial* trial_of(std::string_view id) {
  for (const auto trials :
       {gear_trials(), potion_trials(), scroll_trials(), ring_trials(), wand_trials()}) {
    if (const ItemTrial* trial = row_with_id(trials, id)) return trial;
  }
  return nullptr;
}

class EveryItem : public testing::TestWithParam<std::size_t> {};
INSTANTIATE_TEST_SUITE_P(Items, EveryItem, testing::Range(std::size_t{0}, item_kinds().size()),
                         [](const auto& row) { return as_test_name(item_kinds()[row.param].id); });

TEST_P(EveryItem, DoesWhatItSays) {
  const ItemTrial* trial = trial_of(item_kinds()[GetParam()].id);
  ASSERT_NE(trial, nullptr) << "add a row for it to one of item_trials_*.cpp";
  Scene scene(trial->id);
  trial->run(scene);
}

}  // namespace
}  // namespace rl::item_trials
