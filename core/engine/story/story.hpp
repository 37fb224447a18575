#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string_view>
#include <variant>
#include <vector>

#include "engine/state/kinds.hpp"
#include "engine/story/happening.hpp"
#include "protocol/mode_info.hpp"
#include "protocol/terrain.hpp"

// What an adventure's file says is to happen, in the form that the engine follows. None of it
// changes during play, and its text belongs to whoever read the file.
namespace rl {

// Something that is true of the game, or is not.
struct Test {
  enum class Kind : std::uint8_t {
    Has,
    Flag,
    Killed,  // One has been, and no other is left on this level.
    On,
    Beside,
    Open,
    Pulled,
    Pressed,
    Turns,
    NoGoldLeft,
    NoMonstersLeft
  };
  Kind kind = Kind::Flag;
  Subject subject;
  int least = 1;
  bool negated = false;
};

using Tests = std::vector<Test>;

// All that a rule can do. A symbol stands for every cell of this level that is drawn with it.
namespace deed {

struct Say {
  std::string_view text;
};

struct Show {
  std::string_view text;
};

struct Move {
  enum class Way : std::uint8_t { Open, Close, Toggle };
  Way way = Way::Open;
  Symbol cells = kNoSymbol;
  bool announced = true;
};

struct Transform {
  Symbol cells = kNoSymbol;
  Terrain into = Terrain::Floor;
};

// One of a monster, a lot and a trap. With no cells, it comes beside the hero.
struct Spawn {
  const MonsterKind* monster = nullptr;
  Lot lot;  // Its count is also that of the monsters.
  const TrapKind* trap = nullptr;
  Symbol cells = kNoSymbol;
};

struct Remove {
  Subject whom;
};

struct Anger {
  Subject whom;
};

struct Give {
  Lot lot;
};

struct Take {
  Lot lot;
};

struct SetLight {
  bool lit = true;
  Symbol rooms = kNoSymbol;  // With none, the whole level.
};

struct SetFlag {
  std::string_view flag;
  int value = 1;
  bool adds = false;
};

struct GoTo {
  int depth = 1;
  Symbol cell = kNoSymbol;
};

struct Teleport {
  Symbol cell = kNoSymbol;
};

struct StartTalk {
  std::string_view name;
};

struct MeetGoal {};

struct End {
  std::string_view name;  // Empty for the adventure's usual ending.
  std::string_view text;
  bool won = true;
};

// As dying is.
struct Fail {
  std::string_view cause;
};

struct Work {
  Effect effect;
  Symbol cells = kNoSymbol;  // On whoever stands there. With none, on the hero.
};

}  // namespace deed

using Deed = std::variant<deed::Say, deed::Show, deed::Move, deed::Transform, deed::Spawn,
                          deed::Remove, deed::Anger, deed::Give, deed::Take, deed::SetLight,
                          deed::SetFlag, deed::GoTo, deed::Teleport, deed::StartTalk,
                          deed::MeetGoal, deed::End, deed::Fail, deed::Work>;
using Deeds = std::vector<Deed>;

// The happenings that a rule is waiting for.
struct Cue {
  Happening::Kind kind = Happening::Kind::Arrive;
  Subject subject;
  int number = 0;         // The HP at or below which a wound counts, or a turn.
  bool periodic = false;  // Every so many turns.
};

struct Rule {
  int line = 0;  // Of the file. A save knows the rule by it.
  Cue cue;
  bool repeats = false;
  Tests tests;
  Deeds deeds;
  Deeds otherwise;
};

struct Choice {
  std::string_view label;
  Tests tests;
  Deeds deeds;
};

// Of the talks that share a name, the first whose tests hold is the one heard.
struct Talk {
  std::string_view name;  // A person's are named by the id of its kind.
  std::string_view speaker;
  Tests tests;
  std::string_view text;
  Deeds deeds;
  std::vector<Choice> choices;
};

// What leads to the next level: the tests, and then the exit if that is wanted too.
struct Objective {
  bool exit = false;
  Tests tests;
  bool unseen = false;  // These two are ways to fail.
  std::optional<int> turns;

  bool can_be_met() const { return exit || !tests.empty(); }
};

// The cells that are drawn with one symbol.
struct Spot {
  std::vector<Pos> cells;  // Row by row.
  Terrain drawn = Terrain::Floor;
};

// One level of an adventure.
struct Chapter {
  std::string_view name;
  std::string_view intro;
  std::string_view ending;
  std::string_view task;
  ModeInfo info;  // The mode's, but for what this level allows.
  bool hunger = false;
  bool generated = false;
  bool revisited = false;                // The hero may come back to it, so it is kept on leaving.
  Size size;                             // Of a level that is drawn.
  std::optional<std::vector<Lot>> pack;  // These two are given on first arriving.
  std::optional<int> hp;
  Objective objective;
  std::vector<Rule> rules;
  std::map<Symbol, Spot> spots;  // Only those that the file names somewhere.
};

struct Story {
  std::string_view title;
  std::string_view intro;
  std::string_view ending;
  std::optional<bool> tiles;
  std::vector<Chapter> chapters;  // The first is at depth 1.
  std::vector<Rule> rules;        // Those of every level.
  std::vector<Talk> talks;
};

}  // namespace rl
