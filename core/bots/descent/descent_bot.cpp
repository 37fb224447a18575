#include "bots/descent/descent_bot.hpp"

#include <span>

#include "bots/descent/habits.hpp"

namespace rl {
namespace {

// A bot is a list of habits, the most urgent first. The first that has something to do decides.
constexpr Habit kCarefulHabits[] = {
    answer_question, get_unstuck,   cross_rock,    leave_cloud,   eat_if_hungry,
    run_with_amulet, save_own_life, even_the_odds, fight_hunters, fight_unseen,
    stalk_or_shun,   keep_gear,     rest,          use_boons,     set_light,
    run_errands};

constexpr Habit kRecklessHabits[] = {answer_question, get_unstuck,  leave_cloud, eat_if_hungry,
                                     brawl,           fight_unseen, keep_gear,   run_errands};

constexpr Skills kNoSkills{false, false, false, false, false};

class DescentBot final : public Bot {
 public:
  DescentBot(Temper temper, Skills skills) : temper_(temper), skills_(skills) {}

  Command choose(const PlayerView& view) override {
    recall_.take_in(view);
    const Situation now = size_up(view, temper_, skills_, recall_);
    using Habits = std::span<const Habit>;
    const Habits habits = now.careful ? Habits(kCarefulHabits) : Habits(kRecklessHabits);
    Choice choice;
    for (const Habit habit : habits) {
      choice = habit(now);
      if (choice) break;
    }
    Command command = choice.value_or(Wait{});
    recall_.note(view, command);
    return command;
  }

 private:
  Temper temper_;
  Skills skills_;
  Recall recall_;
};

}  // namespace

std::unique_ptr<Bot> descent_bot(Temper temper, Skills skills) {
  return std::make_unique<DescentBot>(temper, temper == Temper::Careful ? skills : kNoSkills);
}

}  // namespace rl
