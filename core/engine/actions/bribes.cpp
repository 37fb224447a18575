#include "engine/actions/bribes.hpp"

#include "engine/combat/conditions.hpp"
#include "engine/items/purse.hpp"
#include "engine/perception/narration.hpp"
#include "engine/perception/senses.hpp"
#include "engine/state/ruleset.hpp"

namespace rl {
namespace {

constexpr int kTurnsOfLeaving = 30;
constexpr int kTurnsOfHeadStart = 4;
constexpr int kMobRange = 5;

int price_of_peace(const Game& game) { return game.hero.gold / 2; }

void send_away(Game& game, Monster& monster) {
  monster.bribed = true;
  monster.mood = Mood::Wandering;
  monster.goal.reset();
  begin_condition(game, monster, Condition::Fleeing, kTurnsOfLeaving);
  // Quietly, and so that it is out of reach before the hero can strike at its back.
  if (!has(monster, Condition::Hasted))
    monster.afflictions.push_back({Condition::Hasted, kTurnsOfHeadStart});
}

}  // namespace

bool is_in_the_mob(const Game& game, const Monster& monster) {
  return game.rules->bribes_buy_the_mob && monster.is_alive() && is_hunting_hero(monster) &&
         !has(monster, Trait::Rooted) && distance(monster.pos, game.hero.pos) <= kMobRange &&
         hero_sees(game, monster);
}

bool could_offer_bribe(const Game& game, const Monster& monster, int least) {
  return !monster.has_offered && !game.question && !is_helpless(game.hero) &&
         price_of_peace(game) >= std::max(least, 1);
}

void offer_bribe(Game& game, Monster& monster, int odds) {
  monster.has_offered = true;
  game.question = {.topic = Question::Topic::Bribe, .about = monster.pos, .odds = odds};
}

QuestionView ask_for_bribe(const Game& game, const Question& question) {
  const std::string name = capitalised(name_of(game, *monster_at(game.level, question.about)));
  const std::string odds = question.odds < 5 ? "under 5" : fmt::format("about {}", question.odds);
  const bool with_others = std::any_of(
      game.level.monsters.begin(), game.level.monsters.end(), [&](const Monster& other) {
        return other.pos != question.about && is_in_the_mob(game, other);
      });
  return {.text = fmt::format("{} will leave{} for {} of your {} gold. Fight on, and it strikes "
                              "first. Your chance of winning is {}%.",
                              name, with_others ? ", with the rest," : "", price_of_peace(game),
                              game.hero.gold, odds),
          .yes = "Pay",
          .no = "Fight on"};
}

Cost pay_bribe(Game& game, const Question& question, char /*choice*/) {
  Monster& monster = *monster_at(game.level, question.about);
  const int price = price_of_peace(game);
  take_from_purse(game, price, monster, GoldEvent::Kind::Paid);
  send_away(game, monster);
  say(game, fmt::format("{} takes {} and makes off.", name_of(game, monster),
                        counted(price, "gold piece")));
  bool followed = false;
  for (Monster& other : game.level.monsters) {
    if (!is_in_the_mob(game, other)) continue;
    send_away(game, other);
    followed = true;
  }
  if (followed) say(game, "The rest chase after a share.", Tone::Good);
  return Cost::Turn;
}

Cost refuse_bribe(Game& game, const Question& question) {
  // It gave up a blow to make the offer, and strikes it now.
  game.rules->melee(game, *monster_at(game.level, question.about), game.hero);
  return Cost::Free;
}

}  // namespace rl
