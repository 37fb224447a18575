#include "app/pacer.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"

namespace rl {
namespace {

constexpr int kQuietPace = 90;
constexpr int kNewsPace = 350;
constexpr int kArrivalPace = 1000;
constexpr int kGravePace = Pacer::kLongestPause;

}  // namespace

std::optional<std::string> Pacer::name_of_new_level(const PlayerView& view) {
  if (std::exchange(depth_, view.depth) == view.depth) return std::nullopt;
  turn_.reset();
  if (view.chapter && !view.chapter->name.empty()) return view.chapter->name;
  return fmt::format("{} {}", view.heist ? "Floor" : "Depth", view.depth);
}

int Pacer::time_for(const Session& session) {
  const PlayerView& view = session.view();
  const bool asked = !std::exchange(asking_, view.question.has_value()) && view.question;
  // A command that was refused is not worth dwelling on.
  if (std::exchange(turn_, view.turn) == view.turn && !asked && !view.ending) return kQuietPace;

  int pace = asked ? kGravePace : kQuietPace;
  for (const Event& event : session.events()) {
    if (std::holds_alternative<Arrived>(event)) pace = std::max(pace, kArrivalPace);
    if (const auto* message = std::get_if<Message>(&event))
      pace = std::max(pace, message->tone == Tone::Grave ? kGravePace : kNewsPace);
  }
  return pace;
}

}  // namespace rl
