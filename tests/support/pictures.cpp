#include "support/pictures.hpp"

#include <cstdio>
#include <cstdlib>

#include "content/level_file/adventure.hpp"
#include "engine/actions/stairs.hpp"
#include "engine/items/identification.hpp"
#include "engine/perception/senses.hpp"
#include "engine/step.hpp"
#include "engine/view/view_of.hpp"
#include "modes/classics.hpp"
#include "protocol/picture.hpp"

namespace rl {
namespace {

constexpr std::string_view kLegend = R"(
  ,: corridor
  g: grass
  f: fungus
  b: bones
  a: ash
  <: stairs up
)";

template <class T>
T or_abort(Result<T> result) {
  if (result) return std::move(*result);
  std::fprintf(stderr, "A test's picture is wrong: %s\n", result.error().message.c_str());
  std::abort();
}

Level level_from(const Rows& rows) {
  std::string text(kLegend);
  for (const std::string& row : rows) text += row + '\n';
  Rng rng = Rng::stream(0, "picture");
  return level_file::lone_level(*or_abort(level_file::read_stored(text, descent_rules())), rng);
}

}  // namespace

Game game_from(const Rows& rows, std::uint64_t seed) {
  const Ruleset& mode = descent_rules();
  Game game{.rules = &mode,
            .seed = seed,
            .deepest = mode.deepest,
            .rng = Rng::stream(seed, "play"),
            .depth = 1};
  game.identities = deal_identities(mode.content, seed);
  mode.outfit_hero(game);

  Level level = level_from(rows);
  level.lamplit.fill(true);
  for (Monster& monster : level.monsters) {  // Undisguised, empty-handed and at rest.
    monster = make_monster(*monster.kind, monster.pos, game.rng);
    monster.mood = Mood::Resting;
  }
  arrive_on(game, std::move(level));
  take_events(game);
  return game;
}

Rows picture_of(const Game& game) {
  const Grid<char> symbols = symbols_of(view_of(game));
  Rows rows;
  for (int y = 0; y < symbols.height(); ++y)
    rows.emplace_back(symbols.row(y).begin(), symbols.row(y).end());
  return rows;
}

std::string play(Game& game, const Command& command) {
  std::string said;
  for (const Event& event : step(game, command)) {
    if (const auto* message = std::get_if<Message>(&event)) said += message->text + " ";
  }
  return said;
}

std::string play(Game& game, std::string_view keys) {
  constexpr std::string_view kClockwise = "kulnjbhy";
  std::string said;
  for (const char key : keys) {
    const auto dir = static_cast<Dir>(kClockwise.find(key));
    said += play(game, key == '.' ? Command{Wait{}} : Move{dir});
  }
  return said;
}

void put_out_lamps(Game& game) {
  game.level.lamplit.fill(false);
  game.memory.map.fill(Terrain::Unknown);
  look_around(game);
}

void make_hardy(Creature& creature) { creature.hp = creature.max_hp = 100000; }

}  // namespace rl
