#pragma once

#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "protocol/command.hpp"
#include "protocol/routes.hpp"
#include "ui/play/interrupt_watch.hpp"

namespace rl::ui {

// Many turns for one key. It chooses ordinary commands, one at a time, from what the hero knows.
class AutoMove {
 public:
  struct Step {
    std::optional<Command> command;
    std::string why_not;  // If there is no command, it is over, and this says why.
  };

  static AutoMove exploring() { return AutoMove(Kind::Explore); }
  static AutoMove resting() { return AutoMove(Kind::Rest); }
  static AutoMove to(Pos goal);
  static AutoMove to_meet(const MonsterView& last_seen);  // A trader, or one who talks.
  static AutoMove to_work(Pos fixture);  // A lever, a crate, a lock, a gate, a lamp or a bell.
  static AutoMove running(Dir heading);

  std::string_view activity() const;  // "Exploring"

  // Call it once for each view, and play the command before calling again.
  Step next(const PlayerView& view, const Bearings& bearings);

 private:
  enum class Kind : std::uint8_t { Explore, Travel, Run, Rest };

  explicit AutoMove(Kind kind) : kind_(kind) {}

  static Step halt(std::string reason) { return {.why_not = std::move(reason)}; }
  static Step stride(Dir dir) { return {.command = Move{dir}}; }

  std::optional<std::string> reason_to_stop(const PlayerView& view, const Bearings& bearings) const;
  void note_obstacles(const PlayerView& view, const Bearings& bearings);
  Step choose(const PlayerView& view, const Bearings& bearings);
  Step rest(const PlayerView& view);

  // In auto_move_travel.cpp.
  Routes routes_in(const PlayerView& view) const;
  std::optional<std::string> bar_to(const std::function<bool(Pos)>& wanted,
                                    const PlayerView& view) const;
  Step explore(const PlayerView& view, const Bearings& bearings);
  Step travel(const PlayerView& view) const;
  Step catch_up(const PlayerView& view);
  Step work(const PlayerView& view);

  // In auto_move_run.cpp.
  Step run(const PlayerView& view);

  Kind kind_;
  Pos goal_;                  // Of travel. A run ends here too, should it come full circle.
  Dir heading_ = Dir::North;  // Of a run.
  std::string sought_;        // The name of whoever is to be met.
  bool seeks_trader_ = false;
  bool works_goal_ = false;
  bool has_bumped_ = false;  // Into the one or the other, which ends it.
  bool is_picking_ = false;  // A lock, which takes several turns.
  int steps_ = 0;
  int waits_unhealed_ = 0;
  Pos last_cell_;
  int last_hp_ = 0;
  InterruptWatch watch_;

  // Kept even once out of sight, or the hero would pace between a blocked way and a longer one.
  std::vector<Pos> obstacles_;
  std::vector<Pos> open_gates_;  // One that then shuts is an obstacle, for the same reason.
};

}  // namespace rl::ui
