#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace rl {

class Session;

namespace ui {
class Ui;
}

// News for a page that embeds the game.
struct HostEvent {
  std::string_view kind;  // "turn", "message" or "end".
  std::string json;       // The view, or {"text":...} for a message.
};

// Keeps that news until it is taken.
class HostEvents {
 public:
  explicit HostEvents(const ui::Ui& screens) : ui_(screens) {}

  void collect() { collecting_ = true; }  // Until then, only the latest opening's are kept.
  std::vector<HostEvent> take() { return std::exchange(events_, {}); }

  void note_opening(const Session& session);
  void note_turn(const Session& session);

 private:
  void note_messages(const Session& session);

  const ui::Ui& ui_;
  std::vector<HostEvent> events_;
  bool collecting_ = false;
};

}  // namespace rl
