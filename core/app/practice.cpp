#include "app/practice.hpp"

#include <algorithm>
#include <utility>

#include "app/turning_point.hpp"
#include "base/text.hpp"

namespace rl {
namespace {

constexpr int kLeastStepBack = 20;

// Such as the choice of a heist's first house: to answer it otherwise is to play another game.
int opening_answers(Reel& reel, int most) {
  int answers = 0;
  while (answers < most && reel.after(answers).view().question) ++answers;
  return answers;
}

}  // namespace

Practice::Practice(Reel reel, int commands, std::string level)
    : reel_(std::move(reel)),
      level_(std::move(level)),
      session_(reel_.after(commands)),
      earliest_(opening_answers(reel_, commands)),
      branch_(commands) {
  begin_at(session_.view().ending ? turning_point(reel_, commands) : commands);
}

void Practice::play(const Command& command) {
  session_.play(command);
  reel_.add(command);
}

void Practice::try_again() { begin_at(std::max(turning_point(reel_, reel_.length()), start_)); }

// Each step back is as long as all those before it, so that a few reach the start of any run.
void Practice::go_further_back() {
  const int step = std::max(branch_ - start_, kLeastStepBack);
  begin_at(turning_point(reel_, std::max(start_ - step, 0)));
}

void Practice::begin_at(int commands) {
  start_ = std::max(commands, earliest_);
  reel_.cut_to(start_);
  session_ = reel_.after(start_);
}

Events Practice::opening() const {
  const std::string news =
      fmt::format("Practice, from turn {}: not scored, not saved.", session_.view().turn);
  return {Arrived{}, Message{news, Tone::Good}};
}

}  // namespace rl
