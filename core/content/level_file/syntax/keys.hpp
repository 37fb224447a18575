#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "base/enum_set.hpp"

// The sorts of section, and the keys that each may hold. See docs/adventure-reference.md.
namespace rl::level_file {

enum class Sort : std::uint8_t { Header, Level, Monster, Person, Item, Trap, Talk, Ending };

// All but the first follow "==".
constexpr std::array<std::string_view, 8> ids_of(Sort /*tag*/) {
  return {"header", "level", "monster", "person", "item", "trap", "talk", "ending"};
}

using Sorts = EnumSet<Sort>;

struct KeyKind {
  std::string_view id;
  Sorts in;
  std::string_view meaning;
  bool prose = false;    // It may run over several lines, and be given again for a new paragraph.
  bool repeats = false;  // Each time it is given is an entry of its own.
};

inline constexpr Sorts kPlaces = {Sort::Header, Sort::Level};
inline constexpr Sorts kCreatures = {Sort::Monster, Sort::Person};
inline constexpr Sorts kVisible = {Sort::Monster, Sort::Person, Sort::Item};
inline constexpr Sorts kKinds = {Sort::Monster, Sort::Person, Sort::Item, Sort::Trap};
inline constexpr Sorts kTalking = {Sort::Person, Sort::Talk};
inline constexpr Sorts kScripted = {Sort::Header, Sort::Level, Sort::Person, Sort::Talk};

// One of the four that a level file of the first release could have.
constexpr bool is_first_key(std::string_view id) {
  return id == "title" || id == "mode" || id == "goal" || id == "light";
}

// A key that means one thing here and another there has a row for each.
inline constexpr KeyKind kKeys[] = {
    {"title", {Sort::Header}, "The adventure's name"},
    {"author", {Sort::Header}, "Who made it, for its first page"},
    {"mode", {Sort::Header}, "Whose rules apply"},
    {"graphics", {Sort::Header}, "tiles or letters: how it first looks in a browser"},
    {.id = "intro", .in = kPlaces, .meaning = "A page shown on first arriving", .prose = true},
    {.id = "ending", .in = kPlaces, .meaning = "A page shown on meeting the goal", .prose = true},
    {"pack", kPlaces, "The items that the hero has, in place of any others"},
    {"hp", kPlaces, "The hero's HP"},
    {"phasing", kPlaces, "yes or no: whether the hero can walk through rock"},
    {"hunger", kPlaces, "yes or no: whether the hero needs food"},
    {"death", kPlaces, "ends or restarts: what dying does"},
    {"light", kPlaces, "lit or dark"},
    {"goal", kPlaces, "What leads to the next level"},
    {"task", kPlaces, "The goal in the author's own words"},
    {"colour", kPlaces, "The colour of the walls"},
    {"generate", {Sort::Level}, "The kind of level to make, in place of a picture"},
    {"depth", {Sort::Level}, "How dangerous a generated level is, from 1 to 25"},

    {.id = "when", .in = kPlaces, .meaning = "Starts a rule that acts once", .repeats = true},
    {.id = "whenever",
     .in = kPlaces,
     .meaning = "Starts a rule that acts every time",
     .repeats = true},
    {.id = "if", .in = kScripted, .meaning = "Tests that must all hold", .repeats = true},
    {.id = "then", .in = kScripted, .meaning = "Deeds to do", .repeats = true},
    {.id = "else", .in = kPlaces, .meaning = "Deeds to do if a test fails", .repeats = true},

    {"like", kKinds, "The kind to start from"},
    {"glyph", kVisible, "Its symbol on the map, and in pictures"},
    {"colour", kKinds, "Its colour"},
    {"tile", kVisible, "A built-in kind whose look it borrows"},
    {.id = "description", .in = kKinds, .meaning = "What looking at it tells", .prose = true},

    {"hp", {Sort::Monster}, "Its HP, in place of a d8 for each level"},
    {"level", {Sort::Monster}, "Its skill in a fight"},
    {"armour", {Sort::Monster, Sort::Item}, "Higher is harder to hit"},
    {"attacks", {Sort::Monster}, "The dice of up to three blows"},
    {"reward", {Sort::Monster}, "The experience for killing it"},
    {"carries", {Sort::Monster}, "Items that fall where it dies"},
    {"depths", {Sort::Monster}, "Where generated levels have it, such as 2 to 5"},
    {"loot", {Sort::Monster}, "The chance in 100 that it has an item on a generated level"},
    {"purse", {Sort::Monster}, "How many piles of gold it has on a generated level"},
    {"inertia", {Sort::Monster}, "The chance in 100 that it stays at rest when it might stir"},
    {"erratic", {Sort::Monster}, "The chance in 100 that a move goes astray"},
    {"side", {Sort::Monster}, "enemy, ally or rival"},
    {"duty", kCreatures, "What it does while nothing has its attention"},
    {"tactic", {Sort::Monster}, "How it fights"},
    {"traits", {Sort::Monster, Sort::Item}, "What it is born with, or gives while worn"},
    {"on hit", {Sort::Monster}, "Effects of its blows"},
    {"on sight", {Sort::Monster}, "Effects of meeting its eyes, once"},
    {"shot", {Sort::Monster}, "Effects of its attack from afar"},
    {"shot verb", {Sort::Monster}, "What it is said to do, such as breathes fire"},
    {"shot chance", {Sort::Monster}, "The chance in 100 that it shoots when it can"},
    {"reach", {Sort::Monster, Sort::Item}, "How its shot, or a wand, finds a target"},
    {.id = "says",
     .in = {Sort::Monster},
     .meaning = "Its words on first meeting the hero",
     .prose = true},

    {"sight", {Sort::Monster}, "In a heist, how far ahead it sees lit cells"},
    {"dark sight", {Sort::Monster}, "In a heist, how far ahead it sees dark ones"},
    {"wind up", {Sort::Monster}, "In a heist, the cells that it marks a turn before it strikes"},
    {"price", {Sort::Monster}, "In a heist, the gold that a first bargain with it costs"},

    {"used up", {Sort::Item}, "yes or no: in a heist, whether a tool works only once"},
    {"lays", {Sort::Item}, "In a heist, the terrain that a tool leaves where it lands"},
    {"looses", {Sort::Item}, "In a heist, the monster that a tool lets loose"},
    {"bait", {Sort::Item}, "yes or no: in a heist, whether hounds and the Gloam stop to eat it"},
    {"prize", {Sort::Item}, "yes or no: in a heist, whether it is named on arrival, and missed"},
    {"category", {Sort::Item}, "What sort of item it is"},
    {"plural", {Sort::Item}, "Its name when there are several"},
    {"value", {Sort::Item}, "Its worth in gold"},
    {"frequency", {Sort::Item}, "How often generated levels have it, against others of its sort"},
    {"damage", {Sort::Item}, "Its dice in the hand"},
    {"thrown", {Sort::Item}, "Its dice when thrown or shot"},
    {"launcher", {Sort::Item}, "The weapon that shoots it"},
    {"bundle", {Sort::Item}, "How many are found together. This makes it a missile"},
    {"rustless", {Sort::Item}, "yes or no"},
    {"noise", {Sort::Item}, "Added to how far a step carries, while it is worn"},
    {"charges", {Sort::Item}, "How many times a wand works"},
    {"effects", {Sort::Item, Sort::Trap}, "What using it, or treading on it, does"},
    {"spills", {Sort::Item}, "The cloud that a potion lets loose where it shatters"},
    {"appetite", {Sort::Item}, "Extra hunger while it is worn, in sixths"},
    {"bonus", {Sort::Item}, "yes or no: whether a ring has a number, such as +1"},
    {"plain", {Sort::Item}, "yes or no: whether a weapon is named without bonuses"},
    {"cursed", {Sort::Item}, "yes or no: whether it clings once it is worn"},

    {.id = "says", .in = kTalking, .meaning = "What is said to the hero", .prose = true},
    {.id = "choice",
     .in = kTalking,
     .meaning = "Starts something that the hero may answer",
     .repeats = true},
    {"who", {Sort::Talk}, "Who is speaking"},

    {.id = "text", .in = {Sort::Ending}, .meaning = "Its page", .prose = true},
    {"result", {Sort::Ending}, "win or lose"},
};

}  // namespace rl::level_file
