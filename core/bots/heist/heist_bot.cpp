#include "bots/heist/heist_bot.hpp"

#include <span>

#include "bots/heist/habits.hpp"

namespace rl::thief {
namespace {

// The most urgent first. The first that has something to do decides.
constexpr Habit kCareful[] = {leave_rock,
                              leave_by_stairs,
                              get_gate_key,
                              force_a_way,
                              dodge_heavy_blow,
                              rob,
                              fell,
                              lift_prize,
                              swat_pest,
                              tend_light,
                              end_standoff,
                              turn_on_hound,
                              break_away,
                              eat_if_hurt,
                              beckon_flame,
                              flit_past,
                              keep_still,
                              wait_for_din,
                              keep_out_of_sight,
                              eat_through,
                              press_on};
constexpr Habit kReckless[] = {leave_by_stairs, hit_back, lift_prize, keep_lit, press_on};

class Thief final : public Bot {
 public:
  Thief(BotStyle style, Skills skills, Manner manner)
      : careful_(style == BotStyle::Careful), skills_(skills), manner_(manner) {}

  Command choose(const PlayerView& view) override {
    if (!view.heist) return Quit{};
    notes_.take_in(view, manner_.hears);
    Scene now{view, *view.heist, notes_, skills_, manner_, careful_};
    if (view.question) return answer(now);
    plan(now);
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
  void plan(Scene& now) {
    mark_risks(now);
    mark_pursuit(now);
    now.route = best_route(now);
    if (!now.route.empty()) notes_.goal = now.route.back();
    if (is_driven_off(now)) notes_.driven_from[now.route.back()] = now.view.turn;
    if (now.here() != notes_.stairs)
      notes_.is_leaving = !now.route.empty() && now.route.back() == notes_.stairs;
    notes_.is_leaving |= now.route.empty() || now.heat[now.here()] > 0;
  }

  bool careful_;
  Skills skills_;
  Manner manner_;
  Notes notes_;
};

}  // namespace
}  // namespace rl::thief

namespace rl {

std::unique_ptr<Bot> heist_bot(BotStyle style, Skills skills, thief::Manner manner) {
  return std::make_unique<thief::Thief>(style, skills, manner);
}

}  // namespace rl
