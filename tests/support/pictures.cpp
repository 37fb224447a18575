#include "support/pictures.hpp"

#include "engine/items/lore.hpp"
#include "engine/senses.hpp"
#include "engine/stairs.hpp"
#include "engine/view_of.hpp"
#include "modes/modes.hpp"
#include "protocol/picture.hpp"

namespace rl {

Game game_from(const Rows& rows, std::uint64_t seed) {
  const Mode& mode = descent_mode();
  Game game{.mode = &mode,
            .seed = seed,
            .deepest = mode.deepest,
            .rng = Rng::stream(seed, "play"),
            .depth = 1};
  game.lore = deal_lore(mode.content, seed);
  mode.outfit_hero(game);

  Level level = solid_level({static_cast<int>(rows[0].size()), static_cast<int>(rows.size())});
  level.lamplit.fill(true);
  for (const Pos cell : level.terrain.bounds()) {
    const char symbol = rows[cell.y][cell.x];
    if (symbol == 'S' || !read_letter(symbol, level.terrain[cell]))
      level.terrain[cell] = Terrain::Floor;
    if (symbol == '@') level.start = cell;
    if (symbol == '$') level.items.push_back({{row_with_id(mode.content.items, "gold"), 10}, cell});
    for (const MonsterKind& kind : mode.content.monsters) {
      if (kind.glyph.symbol != symbol) continue;
      level.monsters.emplace_back(make_monster(kind, cell, game.rng)).mood = Mood::Resting;
    }
  }
  arrive_on(game, std::move(level));
  take_events(game);
  return game;
}

Rows picture_of(const Game& game) { return rows_of(view_of(game)); }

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
