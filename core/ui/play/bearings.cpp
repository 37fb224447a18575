#include "ui/play/bearings.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>

#include "ui/play/awareness.hpp"
#include "ui/play/coffers.hpp"

namespace rl::ui {
namespace {

// Each who is in sight is taken for the nearest of that name who was seen before.
void note_people(std::vector<MonsterView>& people, const PlayerView& view) {
  std::vector<bool> is_found(people.size());
  for (const MonsterView& seen : view.monsters) {
    if (!seen.talks) continue;
    std::optional<std::size_t> same;
    for (std::size_t index = 0; index < is_found.size(); ++index) {
      if (is_found[index] || people[index].name != seen.name) continue;
      if (!same || distance(people[index].pos, seen.pos) < distance(people[*same].pos, seen.pos))
        same = index;
    }
    if (same) {
      people[*same] = seen;
      is_found[*same] = true;
    } else {
      people.push_back(seen);
    }
  }
  // Whoever is no longer where they were is forgotten.
  std::erase_if(people, [&](const MonsterView& person) {
    const MonsterView* there = thing_at(person.pos, view.monsters);
    return view.sight.value_or(person.pos, {.in_sight = true}).in_sight &&
           (there == nullptr || there->name != person.name);
  });
}

}  // namespace

void Bearings::note(const PlayerView& view) {
  std::erase_if(sleepers, [&](Pos cell) {
    return view.sight.value_or(cell, {.in_sight = true}).in_sight || thing_at(cell, view.monsters);
  });
  for (const MonsterView& monster : view.monsters) {
    if (lies_still(monster, view)) sleepers.push_back(monster.pos);
  }
  note_passed_over(view);

  const auto seen = std::ranges::find_if(
      view.monsters, [](const MonsterView& monster) { return monster.trades && !monster.mirage; });
  has_just_met_trader = seen != view.monsters.end() && !trader;
  if (seen != view.monsters.end()) trader = *seen;
  note_people(people, view);

  coffer_just_reached.reset();
  for (const Pos cell : known_coffers(view)) {
    if (distance(cell, view.hero.pos) > 1 || std::ranges::count(coffers_reached, cell) > 0)
      continue;
    coffers_reached.push_back(cell);
    coffer_just_reached = cell;
  }
}

void Bearings::note_passed_over(const PlayerView& view) {
  // An item is worth going back for once there is more room, or the hero can reach the ground.
  const bool floating = view.hero.has(Condition::Levitating);
  const bool has_moved = std::exchange(hero, view.hero.pos) != view.hero.pos;
  if (has_moved && thing_at(view.hero.pos, passed_over) == nullptr)
    passed_over.push_back({view.hero.pos, view.pack.size(), floating});
  enum class Lying : std::uint8_t { Nothing, Sign, Item };
  Grid<Lying> lying(view.map.size());
  for (const Pos cell : view.signs) lying[cell] = Lying::Sign;
  for (const FloorItemView& item : view.items) lying[item.pos] = Lying::Item;
  std::erase_if(passed_over, [&](const Passed& passed) {
    const Lying what = lying.value_or(passed.pos, Lying::Nothing);
    if (what != Lying::Item) return what == Lying::Nothing;
    return view.pack.size() < passed.pack_size || (passed.floating && !floating);
  });
}

}  // namespace rl::ui
