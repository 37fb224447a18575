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
#include "modes/heist/route.hpp"
#include "modes/heist/tallies.hpp"

namespace rl::heist {
namespace {

constexpr std::size_t kBoonsOnOffer = 3;
constexpr std::size_t kToolsOnOffer = 3;
constexpr int kFirstBoonPrice = 50;
constexpr int kBoonPriceStep = 30;
constexpr int kHealing = 3;
constexpr int kHealingPrice = 20;
constexpr int kBankedAtATime = 25;
constexpr int kFencesCut = 5;  // One coin in so many. Without it, nobody would carry gold on.

// Each keeps its letter while the hero is there, so that a second press never buys something else.
struct Deal {
  QuestionView::Choice choice;
  std::function<void(Game&)> close;
};

// The same three throughout a visit, whether or not they have been bought.
std::vector<Boon> boons_in_stock(const Game& game) {
  auto all = all_of<Boon>();
  Rng::stream(game.seed, "boons", game.depth).shuffle(all);
  std::vector<Boon> stock;
  for (const Boon boon : all) {
    const bool is_old = has_boon(game, boon) && bought_after(game, boon) != game.depth;
    if (!is_old && stock.size() < kBoonsOnOffer) stock.push_back(boon);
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
  const int price = kFirstBoonPrice + kBoonPriceStep * static_cast<int>(held);
  char key = 'A';
  for (const Boon boon : boons_in_stock(game)) {
    const BoonView& row = kBoons[index_of(boon)];
    const QuestionView::Choice choice{.key = key++,
                                      .label = fmt::format("{} gold: {}", price, row.name),
                                      .price = price,
                                      .detail = row.description};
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
    const QuestionView::Choice choice{key++,
                                      fmt::format("{} gold: {}", kind->value, name_of(game, tool)),
                                      kind->value, item_view(game, tool)};
    if (has_room_for(game, tool))
      deals.push_back({choice, [tool](Game& then) { give_to_hero(then, tool, "You buy"); }});
  }
}

void offer_healing(const Game& game, std::vector<Deal>& deals) {
  const int healed = std::min(kHealing, game.hero.max_hp - game.hero.hp);
  if (healed == 0) return;
  const int price = kHealingPrice * healed / kHealing;
  deals.push_back({{.key = 'H',
                    .label = fmt::format("{} gold: heal {} HP", price, healed),
                    .price = price,
                    .detail = "Resting heals nothing."},
                   [healed](Game& then) {
                     then.hero.hp += healed;
                     say(then, "The fence stitches you up.", Tone::Good);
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
                  "die, but can never be spent."},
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
    deals.push_back({{key, fmt::format("Sell {} for {} gold", name_of(game, one), paid), 0,
                      item_view(game, one)},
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
  if (game.hero.gold > kBankedAtATime) offer_to_bank(game, 'K', kBankedAtATime, deals);
  offer_to_bank(game, 'L', game.hero.gold, deals);
  offer_to_buy(game, deals);
  return deals;
}

}  // namespace

QuestionView ask_what_the_fence_has(const Game& game, const Question& /*question*/) {
  QuestionView view{
      .speaker = "The fence",
      .text = fmt::format("You have {} gold, {} banked, and {} of {} HP. Each boon makes the next "
                          "dearer, and each 50 gold carried makes you louder.",
                          game.hero.gold, counter(game, kBanked), game.hero.hp, game.hero.max_hp),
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
  go_on_to(game, std::min(game.depth + 1, game.deepest));
  return Cost::Free;
}

}  // namespace rl::heist
