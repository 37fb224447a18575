#include "modes/heist/fence.hpp"

#include <algorithm>
#include <functional>

#include <fmt/format.h>

#include "engine/items/naming.hpp"
#include "engine/items/pack.hpp"
#include "engine/items/purse.hpp"
#include "engine/perception/narration.hpp"
#include "engine/state/ruleset.hpp"
#include "modes/heist/boons.hpp"
#include "modes/heist/callings.hpp"
#include "modes/heist/route.hpp"
#include "modes/heist/tallies.hpp"

namespace rl::heist {
namespace {

constexpr std::size_t kBoonsOnOffer = 3;
constexpr std::size_t kToolsOnOffer = 3;
constexpr int kFirstBoonPrice = 60;
constexpr int kBoonPriceStep = 20;
constexpr int kHealing = 3;
constexpr int kPriceOfAPoint = 10;
constexpr int kHpOfACoat = 2;
constexpr int kPriceOfACoat = 70;
constexpr int kUsurersGain = 4;  // One coin for so many.
constexpr int kFencesCut = 5;    // One coin in so many. Without it, nobody would carry gold on.

using Sort = QuestionView::Deal;

// Each keeps its letter while the hero is there, so that a second press never buys something else.
struct Deal {
  QuestionView::Choice choice;
  std::function<void(Game&)> close;
};

int asked_for(const Game& game, int price) {
  return game.terms.has(Vow::Want) ? price * 3 / 2 : price;
}

// The same three throughout a visit, whether or not they have been bought. Each is of a different
// family, and one is of the hero's own.
std::vector<Boon> boons_in_stock(const Game& game) {
  auto all = all_of<Boon>();
  Rng::stream(game.seed, "boons", game.depth).shuffle(all);
  std::vector<Boon> stock;
  EnumSet<Calling> families;
  for (const bool own_only : {true, false}) {
    for (const Boon boon : all) {
      const Calling family = kBoons[index_of(boon)].family;
      const bool is_old = has_boon(game, boon) && bought_after(game, boon) != game.depth;
      if (is_old || families.contains(family) || stock.size() == kBoonsOnOffer) continue;
      if (own_only && !is_a(game, family)) continue;
      families.insert(family);
      stock.push_back(boon);
    }
  }
  return stock;
}

std::vector<const ItemKind*> tools_in_stock(const Game& game) {
  std::vector<const ItemKind*> stock;
  for (const ItemKind& kind : game.rules->own_items) {
    if (kind.category == Category::Tool) stock.push_back(&kind);
  }
  Rng::stream(game.seed, "tools", game.depth).shuffle(stock);
  stock.resize(std::min(stock.size(), kToolsOnOffer));
  return stock;
}

void offer_boons(const Game& game, std::vector<Deal>& deals) {
  const auto held =
      std::ranges::count_if(all_of<Boon>(), [&](Boon boon) { return has_boon(game, boon); });
  const int price = asked_for(game, kFirstBoonPrice + kBoonPriceStep * static_cast<int>(held));
  char key = 'A';
  for (const Boon boon : boons_in_stock(game)) {
    const BoonView& row = kBoons[index_of(boon)];
    const QuestionView::Choice choice{.key = key++,
                                      .label = fmt::format("{} gold: {}", price, row.name),
                                      .price = price,
                                      .detail = row.description,
                                      .deal = Sort::Boon,
                                      .id = row.id};
    if (has_boon(game, boon)) continue;
    deals.push_back({choice, [boon, &row](Game& then) {
                       grant(then, boon);
                       say(then, fmt::format("{}: {}", row.name, row.description), Tone::Good);
                     }});
  }
}

void offer_tools(const Game& game, std::vector<Deal>& deals) {
  char key = 'D';
  for (const ItemKind* kind : tools_in_stock(game)) {
    const Item tool{kind};
    const int price = asked_for(game, kind->value);
    const QuestionView::Choice choice{
        .key = key++,
        .label = fmt::format("{} gold: {}", price, name_of(game, tool)),
        .price = price,
        .ware = item_view(game, tool),
        .deal = Sort::Tool};
    const bool has_one_for_good =
        !kind->used_up && !kind->bait && std::ranges::count(game.hero.pack, kind, &Item::kind) > 0;
    if (has_room_for(game, tool) && !has_one_for_good)
      deals.push_back({choice, [tool](Game& then) { give_to_hero(then, tool, "You buy"); }});
  }
}

void offer_healing(const Game& game, std::vector<Deal>& deals) {
  const int healed = std::min(kHealing, game.hero.max_hp - game.hero.hp);
  if (healed == 0 || game.terms.has(Vow::Fasting)) return;
  const int price = asked_for(game, kPriceOfAPoint * healed);
  deals.push_back({{.key = 'H',
                    .label = fmt::format("{} gold: heal {} HP", price, healed),
                    .price = price,
                    .detail = "Resting heals nothing.",
                    .deal = Sort::Heal},
                   [healed](Game& then) {
                     then.hero.hp += healed;
                     say(then, "The fence stitches you up.", Tone::Good);
                   }});
}

void offer_coat(const Game& game, std::vector<Deal>& deals) {
  const int price = asked_for(game, kPriceOfACoat * (1 + std::min(counter(game, kCoats), kFloors)));
  deals.push_back({{.key = 'I',
                    .label = fmt::format("{} gold: a thicker coat, +2 HP", price),
                    .price = price,
                    .detail = "2 more HP, for good. Each is dearer than the last.",
                    .deal = Sort::Coat},
                   [](Game& then) {
                     add_to(then, kCoats, 1);
                     then.hero.max_hp += kHpOfACoat;
                     then.hero.hp += kHpOfACoat;
                     say(then, "The fence sews in another lining.", Tone::Good);
                   }});
}

void offer_credit(const Game& game, std::vector<Deal>& deals) {
  if (can_borrow(game))
    deals.push_back({{.key = 'J',
                      .label = fmt::format("Borrow {} gold, and owe {}", kLoan, kOwedForALoan),
                      .detail = "Debt comes off your score, and each 2 of it starts every floor's "
                                "alarm a turn sooner.",
                      .deal = Sort::Borrow},
                     borrow});
  const int repaid = std::min(counter(game, kDebt), game.hero.gold);
  if (repaid <= 0) return;
  deals.push_back({{.key = 'G',
                    .label = fmt::format("Repay {} gold", repaid),
                    .price = repaid,
                    .detail = "The alarm starts later, and you can borrow again.",
                    .deal = Sort::Borrow},
                   [repaid](Game& then) {
                     add_to(then, kDebt, -repaid);
                     say(then, fmt::format("You owe {}.", counter(then, kDebt)));
                   }});
}

void offer_to_bank(const Game& game, char key, int amount, std::vector<Deal>& deals) {
  if (amount <= 0 || amount > game.hero.gold) return;
  const int kept = amount - amount / kFencesCut;
  deals.push_back(
      {{.key = key,
        .label = fmt::format("Bank {}{} gold as {}", key == 'L' ? "all " : "", amount, kept),
        .price = amount,
        .detail = "The fence keeps a fifth. The rest is silent, and scores even if you "
                  "die, but can never be spent.",
        .deal = Sort::Bank},
       [kept](Game& then) {
         add_to(then, kBanked, kept);
         say(then, fmt::format("You have {} gold in the bank.", counter(then, kBanked)));
       }});
}

void offer_to_buy(const Game& game, std::vector<Deal>& deals) {
  for (const Item& held : game.hero.pack) {
    const int paid = held.kind->value / 2;
    const auto key = static_cast<char>('M' + held.slot - kFirstSlot);
    if (held.kind->category != Category::Tool || paid == 0 || key > 'Z') continue;
    const Item one{held.kind};
    deals.push_back({{.key = key,
                      .label = fmt::format("Sell {} for {} gold", name_of(game, one), paid),
                      .ware = item_view(game, one),
                      .deal = Sort::Sell},
                     [paid, slot = held.slot](Game& then) {
                       say(then, fmt::format("You sell {}.",
                                             name_of(then, take_from_pack(then.hero, slot, 1))));
                       add_to_purse(then, paid);
                     }});
  }
}

std::vector<Deal> deals_on_offer(const Game& game) {
  std::vector<Deal> deals;
  offer_boons(game, deals);
  offer_tools(game, deals);
  offer_healing(game, deals);
  offer_coat(game, deals);
  offer_credit(game, deals);
  offer_to_bank(game, 'K', game.hero.gold / 2, deals);
  offer_to_bank(game, 'L', game.hero.gold, deals);
  offer_to_buy(game, deals);
  return deals;
}

}  // namespace

QuestionView ask_what_the_fence_has(const Game& game, const Question& /*question*/) {
  QuestionView view{
      .speaker = "The fence",
      .text = fmt::format(
          "You have {} gold. Each boon makes the next dearer, and a heavy purse is loud.",
          game.hero.gold),
      .no = "On to the next floor"};
  for (const Deal& deal : deals_on_offer(game)) view.choices.push_back(deal.choice);
  return view;
}

Cost deal_with_fence(Game& game, const Question& question, char choice) {
  game.question = question;
  for (const Deal& deal : deals_on_offer(game)) {
    if (deal.choice.key != choice) continue;
    if (deal.choice.price > game.hero.gold)
      return refuse(game, fmt::format("That costs {} gold, and you have {}.", deal.choice.price,
                                      game.hero.gold));
    Creature fence;
    if (deal.choice.price > 0)
      take_from_purse(game, deal.choice.price, fence, GoldEvent::Kind::Paid);
    deal.close(game);
  }
  return Cost::Free;
}

Cost leave_fence(Game& game, const Question& /*question*/) {
  if (const int gain = game.hero.gold / kUsurersGain; gain > 0 && has_boon(game, Boon::Usurer)) {
    add_to_purse(game, gain);
    say(game, fmt::format("Your purse has earned {} gold.", gain), Tone::Good);
  }
  go_on_to(game, std::min(game.depth + 1, game.deepest));
  return Cost::Free;
}

}  // namespace rl::heist
