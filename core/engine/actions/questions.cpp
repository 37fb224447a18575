#include "engine/actions/questions.hpp"

#include <algorithm>
#include <utility>

#include "engine/actions/bribes.hpp"
#include "engine/actions/pedlar.hpp"
#include "engine/actions/stunts.hpp"
#include "engine/items/identification.hpp"
#include "engine/items/using.hpp"
#include "engine/perception/narration.hpp"
#include "engine/state/ruleset.hpp"
#include "engine/story/talks.hpp"

namespace rl {
namespace {

// In the order of Question::Topic.
constexpr Script kScripts[] = {
    {.ask = ask_what_to_identify, .accept = identify_by_scroll},
    {.ask = ask_for_bribe, .accept = pay_bribe, .decline = refuse_bribe, .range = 1},
    {.ask = ask_what_to_buy, .accept = buy, .range = 1},
    {.ask = ask_what_to_appraise, .accept = appraise, .range = 1},
    {.ask = ask_whether_to_leap, .accept = leap},
    {.ask = ask_whether_to_topple, .accept = topple},
    {.ask = ask_what_to_say, .accept = reply},
};
static_assert(std::size(kScripts) == index_of(Question::Topic::Fence));

const Script& script_for(const Game& game, const Question& question) {
  const std::size_t topic = index_of(question.topic);
  return topic < std::size(kScripts) ? kScripts[topic]
                                     : game.rules->own_questions[topic - std::size(kScripts)];
}

Cost accept(Game& game, char choice) {
  const Question question = *std::exchange(game.question, std::nullopt);
  return script_for(game, question).accept(game, question, choice);
}

}  // namespace

QuestionView question_view(const Game& game) {
  const Question& question = *game.question;
  QuestionView view = script_for(game, question).ask(game, question);
  view.topic = id_of(question.topic);
  return view;
}

bool question_is_moot(const Game& game) {
  if (!game.question) return false;
  // An adventure's rule may have taken the scroll, or done its work for it.
  if (game.question->topic == Question::Topic::Identify) {
    return std::ranges::count(game.hero.pack, game.question->slot, &Item::slot) == 0 ||
           unidentified_items(game).empty();
  }
  const std::optional<int> range = script_for(game, *game.question).range;
  if (!range) return false;
  const Pos asker = game.question->about;
  return monster_at(game.level, asker) == nullptr || distance(asker, game.hero.pos) > *range;
}

Cost perform(Game& game, Answer command) {
  if (!game.question) return refuse(game, "There is no question to answer.");
  if (!command.yes) {
    const Question question = *std::exchange(game.question, std::nullopt);
    return script_for(game, question).decline(game, question);
  }
  if (!question_view(game).choices.empty()) return refuse(game, "Choose one, or say no.");
  return accept(game, ' ');
}

Cost perform(Game& game, Choose command) {
  if (!game.question) return refuse(game, "There is no question to answer.");
  for (const QuestionView::Choice& choice : question_view(game).choices) {
    if (choice.key == command.choice) return accept(game, choice.key);
  }
  return refuse(game, "That is not one of the choices.");
}

}  // namespace rl
