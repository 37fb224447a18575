#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/geometry.hpp"
#include "protocol/command.hpp"

// What the hero knows in a heist, besides what is known in any game.
namespace rl {

enum class Allegiance : std::uint8_t { None, Watch, Gloam, Ally };

constexpr std::array<std::string_view, 4> ids_of(Allegiance /*tag*/) {
  return {"none", "watch", "gloam", "ally"};
}

inline constexpr std::string_view kAlarmNames[] = {"quiet", "uneasy", "roused", "hue and cry"};
inline constexpr int kTurnsPerAlarmStage = 150;

struct BoonView {
  std::string_view id;
  std::string_view name;
  std::string_view description;
  bool operator==(const BoonView&) const = default;
};

// Something that the hero could do now, other than walk.
struct Offer {
  std::string label;   // "Pick the watchman's pocket"
  std::string detail;  // What it costs, or gains.
  Command command;
  std::optional<Pos> about;  // The cell of whoever it is done to.
  int range = 0;             // If not 0, the command's target is for the player to choose.
  int noise = 0;             // How far it carries from that target.

  bool operator==(const Offer& other) const {
    return label == other.label && detail == other.detail && about == other.about &&
           range == other.range && noise == other.noise &&
           command_to_json(command) == command_to_json(other.command);
  }
};

// What a move one way would be.
struct StepView {
  std::string bump;     // "snuff the lamp". Empty for a plain step, or for none.
  int noise = 0;        // How far it would carry from the cell moved to, or bumped.
  bool vaults = false;  // It would end two cells away. Any other bump leaves the hero in place.
  bool operator==(const StepView&) const = default;
};

struct HeistView {
  // Row by row. These hold for whatever the hero does next: a move that ends in no watched cell is
  // not seen, and one that ends in no threatened cell is not struck.
  std::vector<Pos> watched;
  std::vector<Pos> threatened;
  std::vector<Pos> heard;  // Something walks or snores there, out of sight.

  int alarm = 0;                     // An index of kAlarmNames.
  std::optional<int> turns_to_next;  // Stage, if nothing is noticed. None at the last.
  int turns_to_chime = 0;            // 0 while the clock is striking, when no noise is heard.

  std::string_view house;  // "The Toll House"
  int floors = 0;

  std::string_view calling;
  std::vector<BoonView> boons;
  int rush = 0;
  int most_rush = 0;
  int banked = 0;
  int clink = 0;  // What the purse adds to each step.

  std::string prize;  // "the toll chest". Empty once it is taken, or if there is none.
  std::optional<Pos> prize_at;
  bool prize_is_wired = false;  // Lifting it would ring a bell.

  std::array<StepView, 8> steps;  // In the order of Dir.
  std::vector<Offer> offers;      // Those that are about someone come first.

  bool operator==(const HeistView&) const = default;
};

}  // namespace rl
