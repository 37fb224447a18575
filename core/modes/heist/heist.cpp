#include "modes/heist/heist.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/text.hpp"
#include "engine/combat/damage.hpp"
#include "engine/items/naming.hpp"
#include "engine/items/pack.hpp"
#include "engine/perception/narration.hpp"
#include "engine/perception/senses.hpp"
#include "engine/step.hpp"
#include "engine/world/phasing.hpp"
#include "modes/heist/alarm.hpp"
#include "modes/heist/bargains.hpp"
#include "modes/heist/bells.hpp"
#include "modes/heist/blows.hpp"
#include "modes/heist/boons.hpp"
#include "modes/heist/fence.hpp"
#include "modes/heist/flames.hpp"
#include "modes/heist/hearing.hpp"
#include "modes/heist/kinds.hpp"
#include "modes/heist/minds/minds.hpp"
#include "modes/heist/route.hpp"
#include "modes/heist/tallies.hpp"
#include "modes/heist/thieving.hpp"
#include "modes/heist/throwing.hpp"
#include "modes/heist/view.hpp"
#include "modes/heist/watching.hpp"

namespace rl::heist {
namespace {

constexpr ModeInfo kInfo{
    .id = "heist",
    .title = "Heist",
    .tagline = "Rob the Toll House. Get in, get rich, get out.",
    .opening = "The Guild has locked up every flame in the city. First, its Toll House.",
    .help =
        "Cross each floor to the stairs, and take what you dare on the way. Gold is your score, "
        "and the only way to grow.\n"
        "Marked cells are watched. End a move on one and you are seen; anywhere else you never "
        "are. The Watch see far in the light, and two or three cells in the dark.\n"
        "The Gloam live in the dark and hunt by ear. Your rush holds them off, but they follow it "
        "and drink it. Any lamp renews it.\n"
        "Walk into things: a lamp to snuff or light it, a table to vault it, the unaware to fell "
        "them. Coffers, locks and bell ropes take turns, and go three times as fast by light.\n"
        "Blows never miss, and rest heals nothing. Phasing through a wall costs 2 HP.\n"
        "Boards, water, glass and a heavy purse are loud. The alarm creeps up each turn, and jumps "
        "for a body, a missed prize or a rung bell.",
    .victory = "Over the bridge",
    .defeat = "Caught",
    .features = {.diagonals = true,
                 .phasing = true,
                 .stealth = true,
                 .pack = true,
                 .stairs = true,
                 .exploring = true,
                 .heist = true}};

constexpr int kHerosHp = 10;
constexpr int kHerosPurse = 15;
constexpr int kPhasingToll = 2;
constexpr int kRushToPhase = 8;
constexpr int kRoomInPack = 6;
constexpr std::size_t kLengthOfScent = 12;

constexpr Script kQuestions[] = {
    {.ask = ask_what_the_fence_has, .accept = deal_with_fence, .decline = leave_fence},
    {.ask = ask_for_terms, .accept = strike_bargain, .range = kBargainRange},
    {.ask = ask_which_house, .accept = choose_house, .decline = take_first_house}};

void outfit_cutpurse(Game& game) {
  Hero& hero = game.hero;
  hero.hp = hero.max_hp = kHerosHp;
  hero.gold = kHerosPurse;
  add_to_pack(hero, {&thing_kind(*game.rules, "smoke_pot")});
}

// The hero has cased the house, and knows what is built into it, but not who is there.
void recall_plan(Game& game) {
  constexpr EnumSet<Terrain> kOnPlan = {Terrain::Grille, Terrain::Shelves, Terrain::StairsDown,
                                        Terrain::Bell, Terrain::Coffer};
  for (const Pos cell : game.level.terrain.bounds()) {
    const Terrain terrain = apparent_terrain(game, cell);
    if (bounds_a_room(terrain) || kOnPlan.contains(terrain)) game.memory.map[cell] = terrain;
  }
}

void name_prize(Game& game) {
  for (const FloorItem& lying : game.level.items) {
    if (!lying.item.kind->prize) continue;
    set_cell(game, kPrizeCell, lying.pos);
    game.memory.items.push_back(lying);
    mind_the_wire(game);
    return say(
        game,
        fmt::format("The prize is {}, to the {}, worth {} gold{}.", name_of(game, lying.item),
                    bearing(game.hero.pos, lying.pos), gold_in(lying.item),
                    is_prize_wired(game) ? " and wired to every bell" : ""),
        Tone::Good);
  }
}

// What lies loose has to be found, but the hero has heard what the coffers hold.
void recall_coffers(Game& game) {
  int worth = 0;
  for (const FloorItem& lying : game.level.items) {
    if (game.level.terrain[lying.pos] != Terrain::Coffer || lying.item.kind->prize) continue;
    game.memory.items.push_back(lying);
    if (lying.item.kind->category == Category::Gold) worth += gold_in(lying.item);
  }
  if (worth > 0) say(game, fmt::format("The coffers hold {} more.", worth), Tone::Good);
}

void name_warden(Game& game) {
  for (const Monster& monster : game.level.monsters) {
    if (has(monster, Trait::Warden) && !game.is_level_file())
      say(game,
          fmt::format("A gate bars the stairs. It takes a loud winch, and {} has the key to that.",
                      with_article(*monster.kind)),
          Tone::Grave);
  }
}

void break_in(Game& game) {
  forget_floor(game);
  set_counter(game, kRush, kWholeRush);
  game.hero.veiled = true;
  if (!game.is_level_file()) {
    std::erase_if(game.hero.pack, [](const Item& item) {
      return item.kind->category == Category::Key || is_body(item);
    });
  }
  for (Monster& monster : game.level.monsters) {
    if (monster.mood == Mood::Resting) monster.mood = Mood::Wandering;
    // A picture does not say which way anyone faces.
    if (game.is_level_file()) monster.heading = most_open_way(game.level, monster.pos);
  }
  recall_plan(game);
  if (is_at_the_outset(game)) return go_on_to(game, 1);
  name_prize(game);
  recall_coffers(game);
  name_warden(game);
}

void leave_scent(Game& game) {
  std::vector<Pos>& scent = game.level.scent;
  const TerrainKind& ground = kind_of(game.level.terrain[game.hero.pos]);
  if (ground.wet || ground.solid) return scent.clear();
  scent.push_back(game.hero.pos);
  if (scent.size() > kLengthOfScent) scent.erase(scent.begin());
}

// It is as loud as the screen said, so the sound comes before whatever is picked up.
void tread(Game& game) {
  const Pos cell = game.hero.pos;
  game.memory.map[cell] = game.level.terrain[cell];
  sound(game, cell, noise_of_step_onto(game, cell), Noise::Kind::Step);
  leave_scent(game);
  if (game.level.terrain[cell] == Terrain::Door) set_cell(game, kLatchCell, cell);
  pick_up_in_passing(game);
  if (cell == cell_in(game, kPrizeCell) && is_prize_wired(game))
    say(game, "The prize is wired. Cut every bell rope first, or lift it with [act] and run.",
        Tone::Hint);
  if (has_boon(game, Boon::LightFingers)) pick_pockets_in_passing(game);
}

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
  add_to(game, kClock, 1);
  if (counter(game, kClock) % kTurnsPerChime == kTurnsPerChime - kChimeLength)
    say(game, "The house clock begins to strike.");
  ring_echo(game);
  ring_if_prize_is_lifted(game);
  tend_rush(game);
  raise_alarm(game);
  look_around(game);
  spot_traps(game);
}

Cost take_stairs(Game& game) {
  if (game.depth < game.deepest) {
    game.question = {.topic = Question::Topic::Fence, .about = game.hero.pos};
    return Cost::Free;
  }
  say(game, "You are through the toll gate and away over the bridge.", Tone::Good);
  end_game(game, Status::Won, "robbed the Toll House");
  return Cost::Turn;
}

Cost play_trick(Game& game, const Act& act) {
  if (is_in_rock(game, game.hero)) return refuse_in_rock(game);
  switch (act.trick) {
    case Trick::Toss: return toss_coin(game, act.target);
    case Trick::Stub: return throw_stub(game, act.target);
    case Trick::Flare: return flare(game);
    case Trick::Steal: return pick_pocket(game, act.target);
    default: break;
  }
  return open_bargain(game, act.target);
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

int score(const Game& game) {
  return counter(game, kBanked) +
         (game.status == Status::Won || game.status == Status::Playing ? game.hero.gold : 0);
}

Ruleset assembled() {
  Ruleset rules{.info = kInfo,
                .deepest = kFloors,
                .sight = Sight::ByThiefsEye,
                .own_phasing_toll = kPhasingToll,
                .build_level = floor_on_first_route,
                .outfit_hero = outfit_cutpurse,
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
  stock_with(heist_content(), rules);
  return rules;
}

}  // namespace

const level_file::Adventure& heist_content() {
  static const std::shared_ptr<const level_file::Adventure> kContent = read_with_kinds({});
  return *kContent;
}

const Ruleset& heist_rules() {
  static const Ruleset kRules = assembled();
  return kRules;
}

}  // namespace rl::heist
