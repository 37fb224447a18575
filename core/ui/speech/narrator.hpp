#pragma once

#include <string>
#include <vector>

#include "ui/screen.hpp"
#include "ui/speech/observer.hpp"
#include "ui/speech/transcript.hpp"

namespace rl::ui {

// The game for a player who cannot see it. It listens to each turn and each key, and when asked
// says what is new since it last spoke.
class Narrator {
 public:
  void begin_game(bool resumed);
  void hear_turn(const Events& events, const std::string& hint);
  void hear_hint(const std::string& hint) { hint_ = hint; }
  void hear_wait() { has_waited_ = true; }
  void forget_screen() { screen_ = nullptr; }  // The next is read out whole, even if it is alike.

  // `top` is the screen that has the keys, or null if that is the map.
  Speech speak(const Screen* top, const Context& context);

 private:
  void speak_turns(const Context& context, Speech& speech);
  void speak_messages(Speech& speech);
  void speak_screen(const Screen& top, const Context& context, Speech& speech);

  struct Heard {
    std::string text;
    int times = 1;
  };

  std::vector<Heard> messages_;
  std::string hint_;
  std::string storage_warning_;
  bool has_begun_ = false;
  bool is_recap_ = false;  // The next turn is the opening of a resumed game.
  bool has_waited_ = false;
  bool has_arrived_ = false;
  bool has_read_sign_ = false;
  bool has_played_ = false;
  Observer observer_;
  const Screen* screen_ = nullptr;  // Only compared: it may be gone.
  std::vector<Transcript::Passage> passages_;
};

}  // namespace rl::ui
