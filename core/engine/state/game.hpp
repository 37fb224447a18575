#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "engine/state/level.hpp"
#include "engine/story/happening.hpp"
#include "engine/world/pathfinder.hpp"
#include "protocol/event.hpp"
#include "protocol/view.hpp"

namespace rl {

struct Ruleset;

// The level as the hero last saw each part of it.
struct Memory {
  Grid<Terrain> map;
  std::vector<FloorItem> items;
  std::string hint;  // From the last sign.
};

// What one kind of potion, scroll, ring or wand looks like in this game, and what the hero makes
// of it.
struct Identity {
  const ItemKind* kind = nullptr;
  std::string appearance;
  std::string nickname;
  bool known = false;

  bool operator==(const Identity&) const = default;
};

struct Question {
  enum class Topic : std::uint8_t {
    Identify,
    Bribe,
    Trade,
    Appraise,
    Leap,
    Topple,
    Talk,
    Fence,
    Bargain,
    House
  };

  Topic topic = Topic::Identify;
  char slot = ' ';  // The item that raised it.
  Pos about;        // The cell of the monster or the place that did.
  int odds = 0;
  int talk = 0;  // Its place in the story's list.
};

constexpr std::array<std::string_view, 10> ids_of(Question::Topic /*tag*/) {
  return {"identify", "bribe", "trade", "appraise", "leap",
          "topple",   "talk",  "fence", "bargain",  "house"};
}

// All that light and sight depend on besides the ground.
struct Outlook {
  Pos eye;
  int range = 0;
  bool veiled = false;
  bool blind = false;
  int night_sight = 0;
  std::vector<Pos> flames;

  bool operator==(const Outlook&) const = default;
};

// What the hero can see now. It follows from the rest of the game: see look_around().
struct Senses {
  // What the rest was worked out from, and is kept for as long as these stay true.
  Grid<Terrain> terrain;
  Grid<bool> lamplit;
  Outlook outlook;

  Grid<bool> opaque;
  Grid<Light> steady_light;  // Of lamps, braziers and fungus.
  Grid<Light> light;         // That and the flames: all but the rushlight.
  Grid<bool> in_line;        // Nothing stands between the cell and the hero, though it may be dark.
  // The first so many are the indices of those cells, which spares a walk over the whole map.
  std::vector<int> cells_in_line;
  int count_in_line = 0;
  Grid<std::uint8_t> ground_bands;  // Room for working out the light on walls.
  Grid<CellSight> sight;
  bool shows_everything = false;  // The mode has added to `sight` all that is not in line.
};

// What wins the game, if the mode has no rule of its own for that.
enum class Goal : std::uint8_t { None, Exit, Gold, Monsters };

constexpr std::array<std::string_view, 4> ids_of(Goal /*tag*/) {
  return {"none", "exit", "gold", "monsters"};
}

// A number that a ruleset keeps for itself.
struct Counter {
  std::string id;
  int value = 0;

  bool operator==(const Counter&) const = default;
};

// How things stood when the hero came to this level of an adventure.
struct Checkpoint {
  Hero hero;
  std::vector<Identity> identities;
  std::vector<Counter> counters;
};

// A level of an adventure, as the hero last left it.
struct KeptLevel {
  int depth = 0;
  Level level;
  Memory memory;
};

// The whole state of a game, as a plain value: copy it to fork the game.
struct Game {
  const Ruleset* rules = nullptr;
  std::uint64_t seed = 0;
  bool wizard = false;
  HeistTerms terms;
  std::string title;  // Of the level file being played. Empty if there is none.
  Goal goal = Goal::None;
  int deepest = 1;
  Rng rng;  // For play alone. Levels draw on streams of their own.
  Status status = Status::Playing;
  std::string cause;  // Of the ending.
  int turn = 0;
  int depth = 0;
  Hero hero;
  Level level;
  Memory memory;
  std::vector<Identity> identities;
  std::optional<Question> question;
  std::vector<Counter> counters;  // See counters.hpp.
  ActorId last_id = kHeroId;
  std::optional<Checkpoint> checkpoint;  // An adventure always has one.
  std::vector<KeptLevel> visits;

  // None of these is saved.
  std::shared_ptr<const Ruleset> own_rules;  // Keeps an adventure's `rules` alive.
  Senses senses;
  Pathfinder pathfinder;
  std::optional<int> next_depth;  // Where the hero goes once the action under way is over.
  Symbol next_cell = kNoSymbol;   // Where on that level.
  std::string_view next_talk;
  std::vector<Happening> happenings;  // Those that the story has yet to answer.
  Events events;                      // Gathered during a command, and handed over at its end.

  bool is_level_file() const { return !title.empty(); }
};

// Whether a command used up the hero's turn.
enum class Cost : std::uint8_t { Free, Turn };

}  // namespace rl
