// Each of examples/adventures is won here by ordinary commands, so these are also their solutions.

#include <gmock/gmock.h>

#include <algorithm>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <tuple>
#include <utility>
#include <variant>
#include <vector>

#include "app/game_options.hpp"
#include "app/session.hpp"
#include "engine/state/game.hpp"
#include "engine/story/facts.hpp"
#include "engine/world/paths.hpp"
#include "support/fixtures.hpp"

namespace rl {
namespace {

using testing::HasSubstr;
using testing::Not;

// Plays one example. It finds its way by the true map, as someone would who had played it before.
class Walkthrough {
 public:
  explicit Walkthrough(std::string_view name, int seed = 1) : session_(open(name, seed)) {}

  const PlayerView& view() const { return session_.view(); }
  const std::string& level() const { return view().chapter->name; }
  const std::string& transcript() const { return transcript_; }
  bool has_failed() const { return failed_; }

  // The outcome of a game that was won without a second try.
  std::string victory() const {
    return view().status == Status::Won && !failed_ ? view().ending->cause : "none: " + transcript_;
  }

  // The cells that were drawn with a symbol which the level's rules mention.
  std::vector<Pos> all(char symbol) const {
    const auto cells = cells_of(game(), symbol);
    return {cells.begin(), cells.end()};
  }
  Pos cell(char symbol) const { return all(symbol).empty() ? here() : all(symbol).front(); }
  Pos here() const { return game().hero.pos; }

  std::optional<Pos> find(std::string_view name) const {
    for (const Monster& monster : game().level.monsters) {
      if (monster.kind->name == name) return monster.pos;
    }
    for (const FloorItem& lying : game().level.items) {
      if (lying.item.kind->name == name) return lying.pos;
    }
    return std::nullopt;
  }

  void play(const Command& command) {
    if (failed_) return;
    session_.play(command);
    for (const Event& event : session_.events()) {
      if (const auto* message = std::get_if<Message>(&event)) transcript_ += message->text + '\n';
      if (const auto* page = std::get_if<Passage>(&event)) {
        transcript_ += page->text + '\n';
        failed_ = failed_ || page->heading == "Try again";
      }
    }
    failed_ = failed_ || session_.commands_played() > kMostCommands;
  }

  void step(Dir dir, int times = 1) {
    for (; times > 0; --times) play(Move{dir});
  }

  template <class Done>
  void wait_until(Done done) {
    while (is_playing() && !done()) {
      if (!hit_back() && !leave_shoots(here())) play(Wait{});
    }
  }

  // Stops early at a new level.
  void walk_to(Pos goal, int within = 0) {
    const int depth = game().depth;
    while (is_playing() && game().depth == depth && distance(here(), goal) > within) approach(goal);
  }

  void take_stairs() { walk_to(game().level.exit); }
  void fetch(std::string_view item) { walk_to(find(item).value_or(here())); }

  // For a lever, a locked door or a person.
  void walk_into(Pos thing) {
    while (is_playing() && !is_beside(thing)) approach(thing);
    step(dir_toward(here(), thing).value_or(Dir::North));
  }

  void talk_to(std::string_view name) { walk_into(find(name).value_or(here())); }

  void answer(std::string_view words) {
    ASSERT_TRUE(view().question) << words << '\n' << transcript_;
    for (const QuestionView::Choice& choice : view().question->choices) {
      if (choice.label.find(words) != std::string::npos) return play(Choose{choice.key});
    }
    FAIL() << "not on offer: " << words;
  }

  // Walks to the far side of the crate first.
  void push(Pos crate, Dir dir, int times = 1) {
    walk_to(crate + opposite(dir));
    step(dir, times);
  }

  void throw_at(Pos target, std::string_view item) { play(Throw{slot_of(item), target}); }
  void drop(std::string_view item) { play(Drop{slot_of(item)}); }
  bool has(std::string_view item) const { return slot_of(item) != kNoSlot; }

  void attack(std::string_view name) {
    while (is_playing() && find(name)) {
      const Pos foe = *find(name);
      if (drink_if_hurt()) continue;
      is_beside(foe) ? step(*dir_toward(here(), foe)) : approach(foe);
    }
  }

  // One turn's progress. It deals with small fry on the way, and keeps off green shoots.
  void approach(Pos goal) {
    if (drink_if_hurt() || leave_shoots(goal) || hit_back()) return;
    const Distances steps = steps_to(goal);
    const std::optional<Dir> dir = best_step(
        [&](Pos to) { return std::tuple(steps[to], has_shoots(to), distance_squared(to, goal)); });
    dir && !has_shoots(here() + *dir) ? step(*dir) : play(Wait{});
  }

  bool is_playing() const { return game().status == Status::Playing && !failed_; }

 private:
  static constexpr int kMostCommands = 1500;
  static constexpr int kSmallFry = 9;  // HP.
  static constexpr char kNoSlot = '?';

  static Session open(std::string_view name, int seed) {
    const std::filesystem::path folder = RUSHLIGHT_SOURCE_DIR "/examples/adventures";
    const std::string text = contents_of(folder / (std::string(name) + ".txt"));
    return std::move(*Session::start(GameOptions{.seed = std::to_string(seed), .level = text}));
  }

  const Game& game() const { return session_.game(); }
  const Grid<Terrain>& terrain() const { return game().level.terrain; }

  char slot_of(std::string_view name) const {
    for (const Item& item : game().hero.pack) {
      if (item.kind->name == name) return item.slot;
    }
    return kNoSlot;
  }

  bool is_beside(Pos other) const {
    return distance(here(), other) == 1 && !cuts_corner(terrain(), here(), other);
  }

  bool has_shoots(Pos place) const {
    return terrain()[place] == Terrain::Grass &&
           (is_among(cells_of(game(), 'x'), place) || is_among(cells_of(game(), 'y'), place));
  }

  // Round whoever cannot be fought out of the way.
  Distances steps_to(Pos goal) const {
    std::vector<Pos> others;
    for (const Monster& monster : game().level.monsters) {
      const bool gives_way = monster.max_hp <= kSmallFry && !stands_apart(monster);
      if (!gives_way && monster.pos != goal) others.push_back(monster.pos);
    }
    Grid<Terrain> ground = terrain();
    ground[goal] = Terrain::Floor;
    return distances_over(exits_over(ground, kWalking), goal, {.avoid = others});
  }

  template <class CostOf>
  std::optional<Dir> best_step(CostOf cost_of) const {
    std::optional<Dir> best;
    for (const Dir dir : kAllDirs) {
      const Pos to = here() + dir;
      if (!can_walk(terrain(), here(), dir) || monster_at(game().level, to) != nullptr) continue;
      if (!best || cost_of(to) < cost_of(here() + *best)) best = dir;
    }
    return best;
  }

  int steps_to_safety(Pos from) const {
    int fewest = kUnreached;
    for (const Pos to : square_around(from, 3).overlap(terrain().bounds())) {
      if (is_ground(terrain()[to]) && !has_shoots(to))
        fewest = std::min(fewest, distance(from, to));
    }
    return fewest;
  }

  // These three return true if they took a turn.
  bool leave_shoots(Pos goal) {
    if (!has_shoots(here())) return false;
    const Distances steps = steps_to(goal);
    const std::optional<Dir> dir =
        best_step([&](Pos to) { return std::pair(steps_to_safety(to), steps[to]); });
    if (dir) step(*dir);
    return dir.has_value();
  }

  bool hit_back() {
    const auto& monsters = game().level.monsters;
    const auto foe = std::ranges::find_if(monsters, [&](const Monster& monster) {
      return monster.max_hp <= kSmallFry && !stands_apart(monster) && is_beside(monster.pos);
    });
    if (foe == monsters.end()) return false;
    step(*dir_toward(here(), foe->pos));
    return true;
  }

  bool drink_if_hurt() {
    if (game().hero.hp > 8 || !has("flask of tea")) return false;
    play(Use{slot_of("flask of tea")});
    return true;
  }

  Session session_;
  std::string transcript_;
  bool failed_ = false;
};

// High Water

void reach_the_village_kindly(Walkthrough& game) {
  game.answer("Has anyone told");
  game.talk_to("Dunnock");
  game.answer("Pay his fine");
  game.talk_to("Mother Loach");
  game.answer("I can't promise");
  game.take_stairs();
  game.attack("swan");  // The toll money is spent.
  game.take_stairs();
}

void reach_the_village_smoothly(Walkthrough& game) {
  game.answer("Yes, Commissioner");
  game.talk_to("Mother Loach");
  game.answer("I promise");
  game.take_stairs();
  game.talk_to("toll keeper");
  game.answer("Pay the toll");
  game.take_stairs();
}

void lie_to_the_widow(Walkthrough& game) {
  game.talk_to("Widow Tench");
  game.answer("Only an inspection");
}

void open_sluice(Walkthrough& game, char lever) {
  game.walk_into(game.cell('H'));
  game.walk_into(game.cell(lever));
  game.answer("Open it");
}

TEST(HighWater, AnHonestClerkSparesTheVillageAndTheSeedCorn) {
  for (int seed = 1; seed <= 5; ++seed) {
    Walkthrough game("high-water", seed);
    reach_the_village_kindly(game);
    game.talk_to("Widow Tench");
    game.answer("I am ordered to flood");
    game.walk_to(game.cell('O'));
    ASSERT_EQ(game.level(), "The Well");
    game.fetch("windlass");
    game.walk_to(game.cell('U'));
    game.walk_into(game.cell('B'));
    game.talk_to("Bishop");
    game.answer("Give him the sealed order");
    game.take_stairs();
    game.talk_to("Dunnock");
    game.answer("The granary");
    open_sluice(game, 'W');
    game.talk_to("Mother Loach");
    game.talk_to("Commissioner Prout");
    game.answer("A goat ate it");
    EXPECT_EQ(game.victory(), "Turnips");
    EXPECT_THAT(game.transcript(), HasSubstr("the seed's in the loft"));
  }
}

TEST(HighWater, ALieKeepsTheWidowInHerBed) {
  Walkthrough game("high-water");
  reach_the_village_smoothly(game);
  lie_to_the_widow(game);
  game.take_stairs();
  open_sluice(game, 'E');
  EXPECT_FALSE(game.find("Widow Tench"));
  EXPECT_FALSE(game.find("Bishop"));
  game.talk_to("Commissioner Prout");
  game.answer("Add Widow Tench's name");
  EXPECT_EQ(game.victory(), "Bread");
}

TEST(HighWater, TheBargemanMakesUpForALie) {
  Walkthrough game("high-water");
  reach_the_village_kindly(game);
  lie_to_the_widow(game);
  game.take_stairs();
  game.talk_to("Dunnock");
  game.answer("Little Sallow");
  open_sluice(game, 'E');
  game.talk_to("Widow Tench");
  game.talk_to("Commissioner Prout");
  game.answer("Sign it");
  EXPECT_EQ(game.victory(), "Bread");
  EXPECT_THAT(game.transcript(), HasSubstr("took me off the wardrobe"));
}

TEST(HighWater, ABrokenPromiseCostsTheSeedCorn) {
  Walkthrough game("high-water");
  reach_the_village_smoothly(game);
  lie_to_the_widow(game);
  game.take_stairs();
  open_sluice(game, 'W');
  game.talk_to("Mother Loach");
  game.talk_to("Commissioner Prout");
  game.answer("I chose the other");
  EXPECT_EQ(game.victory(), "Turnips");
  EXPECT_THAT(game.transcript(), HasSubstr("nothing to sow. There'll be old folk"));
}

// The Locksmith's Will. A cell is {column, row} of the level's picture, from 0.

void shut_yourself_in(Walkthrough& game) {
  game.walk_into(game.cell('y'));
  game.walk_into(game.cell('x'));
  game.walk_to(game.cell('x') + Dir::North);
  game.step(Dir::South);  // The same lever, from behind.
  game.take_stairs();
}

void take_the_crate_with_you(Walkthrough& game) {
  game.push({6, 2}, Dir::South, 2);
  game.push({6, 4}, Dir::East, 8);  // Over the first plate, and through its gate.
  game.push({14, 4}, Dir::South);
  game.take_stairs();
}

void build_somewhere_to_stand(Walkthrough& game) {
  game.push({7, 3}, Dir::East);
  game.push({8, 3},
            Dir::North);  // Beside the spur, so that there is a way round behind the others.
  game.push({10, 3}, Dir::West);
  game.walk_to({8, 2});
  game.push({9, 3}, Dir::South, 3);
  game.push({12, 3}, Dir::West, 3);
  game.walk_to({8, 2});
  game.push({9, 3}, Dir::South, 4);
  game.take_stairs();
}

void swap_the_hat_and_throw_the_key(Walkthrough& game) {
  game.fetch("bowler hat");
  game.fetch("brass key");
  game.drop("bowler hat");
  game.walk_into({14, 2});
  game.walk_to({19, 2});
  game.throw_at(game.cell('q'), "brass key");
  game.take_stairs();
}

void put_a_lid_on_the_fungus(Walkthrough& game) {
  game.play(ToggleVeil{});
  for (const Pos dark : {Pos{8, 6}, Pos{11, 6}, Pos{12, 4}, Pos{16, 4}, Pos{17, 6}, Pos{22, 6}})
    game.walk_to(dark);
  game.push({24, 4}, Dir::South, 2);
  game.push({24, 6}, Dir::East, 6);
  game.take_stairs();
}

void shut_the_footman_in(Walkthrough& game) {
  const auto footman = [&] { return game.find("clockwork footman").value_or(Pos{}); };
  const auto is_on_plate = [&] { return footman() == game.cell('p'); };
  game.wait_until([&] { return footman().x < 18; });
  game.walk_to({22, 7});
  game.walk_to(game.cell('x') + Dir::North);
  game.wait_until(is_on_plate);
  game.step(Dir::South);
  game.walk_to({10, 6});
  game.take_stairs();
}

void bridge_the_way_for_the_footman(Walkthrough& game) {
  game.push({5, 2}, Dir::East, 5);  // A lid on the fungus.
  game.fetch("brass key");
  game.push({10, 2}, Dir::South, 5);
  game.push({10, 7}, Dir::East, 2);
  game.walk_to({8, 4});
  game.walk_into(game.cell('x'));
  game.wait_until([&] { return game.find("clockwork footman") == game.cell('p'); });
  game.walk_into({18, 4});
  game.walk_to({22, 3});
  game.throw_at(game.cell('q'), "brass key");
  game.take_stairs();
}

TEST(TheLocksmithsWill, EveryRoomCanBeSolved) {
  for (int seed = 1; seed <= 2; ++seed) {
    Walkthrough game("the-locksmiths-will", seed);
    for (const auto solve : {shut_yourself_in, take_the_crate_with_you, build_somewhere_to_stand,
                             swap_the_hat_and_throw_the_key, put_a_lid_on_the_fungus,
                             shut_the_footman_in, bridge_the_way_for_the_footman}) {
      const std::string room = game.level();
      EXPECT_TRUE(game.view().pack.empty()) << "something was carried into " << room;
      solve(game);
      ASSERT_FALSE(game.has_failed()) << room << '\n' << game.transcript();
    }
    EXPECT_EQ(game.victory(), "finished the adventure");
  }
}

// Best in Show

constexpr std::string_view kJar = "jar of paraffin";

// From as near as is out of its range.
void burn(Walkthrough& game, std::string_view name) {
  while (game.is_playing() && game.find(name)) {
    const Pos target = *game.find(name);
    if (!game.has(kJar)) {
      game.walk_to(game.cell('J') + Dir::East);
      game.walk_to(game.cell('J'));
    }
    while (game.is_playing() && game.find(name) &&
           (distance(game.here(), target) > 7 || !game.view().sight[target].in_sight))
      game.approach(target);
    if (!game.find(name)) return;
    game.throw_at(target, kJar);
    const int thrown_at = game.view().turn;
    game.wait_until([&] { return !game.find(name) || game.view().turn > thrown_at + 3; });
  }
}

void squeeze(Walkthrough& game, std::string_view name, char lever, char plates) {
  game.walk_to(game.cell(lever), 1);
  game.wait_until([&] { return is_among(game.all(plates), game.find(name).value_or(Pos{})); });
  game.walk_into(game.cell(lever));
}

void reach_the_show_tent(Walkthrough& game) {
  game.take_stairs();
  game.walk_into(game.cell('L'));
  game.attack("wilted cucumber");
  game.take_stairs();
  burn(game, "dry gourd");
  game.take_stairs();
  game.walk_to(game.find("pumpkin").value_or(Pos{}), 10);  // Near enough to be noticed.
  squeeze(game, "pumpkin", 'L', 'o');
  game.fetch("flask of tea");
  game.take_stairs();
}

void beat_the_marrow(Walkthrough& game) {
  game.walk_to(game.cell('J'));
  for (const Pos stopcock : game.all('T')) game.walk_into(stopcock);
  burn(game, "dry Marrow");
  const bool west_first = game.here().x < game.find("rolling Marrow").value_or(Pos{}).x;
  squeeze(game, "rolling Marrow", west_first ? 'L' : 'R', west_first ? 'o' : 'e');
  squeeze(game, "rolling Marrow", west_first ? 'R' : 'L', west_first ? 'e' : 'o');
}

TEST(BestInShow, WaterFireAndThePressBeatTheMarrow) {
  for (int seed = 1; seed <= 5; ++seed) {
    Walkthrough game("best-in-show", seed);
    reach_the_show_tent(game);
    beat_the_marrow(game);
    EXPECT_EQ(game.victory(), "finished the adventure") << "seed " << seed;
  }
}

TEST(BestInShow, TheHoeAloneDoesNot) {
  for (int seed = 1; seed <= 3; ++seed) {
    Walkthrough game("best-in-show", seed);
    reach_the_show_tent(game);
    ASSERT_EQ(game.level(), "The Show Tent");
    game.attack("green Marrow");
    EXPECT_THAT(game.transcript(), HasSubstr("You die."));
    EXPECT_THAT(game.transcript(), Not(HasSubstr("The pond drains.")));
  }
}

}  // namespace
}  // namespace rl
