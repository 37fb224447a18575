#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/geometry.hpp"
#include "protocol/command.hpp"
#include "protocol/heist_houses.hpp"
#include "protocol/heist_terms.hpp"

// What the hero knows in a heist, besides what is known in any game.
namespace rl {

enum class Allegiance : std::uint8_t { None, Watch, Gloam, Ally };

constexpr std::array<std::string_view, 4> ids_of(Allegiance /*tag*/) {
  return {"none", "watch", "gloam", "ally"};
}

inline constexpr std::string_view kAlarmNames[] = {"quiet", "uneasy", "roused", "hue and cry"};

inline constexpr int kWorthOfTheFlame = 1000;  // To the score.

struct BoonView {
  std::string_view id;
  std::string_view name;
  Calling family = Calling::Cutpurse;  // Whose art it belongs to, though anyone may buy it.
  std::string_view description;
  bool operator==(const BoonView&) const = default;
};

// How well a floor was robbed.
struct Rating {
  GuildHouse house = GuildHouse::TollHouse;
  bool unseen = false;     // None of the Watch hunted the hero.
  bool bloodless = false;  // The hero killed none of the Watch.
  bool swept = false;      // The prize and every coffer were taken.
  bool operator==(const Rating&) const = default;
};

// Advice that matters now. A word in [brackets] names a command.
struct Tip {
  std::string_view id;
  std::string_view text;
  bool operator==(const Tip&) const = default;
};

// Something that the hero could do now, other than walk.
struct Offer {
  std::string label;   // "Pick the watchman's pocket"
  std::string detail;  // What it costs, or gains.
  Command command;
  std::optional<Pos> about;  // The cell of whoever it is done to.
  int range = 0;             // If not 0, the command's target is for the player to choose.
  int noise = 0;             // How far it carries from that target.
  bool is_lobbed = true;     // If not, it acts on its target itself, whatever is in between.
  std::vector<Pos> targets;  // If there are any, the target must be one of them. The nearest first.

  bool operator==(const Offer& other) const {
    return label == other.label && detail == other.detail && about == other.about &&
           range == other.range && noise == other.noise && is_lobbed == other.is_lobbed &&
           targets == other.targets && command_to_json(command) == command_to_json(other.command);
  }
};

// What a move one way would be.
struct StepView {
  std::string bump;     // "snuff the lamp". Empty for a plain step, or for none.
  int noise = 0;        // How far it would carry from the cell moved to, or bumped.
  bool vaults = false;  // It would end two cells away.
  bool swaps = false;   // The hero would change places. Any other bump leaves them in place.
  int toll = 0;         // The gold that it would cost.
  bool operator==(const StepView&) const = default;
};

struct HeistView {
  // Row by row. These hold for whatever the hero does next: a move that ends in no watched cell is
  // not seen, and one that ends in no threatened cell is not struck.
  std::vector<Pos> watched;
  std::vector<Pos> threatened;
  std::vector<int> harm;   // The most that it would cost to end in each of those.
  std::vector<Pos> heard;  // Something walks or snores there, out of sight.

  int alarm = 0;                     // An index of kAlarmNames.
  std::optional<int> turns_to_next;  // Stage, if nothing is noticed. None at the last.
  int turns_per_stage = 0;
  int bailiff_at = 0;  // The stage.
  Din din;
  int turns_to_chime = 0;  // 0 during the din, when no noise is heard.
  int turns_of_chime = 0;  // That are left of it, or that the next will last.

  GuildHouse house = GuildHouse::TollHouse;
  int floors = 0;
  std::vector<Rating> ratings;  // Of each floor that has been left.
  Rating rating;                // Of this one, if it were left now.

  HeistTerms terms;
  bool has_flame = false;  // The First Flame.
  int debt = 0;
  std::vector<BoonView> boons;
  int rush = 0;
  int most_rush = 0;
  int banked = 0;
  int clink = 0;  // What the purse adds to each step.

  std::string prize;  // "the toll chest". Empty once it is taken, or if there is none.
  std::optional<Pos> prize_at;
  bool prize_is_wired = false;  // Lifting it would ring a bell.

  std::array<StepView, 8> steps;  // In the order of Dir.
  std::vector<Tip> tips;          // The most urgent first.
  std::vector<Offer> offers;      // Those that are about someone come first.

  bool operator==(const HeistView&) const = default;
};

}  // namespace rl
