#include <algorithm>

#include "bots/heist/habits.hpp"
#include "protocol/aim.hpp"

// What a thief can spend to be rid of someone.
namespace rl::thief {
namespace {

constexpr int kThrowsReach = 7;
constexpr int kHpOfLastResort = 4;
constexpr int kBurnOfAcid = 3;
constexpr int kReachOfFlare = 3;

// These have eyes, but are too stout to be dazzled.
bool is_stout(const MonsterView& monster) {
  return monster.is_warden || monster.kind == "gaunt" || monster.kind == "sergeant";
}

bool is_bailiff(const MonsterView& monster) { return monster.kind == "bailiff"; }

Choice melt(const Scene& now, const MonsterView& hunter) {
  return hunter.kind == "tallow_man" && now.is_offered(Trick::Flare) ? Choice(Act{Trick::Flare})
                                                                     : Choice();
}

Choice dazzle(const Scene& now, const MonsterView& hunter) {
  if (!hunter.has_eyes || is_stout(hunter)) return {};
  const auto is_in_flare = [&](const MonsterView& other) {
    return is_after_hero(other) && other.has_eyes && !is_stout(other) &&
           distance(other.pos, now.here()) <= kReachOfFlare;
  };
  Choice flare = now.is_offered(Trick::Flare) ? Choice(Act{Trick::Flare}) : Choice();
  if (flare && std::ranges::count_if(now.view.monsters, is_in_flare) > 1) return flare;
  const Choice flash = use_on(now, "hand_mirror", hunter.pos);
  return flash ? flash : flare;
}

Choice deafen(const Scene& now, const MonsterView& hunter) {
  const bool is_proof = is_stout(hunter) || is_bailiff(hunter) || hunter.kind == "tallow_man" ||
                        hunter.kind == "gargoyle";
  return !is_proof && now.is_offered(Trick::Peal) ? Choice(Act{Trick::Peal, hunter.pos}) : Choice();
}

Choice raise_smoke(const Scene& now, const MonsterView& hunter) {
  const PackItemView* pot = now.held("smoke_pot");
  const bool would_blind = hunter.side == Allegiance::Watch && hunter.has_eyes &&
                           thing_at(now.here(), now.view.clouds) == nullptr;
  return now.skills.consumables && pot != nullptr && would_blind ? Choice(Use{pot->slot})
                                                                 : Choice();
}

// The last of those that would get a warden's key is kept for that, while it can be.
Choice spend_tool(const Scene& now, const MonsterView& hunter) {
  if (is_bailiff(hunter)) return {};
  if (hunter.hp <= kBurnOfAcid) {
    if (Choice acid = use_on(now, "vial_of_acid", hunter.pos)) return acid;
  }
  const PackItemView* kept = tool_for_a_warden(now);
  for (const std::string_view tool : kToolsThatFloor) {
    const bool is_kept = kept != nullptr && kept->kind == tool && kept->count == 1;
    if (is_kept && now.view.hero.hp > kHpOfLastResort) continue;
    if (Choice use = use_on(now, tool, hunter.pos)) return use;
  }
  return {};
}

}  // namespace

bool can_throw_to(const Scene& now, Pos cell) {
  const std::vector<Pos> path = lobbed_path(now.view.map, now.here(), cell, kThrowsReach);
  return !path.empty() && path.back() == cell;
}

Choice use_on(const Scene& now, std::string_view tool, Pos cell) {
  const PackItemView* held = now.held(tool);
  if (!now.skills.consumables || held == nullptr) return {};
  for (const Offer& offer : now.heist.offers) {
    const auto* hurl = std::get_if<Throw>(&offer.command);
    if (hurl == nullptr || hurl->item != held->slot) continue;
    if (offer.is_lobbed ? can_throw_to(now, cell) : std::ranges::count(offer.targets, cell) > 0)
      return Throw{held->slot, cell};
  }
  return {};
}

Choice offer_bribe(const Scene& now, const MonsterView& monster) {
  if (!now.skills.bribes || !now.is_offered(Trick::Bargain, monster.pos)) return {};
  if (now.notes.price_asked_by(monster.kind) > now.view.hero.gold) return {};
  return Act{Trick::Bargain, monster.pos};
}

Choice throw_meat(const Scene& now, const MonsterView& hunter) {
  const bool would_eat =
      hunter.kind == "hound" || hunter.kind == "lurker" || hunter.kind == "gaunt";
  const bool is_served = std::ranges::any_of(now.view.items, [&](const FloorItemView& item) {
    return item.kind == "cut_of_meat" && distance(item.pos, hunter.pos) <= 1;
  });
  return would_eat && !is_served ? use_on(now, "cut_of_meat", hunter.pos) : Choice();
}

// What comes back by itself is spent before what must be bought.
Choice play_a_trick(const Scene& now, const MonsterView& hunter) {
  for (const auto trick :
       {throw_meat, melt, dazzle, deafen, offer_bribe, spend_tool, raise_smoke}) {
    if (Choice choice = trick(now, hunter)) return choice;
  }
  return {};
}

// It is silent, and takes one turn.
Choice eat_through(const Scene& now) {
  const PackItemView* acid = now.held("vial_of_acid");
  if (acid == nullptr || acid->count < 2 || !is_at_work(now)) return {};
  return use_on(now, "vial_of_acid", now.route.front());
}

}  // namespace rl::thief
