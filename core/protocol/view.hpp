#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/grid.hpp"
#include "protocol/cloud.hpp"
#include "protocol/condition.hpp"
#include "protocol/glyph.hpp"
#include "protocol/heist_view.hpp"
#include "protocol/item_view.hpp"
#include "protocol/light.hpp"
#include "protocol/mode_info.hpp"
#include "protocol/terrain.hpp"

namespace rl {

enum class Status : std::uint8_t { Playing, Won, Died, Quit };

constexpr std::array<std::string_view, 4> ids_of(Status /*tag*/) {
  return {"playing", "won", "died", "quit"};
}

enum class Mood : std::uint8_t { Resting, Wandering, Angered };

constexpr std::array<std::string_view, 3> ids_of(Mood /*tag*/) {
  return {"resting", "wandering", "angered"};
}

enum class Noticed : std::uint8_t {
  Nothing,
  Sound,  // It is going to look.
  Hero,
  Trail,  // It has lost the hero, and is searching.
  Foe,    // It has its eye on another monster.
};

constexpr std::array<std::string_view, 5> ids_of(Noticed /*tag*/) {
  return {"nothing", "sound", "hero", "trail", "foe"};
}

// What sort of place a level is.
struct Scenery {
  std::string name;  // "flooded halls". Empty if it needs no introduction.
  Hue stone = Hue::Grey;

  bool operator==(const Scenery&) const = default;
};

struct alignas(4) CellSight {
  bool in_sight = false;  // If not, the cell is as last seen, and has no light.
  Light light;

  bool operator==(const CellSight&) const = default;
};

// A condition that the hero feels is about to end.
struct Waning {
  Condition condition = Condition::Hasted;
  int turns = 0;

  bool operator==(const Waning&) const = default;
};

struct HeroView {
  Pos pos;
  int hp = 0;
  int max_hp = 0;
  int gold = 0;
  int level = 0;
  int xp = 0;
  int strength = 0;
  int max_strength = 0;
  int armour = 0;
  Hunger hunger = Hunger::Fed;
  std::vector<Condition> conditions;
  bool invulnerable = false;
  bool veiled = false;
  int visibility = 0;     // From how many cells away an unwary monster would see the hero.
  int noise = 0;          // How many cells of path a step carries from here.
  int phasing_toll = 0;   // HP for each turn inside rock.
  int harm_from_air = 0;  // HP that a turn here would cost, in fire and poison.
  std::vector<Waning> waning;

  bool has(Condition condition) const { return std::ranges::count(conditions, condition) > 0; }

  bool operator==(const HeroView&) const = default;
};

// What one side's next round of blows can do, as far as the hero knows.
struct Prospect {
  int blows = 1;
  int chance = 0;  // In 100, for each blow.
  int least = 0;   // The damage if every blow lands.
  int most = 0;
  int fewest_rounds = 0;  // To kill the other side. 0 if it never could.

  bool operator==(const Prospect&) const = default;
};

struct MonsterView {
  std::string_view name;
  std::string_view kind;  // The id of what it looks like.
  std::string_view tile;  // The id of the kind whose picture it borrows, if it does.
  bool proper = false;    // Its name takes no article.
  Glyph glyph;
  Pos pos;
  int hp = 0;
  int max_hp = 0;
  Mood mood = Mood::Resting;
  Noticed noticed = Noticed::Nothing;
  bool unaware = false;       // A blow on it always hits, for triple damage.
  bool peaceful = false;      // It will not start a fight.
  bool stands_apart = false;  // It cannot be fought.
  bool friendly = false;      // That, or on the hero's side, or paid to leave.
  bool trades = false;
  bool talks = false;  // Walking into it starts a talk.
  // It is not what it seems. Its HP would give it away, so no screen shows that.
  bool mirage = false;
  int evasion = 0;  // See blows.hpp.
  Prospect heros_attack;
  Prospect its_attack;
  std::vector<Condition> conditions;
  std::string_view description;

  // In a heist alone.
  Dir facing = Dir::North;
  Allegiance side = Allegiance::None;
  std::string_view doing;  // "running for the bell". Empty if its mood says it all.
  std::string pockets;     // "20 gold and an iron key"
  bool runs_for_bell = false;
  bool is_warden = false;
  bool has_eyes = true;  // So light shows the hero to it, and a flare or smoke may stop it.

  bool operator==(const MonsterView&) const = default;
};

struct TrapView {
  std::string_view name;
  Glyph glyph;
  Pos pos;
  std::string_view description;

  bool operator==(const TrapView&) const = default;
};

struct CloudView {
  Cloud cloud = Cloud::Fire;
  Pos pos;

  bool operator==(const CloudView&) const = default;
};

// One figure on the status line. Each mode chooses its own, so the screens need know none.
struct Gauge {
  enum class Kind : std::uint8_t { Plain, Health, Gold };

  std::string_view label;        // "Depth"
  std::string_view short_label;  // "D", for narrow windows.
  int value = 0;
  std::optional<int> second;  // Shown as value/second.
  Kind kind = Kind::Plain;
  std::string text;  // If not empty, shown in place of the value.

  bool operator==(const Gauge&) const = default;
};

// Until it is answered, no other command is taken. With choices it is answered by Choose, and
// without them by Answer.
struct QuestionView {
  // What the fence would do.
  enum class Deal : std::uint8_t { None, Boon, Tool, Heal, Coat, Bank, Sell, Borrow };

  struct Choice {
    char key = 'a';
    std::string label;
    int price = 0;
    std::optional<ItemView> ware;
    std::string_view detail;  // A sentence or two, for one that is no item.
    Deal deal = Deal::None;
    std::string_view id;  // Of the boon or the house.

    bool operator==(const Choice&) const = default;
  };

  std::string_view topic;
  std::string speaker;  // Of a talk, whose text may be several paragraphs. May be empty.
  std::string text;
  std::string_view yes;  // What each answer does, as a label for its button.
  std::string_view no;
  std::vector<Choice> choices;

  bool operator==(const QuestionView&) const = default;
};

// Something that a wizard can conjure.
struct CatalogueEntry {
  std::string_view id;
  Glyph glyph;

  bool operator==(const CatalogueEntry&) const = default;
};

// Something that a wizard can have drawn over the map.
struct Diagram {
  struct Mark {
    Pos pos;
    Glyph glyph;

    bool operator==(const Mark&) const = default;
  };

  std::string_view title;
  std::vector<Mark> marks;
  bool stepwise = false;  // Shown a mark at a time, on solid rock.

  bool operator==(const Diagram&) const = default;
};

// What something in the pack turns out to have been.
struct Revelation {
  std::string known_as;  // "a murky potion"
  std::string truth;     // "a potion of healing". The same if it was known all along.
  bool might_have_saved = false;

  bool operator==(const Revelation&) const = default;
};

struct Ending {
  std::string cause;  // "killed by a bat"
  int score = 0;
  bool can_play_on = false;
  std::vector<Revelation> revelations;

  bool operator==(const Ending&) const = default;
};

// Where the hero has got to in an adventure.
struct ChapterView {
  std::string name;  // Of the level. May be empty.
  std::string task;  // What is to be done on it, as a sentence. May be empty.
  std::optional<int> turns_left;
  bool operator==(const ChapterView&) const = default;
};

// All that the hero knows, and nothing more. Screens and bots get this, never the Game.
struct PlayerView {
  const ModeInfo* mode = nullptr;
  std::string title;  // Of the level file being played. Empty if there is none.
  std::uint64_t seed = 0;
  Status status = Status::Playing;
  int turn = 0;
  int depth = 0;
  std::optional<ChapterView> chapter;  // In an adventure alone.
  std::optional<bool> prefers_tiles;   // If its author has chosen them, or letters.
  std::optional<HeistView> heist;      // Under rules whose features say so.
  HeroView hero;
  std::vector<Gauge> gauges;
  Scenery scenery;
  Grid<Terrain> map;
  Grid<CellSight> sight;
  std::vector<MonsterView> monsters;  // Nearest first.
  std::vector<FloorItemView> items;   // In sight or remembered.
  std::vector<TrapView> traps;
  std::vector<Pos> signs;
  std::string hint;  // What the last sign trodden on said. A word in [brackets] names a command.
  std::vector<CloudView> clouds;   // In sight, row by row.
  std::vector<PackItemView> pack;  // By category, then by letter.
  std::vector<Discovery> discoveries;
  std::optional<QuestionView> question;
  std::optional<Ending> ending;
  bool wizard = false;  // Such a run is never scored.
  std::vector<CatalogueEntry> catalogue;
  std::vector<Diagram> diagrams;

  bool is_level_file() const { return !title.empty(); }
  std::string_view game_title() const { return is_level_file() ? title : mode->title; }

  bool operator==(const PlayerView&) const = default;
};

// Null if there is none.
template <class Thing>
const Thing* thing_at(Pos cell, const std::vector<Thing>& things) {
  for (const Thing& thing : things) {
    if (thing.pos == cell) return &thing;
  }
  return nullptr;
}

}  // namespace rl
