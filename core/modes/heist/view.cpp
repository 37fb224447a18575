#include "modes/heist/view.hpp"

#include <algorithm>
#include <tuple>

#include <fmt/format.h>

#include "base/text.hpp"
#include "engine/items/naming.hpp"
#include "engine/perception/narration.hpp"
#include "engine/perception/senses.hpp"
#include "engine/state/ruleset.hpp"
#include "modes/heist/alarm.hpp"
#include "modes/heist/bargains.hpp"
#include "modes/heist/bells.hpp"
#include "modes/heist/blows.hpp"
#include "modes/heist/boons.hpp"
#include "modes/heist/callings.hpp"
#include "modes/heist/devices.hpp"
#include "modes/heist/first_flame.hpp"
#include "modes/heist/flames.hpp"
#include "modes/heist/hearing.hpp"
#include "modes/heist/hints.hpp"
#include "modes/heist/kinds.hpp"
#include "modes/heist/peoples.hpp"
#include "modes/heist/ratings.hpp"
#include "modes/heist/route.hpp"
#include "modes/heist/tallies.hpp"
#include "modes/heist/thieving.hpp"
#include "modes/heist/throwing.hpp"
#include "modes/heist/watching.hpp"

namespace rl::heist {
namespace {

// Whose they are, and the order of the level's list, are secrets.
void put_in_rows(std::vector<Pos>& cells) {
  std::ranges::sort(cells, {}, [](Pos cell) { return std::tuple(cell.y, cell.x); });
  cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
}

void mark_cells(const Game& game, HeistView& heist) {
  std::vector<std::pair<Pos, int>> blows;
  for (const Monster& monster : game.level.monsters) {
    for (const Pos cell : cells_marked_for(game, monster)) heist.watched.push_back(cell);
    for (const Pos cell : cells_menaced_by(game, monster)) {
      if (game.memory.map[cell] == Terrain::Unknown) continue;
      heist.threatened.push_back(cell);
      blows.emplace_back(cell, blow_of(monster));
    }
  }
  heist.heard = cells_heard(game);
  for (std::vector<Pos>* cells : {&heist.watched, &heist.threatened, &heist.heard})
    put_in_rows(*cells);
  for (const Pos cell : heist.threatened) {
    int& harm = heist.harm.emplace_back();
    for (const auto& [struck, damage] : blows) harm += struck == cell ? damage : 0;
  }
}

Allegiance allegiance_of(const Monster& monster) {
  if (is_ally(monster)) return Allegiance::Ally;
  if (is_gloam(monster)) return Allegiance::Gloam;
  return is_watch(monster) ? Allegiance::Watch : Allegiance::None;
}

bool is_coming_round(const Monster& monster) {
  return std::ranges::any_of(monster.afflictions, [](const Affliction& one) {
    return one.condition == Condition::Dazzled && one.turns == 1;
  });
}

std::string_view doing_of(const Game& game, const Monster& monster) {
  // In the order of Errand.
  constexpr std::string_view kErrands[] = {"",
                                           "going to relight a lamp",
                                           "going to stamp out a stub",
                                           "running for the bell",
                                           "following your scent",
                                           "grubbing for a coin"};
  if (has(monster, Condition::Asleep)) return monster.pause > 0 ? "stirring" : "";
  if (is_coming_round(monster)) return "coming round";
  if (is_out_of_action(monster)) return "";
  if (!monster.wound_up.empty()) return "about to strike";
  if (monster.recovering) return "recovering";
  if (is_stone(game, monster)) return "turned to stone";
  if (is_cowering(game, monster)) return "cowering";
  if (monster.bribed) return "looking away";
  if (drinks_rushlight(game, monster)) return "drinking your light";
  return kErrands[index_of(monster.errand)];
}

void offer_dealings(const Game& game, const Monster& monster, std::vector<Offer>& offers) {
  const std::string name = name_of(game, monster);
  if (can_be_robbed(game, monster))
    offers.push_back({fmt::format("Rob {}", name), pockets_of(game, monster),
                      Act{Trick::Steal, monster.pos}, monster.pos});
  if (would_bargain(game, monster))
    offers.push_back({"Bargain with " + name,
                      fmt::format("to be let by, from {} gold", price_of(game, monster)),
                      Act{Trick::Bargain, monster.pos}, monster.pos});
}

std::string whom_a_flare_dazzles(const Game& game) {
  std::vector<std::string> names;
  for (const Monster& monster : game.level.monsters) {
    if (hero_sees(game, monster) && would_be_stopped_by_flare(game, monster))
      names.push_back(name_of(game, monster));
  }
  if (names.size() == 1) return names.front();
  return names.empty() ? fmt::format("nobody in {} (never the stout)", kFlareRadius)
                       : fmt::format("{} of them", names.size());
}

// Its description's first sentence.
std::string use_of(const ItemKind& tool) {
  return std::string(tool.description.substr(0, tool.description.find('.')));
}

void offer_tricks(const Game& game, HeistView& heist) {
  std::vector<Offer>& offers = heist.offers;
  if (std::optional<Offer> own = offer_own_trick(game)) offers.push_back(std::move(*own));
  if (game.hero.gold > 0)
    offers.push_back({"Toss a coin",
                      "draws them off; the greedy stay to grub for it",
                      Act{Trick::Toss},
                      {},
                      kThrowRange,
                      as_heard(game, kCoinNoise)});
  if (heist.rush >= kFlareCost)
    offers.push_back({"Flare",
                      fmt::format("dazzles {}; {} rush{}", whom_a_flare_dazzles(game), kFlareCost,
                                  has_boon(game, Boon::Afterglow) ? "" : " for this floor"),
                      Act{Trick::Flare}});
  if (heist.rush >= kStubCost)
    offers.push_back({"Throw a burning stub",
                      fmt::format("light to work by, and bar the Gloam; {} rush", kStubCost),
                      Act{Trick::Stub},
                      {},
                      kThrowRange});
}

void offer_tool(const Game& game, const Item& item, const std::string& name,
                std::vector<Offer>& offers) {
  const ItemKind& kind = *item.kind;
  const Device device = kind.device != nullptr ? *kind.device : Device{};
  Offer aimed{"Throw " + name,  use_of(kind),
              Throw{item.slot}, {},
              kThrowRange,      as_heard(game, device.noise)};
  if (device.targets != nullptr) {
    aimed.label = fmt::format("{} {}", device.verb, name);
    aimed.is_lobbed = false;
    aimed.targets = device.targets(game);
    if (!aimed.targets.empty()) offers.push_back(std::move(aimed));
    return;
  }
  if (kind.reach == Reach::Self && !kind.bait && kind.looses == nullptr && device.noise == 0)
    offers.push_back({"Use " + name, use_of(kind), Use{item.slot}});
  if (kind.used_up || kind.bait) offers.push_back(std::move(aimed));
}

void offer_pack(const Game& game, std::vector<Offer>& offers) {
  for (const Item& item : game.hero.pack) {
    const ItemKind& kind = *item.kind;
    const std::string name =
        the_noun_for(game, kind) + (item.count > 1 ? fmt::format(" ({})", item.count) : "");
    if (is_body(item)) offers.push_back({"Put down the body", "", Drop{item.slot}});
    if (kind.category == Category::Food)
      offers.push_back({"Eat " + name, use_of(kind), Use{item.slot}});
    if (kind.category == Category::Tool) offer_tool(game, item, name, offers);
  }
}

void offer_what_is_underfoot(const Game& game, std::vector<Offer>& offers) {
  const Pos here = game.hero.pos;
  if (game.level.terrain[here] == Terrain::StairsDown && !game.is_level_file())
    offers.push_back({"Take the stairs", "", Descend{}, here});
  if (const FloorItem* lying = item_at(game.level, here)) {
    const bool rings = here == cell_in(game, kPrizeCell) && is_prize_wired(game);
    offers.push_back({"Pick up " + name_of(game, lying->item),
                      rings ? "rings the bell, even over the din" : "", PickUp{}, here});
  }
}

void describe_monsters(const Game& game, PlayerView& view, HeistView& heist) {
  for (MonsterView& seen : view.monsters) {
    const Monster& monster = *monster_at(game.level, seen.pos);
    seen.facing = monster.heading;
    seen.side = allegiance_of(monster);
    seen.doing = doing_of(game, monster);
    seen.pockets = stands_apart(monster) ? "" : pockets_of(game, monster);
    seen.unaware = !seen.stands_apart && is_off_guard(game, monster);
    seen.runs_for_bell = monster.errand == Errand::Bell;
    seen.is_warden = has(monster, Trait::Warden);
    seen.has_eyes = has_eyes(monster);
    offer_dealings(game, monster, heist.offers);
  }
}

}  // namespace

void describe(const Game& game, PlayerView& view) {
  HeistView& heist = view.heist.emplace(HeistView{.alarm = alarm_stage(game),
                                                  .turns_to_next = turns_to_next_stage(game),
                                                  .turns_per_stage = turns_per_stage(game),
                                                  .bailiff_at = stage_of_bailiff(game),
                                                  .din = din_of(game),
                                                  .turns_to_chime = turns_to_chime(game),
                                                  .turns_of_chime = turns_of_chime(game),
                                                  .house = house_of(game),
                                                  .floors = game.deepest,
                                                  .ratings = ratings_of_floors_left(game),
                                                  .rating = rating_so_far(game),
                                                  .terms = game.terms,
                                                  .has_flame = has_flame(game),
                                                  .debt = counter(game, kDebt),
                                                  .rush = counter(game, kRush),
                                                  .most_rush = longest_rush(game),
                                                  .banked = counter(game, kBanked),
                                                  .clink = clink_of_purse(game)});
  mark_cells(game, heist);
  for (const Boon boon : all_of<Boon>()) {
    if (has_boon(game, boon)) heist.boons.push_back(kBoons[index_of(boon)]);
  }
  for (const FloorItem& lying : game.memory.items) {
    if (!lying.item.kind->prize) continue;
    heist.prize = name_of(game, lying.item);
    heist.prize_at = lying.pos;
    heist.prize_is_wired = is_prize_wired(game);
  }
  for (const Dir dir : kAllDirs) heist.steps[index_of(dir)] = step_view(game, dir);
  offer_what_is_underfoot(game, heist.offers);
  describe_monsters(game, view, heist);
  offer_tricks(game, heist);
  offer_pack(game, heist.offers);
  heist.tips = tips_for(game);
  view.hero.noise = noise_of_step_onto(game, game.hero.pos);
  if (!where_voice_is_thrown(game)) return;
  view.hero.noise = 0;
  for (StepView& step : heist.steps) step.noise = 0;
}

std::vector<Gauge> gauges(const PlayerView& view) {
  const HeroView& hero = view.hero;
  static const HeistView kNoHeist;
  const HeistView& heist = view.heist ? *view.heist : kNoHeist;
  std::string alarm(kAlarmNames[heist.alarm]);
  if (heist.turns_to_next) alarm += fmt::format(" {}", *heist.turns_to_next);
  return {{"Floor", "Floor", view.depth},
          {"HP", "HP", hero.hp, hero.max_hp, Gauge::Kind::Health},
          {"Rush", "Rush", heist.rush, heist.most_rush},
          {"Gold", "Gold", hero.gold, std::nullopt, Gauge::Kind::Gold},
          {.label = "Alarm", .short_label = "Alarm", .value = heist.alarm, .text = alarm}};
}

}  // namespace rl::heist
