#include <utility>

#include "ui/graphics.hpp"
#include "ui/keys/actions.hpp"
#include "ui/play/advice.hpp"
#include "ui/preferences.hpp"
#include "ui/screens/settings.hpp"
#include "ui/screens/warning.hpp"
#include "ui/ui.hpp"

// Hands keys and time to the top screen, and acts on its reply.
namespace rl::ui {
namespace {

constexpr Key kInterrupt = {.character = U'c', .ctrl = true};

// Null unless the request is for that command.
template <class Wanted>
const Wanted* command_in(const std::optional<Request>& request) {
  return request ? std::get_if<Wanted>(std::get_if<Command>(&*request)) : nullptr;
}

}  // namespace

std::optional<Request> Ui::handle(Key key, bool held) {
  if (key.pasted && !takes_text()) return std::nullopt;
  context_.key_is_held = held;
  return key.from_mouse() ? point(key) : press(key);
}

std::optional<Request> Ui::press(Key key) {
  hover_over(std::nullopt);
  if (key == kInterrupt && context_.host.can_exit) return Exit{};
  if (too_small()) return std::nullopt;
  if (!wants(key)) key = stand_in_for(key);
  if (top_stands_alone()) return press_overlay(key);
  resting_ = false;
  if (only_plays() && !context_.key_is_held) age_advice(context_.advice);

  context_.motion.animation = {};
  const Action* action = context_.keys.action_for(key);
  if (action != nullptr && action->on_every_screen && !context_.in_demo && !offers(key))
    return follow(perform(*action, context_));
  return overlays_.empty() ? follow(top().handle(key, context_)) : press_overlay(key);
}

// For a key that is bound to nothing.
Key Ui::stand_in_for(Key key) const {
  const bool goes_back = key.code == Key::Code::Backspace && !only_plays();
  return goes_back ? Key{.code = Key::Code::Escape} : latin_twin_of(key);
}

// Whether the top screen has a use of its own for the key.
bool Ui::offers(Key key) {
  frame();
  return top().takes_text() || spots_.offers(key);
}

std::optional<Request> Ui::press_overlay(Key key) {
  Reply reply = top().handle(key, context_);
  if (reply.close) overlays_.erase(overlays_.begin());
  screens_changed();
  return std::move(reply.request);
}

std::optional<Millis> Ui::next_tick() const {
  if (top_stands_alone()) return top().next_tick();
  return earlier(patience_.next_tick(), earlier(context_.motion.ticker.next_tick(),
                                                context_.motion.animation.next_tick()));
}

std::optional<Request> Ui::tick(Millis now) {
  if (top_stands_alone()) {
    top().tick(now);
    frame_is_stale_ = true;
    return std::nullopt;
  }
  if (context_.motion.ticker.tick(now)) frame_is_stale_ = true;
  if (context_.motion.animation.tick(now)) frame_is_stale_ = true;
  if (!patience_.rings(now)) return std::nullopt;
  resting_ = screens_.size() == 1 && !context_.in_demo;
  return follow(screens_.back()->go_on(context_));
}

std::optional<Request> Ui::follow(Reply reply) {
  reply = with_warning(std::move(reply), context_);
  if (narrator_ && reply.open) narrator_->forget_screen();
  if (reply.close) screens_.pop_back();
  if (reply.open) screens_.push_back(std::move(reply.open));
  if (const auto* thrown = command_in<Throw>(reply.request)) context_.last_thrown = thrown->item;
  if (narrator_ && command_in<Wait>(reply.request) != nullptr) narrator_->hear_wait();
  if (const auto* setting = reply.request ? std::get_if<Setting>(&*reply.request) : nullptr) {
    apply_setting(context_, *setting);
    if (setting->id == kThemeSetting) lay_out_screens();
    if (is_graphics_setting(*setting)) set_page_graphics("");
  }
  context_.hint = std::move(reply.hint);
  if (narrator_) narrator_->hear_hint(context_.hint);
  if (!reply.request) move_camera(false);
  screens_changed();
  return reply.request;
}

bool Ui::is_busy() const { return patience_.running() && (resting_ || screens_.size() > 1); }

bool Ui::wants(Key key) const { return takes_text() || context_.keys.action_for(key) != nullptr; }

bool Ui::takes_text() const { return overlays_.empty() && screens_.back()->takes_text(); }

}  // namespace rl::ui
