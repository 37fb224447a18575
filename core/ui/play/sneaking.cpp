#include "ui/play/sneaking.hpp"

#include <algorithm>
#include <vector>

#include "base/text.hpp"
#include "ui/play/awareness.hpp"
#include "ui/play/coffers.hpp"
#include "ui/play/fixtures.hpp"
#include "ui/play/names.hpp"

namespace rl::ui {
namespace {

constexpr int kLongestDetour = 16;

bool is_worked_by_a_thief(Terrain terrain) {
  return terrain == Terrain::Lamp || terrain == Terrain::ColdLamp || terrain == Terrain::Bell ||
         terrain == Terrain::WedgedDoor;
}

PlayerView emptied_house(const PlayerView& view) {
  return {.mode = view.mode, .heist = HeistView{}, .hero = view.hero, .map = view.map};
}

std::vector<Pos> way_through(const PlayerView& house, const std::function<bool(Pos)>& wanted) {
  const Routes routes = Routes::stealthy(house);
  const std::optional<Pos> goal = routes.nearest(wanted);
  return goal ? routes.path_to(*goal) : std::vector<Pos>();
}

// Empty if nothing there is in the way.
std::string hindrance_at(Pos cell, const PlayerView& view) {
  if (const MonsterView* monster = thing_at(cell, view.monsters))
    return "barred by " + indefinite_name(*monster);
  if (is_marked(view, cell)) return fmt::format("{},", mark_on(cell, view));
  if (const TrapView* trap = thing_at(cell, view.traps))
    return "barred by " + with_article(trap->name);
  const CloudView* puff = thing_at(cell, view.clouds);
  if (puff != nullptr && !is_harmless(puff->cloud))
    return fmt::format("barred by {}", kind_of(puff->cloud).name);
  const Terrain terrain = view.map[cell];
  const bool is_shut = terrain != Terrain::Unknown && kind_of(terrain).solid;
  return is_shut ? "barred by " + with_article(kind_of(terrain).name) : "";
}

// Of a threatened cell. `slain` will not live to strike.
int most_harm_at(Pos cell, const MonsterView* slain, const PlayerView& view) {
  const HeistView& heist = *view.heist;
  const int harm = heist.harm[std::ranges::find(heist.threatened, cell) - heist.threatened.begin()];
  const bool is_spared = slain != nullptr && slain->mood == Mood::Angered && !slain->unaware &&
                         std::ranges::count(slain->conditions, Condition::Dazzled) == 0;
  return std::max(0, harm - (is_spared ? slain->its_attack.most : 0));
}

struct MoveEnd {
  Pos cell;
  const MonsterView* slain = nullptr;
};

// None if it would take no turn.
std::optional<MoveEnd> end_of_step(Dir dir, const PlayerView& view) {
  const Pos here = view.hero.pos;
  const Pos to = here + dir;
  const StepView& step = view.heist->steps[index_of(dir)];
  if (step.vaults) return MoveEnd{to + dir};
  if (step.bump.empty())
    return can_fly(view.map, here, dir) ? std::optional(MoveEnd{to}) : std::nullopt;
  const MonsterView* met = thing_at(to, view.monsters);
  if (met == nullptr) return MoveEnd{here};
  if (met->stands_apart || met->talks) return std::nullopt;
  if (step.swaps) return MoveEnd{to};
  return MoveEnd{here, met->heros_attack.least >= met->hp ? met : nullptr};
}

// Tools, the veil, a flare and a bargain are left out, as they are the ways out of trouble.
std::optional<MoveEnd> end_of_move(const Command& command, const PlayerView& view) {
  if (const auto* move = std::get_if<Move>(&command)) return end_of_step(move->dir, view);
  if (const auto* phase = std::get_if<Phase>(&command)) return end_of_step(phase->dir, view);
  const auto* act = std::get_if<Act>(&command);
  if (act != nullptr && act->trick == Trick::Flit) return MoveEnd{act->target};
  const bool stays = act != nullptr ? act->trick != Trick::Flare && act->trick != Trick::Bargain
                                    : is_one_of<Wait, Equip, Unequip, Drop, PickUp>(command);
  return stays ? std::optional(MoveEnd{view.hero.pos}) : std::nullopt;
}

Verdict verdict_on(const MoveEnd& end, const PlayerView& view) {
  return {is_watched(end.cell, view),
          is_threatened(end.cell, view) ? most_harm_at(end.cell, end.slain, view) : 0};
}

}  // namespace

std::vector<Pos> thiefs_fixtures(const PlayerView& view) {
  std::vector<Pos> cells;
  if (!view.heist) return cells;
  for (const Pos cell : view.map.bounds()) {
    if (is_worked_by_a_thief(view.map[cell])) cells.push_back(cell);
  }
  return cells;
}

bool is_worked_at(Pos cell, const PlayerView& view) {
  if (is_coffer_at(cell, view)) return true;
  const Terrain terrain = view.map.value_or(cell, Terrain::Unknown);
  return is_worked_by_a_thief(terrain) ? view.heist.has_value() : is_worth_a_try(terrain);
}

std::string_view mark_on(Pos cell, const PlayerView& view) {
  if (!is_marked(view, cell)) return "";
  return is_threatened(cell, view) ? "threatened" : "watched";
}

std::optional<std::string> what_bars_a_thief(const PlayerView& view, std::span<const Pos> avoided,
                                             const std::function<bool(Pos)>& wanted) {
  PlayerView house = emptied_house(view);
  std::vector<Pos> way = way_through(house, wanted);
  if (way.empty()) {
    for (const Pos cell : house.map.bounds()) {
      const Terrain terrain = house.map[cell];
      if (is_barrier(terrain) || is_crate(terrain) || terrain == Terrain::WedgedDoor)
        house.map[cell] = Terrain::Floor;
    }
    way = way_through(house, wanted);
  }
  const Pos hero = view.hero.pos;
  for (const Pos cell : way) {
    if (const std::string what = hindrance_at(cell, view); !what.empty())
      return fmt::format("The way is {} to the {}.", what, bearing(hero, cell));
  }
  const auto shunned = std::ranges::find_first_of(way, avoided);
  if (shunned == way.end()) return std::nullopt;
  if (*shunned == view.heist->prize_at) return "The only way lies over the prize.";
  return fmt::format("The way to the {} was not safe just now.", bearing(hero, *shunned));
}

bool is_long_way_round(int steps, const PlayerView& view, const std::function<bool(Pos)>& wanted) {
  if (!view.heist || steps <= kLongestDetour) return false;
  const std::vector<Pos> way = way_through(emptied_house(view), wanted);
  return steps > std::ssize(way) + kLongestDetour &&
         std::ranges::any_of(way, [&](Pos cell) { return is_marked(view, cell); });
}

std::optional<Verdict> verdict_on_step(Dir dir, const PlayerView& view) {
  const std::optional<MoveEnd> end = end_of_step(dir, view);
  return end ? std::optional(verdict_on(*end, view)) : std::nullopt;
}

Verdict verdict_on_staying(const PlayerView& view) { return verdict_on({view.hero.pos}, view); }

std::optional<std::string> warning_about_blows(const Command& command, const PlayerView& view) {
  if (!view.heist || view.heist->threatened.empty()) return std::nullopt;
  const std::optional<MoveEnd> end = end_of_move(command, view);
  if (!end || !is_threatened(end->cell, view) ||
      most_harm_at(end->cell, end->slain, view) < view.hero.hp)
    return std::nullopt;
  return end->cell == view.hero.pos ? "You would be struck where you stand, and it could kill you."
                                    : "You would be struck there, and it could kill you.";
}

}  // namespace rl::ui
