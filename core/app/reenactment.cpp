#include "app/reenactment.hpp"

#include <algorithm>
#include <string_view>
#include <utility>

#include "base/text.hpp"

namespace rl {
namespace {

constexpr int kRunUp = 30;  // Commands shown on the way to one that is sought, to fill the log.

// An author chooses an adventure's title, so it must not pass for a mode's.
std::string title_of_run(const PlayerView& view, std::string_view player) {
  std::string title =
      fmt::format("{} in {}{}, seed {}", player, view.is_level_file() ? "the adventure " : "",
                  view.game_title(), view.seed);
  if (view.heist) title += ", " + terms_in_words({.terms = view.heist->terms});
  return title;
}

}  // namespace

Reenactment::Reenactment(RecordedRun run, Rerun rerun, std::optional<Claim> claim,
                         const ui::Ui& viewer)
    : run_(std::move(run)),
      claim_(claim),
      viewer_(viewer),
      reel_(std::move(rerun)),
      timeline_(reel_),
      session_(reel_.after(0)),
      screens_({.modes = available_modes(), .name = run_.player, .filming = true},
               ui::kLeastWindow) {
  contents_.title = title_of_run(session_.view(), screens_.player_name());
  contents_.has_game = true;
  screens_.dress_like(viewer_);
  open_at(0);
  screens_.hold_still();
  Reenactment::read_on();
}

void Reenactment::read_on() {
  timeline_.read_on(contents_);
  if (claim_) contents_.verdict = verdict();
}

Reenactment::Verdict Reenactment::verdict() const {
  const int claimed = run_.outcome.score;
  if (!contents_.is_whole) return {fmt::format("Checking its score of {}.", claimed)};
  const RunOutcome truth = outcome_of(timeline_.game());
  if (truth.score != claimed)
    return {fmt::format("False claim: it scores {}, not {}.", truth.score, claimed), false};
  if (!false_claims_in(run_.outcome, truth, *claim_).empty())
    return {"False claim: it does not end as it says.", false};
  if (run_.wizard) return {"A wizard's run: not scored."};
  return {fmt::format("Score {}, verified.", claimed), true};
}

void Reenactment::go_to(int shot, Approach approach) {
  if (std::exchange(shot_, shot) == shot) return;
  const Timeline::Moment wanted = timeline_.moment_of(shot);
  const bool goes_back =
      std::pair(wanted.commands, wanted.beats) < std::pair(shown_.commands, shown_.beats);
  if (goes_back || wanted.commands > shown_.commands + kRunUp * 2)
    open_at(std::max(wanted.commands - kRunUp, 0));
  while (shown_.commands < wanted.commands) {
    session_.play(reel_.command(shown_.commands));
    shown_ = {shown_.commands + 1};
    screens_.show_turn(session_.events());
    if (approach == Approach::Stride) ear_.listen(session_.view(), session_.events());
  }
  for (; shown_.beats < wanted.beats; ++shown_.beats) screens_.pass_a_beat();
  if (approach == Approach::Stride) return;
  screens_.hold_still();
  ear_.open(session_.view());
}

void Reenactment::open_at(int commands) {
  session_ = reel_.after(commands);
  screens_.show_game(session_.view(), session_.events(), {}, run_.level);
  ear_.open(session_.view());
  shown_ = {commands};
}

std::string Reenactment::in_words() const {
  const PlayerView& view = session_.view();
  std::string words =
      fmt::format("Turn {}, {} of {} HP.", view.turn, view.hero.hp, view.hero.max_hp);
  for (const Event& event : session_.events()) {
    if (const auto* message = std::get_if<Message>(&event))
      words += " " + screens_.wording_of(*message);
  }
  return words;
}

Frame Reenactment::picture(Size room) {
  screens_.dress_like(viewer_);
  room = {std::max(room.width, ui::kLeastWindow.width),
          std::max(room.height, ui::kLeastWindow.height)};
  if (std::exchange(room_, room) != room) screens_.resize(room);
  return screens_.frame();
}

Size Reenactment::least_room() const { return screens_.wanted_window(); }

}  // namespace rl
