#pragma once

#include <map>
#include <vector>

#include "content/level_file/adventure.hpp"

namespace rl::level_file::reach {

// One level: what the game makes of it, and where the file says so.
struct LevelOutline {
  int depth = 1;
  const Chapter* chapter = nullptr;
  const Blueprint* blueprint = nullptr;
  const Section* section = nullptr;
  const Entry* goal = nullptr;  // Its own or the header's. Null if it has the usual one.
  // The depth of the first of the levels that can be played in any order with this one.
  int stage = 1;
  // The depth of the last level that is sure to have replaced the pack by now, or else 1.
  int packed_at = 1;
  std::map<Symbol, std::vector<Pos>> cells;  // Inside the outer wall.

  const Tile& tile(Symbol symbol) const { return blueprint->tiles.at(symbol); }
  Terrain terrain(Symbol symbol) const { return tile(symbol).terrain_or_floor(); }
  bool can_be_picked(Symbol lock) const {
    return chapter->info.features.heist && terrain(lock) == Terrain::LockedDoor;
  }
  Place place() const;
  Place place_of(Pos cell) const;
  Place place_of(Symbol symbol) const { return place_of(cells.at(symbol).front()); }
  Place goal_place() const { return goal != nullptr ? goal->value_place : place(); }
};

struct TalkOutline {
  const Talk* talk = nullptr;
  const Section* section = nullptr;
  std::vector<Place> choices;
};

// A list of deeds, wherever in the file it is.
struct Script {
  const Deeds* deeds = nullptr;
  int depth = 0;  // 0 if it belongs to every level.
  bool repeats = true;
  std::string_view talk;  // The name of the one that it is part of.
};

// An adventure, indexed for the search.
struct Outline {
  Outline(const Adventure& read, const Document& parsed);

  const Adventure& adventure;
  const Document& document;
  std::vector<LevelOutline> levels;
  std::multimap<std::string_view, TalkOutline> talks;  // By name.
  std::vector<const MonsterKind*> rolled_speakers;     // People whom the dice might bring.
  std::vector<Script> scripts;
  std::map<int, Place> rule_places;  // By line.

  const LevelOutline& level(int depth) const { return levels[depth - 1]; }
  int deepest() const { return static_cast<int>(levels.size()); }

  // Calls `visit(deed, script)` for every deed of that type.
  template <class Wanted, class Visit>
  void for_each(Visit visit) const {
    for (const Script& script : scripts) {
      for (const Deed& deed : *script.deeds) {
        if (const auto* wanted = std::get_if<Wanted>(&deed)) visit(*wanted, script);
      }
    }
  }
};

}  // namespace rl::level_file::reach
