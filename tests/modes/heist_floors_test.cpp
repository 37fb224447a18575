#include <algorithm>
#include <ostream>
#include <set>
#include <vector>

#include <gmock/gmock.h>

#include "base/flood.hpp"
#include "engine/actions/stairs.hpp"
#include "engine/state/invariants.hpp"
#include "engine/step.hpp"
#include "engine/view/view_of.hpp"
#include "engine/world/paths.hpp"
#include "modes/heist/floors/design.hpp"
#include "modes/heist/floors/floors.hpp"
#include "modes/heist/floors/house.hpp"
#include "modes/heist/floors/pieces/shared.hpp"
#include "modes/heist/heist.hpp"
#include "modes/heist/kinds.hpp"
#include "modes/heist/peoples.hpp"
#include "modes/heist/watching.hpp"
#include "support/sweep.hpp"

namespace rl::heist::floors_test {
namespace {

using testing::AllOf;
using testing::Ge;
using testing::Le;

using Map = Grid<Terrain>;

using building::SetPiece;

struct Place {
  GuildHouse house = GuildHouse::TollHouse;
  int depth = 1;

  bool has_warden() const { return depth % kFloorsPerHouse == 0; }
};

std::vector<Place> every_place() {
  std::vector<Place> places;
  for (const GuildHouse house : all_of<GuildHouse>()) {
    for (int depth = 1; depth <= 9; ++depth) {
      if ((house == GuildHouse::Chandlery) == (depth > 6)) places.push_back({house, depth});
    }
  }
  return places;
}

std::ostream& operator<<(std::ostream& out, const Place& place) {
  return out << kind_of(place.house).id << '_' << place.depth;
}

Distances walk_from(const Map& map, Pos source, Pos barred = {}) {
  return distances_over(exits_over(map, kWalking), source, {.avoid = {&barred, 1}});
}

std::vector<Pos> cells_of(const Level& level, Terrain terrain) {
  std::vector<Pos> cells;
  for (const Pos cell : inside_of(level)) {
    if (level.terrain[cell] == terrain) cells.push_back(cell);
  }
  return cells;
}

Map with_gate_open(const Level& level) {
  Map map = level.terrain;
  for (const Pos cell : cells_of(level, Terrain::Gate)) map[cell] = Terrain::OpenGate;
  return map;
}

int count_of(const Level& level, std::string_view id) {
  return static_cast<int>(std::ranges::count_if(
      level.monsters, [&](const Monster& monster) { return monster.kind->id == id; }));
}

// With every lock open whose key is carried by someone who can be walked up to.
Map with_keys_used(const Level& level) {
  const Distances steps = walk_from(level.terrain, level.start);
  Map map = level.terrain;
  for (const Monster& monster : level.monsters) {
    for (const Lock& lock : level.locks) {
      if (steps[monster.pos] != kUnreached &&
          std::ranges::count(monster.pack, lock.key, &Item::kind) > 0)
        map[lock.pos] = Terrain::Door;
    }
  }
  return map;
}

std::vector<Pos> prizes_of(const Level& level) {
  std::vector<Pos> cells;
  for (const FloorItem& lying : level.items) {
    if (lying.item.kind->prize) cells.push_back(lying.pos);
  }
  return cells;
}

void check_shell(const Level& level) {
  ASSERT_EQ(level.terrain.size(), (Size{40, 20}));
  for (const Pos cell : level.terrain.bounds()) {
    ASSERT_TRUE(inside_of(level).contains(cell) || level.terrain[cell] == Terrain::Wall);
    ASSERT_FALSE(level.lamplit[cell]);
  }
}

void check_stairs(const Level& level, const Place& place) {
  EXPECT_EQ(level.terrain[level.exit], Terrain::StairsDown);
  EXPECT_THAT(walk_from(with_keys_used(level), level.start)[level.exit], AllOf(Ge(40), Le(72)));
  EXPECT_EQ(walk_from(level.terrain, level.start)[level.exit] != kUnreached, !place.has_warden());
  const Distances phasing = flood(level.terrain.size(), level.start, [&](Pos from, Dir dir) {
    return inside_of(level).contains(from + dir) && !kind_of(level.terrain[from + dir]).warded;
  });
  EXPECT_EQ(phasing[level.exit] != kUnreached, !place.has_warden());
}

// Only a cell on a shortest way can be on every way.
void check_two_ways_to_prize(const Level& level) {
  ASSERT_EQ(prizes_of(level).size(), 1U);
  const Pos prize = prizes_of(level).front();
  const Map map = with_keys_used(level);
  const Distances out = walk_from(map, level.start);
  const Distances back = walk_from(map, prize);
  const Distances first_room = rooms_round(level, std::span(&level.start, 1));
  std::set<int> tried = {out[prize]};
  for (const Pos cell : inside_of(level)) {
    if (out[cell] + back[cell] != out[prize] || first_room[cell] != kUnreached ||
        !tried.insert(out[cell]).second)
      continue;
    EXPECT_NE(walk_from(map, level.start, cell)[prize], kUnreached) << cell.x << "," << cell.y;
  }
}

void check_loot(const Level& level, int depth) {
  const Distances steps = walk_from(level.terrain, level.start);
  int gold = 0;
  for (const FloorItem& lying : level.items) {
    const auto is_reached = [&](Dir dir) { return steps[lying.pos + dir] != kUnreached; };
    EXPECT_TRUE(level.terrain[lying.pos] == Terrain::Coffer
                    ? std::ranges::any_of(kAllDirs, is_reached)
                    : steps[lying.pos] != kUnreached)
        << lying.item.kind->id;
    if (level.terrain[lying.pos] == Terrain::Coffer) gold += gold_in(lying.item);
  }
  const int usual = 130 + (depth - 1) * 130 / 8;
  EXPECT_NEAR(gold, usual, 12);
  const std::vector<Pos> coffers = cells_of(level, Terrain::Coffer);
  const Grid<bool> lit = building::lit_cells(level);
  EXPECT_THAT(coffers.size(), AllOf(Ge(5U), Le(6U)));
  EXPECT_THAT(std::ranges::count_if(coffers, [&](Pos cell) { return !lit[cell]; }),
              AllOf(Ge(2), Le(std::ssize(coffers) - 1)));
}

void check_rounds(const Level& level) {
  const auto can_go = [&](Pos from, Dir dir) {
    const Monster* other = monster_at(level, from + dir);
    return can_walk(level.terrain, from, dir) && level.terrain[from + dir] != Terrain::Curtain &&
           (other == nullptr || !has(*other, Condition::Asleep));
  };
  for (const Monster& monster : level.monsters) {
    if (monster.duty != Duty::Patrol) continue;
    EXPECT_THAT(monster.route.size(), AllOf(Ge(2U), Le(4U)));
    const Distances steps = flood(level.terrain.size(), monster.pos, can_go);
    for (const Pos stop : monster.route) EXPECT_LE(steps[stop], 22) << monster.kind->id;
  }
}

void check_people(const Level& level, const Place& place) {
  constexpr std::string_view kWardens[] = {"tollmaster", "miller", "abbot", "dowager",
                                           "master_chandler"};
  constexpr std::string_view kOwnPeople[] = {"assessor", "goose", "monk", "sexton", "tallow_man"};
  EXPECT_EQ(count_of(level, kWardens[index_of(place.house)]), place.has_warden() ? 1 : 0);
  EXPECT_GE(count_of(level, kOwnPeople[index_of(place.house)]), 1);
  EXPECT_TRUE(std::ranges::any_of(level.monsters, is_gloam));
  EXPECT_THAT(std::ssize(level.monsters), AllOf(Ge(7 + place.depth / 2), Le(15)));
  const auto watch = std::ranges::count(level.monsters, Side::Dungeon, &Monster::side);
  EXPECT_TRUE(place.depth > 1 || watch == 4 || watch == 5) << watch;
}

void check_turnstiles(const Level& level) {
  const std::vector<Pos> turnstiles = cells_of(level, Terrain::Turnstile);
  EXPECT_THAT(turnstiles.size(), AllOf(Ge(2U), Le(3U)));
  Map map = with_gate_open(level);
  const int paying = walk_from(map, level.start)[level.exit];
  for (const Pos cell : turnstiles) map[cell] = Terrain::Wall;
  EXPECT_THAT(walk_from(map, level.start)[level.exit], AllOf(Ge(paying + 2), Le(paying + 80)));
}

void check_eels(const Level& level) {
  EXPECT_FALSE(cells_of(level, Terrain::Wheel).empty());
  Map dry = with_gate_open(level);
  for (const Monster& eel : level.monsters) {
    if (eel.kind->id != "eel") continue;
    const Distances pool = flood(dry.size(), eel.pos, [&](Pos from, Dir dir) {
      return level.terrain[from + dir] == Terrain::Water && can_walk(level.terrain, from, dir);
    });
    int cells = 0;
    for (const Pos cell : cells_of(level, Terrain::Water)) {
      if (pool[cell] == kUnreached) continue;
      dry[cell] = Terrain::Chasm;
      ++cells;
    }
    EXPECT_EQ(level.terrain[eel.pos], Terrain::Water);
    EXPECT_GE(cells, 6);
  }
  const Distances steps = walk_from(dry, level.start);
  EXPECT_NE(steps[level.exit], kUnreached);
  EXPECT_NE(steps[prizes_of(level).front()], kUnreached);
}

void check_way_out_with_flame(const Level& level) {
  const Pos flame = prizes_of(level).front();
  EXPECT_EQ(item_at(level, flame)->item.kind->id, "first_flame");
  EXPECT_GE(walk_from(with_keys_used(level), flame)[level.exit], 28);
}

void check_house(const Level& level, const Place& place) {
  switch (place.house) {
    case GuildHouse::TollHouse: return check_turnstiles(level);
    case GuildHouse::Mill: return check_eels(level);
    case GuildHouse::Belfry:
      EXPECT_THAT(cells_of(level, Terrain::Bell).size(), AllOf(Ge(2U), Le(3U)));
      return;
    case GuildHouse::Ossuary: EXPECT_GE(cells_of(level, Terrain::Bones).size(), 10U); return;
    case GuildHouse::Chandlery: EXPECT_GE(cells_of(level, Terrain::Wax).size(), 40U);
  }
  if (place.depth == 9) check_way_out_with_flame(level);
}

bool is_marked_near_hero(const Game& game) {
  const HeistView view = view_of(game).heist.value_or(HeistView{});
  const auto is_near = [&](Pos cell) { return distance(cell, game.hero.pos) <= 1; };
  return std::ranges::any_of(view.watched, is_near) ||
         std::ranges::any_of(view.threatened, is_near);
}

Game arrived_on(Level level, int depth) {
  static const Game kUnderWay = [] {
    Game game = new_game(heist_rules(), 1);
    step(game, Answer{});
    return game;
  }();
  Game game = kUnderWay;
  game.depth = depth;
  arrive_on(game, std::move(level));
  return game;
}

Game arrived_on(int seed, const Place& place) {
  return arrived_on(build_floor(heist_rules(), seed, place.depth, place.house), place.depth);
}

void check_quiet_arrival(Game& game) {
  EXPECT_FALSE(broken_invariant(game));
  for (int turn = 0; turn < 5; ++turn) {
    EXPECT_FALSE(is_marked_near_hero(game));
    step(game, Wait{});
    EXPECT_TRUE(std::ranges::all_of(game.level.monsters, is_calm));
  }
}

std::vector<SetPiece> every_piece() {
  std::vector<SetPiece> pieces(std::begin(building::kSharedPieces),
                               std::end(building::kSharedPieces));
  for (const GuildHouse house : all_of<GuildHouse>()) {
    const std::span<const SetPiece> own = building::design_of(house).pieces;
    EXPECT_GE(own.size(), 12U);
    pieces.insert(pieces.end(), own.begin(), own.end());
  }
  return pieces;
}

Map drawn(const SetPiece& piece) {
  Map map({piece.size.width + 2, piece.size.height + 2}, Terrain::Wall);
  for (const Pos cell : map.bounds().grown(-1)) {
    const Terrain terrain = piece.terrain_at(cell - Pos{1, 1});
    map[cell] = terrain == Terrain::Gate ? Terrain::OpenGate : terrain;
  }
  return map;
}

TEST(HeistSetPieces, AreDescribedAndHaveNoGroundThatIsShutOff) {
  std::set<std::string_view> names;
  for (const SetPiece& piece : every_piece()) {
    SCOPED_TRACE(piece.name);
    EXPECT_TRUE(names.insert(piece.name).second);
    EXPECT_TRUE(piece.description.ends_with('.'));
    ASSERT_EQ(std::ssize(piece.picture), (piece.size.width + 3) * (piece.size.height + 2));
    const Map map = drawn(piece);
    const Distances steps = walk_from(map, piece.seam + Pos{1, 1});
    for (const Pos cell : map.bounds()) EXPECT_EQ(steps[cell] != kUnreached, is_ground(map[cell]));
  }
}

// A piece with a flaw would never be used, and nothing else would tell.
TEST(HeistSetPieces, AreAllUsedAndSoIsEveryTool) {
  std::set<std::string_view> unused;
  for (const SetPiece& piece : every_piece()) unused.insert(piece.name);
  for (const ItemKind& kind : heist_rules().own_items) {
    if (kind.category == Category::Tool && !is_body({&kind})) unused.insert(kind.id);
  }
  for (int seed = 0; seed < 30 && !unused.empty(); ++seed) {
    for (const auto& [house, depth] : every_place()) {
      const BuiltFloor built = build_and_report(heist_rules(), seed, depth, house);
      for (const std::string_view name : built.pieces) unused.erase(name);
      for (const FloorItem& lying : built.level.items) unused.erase(lying.item.kind->id);
    }
  }
  EXPECT_THAT(unused, testing::IsEmpty());
}

class HeistFloor : public testing::TestWithParam<Place> {};

// Seed 0 must be among them: it stands in for any seed that takes too many tries.
TEST_P(HeistFloor, IsSoonBuiltAndCanBeRobbedAndLeftAndIsEnteredUnseen) {
  const Place place = GetParam();
  const int seeds = seeds_to_sweep(100, 3);
  int tries = 0;
  for (int seed = 0; seed < seeds && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    BuiltFloor built = build_and_report(heist_rules(), seed, place.depth, place.house);
    tries += built.tries;
    Game game = arrived_on(std::move(built.level), place.depth);
    check_shell(game.level);
    check_stairs(game.level, place);
    check_two_ways_to_prize(game.level);
    check_loot(game.level, place.depth);
    check_rounds(game.level);
    check_people(game.level, place);
    check_house(game.level, place);
    check_quiet_arrival(game);
  }
  EXPECT_LE(tries, 30 * seeds);
}

// By the rules themselves, and with no other walker, since one who is jostled may skip a stop.
// True if he sees the prize on the way.
bool check_round_is_walked(Game game, const Monster& walker) {
  std::erase_if(game.level.monsters, [&](const Monster& other) {
    return other.pos != walker.pos && !has(other, Condition::Asleep);
  });
  const Pos prize = prizes_of(game.level).front();
  const Monster* self = monster_at(game.level, walker.pos);
  std::vector<Pos> stops = walker.route;
  bool sees_prize = false;
  for (int turn = 0; turn < 70 && !stops.empty(); ++turn) {
    step(game, Wait{});
    if (self->pos == stops.front()) stops.erase(stops.begin());
    sees_prize = sees_prize || std::ranges::count(cells_seen_by(game, *self), prize) > 0;
  }
  EXPECT_TRUE(stops.empty()) << walker.kind->id;
  return sees_prize;
}

TEST_P(HeistFloor, EachRoundIsWalkedAndOneLooksInOnThePrize) {
  for (int seed = 0; seed < seeds_to_sweep(5, 1) && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    const Game game = arrived_on(seed, GetParam());
    bool is_prize_seen = false;
    for (const Monster& monster : game.level.monsters) {
      if (!monster.route.empty() && check_round_is_walked(game, monster)) is_prize_seen = true;
    }
    EXPECT_TRUE(is_prize_seen);
  }
}

TEST(HeistRounds, TwoWhoWantOneDoorTakeTurns) {
  Game game = arrived_on(1, Place{});
  Level& level = game.level;
  level.terrain.fill(inside_of(level), Terrain::Floor);
  level.terrain.fill({20, 1, 1, 18}, Terrain::Wall);
  level.terrain[Pos{20, 10}] = Terrain::Door;
  level.monsters.clear();
  game.hero.pos = {38, 1};
  for (const Pos cell : {Pos{21, 10}, Pos{22, 11}}) {
    level.monsters.push_back(make_monster(monster_kind(heist_rules(), "watchman"), cell, game.rng));
    level.monsters.back().route = {{2, 10}, {2, 15}};
  }
  for (int turn = 0; turn < 12; ++turn) step(game, Wait{});
  for (const Monster& monster : level.monsters) EXPECT_LT(monster.pos.x, 20);
}

// What it sees, and the ground where it would hear or smell a thief.
std::vector<Pos> ground_of(const Game& game, const Monster& monster) {
  if (!has(monster, Trait::Aggressive) || has(monster, Condition::Asleep)) return {};
  std::vector<Pos> cells = cells_seen_by(game, monster);
  const std::vector<Pos> near = cells_in_line_of(game, monster.pos, is_gloam(monster) ? 5 : 2);
  cells.insert(cells.end(), near.begin(), near.end());
  return cells;
}

struct Beat {
  Pos post;
  bool is_watch = false;
  Grid<bool> ground{building::kFloorSize, false};
};

// Over a whole round of everyone's.
std::vector<Beat> beats_on(Game game) {
  std::vector<Beat> beats;
  for (const Monster& monster : game.level.monsters)
    beats.push_back({monster.post, is_watch(monster)});
  for (int turn = 0; turn < 60; ++turn) {
    step(game, Wait{});
    for (const Monster& monster : game.level.monsters) {
      const auto beat = std::ranges::find(beats, monster.post, &Beat::post);
      if (beat == beats.end()) continue;
      for (const Pos cell : ground_of(game, monster)) beat->ground[cell] = true;
    }
  }
  return beats;
}

int beats_crossed(const std::vector<Beat>& beats, const Map& map, Pos from, Pos to) {
  const Distances out = walk_from(map, from);
  const Distances back = walk_from(map, to);
  std::vector<Pos> way;
  for (const Pos cell : map.bounds()) {
    if (out[cell] + back[cell] == out[to]) way.push_back(cell);
  }
  return static_cast<int>(std::ranges::count_if(beats, [&](const Beat& beat) {
    return std::ranges::any_of(way, [&](Pos cell) { return beat.ground[cell]; });
  }));
}

// Some way to the stairs crosses no more than one beat.
bool can_be_skirted(const std::vector<Beat>& beats, const Level& level) {
  return std::ranges::any_of(beats, [&](const Beat& dared) {
    Map map = with_gate_open(level);
    for (const Beat& beat : beats) {
      for (const Pos cell : inside_of(level)) {
        if (&beat != &dared && beat.ground[cell] && is_ground(map[cell]))
          map[cell] = Terrain::Chasm;
      }
    }
    return walk_from(map, level.start)[level.exit] != kUnreached;
  });
}

TEST_P(HeistFloor, TheWayOnIsGuardedByTwoAndLaterByThree) {
  const Place place = GetParam();
  const int seeds = seeds_to_sweep(5, 1);
  int skirted = 0;
  for (int seed = 0; seed < seeds && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    const Game game = arrived_on(seed, place);
    const Level& level = game.level;
    std::vector<Beat> beats = beats_on(game);
    EXPECT_GE(beats_crossed(beats, with_gate_open(level), level.start, level.exit),
              place.depth > kFloorsPerHouse ? 3 : 2);
    if (place.depth > 1 && can_be_skirted(beats, level)) ++skirted;
    if (place.depth < 9) continue;
    std::erase_if(beats, [](const Beat& beat) { return !beat.is_watch; });
    EXPECT_GE(beats_crossed(beats, with_keys_used(level), prizes_of(level).front(), level.exit), 3);
  }
  // The builder goes by an estimate of each one's ground.
  EXPECT_LE(skirted, seeds / 5);
}

TEST(HeistFloors, DependOnTheSeedAlone) {
  for (const auto& [house, depth] : every_place()) {
    if (depth % 5 != 2) continue;
    const Level level = build_floor(heist_rules(), 7, depth, house);
    EXPECT_TRUE(level.terrain == build_floor(heist_rules(), 7, depth, house).terrain);
    EXPECT_FALSE(level.terrain == build_floor(heist_rules(), 8, depth, house).terrain);
  }
}

INSTANTIATE_TEST_SUITE_P(Houses, HeistFloor, testing::ValuesIn(every_place()),
                         testing::PrintToStringParamName());

}  // namespace
}  // namespace rl::heist::floors_test
