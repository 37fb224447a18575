#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "bots/heist/notes.hpp"
#include "protocol/bot_options.hpp"

namespace rl::thief {

inline constexpr std::string_view kWarden = "tollmaster";

// What it would mean to end this move in a cell, from best to worst.
enum class Risk : std::uint8_t { None, SoonWatched, Watched, Threatened };

// This turn, as a thief sizes it up.
struct Scene {
  const PlayerView& view;
  const HeistView& heist;
  const Notes& notes;
  Skills skills;
  bool careful = false;
  Grid<Risk> risks;
  std::vector<Pos> route;  // From the first step to the goal. Empty if there is nowhere to go.

  Pos here() const { return view.hero.pos; }
  int turns_since(int turn) const { return view.turn - turn; }
  // Waiting has got it nowhere, or there is no time left for it.
  bool is_bold() const;
  bool is_desperate() const;  // Nor has boldness.
  bool is_hunted() const;
  int turns_until_hue_and_cry() const;
  bool has_light() const { return skills.light && heist.rush > 2; }
  bool needs_gate_key() const;
  bool can_reach(const MonsterView& monster) const;
  bool is_offered(Trick trick, std::optional<Pos> about = {}) const;
  const PackItemView* held(std::string_view kind) const;  // Null if there is none.
};

void mark_risks(Scene& now);

// To whatever is most worth the walk.
std::vector<Pos> best_route(const Scene& now);

bool can_vault(const Grid<Terrain>& map, Pos from, Dir dir);
bool is_at_fence(const PlayerView& view);
bool is_up(const MonsterView& monster);  // Neither helpless nor dazzled.
bool is_on_watch(const MonsterView& monster);
bool is_prowling(const MonsterView& monster);  // One of the Gloam, and awake.
bool is_after_hero(const MonsterView& monster);

}  // namespace rl::thief
