#include "bots/descent/habits.hpp"
#include "bots/descent/worth.hpp"

namespace rl {
namespace {

constexpr int kLeastWorthBuying = 55;
constexpr int kPurseKeptPerDepth = 22;  // Enough that half of it will tempt a monster.

int curiosity_about(const PackItemView& item) {
  if (item.category == Category::Ring) return 5;
  if (item.kind_known) return item.category == Category::Wand ? 1 : 2;
  return item.category == Category::Wand ? 4 : 3;
}

Command pick_to_identify(const Situation& now) {
  const PackItemView* best = nullptr;
  for (const PackItemView& item : now.view.pack) {
    if (item.fully_known) continue;
    if (best == nullptr || curiosity_about(item) > curiosity_about(*best)) best = &item;
  }
  if (best == nullptr) return Answer{false};
  return Choose{best->slot};
}

int worth_of_appraisal(const Situation& now) {
  for (const PackItemView& item : now.view.pack) {
    if (!item.fully_known && curiosity_about(item) >= 4) return 62;
  }
  return 0;
}

Command shop(const Situation& now, const QuestionView& question) {
  const int reserve = now.skills.bribes ? kPurseKeptPerDepth * now.view.depth : 0;
  const QuestionView::Choice* best = nullptr;
  int best_worth = kLeastWorthBuying;
  for (const QuestionView::Choice& choice : question.choices) {
    const int worth = choice.ware ? worth_of_kind(now, *choice.ware) : worth_of_appraisal(now);
    if (worth < best_worth || choice.price > now.hero.gold - reserve) continue;
    best = &choice;
    best_worth = worth;
  }
  now.notes.has_traded = best == nullptr || now.memory.idle_commands > 12;
  if (now.notes.has_traded) return Answer{false};
  return Choose{best->key};
}

}  // namespace

Choice answer_question(const Situation& now) {
  if (!now.view.question) return std::nullopt;
  const std::string_view topic = now.view.question->topic;
  if (topic == "identify" || topic == "appraise") return pick_to_identify(now);
  if (topic == "trade") return shop(now, *now.view.question);
  if (topic == "bribe") return Answer{now.skills.bribes};
  return Answer{topic == "leap" && !now.is_safe()};
}

}  // namespace rl
