#include "bots/heist/heist_bot.hpp"

#include <span>

#include "bots/heist/habits.hpp"

namespace rl::thief {
namespace {

// The most urgent first. The first that has something to do decides.
constexpr Habit kCareful[] = {
    haggle,     leave_by_stairs, force_a_way,       dodge_heavy_blow, rob,
    fell,       get_gate_key,    tend_light,        end_standoff,     turn_on_hound,
    break_away, eat_if_hurt,     keep_out_of_sight, press_on};
constexpr Habit kReckless[] = {decline,      leave_by_stairs, hit_back,
                               snatch_prize, keep_lit,        press_on};

class Thief final : public Bot {
 public:
  Thief(BotStyle style, Skills skills) : careful_(style == BotStyle::Careful), skills_(skills) {}

  Command choose(const PlayerView& view) override {
    if (!view.heist) return Quit{};
    notes_.take_in(view);
    Scene now{view, *view.heist, notes_, skills_, careful_};
    mark_risks(now);
    now.route = best_route(now);
    if (!now.route.empty()) notes_.goal = now.route.back();
    if (is_driven_off(now)) notes_.driven_from[now.route.back()] = view.turn;
    if (now.here() != notes_.stairs)
      notes_.is_leaving = !now.route.empty() && now.route.back() == notes_.stairs;
    notes_.is_leaving |= now.route.empty();
    using Habits = std::span<const Habit>;
    for (const Habit habit : careful_ ? Habits(kCareful) : Habits(kReckless)) {
      if (const Choice choice = habit(now)) {
        notes_.note(view, *choice);
        return *choice;
      }
    }
    return Wait{};
  }

 private:
  bool careful_;
  Skills skills_;
  Notes notes_;
};

}  // namespace
}  // namespace rl::thief

namespace rl {

std::unique_ptr<Bot> heist_bot(BotStyle style, Skills skills) {
  return std::make_unique<thief::Thief>(style, skills);
}

}  // namespace rl
