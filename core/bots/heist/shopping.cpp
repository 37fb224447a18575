#include <algorithm>

#include "bots/heist/habits.hpp"

namespace rl::thief {
namespace {

// The fence's letters.
constexpr char kHealing = 'H';
constexpr char kBankSome = 'K';

constexpr int kPocketMoney = 50;

// No boon has been found to earn this thief its price.
bool is_worth_buying(const Scene& now, const QuestionView::Choice& deal) {
  const HeroView& hero = now.view.hero;
  if (deal.price > hero.gold) return false;
  if (deal.key == kHealing) return hero.max_hp - hero.hp > 1;
  const bool is_dart = deal.ware && deal.ware->kind == "poppy_dart" && deal.price > 0;
  return is_dart && now.skills.consumables && now.held("poppy_dart") == nullptr;
}

}  // namespace

Choice decline(const Scene& now) { return now.view.question ? Choice(Answer{false}) : Choice(); }

// A heavy purse is loud, so the fence banks what is left. Of anyone else, the first terms.
Choice haggle(const Scene& now) {
  if (!now.view.question) return {};
  const auto& deals = now.view.question->choices;
  const int gold = now.view.hero.gold;
  if (!is_at_fence(now.view))
    return !deals.empty() && deals.front().price <= gold ? Choice(Choose{deals.front().key})
                                                         : decline(now);
  for (const QuestionView::Choice& deal : deals) {
    if (is_worth_buying(now, deal)) return Choose{deal.key};
  }
  const bool can_bank = std::ranges::count(deals, kBankSome, &QuestionView::Choice::key) > 0;
  return can_bank && gold >= kPocketMoney ? Choice(Choose{kBankSome}) : decline(now);
}

}  // namespace rl::thief
