#include "ui/screens/next_steps.hpp"

#include <utility>

#include "base/text.hpp"
#include "ui/screens/runs.hpp"
#include "ui/screens/screens.hpp"

namespace rl::ui {
namespace {

// A step may still be held down, so it gives way to its capital.
Key key_for_letter(char32_t letter, const Context& context) {
  if (letter >= U'a' && context.keys.dir_of({.character = letter})) letter -= U'a' - U'A';
  return {.character = letter};
}

std::vector<NextStep> ways_on(const Context& context) {
  const PlayerView& view = *context.view;
  const Key space = {.character = U' '};
  const Key enter = {.code = Key::Code::Enter};
  const Key escape = {.code = Key::Code::Escape};
  const Key back = key_for_letter(U'p', context);
  std::vector<NextStep> steps;
  const auto offer = [&](Key key, std::string label, Request request) {
    steps.push_back({key, std::move(label), asks(std::move(request)), true});
  };

  if (view.ending->can_play_on) offer(space, "go on to a harder round", Command{PlayOn{}});
  if (context.practice) {
    offer(enter, "try again", TryAgain{});
    if (context.practice->can_go_further_back)
      offer(back, "further back", TryAgain{.further_back = true});
    offer(escape, "leave practice", LeavePractice{});
    return steps;
  }
  const ModeInfo* next = mode_with_id(view.mode->leads_to, context);
  if (steps.empty() && view.status == Status::Won && next != nullptr && !context.has_one_game() &&
      !view.chapter)
    offer(space, fmt::format("go on to {}", next->title), NewGame{next});
  offer(enter, "play again", NewGame{view.mode});
  if (view.status == Status::Died && context.host.can_replay)
    offer(back, "try again (practice)", TryAgain{});
  offer(escape, "title", LeaveGame{});
  return steps;
}

}  // namespace

std::vector<NextStep> next_steps(const Context& context) {
  std::vector<NextStep> steps = ways_on(context);
  const auto offer = [&](char32_t letter, std::string label, Choice::Effect effect) {
    steps.push_back({key_for_letter(letter, context), std::move(label), std::move(effect)});
  };
  const bool is_real = !context.practice;
  if (is_real && !context.view->chapter) {
    offer(U's', "scores",
          opens([](const Context& now) { return scores_screen(now, *now.view->mode); }));
  }
  offer(U't', "story", opens(story_screen));
  if (is_real) {
    offer(U'c', "copy result", share_game);
    if (can_link_to_runs(context))
      offer(U'l', "link to run",
            asks(CopyRunLink{context.records.run.id, context.host.page_address}));
    offer(U'r', "watch", opens_dialog(recording_dialog));
  }
  if (context.host.can_exit) offer(U'Q', "exit", asks(Exit{}));
  return steps;
}

}  // namespace rl::ui
