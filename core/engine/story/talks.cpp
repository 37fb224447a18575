#include "engine/story/talks.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/text.hpp"
#include "engine/perception/narration.hpp"
#include "engine/perception/senses.hpp"
#include "engine/story/deeds.hpp"
#include "engine/story/facts.hpp"

namespace rl {
namespace {

// Capitals, because the movement key that led into the speaker may still be held down.
constexpr char kFirstReply = 'A';
constexpr int kSpeakingRange = 2;

std::vector<const Choice*> choices_on_offer(const Game& game, const Talk& talk) {
  std::vector<const Choice*> offered;
  for (const Choice& choice : talk.choices) {
    if (all_hold(game, choice.tests)) offered.push_back(&choice);
  }
  return offered;
}

const Talk& talk_of(const Game& game, const Question& question) {
  return game.rules->story->talks[question.talk];
}

}  // namespace

bool has_talk(const Game& game, const MonsterKind& kind) {
  return is_adventure(game) && kind.traits.contains(Trait::Bystander) &&
         std::ranges::count(game.rules->story->talks, kind.id, &Talk::name) > 0;
}

const Talk* talk_named(const Game& game, std::string_view name) {
  for (const Talk& talk : game.rules->story->talks) {
    if (talk.name == name && all_hold(game, talk.tests)) return &talk;
  }
  return nullptr;
}

void open_talk(Game& game, const Talk& talk) {
  // What is on offer may depend on the talk's own deeds, but a page must come before their news.
  const auto before_deeds = std::ssize(game.events);
  carry_out(game, talk.deeds);
  const bool goes_on = game.status == Status::Playing && !game.next_depth && game.next_talk.empty();
  if (goes_on && !choices_on_offer(game, talk).empty()) {
    game.question = {.topic = Question::Topic::Talk,
                     .about = game.hero.pos,
                     .talk = static_cast<int>(&talk - game.rules->story->talks.data())};
  } else if (!talk.text.empty()) {
    game.events.insert(game.events.begin() + before_deeds,
                       Passage{std::string(talk.speaker), std::string(talk.text)});
  }
}

QuestionView ask_what_to_say(const Game& game, const Question& question) {
  const Talk& talk = talk_of(game, question);
  QuestionView view{
      .speaker = std::string(talk.speaker), .text = std::string(talk.text), .no = "Leave"};
  char key = kFirstReply;
  for (const Choice* choice : choices_on_offer(game, talk))
    view.choices.push_back({key++, std::string(choice->label)});
  return view;
}

Cost reply(Game& game, const Question& question, char choice) {
  const std::vector<const Choice*> offered = choices_on_offer(game, talk_of(game, question));
  if (!offered.empty()) carry_out(game, offered[choice - kFirstReply]->deeds);
  return Cost::Free;
}

void let_monsters_speak(Game& game) {
  for (Monster& monster : game.level.monsters) {
    if (monster.kind->says.empty() || monster.has_spoken || is_helpless(monster)) continue;
    const bool have_met =
        monster.noticed == Noticed::Hero || distance(monster.pos, game.hero.pos) <= kSpeakingRange;
    if (!monster.is_alive() || stands_apart(monster) || !have_met || !hero_sees(game, monster))
      continue;
    monster.has_spoken = true;
    say(game, fmt::format("{} says, \"{}\"", name_of(game, monster), monster.kind->says));
  }
}

}  // namespace rl
