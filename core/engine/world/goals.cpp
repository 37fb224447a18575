#include "engine/world/goals.hpp"

#include "engine/combat/damage.hpp"
#include "engine/perception/narration.hpp"

namespace rl {
namespace {

template <class Things, class Test>
int count_of(const Things& things, Test test) {
  return static_cast<int>(std::count_if(things.begin(), things.end(), test));
}

void win(Game& game, std::string_view news, std::string_view cause) {
  say(game, std::string(news), Tone::Good);
  end_game(game, Status::Won, std::string(cause));
}

}  // namespace

int hoards_left(const Level& level) {
  return count_of(level.items, [](const FloorItem& lying) {
    return lying.item.kind->category == Category::Gold;
  });
}

int monsters_left(const Level& level) {
  return count_of(level.monsters, [](const Monster& monster) {
    return monster.is_alive() && !stands_apart(monster) && monster.side != Side::Hero;
  });
}

std::string_view statement_of(Goal goal) {
  if (goal == Goal::None) return "There is nothing to win here: explore as you like.";
  if (goal == Goal::Gold) return "Take all the gold to win.";
  return goal == Goal::Monsters ? "Kill every monster to win." : "Reach the exit to win.";
}

void win_if_goal_is_met(Game& game) {
  if (game.status != Status::Playing) return;
  const Level& level = game.level;
  if (game.goal == Goal::Exit && game.depth == game.deepest &&
      level.terrain[game.hero.pos] == Terrain::StairsDown) {
    win(game, "You reach the exit, and win.", "reached the exit");
  } else if (game.goal == Goal::Gold && hoards_left(level) == 0) {
    win(game, "That is the last of the gold. You win.", "took all the gold");
  } else if (game.goal == Goal::Monsters && monsters_left(level) == 0) {
    win(game, "No monster is left. You win.", "slew every monster");
  }
}

bool can_play_on(const Game& game) {
  return game.status == Status::Won && game.goal != Goal::None && game.depth < game.deepest;
}

Cost perform(Game& game, PlayOn /*command*/) {
  if (!can_play_on(game)) return refuse(game, "There is nothing to go on to.");
  game.status = Status::Playing;
  game.cause.clear();
  game.next_depth = game.depth + 1;
  return Cost::Free;
}

}  // namespace rl
