#include "engine/questions.hpp"

#include <utility>

#include "engine/items/using.hpp"
#include "engine/narration.hpp"

namespace rl {
namespace {

// How a topic is put, and what follows a yes or a choice. No just closes the question.
struct Script {
  QuestionView (*ask)(const Game& game, const Question& question);
  Cost (*accept)(Game& game, const Question& question, char choice);
};

// In the order of Question::Topic.
constexpr Script kScripts[] = {
    {ask_what_to_identify, identify_by_scroll},
};

Cost accept(Game& game, char choice) {
  const Question question = *std::exchange(game.question, std::nullopt);
  return kScripts[index_of(question.topic)].accept(game, question, choice);
}

}  // namespace

QuestionView question_view(const Game& game) {
  const Question& question = *game.question;
  QuestionView view = kScripts[index_of(question.topic)].ask(game, question);
  view.topic = id_of(question.topic);
  return view;
}

Cost perform(Game& game, Answer command) {
  if (!game.question) return refuse(game, "There is no question to answer.");
  if (!command.yes) {
    game.question.reset();
    return Cost::Free;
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
