#pragma once

#include <iterator>
#include <string_view>

#include "content/level_file/syntax/keys.hpp"
#include "engine/state/kinds.hpp"
#include "protocol/view.hpp"

// An author's words for the values of the engine's enums. Each table is in the order of its enum.
namespace rl::level_file {

struct Term {
  std::string_view id;
  std::string_view meaning;
};

inline constexpr Term kTraitTerms[] = {
    {"aggressive", "Attacks on noticing an enemy"},
    {"flies", "Passes over traps and chasms, and closes at double speed"},
    {"rooted", "Never moves"},
    {"regenerates", "Heals 1 HP a turn"},
    {"invisible", "Is unseen from afar"},
    {"mimic", "Looks like an item until it is disturbed"},
    {"greedy", "May offer to leave for half the hero's gold"},
    {"phases", "Follows the hero through rock"},
    {"trades", "Sells what it carries"},
    {"bystander", "Neither fights nor can be fought"},
    {"fireproof", "Is not hurt by fire"},
    {"homebound", "Never arrives as a wanderer"},
    {"sees invisible", "Its wearer sees the invisible"},
    {"searches", "Its wearer searches every turn"},
    {"stealthy", "Its wearer steps softly"},
    {"aggravating", "No monster can rest near its wearer"},
    {"teleporting", "Its wearer is now and then flung across the level"},
    {"sustains strength", "Its wearer cannot be weakened"},
    {"keeps armour", "Its wearer's armour cannot rust"},
    {"frightening", "No monster touches a hero who stands on it"},
    {"protection", "Adds its bonus to its wearer's armour"},
    {"strength", "Adds its bonus to its wearer's strength"},
    {"dexterity", "Adds its bonus to its wearer's aim"},
    {"damage", "Adds its bonus to its wearer's damage"},
    {"lantern", "In a heist, it lights the ground round it, and relights lamps"},
    {"stout", "In a heist, no one blow fells it"},
    {"swift", "In a heist, it covers two cells a turn when hunting, and still strikes"},
    {"tracks", "In a heist, it follows the hero's scent"},
    {"relentless", "In a heist, it always knows where the hero is, and cannot be hurt"},
    {"seeks flame", "In a heist, it flutters loudly round the hero's rush"},
    {"clockwork", "In a heist, it runs straight and loud, until it runs down"},
    {"warden", "In a heist, a bargain with it buys what it carries"}};

inline constexpr Term kTacticTerms[] = {{"charge", "Comes straight on"},
                                        {"surround", "Rouses its pack, and takes the way round"},
                                        {"shoot", "Keeps its distance"},
                                        {"ambush", "Waits until its target is close"},
                                        {"alarm", "Calls everything in earshot"},
                                        {"cower", "Runs when badly hurt"}};

inline constexpr Term kReachTerms[] = {
    {"self", "Whoever uses it"},
    {"ray", "The first creature in line"},
    {"bolt", "Flies on past any that withstand it, and rebounds"}};

inline constexpr Term kWindUpTerms[] = {{"none", "Strikes at once"},
                                        {"arc", "Marks the three cells in front of it"},
                                        {"ring", "Marks every cell beside it"},
                                        {"line", "Marks a line, and hits the first in it"}};

inline constexpr Term kDutyTerms[] = {{"roam", "Wanders and rests by turns"},
                                      {"guard", "Goes back to where it was drawn, and rests"},
                                      {"patrol", "Paces its row, or follows its route"},
                                      {"hoard", "Stands over any gold nearby"},
                                      {"still", "Stays where it is"}};

inline constexpr Term kSideTerms[] = {
    {"enemy", "Against the hero"}, {"ally", "With the hero"}, {"rival", "Against both"}};

inline constexpr Term kStateTerms[] = {{"resting", "Stays put until something stirs it"},
                                       {"wandering", "Is up and about its duty"},
                                       {"angered", "Is up, and hostile"}};

inline constexpr Term kSectionTerms[] = {
    {"header", "All that comes before the first section"},
    {"level", "A picture with its legend and rules, or a generated level"},
    {"monster", "A kind of creature that fights"},
    {"person", "Someone who talks"},
    {"item", "A kind of item"},
    {"trap", "A kind of trap"},
    {"talk", "Words and choices"},
    {"ending", "A last page"}};

inline constexpr auto kTraitNames = ids_in(kTraitTerms);
inline constexpr auto kTacticNames = ids_in(kTacticTerms);
inline constexpr auto kReachNames = ids_in(kReachTerms);
inline constexpr auto kSideNames = ids_in(kSideTerms);

static_assert(std::size(kTraitTerms) == index_of(Trait::Warden) + 1);
static_assert(std::size(kSideTerms) == ids_of(Side{}).size());
static_assert(ids_in(kDutyTerms) == ids_of(Duty{}));
static_assert(ids_in(kWindUpTerms) == ids_of(WindUp{}));
static_assert(ids_in(kStateTerms) == ids_of(Mood{}));
static_assert(ids_in(kSectionTerms) == ids_of(Sort{}));

}  // namespace rl::level_file
