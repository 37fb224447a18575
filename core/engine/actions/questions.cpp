#include "engine/actions/questions.hpp"

#include <algorithm>
#include <utility>

#include "engine/actions/bribes.hpp"
#include "engine/actions/pedlar.hpp"
#include "engine/items/using.hpp"
#include "engine/perception/narration.hpp"
#include "engine/story/talks.hpp"
#include "engine/world/ground.hpp"

namespace rl {
namespace {

Cost let_it_be(Game& /*game*/, const Question& /*question*/) { return Cost::Free; }

// How a topic is put, and what follows from each answer.
struct Script {
  QuestionView (*ask)(const Game& game, const Question& question) = nullptr;
  Cost (*accept)(Game& game, const Question& question, char choice) = nullptr;
  Cost (*decline)(Game& game, const Question& question) = let_it_be;
  bool with_monster = false;
};

// In the order of Question::Topic.
constexpr Script kScripts[] = {
    {.ask = ask_what_to_identify, .accept = identify_by_scroll},
    {.ask = ask_for_bribe, .accept = pay_bribe, .decline = refuse_bribe, .with_monster = true},
    {.ask = ask_what_to_buy, .accept = buy, .with_monster = true},
    {.ask = ask_what_to_appraise, .accept = appraise, .with_monster = true},
    {.ask = ask_whether_to_leap, .accept = leap},
    {.ask = ask_whether_to_topple, .accept = topple},
    {.ask = ask_what_to_say, .accept = reply},
};
static_assert(std::size(kScripts) == kIdsOf<Question::Topic>.size());

const Script& script_for(const Question& question) { return kScripts[index_of(question.topic)]; }

Cost accept(Game& game, char choice) {
  const Question question = *std::exchange(game.question, std::nullopt);
  return script_for(question).accept(game, question, choice);
}

}  // namespace

QuestionView question_view(const Game& game) {
  const Question& question = *game.question;
  QuestionView view = script_for(question).ask(game, question);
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
  if (!script_for(*game.question).with_monster) return false;
  const Pos asker = game.question->about;
  return monster_at(game.level, asker) == nullptr || distance(asker, game.hero.pos) > 1;
}

Cost perform(Game& game, Answer command) {
  if (!game.question) return refuse(game, "There is no question to answer.");
  if (!command.yes) {
    const Question question = *std::exchange(game.question, std::nullopt);
    return script_for(question).decline(game, question);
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
