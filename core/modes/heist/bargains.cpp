#include "modes/heist/bargains.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/text.hpp"
#include "engine/items/pack.hpp"
#include "engine/items/purse.hpp"
#include "engine/perception/narration.hpp"
#include "engine/perception/senses.hpp"
#include "modes/heist/alarm.hpp"
#include "modes/heist/blows.hpp"
#include "modes/heist/boons.hpp"
#include "modes/heist/callings.hpp"
#include "modes/heist/labours.hpp"
#include "modes/heist/minds/alertness.hpp"
#include "modes/heist/peoples.hpp"
#include "modes/heist/tallies.hpp"

namespace rl::heist {
namespace {

constexpr char kLookAway = 'A';
constexpr char kHire = 'B';
constexpr int kMostBargainsCounted = 100;
constexpr int kWorthOfBrass = 60;
constexpr int kTurnsHushed = 60;

// Null if the hero has none.
const Item* brass_in_pack(const Game& game) {
  const std::vector<Item>& pack = game.hero.pack;
  const auto brass =
      std::ranges::find(pack, "bag_of_brass", [](const Item& one) { return one.kind->id; });
  return brass == pack.end() ? nullptr : &*brass;
}

void hush_up(Game& game) {
  soothe(game, kTurnsHushed);
  for (Monster& monster : game.level.monsters) {
    if (is_watch(monster) && !has(monster, Trait::Relentless)) calm_down(game, monster);
  }
}

bool can_be_hired(const Monster& monster) {
  return blow_of(monster) > 0 && !has(monster, Trait::Warden) && !has(monster, Trait::Relentless);
}

int price_for(const Game& game, const Monster& monster, char terms) {
  const int asked = price_of(game, monster) * (terms == kHire ? 2 : 1);
  return std::max(0, asked - (brass_in_pack(game) != nullptr ? kWorthOfBrass : 0));
}

// The toll is locked away, or it could be stolen back on the way through.
void let_hero_through(Game& game, Monster& warden, int toll) {
  warden.gold -= toll;
  for (const Lock& lock : game.level.locks) {
    const bool is_his = std::ranges::count(warden.pack, lock.key, &Item::kind) > 0;
    if (is_his && game.level.terrain[lock.pos] == Terrain::Gate) raise_gate(game, lock.pos);
  }
  for (const Item& item : std::exchange(warden.pack, {})) {
    if (!give_to_hero(game, item, "You are handed")) put_down(game, item, game.hero.pos);
  }
}

}  // namespace

bool would_bargain(const Game& game, const Monster& monster) {
  const bool listens = has(monster, Trait::Greedy) || (has_boon(game, Boon::SilverTongue) &&
                                                       (is_watch(monster) || is_gloam(monster)));
  return monster.is_alive() && listens && !monster.bribed && monster.side != Side::Hero &&
         !is_helpless(monster) && hero_sees(game, monster) && game.senses.in_line[monster.pos] &&
         distance(monster.pos, game.hero.pos) <= kBargainRange;
}

int price_of(const Game& game, const Monster& monster) {
  const int made = std::clamp(counter(game, kBargains), 0, kMostBargainsCounted);
  return monster.kind->price * (2 + made) / (is_a(game, Calling::Debtor) ? 4 : 2);
}

Cost open_bargain(Game& game, Pos cell) {
  const Monster* monster = monster_at(game.level, cell);
  if (monster == nullptr || !would_bargain(game, *monster))
    return refuse(game, "Nobody there will bargain. It takes someone greedy, within three steps.");
  game.question = {.topic = Question::Topic::Bargain, .about = cell};
  return Cost::Free;
}

QuestionView ask_for_terms(const Game& game, const Question& question) {
  const Monster& monster = *monster_at(game.level, question.about);
  QuestionView view{
      .speaker = capitalised(name_of(game, monster)),
      .text =
          fmt::format("You have {} gold{}. Each bargain in a house raises the price of the next.",
                      game.hero.gold,
                      brass_in_pack(game) != nullptr ? ", and your brass passes for 60 more" : ""),
      .no = "Think better of it"};
  const auto offer = [&](char key, std::string_view terms, std::string_view detail) {
    const int price = price_for(game, monster, key);
    view.choices.push_back({.key = key,
                            .label = fmt::format("{} gold: {}", price, terms),
                            .price = price,
                            .detail = detail});
  };
  if (has(monster, Trait::Relentless)) {
    offer(kLookAway, "go away", "He will be back in 70 turns.");
  } else if (has(monster, Trait::Warden)) {
    offer(kLookAway, "let me through", "The gate is raised, and you are left alone.");
  } else {
    offer(kLookAway, "look away", "For the rest of this floor.");
  }
  if (can_be_hired(monster)) offer(kHire, "fight beside me", "For the rest of this floor.");
  return view;
}

Cost strike_bargain(Game& game, const Question& question, char choice) {
  Monster& monster = *monster_at(game.level, question.about);
  const int price = price_for(game, monster, choice);
  if (price > game.hero.gold)
    return refuse(game, fmt::format("That costs {} gold, and you have {}.", price, game.hero.gold));
  take_from_purse(game, price, monster, GoldEvent::Kind::Paid);
  if (const Item* brass = brass_in_pack(game)) take_from_pack(game.hero, brass->slot, 1);
  add_to(game, kBargains, 1);
  if (has_boon(game, Boon::HushMoney)) hush_up(game);
  monster.mood = Mood::Wandering;
  monster.wound_up.clear();
  calm_down(game, monster);

  if (has(monster, Trait::Relentless)) {
    tell(game, monster, "", "writes you a receipt, and leaves");
    show_departure(game, monster);
    monster.hp = 0;
    put_off_bailiff(game);
  } else if (choice == kHire) {
    tell(game, monster, "", "pockets the gold, and falls in behind you");
    monster.side = Side::Hero;
  } else if (has(monster, Trait::Warden)) {
    tell(game, monster, "", "locks the gold away, and waves you on");
    monster.bribed = true;
    let_hero_through(game, monster, price);
  } else {
    tell(game, monster, "", "pockets the gold, and has seen nothing");
    monster.bribed = true;
  }
  return Cost::Turn;
}

}  // namespace rl::heist
