#include "modes/heist/heist.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/text.hpp"
#include "engine/combat/damage.hpp"
#include "engine/perception/narration.hpp"
#include "engine/perception/senses.hpp"
#include "engine/step.hpp"
#include "engine/world/phasing.hpp"
#include "modes/heist/alarm.hpp"
#include "modes/heist/arrival.hpp"
#include "modes/heist/bargains.hpp"
#include "modes/heist/bells.hpp"
#include "modes/heist/blows.hpp"
#include "modes/heist/boons.hpp"
#include "modes/heist/callings.hpp"
#include "modes/heist/fence.hpp"
#include "modes/heist/first_flame.hpp"
#include "modes/heist/flames.hpp"
#include "modes/heist/footfalls.hpp"
#include "modes/heist/hearing.hpp"
#include "modes/heist/hirelings.hpp"
#include "modes/heist/house_rules.hpp"
#include "modes/heist/kinds.hpp"
#include "modes/heist/minds/minds.hpp"
#include "modes/heist/ratings.hpp"
#include "modes/heist/route.hpp"
#include "modes/heist/tallies.hpp"
#include "modes/heist/thieving.hpp"
#include "modes/heist/throwing.hpp"
#include "modes/heist/tools.hpp"
#include "modes/heist/view.hpp"
#include "modes/heist/watching.hpp"

namespace rl::heist {
namespace {

constexpr ModeInfo kInfo{
    .id = "heist",
    .title = "Heist",
    .tagline = "Rob three houses, steal the First Flame, and get out.",
    .opening = "The Chandlers' Guild has locked up every flame in the city. Steal the first back.",
    .help =
        "Cross nine floors, take the First Flame from the last, and get out. Gold is your score, "
        "and the only way to grow.\n"
        "The Watch see far in the light, and two or three cells in the dark. The Gloam hunt by "
        "ear. Your rush holds them off, and any lamp renews it.\n"
        "Walk into a lamp to snuff or light it, and into the calm, from behind, to fell them. "
        "Coffers, locks and bell ropes go three times as fast by light.\n"
        "Blows never miss, and rest heals nothing. Phasing through a wall costs 2 HP.\n"
        "Boards, water, glass and a heavy purse are loud. The alarm creeps up each turn, and jumps "
        "for a body, a missed prize or a rung bell.",
    .victory = "The city is lit",
    .defeat = "Caught",
    .features = {.diagonals = true,
                 .phasing = true,
                 .stealth = true,
                 .pack = true,
                 .stairs = true,
                 .exploring = true,
                 .heist = true}};

constexpr int kPhasingToll = 2;
constexpr int kRushToPhase = 8;
constexpr int kRoomInPack = 6;

constexpr Script kQuestions[] = {
    {.ask = ask_what_the_fence_has, .accept = deal_with_fence, .decline = leave_fence},
    {.ask = ask_for_terms, .accept = strike_bargain, .range = kBargainRange},
    {.ask = ask_which_house, .accept = choose_house, .decline = take_first_house}};

bool phases_on_rush(const Game& game) {
  return has_boon(game, Boon::WallWalker) && counter(game, kRush) >= kRushToPhase;
}

void describe_with_toll(const Game& game, PlayerView& view) {
  describe(game, view);
  if (phases_on_rush(game)) view.hero.phasing_toll = 0;
}

void pay_for_phasing(Game& game) {
  if (phases_on_rush(game)) return add_to(game, kRush, -kRushToPhase);
  say(game, fmt::format("The stone grinds through you for {}.", kPhasingToll), Tone::Bad);
  harm(game, game.hero, kPhasingToll, {.cause = "solid stone"});
}

void spot_traps(Game& game) {
  for (Trap& trap : game.level.traps) {
    if (trap.found || game.senses.sight[trap.pos].light.band == 0) continue;
    trap.found = true;
    say(game, fmt::format("The light shows {}.", with_article(trap.kind->name)), Tone::Good);
  }
}

void end_turn(Game& game) {
  if (is_in_rock(game, game.hero)) pay_for_phasing(game);
  if (game.status != Status::Playing) return;
  keep_time(game);
  ring_if_prize_is_lifted(game);
  burn_wax_behind_hero(game);
  raise_the_dead(game);
  tend_rush(game);
  tend_flame(game);
  raise_alarm(game);
  look_around(game);
  spot_traps(game);
}

Cost take_stairs(Game& game) {
  const bool is_last = game.depth == game.deepest;
  if (is_last && !has_flame(game))
    return refuse(game, "You did not come all this way to leave without the First Flame.");
  if (game.terms.has(Vow::Greed) && is_prize_in_place(game))
    return refuse(game, "You have vowed not to leave without the prize.");
  rate_floor(game);
  if (!is_last) {
    retain_hirelings(game);
    game.question = {.topic = Question::Topic::Fence, .about = game.hero.pos};
    return Cost::Free;
  }
  say(game, "You are in the street. One by one, the windows of the city light up.", Tone::Good);
  end_game(game, Status::Won, "stole the First Flame");
  return Cost::Turn;
}

Cost play_trick(Game& game, const Act& act) {
  if (is_in_rock(game, game.hero)) return refuse_in_rock(game);
  switch (act.trick) {
    case Trick::Toss: return toss_coin(game, act.target);
    case Trick::Stub: return throw_stub(game, act.target);
    case Trick::Flare: return flare(game);
    case Trick::Steal: return pick_pocket(game, act.target);
    case Trick::Bargain: return open_bargain(game, act.target);
    default: return play_own_trick(game, act);
  }
}

std::optional<Cost> perform_as_thief(Game& game, const Command& command) {
  if (const auto* move = std::get_if<Move>(&command)) return bump(game, move->dir);
  if (const auto* act = std::get_if<Act>(&command)) return play_trick(game, *act);
  if (const auto* use = std::get_if<Use>(&command)) return use_tool(game, *use);
  if (const auto* hurl = std::get_if<Throw>(&command)) return throw_item(game, *hurl);
  if (is_one_of<ToggleVeil>(command)) return toggle_veil(game);
  const bool is_on_stairs =
      game.level.terrain[game.hero.pos] == Terrain::StairsDown && !game.is_level_file();
  if (is_one_of<Descend>(command) && is_on_stairs) return take_stairs(game);
  return std::nullopt;
}

// All at once, before anyone moves, as one monster may move another.
void forget_footsteps(Game& game) {
  if (has(game.hero, Condition::Hasted) && !game.hero.mid_turn) return;  // They do not move yet.
  for (Monster& monster : game.level.monsters) monster.audible = false;
}

// What the screen shows now is all that the monsters can go by when their turn comes.
Cost perform(Game& game, const Command& command) {
  for (Monster& monster : game.level.monsters) {
    monster.watching = cells_marked_for(game, monster);
    monster.menacing = cells_menaced_by(game, monster);
  }
  const std::optional<Cost> as_thief = perform_as_thief(game, command);
  const Cost cost = as_thief ? *as_thief : perform_as_usual(game, command);
  if (cost == Cost::Turn) forget_footsteps(game);
  return cost;
}

Ruleset assembled() {
  Ruleset rules{.info = kInfo,
                .deepest = kFloors,
                .sight = Sight::ByThiefsEye,
                .own_phasing_toll = kPhasingToll,
                .build_level = floor_on_first_route,
                .outfit_hero = outfit_thief,
                .on_arrival = break_in,
                .on_step = tread,
                .melee = deal_blow,
                .prospect = prospect_of_blow,
                .monster_turn = take_turn,
                .end_turn = end_turn,
                .score = score,
                .gauges = gauges,
                .perform = perform,
                .describe = describe_with_toll,
                .level_on_route = floor_on_route,
                .own_questions = kQuestions,
                .room_in_pack = kRoomInPack};
  stock_with_kinds(rules);
  return rules;
}

}  // namespace

const Ruleset& heist_rules() {
  static const Ruleset kRules = assembled();
  return kRules;
}

}  // namespace rl::heist
