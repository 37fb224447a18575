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
    loot_and_explore};

constexpr Habit kRecklessHabits[] = {answer_question, get_unstuck,  leave_cloud, eat_if_hungry,
                                     brawl,           fight_unseen, keep_gear,   loot_and_explore};

constexpr Skills kNoSkills{false, false, false, false, false};

class DescentBot final : public Bot {
 public:
  DescentBot(BotStyle style, Skills skills) : style_(style), skills_(skills) {}

  Command choose(const PlayerView& view) override {
    memory_.take_in(view);
    const Situation now = size_up(view, style_, skills_, memory_);
    using Habits = std::span<const Habit>;
    const Habits habits = now.careful ? Habits(kCarefulHabits) : Habits(kRecklessHabits);
    Choice choice;
    for (const Habit habit : habits) {
      choice = habit(now);
      if (choice) break;
    }
    Command command = choice.value_or(Wait{});
    memory_.note(view, command);
    return command;
  }

 private:
  BotStyle style_;
  Skills skills_;
  BotMemory memory_;
};

}  // namespace

std::unique_ptr<Bot> descent_bot(BotStyle style, Skills skills) {
  return std::make_unique<DescentBot>(style, style == BotStyle::Careful ? skills : kNoSkills);
}

}  // namespace rl
