#include "app/host_events.hpp"

#include "app/session.hpp"
#include "base/to_json.hpp"
#include "protocol/view_json.hpp"
#include "ui/ui.hpp"

namespace rl {

void HostEvents::note_opening(const Session& session) {
  if (!collecting_) events_.clear();
  note_messages(session);
}

void HostEvents::note_turn(const Session& session) {
  if (!collecting_) return;
  note_messages(session);
  events_.push_back({"turn", session.view_line()});
  if (session.view().ending) events_.push_back({"end", session.view_line()});
}

void HostEvents::note_messages(const Session& session) {
  for (const Event& event : session.events()) {
    const auto* message = std::get_if<Message>(&event);
    if (message != nullptr)
      events_.push_back({"message", to_json("text", ui_.wording_of(*message))});
    if (const auto* passage = std::get_if<Passage>(&event)) {
      for (const std::string_view paragraph : paragraphs_of(*passage))
        events_.push_back({"message", to_json("text", paragraph)});
    }
  }
}

}  // namespace rl
