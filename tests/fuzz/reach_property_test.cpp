#include <gmock/gmock.h>

#include "app/game_setup.hpp"
#include "app/session.hpp"
#include "content/level_file/reach/reach.hpp"
#include "content/level_file/reach/survey.hpp"
#include "engine/story/facts.hpp"
#include "fuzz/inventor.hpp"
#include "fuzz/rounds.hpp"
#include "support/random_player.hpp"

// The checker must never cry wolf: whatever happens in play, it must have thought possible.
namespace rl::fuzz {
namespace {

namespace reach = level_file::reach;
using reach::Might;

// Empty if the survey foresaw all that is so.
std::string surprise_in(const Game& game, const reach::Survey& survey) {
  if (!survey.holds({Might::Arrive, game.depth})) return "the level";
  if (game.status == Status::Won && !survey.holds({Might::Win})) return "the win";
  const Symbol cell = survey.outline().level(game.depth).blueprint->symbols[game.hero.pos];
  if (game.hero.is_alive() && !survey.holds({Might::Stand, game.depth, cell})) return "the cell";
  for (const Item& item : game.hero.pack) {
    if (!survey.holds({.might = Might::Find, .item = item.kind})) return std::string(item.kind->id);
  }
  for (const auto& [fact, id] : survey.logic().facts()) {
    if (fact.might == Might::Flag && flag(game, fact.name) >= fact.number && !survey.holds(fact))
      return std::string(fact.name);
  }
  return "";
}

struct Tally {
  int won = 0;
  int impossible = 0;
};

void hold_checker_to_play(const std::string& text, Rng& rng, Tally& tally) {
  level_file::Mistakes mistakes;
  const auto document = level_file::parse_document(text, level_file::Reading::Fresh, mistakes);
  const auto adventure = read_under_its_mode(document, nullptr, built_in_rulesets(), mistakes);
  if (adventure == nullptr) return;
  level_file::check_reach(*adventure, document, mistakes);
  const reach::Outline outline(*adventure, document);
  reach::Survey survey(outline, {});
  for (const reach::LevelOutline& level : outline.levels) {
    if (level.stage == level.depth) survey.begin(level.stage);
  }
  tally.impossible += survey.holds({Might::Win}) ? 0 : 1;

  Session session = Session::start({adventure->mode, adventure, text}, rng.next(), false);
  const Game& game = session.game();
  for (int left = 150; left > 0 && game.status == Status::Playing; --left) {
    session.play(rng.one_in(3) || game.question ? random_command(session.view(), rng)
                                                : Move{rng.pick(kAllDirs)});
    ASSERT_EQ(surprise_in(game, survey), "") << text;
  }
  if (game.status != Status::Won) return;
  ++tally.won;
  if (outline.deepest() > 1) return;  // A level with a fault may have been left out.
  EXPECT_THAT(mistakes.as_error().message, testing::Not(testing::HasSubstr("the goal"))) << text;
}

TEST(ReachInPlay, NothingHappensThatTheCheckerThoughtImpossible) {
  Tally tally;
  for (int seed = rounds(); seed > 0; --seed) {
    Rng rng = Rng::stream(seed, "puzzle");
    hold_checker_to_play(invent_puzzle(rng), rng, tally);
  }
  EXPECT_GT(tally.won, 10);
  EXPECT_GT(tally.impossible, 10);
}

}  // namespace
}  // namespace rl::fuzz
