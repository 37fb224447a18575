#include "ui/play/interrupt_watch.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "ui/play/awareness.hpp"
#include "ui/play/fixtures.hpp"
#include "ui/play/names.hpp"
#include "ui/play/sneaking.hpp"
#include "ui/play/status.hpp"

namespace rl::ui {
namespace {

// One that is only sensed, far off behind walls, is no reason to stop.
bool is_enemy_in_sight(const MonsterView& monster, const PlayerView& view) {
  return !monster.peaceful && !monster.stands_apart && !monster.talks &&
         (view.sight[monster.pos].in_sight || distance(monster.pos, view.hero.pos) <= 2);
}

std::string standing_marked(const PlayerView& view) {
  return fmt::format("Where you stand is {}.", mark_on(view.hero.pos, view));
}

// The most that a step can cost with nothing amiss.
int usual_harm_of_step(const PlayerView& view) {
  if (!walking_tires(view)) return 0;
  return 1 + (view.map[view.hero.pos] == Terrain::Wall ? view.hero.phasing_toll : 0);
}

// Null if there is none in sight.
const CloudView* harmful_cloud_in(const PlayerView& view) {
  const auto puff = std::ranges::find_if_not(view.clouds, is_harmless, &CloudView::cloud);
  return puff != view.clouds.end() ? &*puff : nullptr;
}

}  // namespace

std::string sighting(std::string_view what, Pos cell, const PlayerView& view) {
  if (cell == view.hero.pos) return fmt::format("You find {}.", what);
  return fmt::format("You {} {} to the {}.", view.sight[cell].in_sight ? "see" : "sense", what,
                     bearing(view.hero.pos, cell));
}

const MonsterView* hunter_in_sight(const PlayerView& view) {
  for (const MonsterView& monster : view.monsters) {
    if (is_enemy_in_sight(monster, view) && awareness_of(monster).alertness == Alertness::Hunting)
      return &monster;
  }
  return nullptr;
}

InterruptWatch::InterruptWatch(const PlayerView& view, const Bearings& bearings)
    : hero_(view.hero),
      sleepers_(bearings.sleepers),
      landmarks_(view.map.size()),
      hint_(view.hint),
      people_met_(bearings.people.size()),
      cloudy_(harmful_cloud_in(view) != nullptr),
      alarm_(view.heist ? view.heist->alarm : 0),
      was_marked_(is_marked(view, view.hero.pos)) {
  for (const MonsterView& monster : view.monsters) {
    if (!is_enemy_in_sight(monster, view)) continue;
    enemies_.push_back(monster.name);
    if (view.heist) demeanours_.push_back(demeanour_of(monster));
  }
  for (const Pos cell : known_fixtures(view)) landmarks_[cell] = true;
  for (const Pos cell : known_stairs(view)) landmarks_[cell] = true;
  for (const FloorItemView& item : view.items) landmarks_[item.pos] = true;
  for (const TrapView& trap : view.traps) landmarks_[trap.pos] = true;
}

std::optional<std::string> InterruptWatch::danger_in(const PlayerView& view) const {
  if (view.hero.hp < hero_.hp - usual_harm_of_step(view)) return "You are hurt.";
  if (const MonsterView* monster = newcomer_in(view))
    return sighting(indefinite_name(*monster), monster->pos, view);
  if (auto stir = stir_in(view)) return stir;
  if (is_low(view.hero.hp, view.hero.max_hp) && !is_low(hero_.hp, hero_.max_hp))
    return "Your health is low.";
  if (view.hero.waning.size() > hero_.waning.size())
    return std::string(kind_of(view.hero.waning.back().condition).waning);
  if (view.hero.hunger == Hunger::Starving && hero_.hunger != Hunger::Starving)
    return "You are starving.";
  return std::nullopt;
}

std::optional<std::string> InterruptWatch::news_in(const PlayerView& view,
                                                   const Bearings& bearings) const {
  if (auto danger = danger_in(view)) return danger;
  if (is_marked(view, view.hero.pos)) return standing_marked(view);
  if (auto change = change_in(view)) return change;
  if (const auto& people = bearings.people; people.size() > people_met_)
    return sighting(indefinite_name(people.back()), people.back().pos, view);
  return find_in(view);
}

InterruptWatch::Demeanour InterruptWatch::demeanour_of(const MonsterView& monster) {
  return {monster.name, is_asleep(monster) ? "asleep" : awareness_of(monster).label, monster.doing};
}

std::optional<std::string> InterruptWatch::stir_in(const PlayerView& view) const {
  if (!view.heist) return std::nullopt;
  std::vector<Demeanour> unmatched = demeanours_;
  for (const MonsterView& monster : view.monsters) {
    if (!is_enemy_in_sight(monster, view)) continue;
    const Demeanour now = demeanour_of(monster);
    if (const auto match = std::ranges::find(unmatched, now); match != unmatched.end()) {
      unmatched.erase(match);
    } else if (std::ranges::count(sleepers_, monster.pos) == 0 || !lies_still(monster, view) ||
               !now.doing.empty()) {
      return capitalised(fmt::format("{} to the {}: {}.", definite_name(monster),
                                     bearing(view.hero.pos, monster.pos),
                                     now.doing.empty() ? now.state : now.doing));
    }
  }
  if (!was_marked_ && is_marked(view, view.hero.pos)) return standing_marked(view);
  if (view.heist->alarm > alarm_) return "The alarm has risen.";
  return std::nullopt;
}

// Monsters bear no numbers, so a newcomer is one more of its kind than there were.
const MonsterView* InterruptWatch::newcomer_in(const PlayerView& view) const {
  std::vector<std::string_view> unmatched = enemies_;
  for (const MonsterView& monster : view.monsters) {
    if (!is_enemy_in_sight(monster, view)) continue;
    const auto match = std::find(unmatched.begin(), unmatched.end(), monster.name);
    if (match != unmatched.end()) {
      unmatched.erase(match);
    } else if (!lies_still(monster, view) || std::ranges::count(sleepers_, monster.pos) == 0) {
      return &monster;
    }
  }
  return nullptr;
}

std::optional<std::string> InterruptWatch::change_in(const PlayerView& view) const {
  if (view.question) return "There is a choice to make.";
  if (view.hero.hunger > hero_.hunger) return "It is time to eat.";
  for (const Condition condition : view.hero.conditions) {
    if (!hero_.has(condition))
      return fmt::format("Something has come over you: {}.", kind_of(condition).label);
  }
  if (view.hint != hint_ && !view.hint.empty()) return "You stop to read the sign.";
  return std::nullopt;
}

std::optional<std::string> InterruptWatch::find_in(const PlayerView& view) const {
  if (const CloudView* puff = cloudy_ ? nullptr : harmful_cloud_in(view))
    return sighting(kind_of(puff->cloud).name, puff->pos, view);
  for (const TrapView& trap : view.traps) {
    if (!landmarks_.value_or(trap.pos, false))
      return sighting(with_article(trap.name), trap.pos, view);
  }
  for (const Pos cell : known_stairs(view)) {
    if (!landmarks_.value_or(cell, false))
      return sighting(view.chapter && view.map[cell] == Terrain::StairsDown
                          ? "the exit"
                          : kind_of(view.map[cell]).name,
                      cell, view);
  }
  for (const FloorItemView& item : view.items) {
    if (!landmarks_.value_or(item.pos, false)) return sighting(item.name, item.pos, view);
  }
  for (const Pos cell : known_fixtures(view)) {
    const bool is_notable = is_lever(view.map[cell]) || view.map[cell] == Terrain::LockedDoor;
    if (is_notable && !landmarks_.value_or(cell, false))
      return sighting(with_article(terrain_name(view.map[cell], view)), cell, view);
  }
  return std::nullopt;
}

}  // namespace rl::ui
