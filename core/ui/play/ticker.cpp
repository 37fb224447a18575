#include "ui/play/ticker.hpp"

#include <utility>

#include "ui/play/names.hpp"

namespace rl::ui {
namespace {

constexpr Millis kTimeOnShow = 2000;
constexpr std::size_t kLongestQueue = 4;

}  // namespace

void Ticker::record(const Events& events, const std::optional<QuestionView>& question) {
  bool has_news = false;
  for (const Event& event : events) {
    const auto* message = std::get_if<Message>(&event);
    if (message == nullptr || message->tone == Tone::Hint) continue;
    // What is waiting from earlier turns is stale now. The log still has it.
    if (!std::exchange(has_news, true) && !queue_.empty()) queue_.resize(1);
    if (queue_.empty() || queue_.back() != *message) queue_.push_back(*message);
    if (queue_.size() > kLongestQueue) queue_.erase(queue_.begin() + 1);
  }
  question_ = question && !is_talk(*question) ? question->text : "";
  if (question) {
    timer_.start(std::nullopt);
  } else if (!queue_.empty() && !timer_.running()) {
    timer_.start(kTimeOnShow);
  }
}

bool Ticker::tick(Millis now) {
  if (!timer_.rings(now)) return false;
  queue_.pop_front();
  if (!queue_.empty()) timer_.start(kTimeOnShow);
  return true;
}

Line Ticker::line(const Theme& theme) const {
  if (!question_.empty()) return {question_, theme.accent};
  if (queue_.empty()) return {};
  return {queue_.front().text, theme.news[index_of(queue_.front().tone)]};
}

}  // namespace rl::ui
