#pragma once

#include <optional>
#include <string>
#include <vector>

#include "protocol/view.hpp"
#include "ui/play/bearings.hpp"

// Noticing what a player would want to stop for.
namespace rl::ui {

inline bool walking_tires(const PlayerView& view) { return view.mode->features.tiring_steps; }

// Or in a grille, which is passed in the same way.
inline bool is_inside_rock(const PlayerView& view) {
  return view.map[view.hero.pos] == Terrain::Wall || view.map[view.hero.pos] == Terrain::Grille;
}

const MonsterView* hunter_in_sight(const PlayerView& view);  // Null if there is none.

// "You see a pedlar to the east."
std::string sighting(std::string_view what, Pos cell, const PlayerView& view);

// Remembers one moment, to say in a sentence what is new since.
class InterruptWatch {
 public:
  InterruptWatch() = default;
  InterruptWatch(const PlayerView& view, const Bearings& bearings);

  // An enemy, a wound or the like.
  std::optional<std::string> danger_in(const PlayerView& view) const;
  // Those, or anything else.
  std::optional<std::string> news_in(const PlayerView& view, const Bearings& bearings) const;

 private:
  // All that would make a player look at a watcher again.
  struct Demeanour {
    std::string_view name;
    std::string_view state;
    std::string_view doing;
    bool operator==(const Demeanour&) const = default;
  };

  static Demeanour demeanour_of(const MonsterView& monster);
  std::optional<std::string> stir_in(const PlayerView& view) const;
  const MonsterView* newcomer_in(const PlayerView& view) const;
  std::optional<std::string> change_in(const PlayerView& view) const;
  std::optional<std::string> find_in(const PlayerView& view) const;

  HeroView hero_;
  std::vector<std::string_view> enemies_;
  std::vector<Pos> sleepers_;
  Grid<bool> landmarks_;  // Items, traps, stairs and fixtures.
  std::string hint_;
  std::size_t people_met_ = 0;
  bool cloudy_ = false;

  // In a heist alone.
  std::vector<Demeanour> demeanours_;
  int alarm_ = 0;
  bool was_marked_ = false;
};

}  // namespace rl::ui
