#include "content/level_file/reach/ways.hpp"

namespace rl::level_file::reach {
namespace {

// A crate is taken to move out of the way, and a person to step aside.
bool gives_way(Terrain terrain, const Features& features) {
  constexpr EnumSet<Terrain> kToAThief = {Terrain::WedgedDoor, Terrain::Table, Terrain::Coffer};
  return is_ground(terrain) || is_crate(terrain) || terrain == Terrain::SecretDoor ||
         terrain == Terrain::Brazier || (features.heist && kToAThief.contains(terrain)) ||
         (features.phasing && kind_of(terrain).solid && !kind_of(terrain).warded);
}

void write_terrain(WayWriter& out, Symbol symbol) {
  const LevelOutline& level = out.level();
  const Terrain terrain = level.terrain(symbol);
  const Fact arrive = out.here(Might::Arrive);
  const Fact pass = out.here(Might::Pass, symbol);
  if (gives_way(terrain, level.chapter->info.features)) out.way({arrive}, pass);
  out.fluke({arrive, out.here(Might::Beckon)}, pass);

  const ItemKind* key = level.tile(symbol).key;
  if (key != nullptr && level.can_be_picked(symbol)) {
    out.way({out.here(Might::Touch, symbol)}, pass);
  } else if (key != nullptr) {
    out.way({out.holding(*key), out.here(Might::Touch, symbol)}, pass,
            {level.place_of(symbol), terrain == Terrain::Gate ? "this gate" : "this door"});
  }
  if (kind_of(terrain).bottomless) {
    out.fluke({arrive, out.here(Might::Bridge)}, pass);
    out.fluke({arrive}, out.here(Might::Havoc));
  }
  if (is_crate(terrain)) out.way({out.here(Might::Touch, symbol)}, out.here(Might::Bridge));
  if (terrain == Terrain::StairsDown)
    out.way({out.here(Might::Stand, symbol)}, out.here(Might::StandOnExit));
}

void write_drawn_monster(WayWriter& out, Symbol symbol) {
  const Tile& tile = out.level().tile(symbol);
  const Fact arrive = out.here(Might::Arrive);
  const Fact meet = out.here(Might::Meet, symbol);
  const Fact kill = out.here(Might::Kill, symbol);
  const Fact clear = out.here(Might::Clear, symbol);
  out.way({arrive}, out.here(Might::Crowd, symbol));
  out.way({out.here(Might::Hit, symbol)}, meet);
  out.fluke({arrive, out.here(Might::Scatter)}, meet);
  // Its keys can be bought through bars.
  if (out.level().chapter->info.features.heist && tile.monster->traits.contains(Trait::Warden))
    out.fluke({arrive}, meet);
  if (!tile.monster->traits.contains(Trait::Bystander)) {
    out.way({meet}, kill);
    out.way({out.here(Might::HitAll, symbol)}, clear);
  }
  for (const Fact& end : {kill, clear}) out.fluke({arrive, out.here(Might::Havoc)}, end);
  out.way({kill}, out.killing(*tile.monster));
  if (tile.side.value_or(Side::Dungeon) != Side::Dungeon)
    out.fluke({arrive}, out.here(Might::Havoc));
  for (const Lot& lot : tile.carried) out.way({meet}, out.holding(*lot.kind));
  write_monster(out, *tile.monster, arrive, meet);
}

void write_symbol(WayWriter& out, Symbol symbol) {
  const Tile& tile = out.level().tile(symbol);
  const Fact stand = out.here(Might::Stand, symbol);
  write_terrain(out, symbol);
  if (tile.item != nullptr) out.way({stand}, out.holding(*tile.item));
  if (tile.trap != nullptr) write_trap(out, *tile.trap, out.here(Might::Arrive), stand);
  if (tile.monster != nullptr) write_drawn_monster(out, symbol);
}

void write_arrival(WayWriter& out) {
  const Chapter& chapter = *out.level().chapter;
  const Fact arrive = out.here(Might::Arrive);
  out.way({arrive}, out.here(Might::Land, '@'));
  for (const Might might :
       {Might::Fall, Might::Stray, Might::Beckon, Might::Bridge, Might::Havoc, Might::Scatter})
    out.fluke({arrive, {might}}, out.here(might));
  out.fluke({out.here(Might::Scatter)}, out.here(Might::Havoc));

  if (out.depth == 1) {
    out.way({}, arrive);
    for (const ItemKind* item : out.supplies.kit()) out.way({arrive}, out.holding(*item));
  }
  for (const Lot& lot : chapter.pack.value_or(std::vector<Lot>()))
    out.way({arrive}, out.holding(*lot.kind));
  if (!chapter.generated) return;
  out.way({arrive}, out.here(Might::StandOnExit));
  out.fluke({arrive}, {Might::Roll});
  out.fluke({arrive}, out.here(Might::Fall));
}

void write_departure(WayWriter& out) {
  const Objective& objective = out.level().chapter->objective;
  const Fact arrive = out.here(Might::Arrive);
  const Fact finish = out.here(Might::Finish);
  if (objective.can_be_met()) {
    Facts needs = {arrive};
    add_needs(out, objective.tests, needs);
    if (objective.exit) needs.push_back(out.here(Might::StandOnExit));
    out.way(needs, finish, {out.level().goal_place(), "the goal"});
  }
  out.way({finish}, out.here(Might::GoOn));
  if (out.depth == out.outline.deepest()) return out.way({finish}, {Might::Win});

  const Fact next{Might::Arrive, out.depth + 1};
  out.way({finish}, next);
  for (const Fact& result : {next, out.here(Might::GoOn)})
    out.way({out.here(Might::Fall), arrive}, result);
}

}  // namespace

void write_level(WayWriter& out) {
  write_arrival(out);
  for (const auto& [symbol, cells] : out.level().cells) write_symbol(out, symbol);
  write_departure(out);
}

}  // namespace rl::level_file::reach
