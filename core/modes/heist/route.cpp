#include "modes/heist/route.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "engine/state/counters.hpp"
#include "modes/heist/floors/floors.hpp"

namespace rl::heist {
namespace {

constexpr int kLastLeg = kHousesPerRun - 1;
constexpr std::string_view kChoiceOnLeg[kLastLeg] = {"first house", "second house"};
constexpr char kFirstOnOffer = 'A';

int leg_of(int depth) { return std::clamp((depth - 1) / kFloorsPerHouse, 0, kLastLeg); }

GuildHouse house_on_offer(std::uint64_t seed, int leg, bool is_second) {
  if (leg == kLastLeg) return GuildHouse::Chandlery;
  std::array houses = {GuildHouse::TollHouse, GuildHouse::Mill, GuildHouse::Belfry,
                       GuildHouse::Ossuary};
  Rng::stream(seed, "houses").shuffle(houses);
  // The plainer of each pair comes first, for a player who takes what is offered.
  const auto [plainer, stranger] = std::minmax(houses[2 * leg], houses[2 * leg + 1]);
  return is_second ? stranger : plainer;
}

int depth_to_be_chosen(const Game& game) {
  return is_at_the_outset(game) ? 1 : std::min(game.depth + 1, kFloors);
}

}  // namespace

GuildHouse house_at(const Game& game, int depth) {
  if (game.is_level_file()) return GuildHouse::TollHouse;
  const int leg = leg_of(depth);
  return house_on_offer(game.seed, leg, leg < kLastLeg && counter(game, kChoiceOnLeg[leg]) == 2);
}

Level floor_on_first_route(const Ruleset& rules, std::uint64_t seed, int depth) {
  return build_floor(rules, seed, depth, house_on_offer(seed, leg_of(depth), false));
}

Level floor_on_route(const Game& game) {
  return build_floor(*game.rules, game.seed, game.depth, house_of(game));
}

bool is_at_the_outset(const Game& game) {
  return !game.is_level_file() && game.depth == 1 && counter(game, kChoiceOnLeg[0]) == 0;
}

void go_on_to(Game& game, int depth) {
  const bool is_choice = depth % kFloorsPerHouse == 1 && leg_of(depth) < kLastLeg;
  if (is_choice) {
    game.question = {.topic = Question::Topic::House, .about = game.hero.pos};
  } else {
    game.next_depth = depth;
  }
}

QuestionView ask_which_house(const Game& game, const Question& /*question*/) {
  const int leg = leg_of(depth_to_be_chosen(game));
  QuestionView view{.speaker = leg == 0 ? "The first house" : "The second house",
                    .text = "Three floors, and a warden on the last. Which will you rob?",
                    .no = "Take the first"};
  char key = kFirstOnOffer;
  for (const bool is_second : {false, true}) {
    const HouseKind& house = kind_of(house_on_offer(game.seed, leg, is_second));
    view.choices.push_back(
        {.key = key++, .label = std::string(house.name), .detail = house.rule, .id = house.id});
  }
  return view;
}

Cost choose_house(Game& game, const Question& /*question*/, char choice) {
  const int depth = depth_to_be_chosen(game);
  if (const int leg = leg_of(depth); leg < kLastLeg)
    set_counter(game, kChoiceOnLeg[leg], choice == kFirstOnOffer ? 1 : 2);
  game.next_depth = depth;
  return Cost::Free;
}

Cost take_first_house(Game& game, const Question& question) {
  return choose_house(game, question, kFirstOnOffer);
}

}  // namespace rl::heist
