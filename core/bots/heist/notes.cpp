#include "bots/heist/notes.hpp"

#include <utility>

#include "bots/heist/scene.hpp"

namespace rl::thief {
namespace {

constexpr int kTurnsUntilGroundIsFresh = 40;
constexpr int kTurnsOfPatience = 24;

void keep_track(const PlayerView& view, std::string_view kind, std::optional<Pos>& place) {
  if (place && view.sight[*place].in_sight) place.reset();
  for (const MonsterView& monster : view.monsters) {
    if (monster.kind == kind) place = monster.pos;
  }
}

}  // namespace

void Notes::take_in(const PlayerView& view) {
  const int turn = view.turn;
  if (view.depth != depth) {
    const Grid<int> never(view.map.size(), kNever);
    *this = {.depth = view.depth,
             .trodden = never,
             .watched = never,
             .met = never,
             .driven_from = never};
  }
  const int last_here = std::exchange(trodden[view.hero.pos], turn);
  if (last_here == kNever) broke_ground = turn;
  const bool is_richer = view.hero.gold > std::exchange(gold, view.hero.gold);
  if (is_richer || turn - last_here > kTurnsUntilGroundIsFresh) headway = turn;
  if (turn - headway > kTurnsOfPatience) lost_patience = turn;

  if (view.heist) {
    for (const Pos cell : view.heist->watched) watched[cell] = turn;
  }
  gate.reset();
  for (const Pos cell : view.map.bounds()) {
    const Terrain terrain = view.map[cell];
    if (view.sight[cell].in_sight) met[cell] = kNever;
    if (terrain == Terrain::Gate) gate = cell;
    if (terrain == Terrain::StairsDown) stairs = cell;
  }
  keep_track(view, kWarden, warden);
  keep_track(view, "gaunt", lair);
  keep_track(view, "bailiff", bailiff);
  for (const MonsterView& monster : view.monsters) {
    if (is_on_watch(monster) || is_prowling(monster)) met[monster.pos] = turn;
  }
}

void Notes::note(const PlayerView& view, const Command& command) {
  if (const auto* act = std::get_if<Act>(&command)) {
    if (act->trick == Trick::Toss) tossed = view.turn;
  }
  if (std::holds_alternative<Answer>(command)) refused = view.turn;
  const auto* move = std::get_if<Move>(&command);
  const Terrain bumped = move != nullptr ? view.map[view.hero.pos + move->dir] : Terrain::Floor;
  if (kind_of(bumped).solid && bumped != Terrain::Table) headway = view.turn;
  if (std::holds_alternative<ToggleVeil>(command) && !view.hero.veiled) veiled = view.turn;
}

}  // namespace rl::thief
