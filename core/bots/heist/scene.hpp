#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "bots/heist/manner.hpp"
#include "bots/heist/notes.hpp"
#include "protocol/bot_options.hpp"

namespace rl::thief {

inline constexpr int kFar = 1000;

// What it would mean to end this move in a cell, from best to worst.
enum class Risk : std::uint8_t { None, SoonWatched, Watched, Threatened };

// This turn, as a thief sizes it up.
struct Scene {
  const PlayerView& view;
  const HeistView& heist;
  const Notes& notes;
  Skills skills;
  Manner manner;
  bool careful = false;
  Grid<Risk> risks;
  Grid<int> heat;          // How many steps too near a pursuer each cell is.
  Grid<int> lead;          // How many turns before any hunter the thief could be there.
  std::vector<Pos> route;  // From the first step to the goal. Empty if there is nowhere to go.

  Pos here() const { return view.hero.pos; }
  int turns_since(int turn) const { return view.turn - turn; }
  // Waiting has got it nowhere, or there is no time left for it.
  bool is_bold() const;
  bool is_out_of_patience() const;
  bool is_backing_off() const;  // To draw someone out of the way.
  bool is_desperate() const;    // Nor has boldness.
  bool is_hunted() const;
  int turns_until_bailiff() const;
  bool must_have_prize() const;  // It is still there, and the stairs are barred without it.
  bool has_boon(std::string_view id) const;
  int noise_of_step_onto(Pos cell) const;
  bool has_light() const { return skills.light && heist.rush > 2; }
  bool needs_gate_key() const;
  bool would_burn(Pos cell) const;
  bool can_reach(const MonsterView& monster) const;
  bool is_offered(Trick trick, std::optional<Pos> about = {}) const;
  const std::vector<Pos>& targets_of(Trick trick) const;  // Empty if it is not offered.
  const PackItemView* held(std::string_view kind) const;  // Null if there is none.
};

void mark_risks(Scene& now);
void mark_pursuit(Scene& now);

// To whatever is most worth the walk.
std::vector<Pos> best_route(const Scene& now);

bool can_vault(const Grid<Terrain>& map, Pos from, Dir dir);
inline bool is_hurdle(Terrain terrain) {
  return terrain == Terrain::Table || terrain == Terrain::Tomb;
}
bool is_up(const MonsterView& monster);  // Neither helpless nor dazzled.
bool is_on_watch(const MonsterView& monster);
bool is_prowling(const MonsterView& monster);  // One of the Gloam, and awake.
bool minds_light(const MonsterView& monster);
bool is_monk(const MonsterView& monster);
bool is_after_hero(const MonsterView& monster);

}  // namespace rl::thief
