#include "bots/heist/notes.hpp"

#include <algorithm>
#include <utility>

#include "bots/heist/scene.hpp"

namespace rl::thief {
namespace {

constexpr int kTurnsUntilGroundIsFresh = 40;
constexpr int kTurnsOfPatience = 24;
constexpr int kTurnsAPursuerIsRemembered = 8;
constexpr int kBerthForHunter = 9;
constexpr int kBerthForGlimpse = 6;
constexpr int kBerthForSound = 3;
constexpr int kBerthForGloam = 5;
constexpr int kBerthForBailiff = 5;

template <class IsIt>
void keep_track(const PlayerView& view, std::optional<Pos>& place, IsIt is_it) {
  if (place && view.sight[*place].in_sight) place.reset();
  for (const MonsterView& monster : view.monsters) {
    if (is_it(monster)) place = monster.pos;
  }
}

auto is_kind(std::string_view kind) {
  return [kind](const MonsterView& monster) { return monster.kind == kind; };
}

int berth_for(const MonsterView& monster) {
  if (monster.friendly || monster.is_warden || monster.noticed == Noticed::Nothing) return 0;
  if (monster.kind == "bailiff") return kBerthForBailiff;
  if (monster.kind == "eel" || monster.side == Allegiance::None) return 0;
  const bool is_harmless = monster.its_attack.most == 0;
  if (monster.side == Allegiance::Gloam)
    return monster.mood == Mood::Angered && !is_harmless ? kBerthForGloam : 0;
  if (monster.mood == Mood::Angered) return is_harmless ? 0 : kBerthForHunter;
  return monster.noticed == Noticed::Hero ? kBerthForGlimpse : kBerthForSound;
}

void follow_pursuers(const PlayerView& view, const std::vector<Pos>& sounds,
                     std::vector<Pursuer>& pursuers) {
  std::erase_if(pursuers, [&](const Pursuer& old) {
    const int age = view.turn - old.turn;
    const auto is_him = [&](const MonsterView& seen) {
      return seen.kind == old.kind && distance(seen.pos, old.pos) <= 2 * age;
    };
    return age > kTurnsAPursuerIsRemembered || std::ranges::any_of(view.monsters, is_him);
  });
  for (Pursuer& unseen : pursuers) {
    const auto step =
        std::ranges::find_if(sounds, [&](Pos cell) { return distance(cell, unseen.pos) <= 1; });
    if (step != sounds.end()) unseen.pos = *step;
  }
  for (const MonsterView& monster : view.monsters) {
    const int berth = berth_for(monster);
    if (berth == 0) continue;
    pursuers.push_back({monster.kind, monster.pos, view.turn, berth, monster.mood == Mood::Angered,
                        minds_light(monster)});
  }
}

}  // namespace

int Notes::price_asked_by(std::string_view kind) const {
  const auto found = prices.find(kind);
  return found == prices.end() ? 0 : found->second;
}

void Notes::take_in(const PlayerView& view, bool hears) {
  // The floor that is shown while the first house is chosen may never be entered.
  if (view.question) {
    if (!view.question->choices.empty() && !haggled_with.empty())
      prices[std::exchange(haggled_with, {})] = view.question->choices.front().price;
    return;
  }
  const int turn = view.turn;
  if (view.depth != depth) {
    const Grid<int> never(view.map.size(), kNever);
    *this = {.depth = view.depth,
             .trodden = never,
             .watched = never,
             .met = never,
             .driven_from = never,
             .heard = never};
  }
  if (goal == view.hero.pos || came_to != view.hero.pos) came_to = goal;
  const int last_here = std::exchange(trodden[view.hero.pos], turn);
  if (last_here == kNever) broke_ground = turn;
  const bool is_richer = view.hero.gold > std::exchange(gold, view.hero.gold);
  if (is_richer || turn - last_here > kTurnsUntilGroundIsFresh) headway = turn;
  if (turn - headway > kTurnsOfPatience) lost_patience = turn;

  take_in_house(view);
  take_in_people(view, hears);
}

void Notes::take_in_house(const PlayerView& view) {
  gate.reset();
  for (const Pos cell : view.map.bounds()) {
    const Terrain terrain = view.map[cell];
    if (view.sight[cell].in_sight) met[cell] = kNever;
    if (terrain == Terrain::Gate) gate = cell;
    if (terrain == Terrain::StairsDown) stairs = cell;
  }
}

void Notes::take_in_people(const PlayerView& view, bool hears) {
  const int turn = view.turn;
  if (view.heist) {
    for (const Pos cell : view.heist->watched) watched[cell] = turn;
    const std::vector<Pos> sounds = hears ? view.heist->heard : std::vector<Pos>();
    for (const Pos cell : sounds) heard[cell] = turn;
    follow_pursuers(view, sounds, pursuers);
  }
  keep_track(view, warden, [](const MonsterView& one) { return one.is_warden; });
  keep_track(view, gargoyle, is_kind("gargoyle"));
  keep_track(view, eel, is_kind("eel"));
  keep_track(view, statue, [](const MonsterView& one) { return one.doing == "turned to stone"; });
  keep_track(view, lair, is_kind("gaunt"));
  keep_track(view, bailiff, is_kind("bailiff"));
  if (bailiff && std::ranges::count(pursuers, "bailiff", &Pursuer::kind) == 0) bailiff.reset();
  for (const MonsterView& monster : view.monsters) {
    if (is_on_watch(monster) || is_prowling(monster)) met[monster.pos] = turn;
  }
}

void Notes::note(const PlayerView& view, const Command& command) {
  if (const auto* act = std::get_if<Act>(&command)) {
    if (act->trick == Trick::Toss || act->trick == Trick::Peal) tossed = view.turn;
    if (act->trick == Trick::Bargain) haggled_with = thing_at(act->target, view.monsters)->kind;
  }
  const auto* move = std::get_if<Move>(&command);
  const Terrain bumped = move != nullptr ? view.map[view.hero.pos + move->dir] : Terrain::Floor;
  if (kind_of(bumped).solid && !is_hurdle(bumped)) headway = view.turn;
  if (std::holds_alternative<ToggleVeil>(command) && !view.hero.veiled) veiled = view.turn;
}

}  // namespace rl::thief
