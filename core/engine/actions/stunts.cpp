#include "engine/actions/stunts.hpp"

#include "engine/perception/narration.hpp"
#include "engine/perception/noise.hpp"
#include "engine/world/clouds.hpp"
#include "engine/world/ground.hpp"

namespace rl {
namespace {

constexpr int kToppleNoise = 14;

}  // namespace

QuestionView ask_whether_to_leap(const Game& game, const Question& /*question*/) {
  return {.text = fmt::format("Leap into the chasm? You would land a level down, and lose {} HP.",
                              fall_damage(game.hero)),
          .yes = "Leap",
          .no = "Step back"};
}

Cost leap(Game& game, const Question& question, char /*choice*/) {
  step_onto(game, game.hero, question.about);
  return Cost::Turn;
}

QuestionView ask_whether_to_topple(const Game& /*game*/, const Question& /*question*/) {
  return {.text = "Kick the brazier over? It will spill fire beyond it, with a great noise.",
          .yes = "Kick it",
          .no = "Leave it"};
}

Cost topple(Game& game, const Question& question, char /*choice*/) {
  const Pos brazier = question.about;
  const Pos beyond = brazier + (brazier - game.hero.pos);
  game.level.terrain[brazier] = Terrain::Ash;
  say(game, "The brazier crashes over, and its coals fly.");
  set_alight(game, brazier);
  release(game, Cloud::Fire, beyond);
  make_noise(game, brazier, kToppleNoise, Noise::Kind::Crash);
  return Cost::Turn;
}

}  // namespace rl
