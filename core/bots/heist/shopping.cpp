#include <algorithm>

#include "bots/heist/habits.hpp"

namespace rl::thief {
namespace {

using Deal = QuestionView::Deal;

constexpr int kSilentPurse = 50;
constexpr int kWorthOfAKey = 200;
constexpr int kMostToolsBought = 5;

struct Worth {
  std::string_view id;
  int gold = 0;
};

// The most that it would pay. It has no habit for the rest.
constexpr Worth kWorths[] = {
    {"second_wind", 260}, {"blood_money", 260},  {"startle", 200},         {"wallflower", 200},
    {"cats_eyes", 180},   {"hush", 180},         {"cold_trail", 160},      {"stilts", 140},
    {"felt_purse", 140},  {"afterglow", 120},    {"blackout", 140},        {"latch", 120},
    {"flashpoint", 140},  {"sunburst", 120},     {"all_is_well", 120},     {"cosh", 120},
    {"hush_money", 120},  {"undertaker", 100},   {"between_strokes", 120}, {"silver_tongue", 100},
    {"tinker", 100},      {"danger_money", 100}, {"light_fingers", 80},    {"dark_lantern", 80},
    {"changeling", 80},   {"keen_ears", 80},     {"poppy_dart", 70},       {"hand_mirror", 60},
    {"vial_of_acid", 50}, {"grapnel", 55},       {"watchmans_cloak", 60},  {"bag_of_brass", 50},
    {"smoke_pot", 30},    {"cut_of_meat", 20}};

int worth_of(std::string_view id) {
  const Worth* found = std::ranges::find(kWorths, id, &Worth::id);
  return found == std::end(kWorths) ? 0 : found->gold;
}

int worth_of_tool(const Scene& now, std::string_view kind) {
  const PackItemView* held = now.held(kind);
  if (!now.skills.consumables) return 0;
  const bool floors = std::ranges::count(kToolsThatFloor, kind) > 0;
  if (floors && tool_for_a_warden(now) == nullptr) return kWorthOfAKey;
  if (held == nullptr) return std::ssize(now.view.pack) < kMostToolsBought ? worth_of(kind) : 0;
  return kind == "hand_mirror" ? 0 : worth_of(kind) / (1 + held->count);
}

int worth_of(const Scene& now, const QuestionView::Choice& deal) {
  constexpr int kWorthOfACoat = 300;
  constexpr int kWorthOfHealing = 1000;
  switch (deal.deal) {
    case Deal::Heal: return kWorthOfHealing;
    case Deal::Coat: return kWorthOfACoat;
    case Deal::Boon: return worth_of(deal.id);
    case Deal::Tool: return deal.ware ? worth_of_tool(now, deal.ware->kind) : 0;
    default: return 0;
  }
}

// The most for its money. Null if nothing is worth its price.
const QuestionView::Choice* best_buy(const Scene& now, const QuestionView& stock) {
  const QuestionView::Choice* best = nullptr;
  for (const QuestionView::Choice& deal : stock.choices) {
    const int worth = worth_of(now, deal);
    if (deal.price > now.view.hero.gold || worth == 0 || worth < deal.price) continue;
    if (best == nullptr || worth * best->price > worth_of(now, *best) * deal.price) best = &deal;
  }
  return best;
}

bool is_junk(const QuestionView::Choice& deal) {
  return deal.deal == Deal::Sell && deal.ware && worth_of(deal.ware->kind) == 0;
}

bool must_pay_last_toll(const Scene& now) {
  return now.view.depth + 1 == now.heist.floors && tool_for_a_warden(now) == nullptr;
}

// A warden's toll is worth the noise, unless there is a tool to deal with him.
int purse_to_keep(const Scene& now) {
  constexpr int kToll = 130;
  constexpr int kLastToll = 250;
  if (must_pay_last_toll(now)) return kLastToll;
  const bool is_warden_next = (now.view.depth + 1) % kFloorsPerHouse == 0;
  return is_warden_next && tool_for_a_warden(now) == nullptr ? kToll : kSilentPurse;
}

// The last warden is too dangerous to fight.
int savings(const Scene& now) {
  constexpr int kTowardLastToll = 100;
  return must_pay_last_toll(now) ? kTowardLastToll : 0;
}

Command shop(const Scene& now, const QuestionView& stock) {
  const auto first = [&](auto suits) {
    const auto found = std::ranges::find_if(stock.choices, suits);
    return found == stock.choices.end() ? Choice() : Choice(Choose{found->key});
  };
  const auto is_credit = [](bool repays) {
    return
        [=](const auto& deal) { return deal.deal == Deal::Borrow && (deal.price > 0) == repays; };
  };
  const HeroView& hero = now.view.hero;
  if (const Choice sale = first(is_junk)) return *sale;
  if (now.manner.buys) {
    const QuestionView::Choice* deal = best_buy(now, stock);
    if (deal != nullptr && (deal->deal == Deal::Heal || deal->deal == Deal::Tool ||
                            hero.gold - deal->price >= savings(now)))
      return Choose{deal->key};
    const bool is_bleeding = hero.max_hp - hero.hp > 2 && !now.heist.terms.has(Vow::Fasting);
    if (const Choice loan = first(is_credit(false)); loan && is_bleeding) return *loan;
  }
  if (hero.gold < purse_to_keep(now)) return Answer{false};
  if (const Choice repayment = first(is_credit(true))) return *repayment;
  return first([](const auto& deal) { return deal.deal == Deal::Bank; }).value_or(Answer{false});
}

// One who is hired takes the blows of the rest.
Command haggle(const Scene& now, const QuestionView& terms) {
  const int gold = now.view.hero.gold;
  const auto hunters = std::ranges::count_if(now.view.monsters, is_after_hero);
  const QuestionView::Choice& dearest = terms.choices.back();
  if (dearest.price <= (hunters > 1 ? gold : gold / 4)) return Choose{dearest.key};
  const QuestionView::Choice& cheapest = terms.choices.front();
  return cheapest.price <= gold ? Command(Choose{cheapest.key}) : Answer{false};
}

// By the seed, so that every pair of houses gets its turn.
Command pick_house(const Scene& now, const QuestionView& houses) {
  const std::uint64_t lot = now.view.seed / static_cast<std::uint64_t>(now.view.depth);
  return Choose{houses.choices[lot % houses.choices.size()].key};
}

}  // namespace

Command answer(const Scene& now) {
  if (!now.view.question || now.view.question->choices.empty()) return Answer{false};
  const QuestionView& question = *now.view.question;
  if (question.topic == "house") return pick_house(now, question);
  if (!now.careful) return Answer{false};
  return question.topic == "fence" ? shop(now, question) : haggle(now, question);
}

}  // namespace rl::thief
