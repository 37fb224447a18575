#include "app/turning_point.hpp"

#include <algorithm>
#include <vector>

#include "ui/play/awareness.hpp"

namespace rl {
namespace {

constexpr int kCommandsSurveyed = 250;
constexpr int kTimeToThink = 4;   // Quiet commands between the moment and the danger.
constexpr int kLeastRewind = 10;  // For a hero who had no quiet at all.
constexpr int kFitPercent = 60;   // Of the most that the hero has lately had.

// How things stood before one command.
struct Plight {
  bool is_free = false;  // To do anything: the game is on, and asks nothing.
  bool in_danger = false;
  int hp = 0;
  Hunger hunger = Hunger::Fed;
  int turns_left = -1;
};

bool is_a_danger(const MonsterView& monster) {
  return !monster.peaceful && !monster.friendly &&
         ui::awareness_of(monster).alertness != ui::Alertness::Heedless;
}

bool is_hurt_by(const Event& event) {
  const auto* wound = std::get_if<Wound>(&event);
  return wound != nullptr && wound->to_hero;
}

Plight plight_in(const Session& session) {
  const PlayerView& view = session.view();
  const HeroView& hero = view.hero;
  const bool is_helpless = hero.has(Condition::Confused) || hero.has(Condition::Blind) ||
                           hero.has(Condition::Burning) || view.map[hero.pos] == Terrain::Wall;
  return {.is_free = !view.ending && !view.question,
          .in_danger = is_helpless || hero.harm_from_air > 0 || ui::is_watched(hero.pos, view) ||
                       std::ranges::any_of(view.monsters, is_a_danger) ||
                       std::ranges::any_of(session.events(), is_hurt_by),
          .hp = hero.hp,
          .hunger = hero.hunger,
          .turns_left = view.chapter ? view.chapter->turns_left.value_or(-1) : -1};
}

std::vector<Plight> plights_between(Reel& reel, int first, int end) {
  Session session = reel.after(first);
  std::vector<Plight> plights = {plight_in(session)};
  for (int played = first; played < end; ++played) {
    session.play(reel.command(played));
    plights.push_back(plight_in(session));
  }
  return plights;
}

// Hunger and a time limit kill slowly. Where one of them did, a moment must be well ahead of it.
class Fitness {
 public:
  explicit Fitness(const std::vector<Plight>& plights)
      : starved_(plights.back().hunger >= Hunger::Weak),
        ran_out_(plights.back().turns_left == 0 || plights.back().turns_left == 1) {
    for (const Plight& plight : plights) {
      most_hp_ = std::max(most_hp_, plight.hp);
      most_turns_ = std::max(most_turns_, plight.turns_left);
    }
  }

  bool is_doomed(const Plight& plight) const {
    return (starved_ && plight.hunger != Hunger::Fed) ||
           (ran_out_ && plight.turns_left * 100 < most_turns_ * kFitPercent);
  }

  bool is_fit(const Plight& plight) const {
    return plight.is_free && !is_doomed(plight) && plight.hp * 100 >= most_hp_ * kFitPercent;
  }

 private:
  bool starved_;
  bool ran_out_;
  int most_hp_ = 0;
  int most_turns_ = 0;
};

int best_of(const std::vector<Plight>& plights, const Fitness& fitness) {
  const int end = static_cast<int>(plights.size()) - 1;
  int quiet = 0;
  for (int at = end - 1; at >= 0; --at) {
    quiet = plights[at].in_danger ? 0 : quiet + 1;
    if (quiet >= kTimeToThink && fitness.is_fit(plights[at])) return at;
  }
  int healthiest = 0;
  for (int at = 0; at <= end - kLeastRewind; ++at) {
    if (fitness.is_fit(plights[at]) && plights[at].hp >= plights[healthiest].hp) healthiest = at;
  }
  return healthiest;
}

}  // namespace

int turning_point(Reel& reel, int end) {
  for (int span = kCommandsSurveyed;; span *= 2) {
    const int first = std::max(end - span, 0);
    const std::vector<Plight> plights = plights_between(reel, first, end);
    const Fitness fitness(plights);
    if (first == 0 || !fitness.is_doomed(plights.front())) return first + best_of(plights, fitness);
  }
}

}  // namespace rl
