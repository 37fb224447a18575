#include "engine/actions/pedlar.hpp"

#include "engine/combat/damage.hpp"
#include "engine/items/identification.hpp"
#include "engine/items/naming.hpp"
#include "engine/items/pack.hpp"
#include "engine/items/purse.hpp"
#include "engine/perception/narration.hpp"

namespace rl {
namespace {

// Capitals, because the movement key that led into him may still be held down.
constexpr char kFirstWare = 'A';
constexpr char kAppraisal = 'I';

// Prices rise faster than the piles do, so that buying and keeping a purse for bribes compete.
int priced_for_depth(const Game& game, int value) { return value * (10 + 5 * game.depth) / 10; }
int price_of(const Game& game, const Item& ware) {
  return priced_for_depth(game, std::max(value_of(ware), 40));
}
int appraisal_fee(const Game& game) { return priced_for_depth(game, 30); }

void pay(Game& game, Monster& trader, int price) {
  take_from_purse(game, price, trader, GoldEvent::Kind::Paid);
}

std::string_view pitch_of(const MonsterKind& trader) {
  if (!trader.says.empty()) return trader.says;
  return trader.id == "pedlar" ? "The pedlar opens his coat." : "There are wares for sale.";
}

Cost refuse_poor_customer(Game& game, int price) {
  return refuse(game, fmt::format("That costs {} gold, and you have {}.", price, game.hero.gold));
}

}  // namespace

Cost greet_trader(Game& game, Monster& trader) {
  for (Item& ware : trader.pack) identify(game, ware);
  if (trader.pack.empty() && unidentified_items(game).empty()) {
    return refuse(game, fmt::format("{} has nothing more for you.", name_of(game, trader)));
  }
  game.question = {.topic = Question::Topic::Trade, .about = trader.pos};
  return Cost::Free;
}

void frighten_trader(Game& game, Monster& trader) {
  tell(game, trader, "", "snatches up his wares and is gone");
  show_departure(game, trader);
  remove_monster(game, trader);
}

QuestionView ask_what_to_buy(const Game& game, const Question& question) {
  QuestionView view{
      .text = fmt::format("{} You have {} gold.",
                          pitch_of(*monster_at(game.level, question.about)->kind), game.hero.gold),
      .no = "Leave"};
  char key = kFirstWare;
  for (const Item& ware : monster_at(game.level, question.about)->pack) {
    view.choices.push_back({key++,
                            fmt::format("{} gold: {}", price_of(game, ware), name_of(game, ware)),
                            price_of(game, ware), item_view(game, ware)});
  }
  if (!unidentified_items(game).empty()) {
    view.choices.push_back({kAppraisal,
                            fmt::format("{} gold: have an item identified", appraisal_fee(game)),
                            appraisal_fee(game)});
  }
  return view;
}

Cost buy(Game& game, const Question& question, char choice) {
  if (choice == kAppraisal) {
    if (game.hero.gold < appraisal_fee(game))
      return refuse_poor_customer(game, appraisal_fee(game));
    game.question = {.topic = Question::Topic::Appraise, .about = question.about};
    return Cost::Free;
  }
  // Found first, because taking an amulet can drive him off.
  Monster& trader = *monster_at(game.level, question.about);
  const auto ware = trader.pack.begin() + (choice - kFirstWare);
  const int price = price_of(game, *ware);
  if (game.hero.gold < price) return refuse_poor_customer(game, price);
  if (!give_to_hero(game, *ware)) return Cost::Free;
  pay(game, trader, price);
  trader.pack.erase(ware);
  return Cost::Free;
}

QuestionView ask_what_to_appraise(const Game& game, const Question& /*question*/) {
  return {.text = fmt::format("Have which item identified, for {} gold?", appraisal_fee(game)),
          .no = "None",
          .choices = unidentified_items(game)};
}

Cost appraise(Game& game, const Question& question, char choice) {
  if (game.hero.gold < appraisal_fee(game)) return refuse_poor_customer(game, appraisal_fee(game));
  pay(game, *monster_at(game.level, question.about), appraisal_fee(game));
  reveal_item(game, choice);
  return Cost::Free;
}

}  // namespace rl
