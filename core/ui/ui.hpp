#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "ui/keys/buttons.hpp"
#include "ui/screen.hpp"
#include "ui/speech/narrator.hpp"

namespace rl::ui {

struct UiOptions {
  std::vector<const ModeInfo*> modes;     // At least one.
  std::vector<const ModeInfo*> rulesets;  // Those, and their earlier versions.
  std::vector<Example> examples;
  std::vector<CodexEntry> codex;
  std::string name;  // If empty, the one in the settings, or else `fallback_name`.
  std::string fallback_name;
  Settings settings;
  bool reduced_motion = false;  // Unless the settings say.
  bool touch = false;
  bool ascii = false;
  bool shows_shades = false;
  bool can_exit = true;
  bool can_pick_files = false;
  bool has_workshop = false;
  bool has_sound = false;
  std::string page_address;
  bool filming = false;
  bool can_replay = true;
  std::vector<std::string> pictures;
  bool speaks = false;  // If not, nothing is kept for take_speech().
  bool has_screen = true;
};

// The stack of screens: keys and ticks in, requests and frames out. It opens on the title screen.
class Ui {
 public:
  Ui(const UiOptions& options, Size window);

  void show_title();
  // In place of any game. With no terms to offer first, it offers those last chosen.
  void ask_for_calling(const std::optional<HeistTerms>& offered);

  // `view` must stay where it is, and up to date, until the next show_title() or show_game().
  void show_game(const PlayerView& view, const Events& opening, const RunSummary& run = {},
                 std::string_view level_text = {}, const std::vector<Message>& history = {});

  // The same for practice, which is marked as such and earns nothing.
  void show_practice(const PlayerView& view, const Events& opening, std::string_view level_text,
                     bool can_go_further_back);
  const Log& log() const { return context_.log; }
  void restore_log(Log log);  // Of a game that is back on show.

  // Closes whatever was open over the map, which a script's command may have made untrue.
  void show_turn(const Events& events);

  // The same two, for a game that a bot is playing.
  void show_demo(const PlayerView& view, const Events& opening);
  void show_demo_turn(const Events& events);

  // Over all else, until it closes, a game begins or another takes its place.
  void show_alone(std::unique_ptr<Screen> screen);

  void set_run_list(RunList run_list);
  void set_feature(std::optional<Feature> feature);
  void set_storage_warning(std::string reason);
  void inform(std::string news);  // Over whatever is open, until the player dismisses it.
  void withdraw_news();           // All that the player has yet to dismiss.
  const std::string& player_name() const { return context_.name; }
  void use_setting(const Setting& setting);       // Without storing it.
  void set_page_graphics(std::string_view word);  // Until the player chooses otherwise.
  bool sound_is_on() const { return context_.sound_is_on; }
  Settings take_progress();  // What has been added to it since the last call.
  void forget_hints();

  void resize(Size window);

  // Keys and time, in ui_input.cpp.
  std::optional<Request> handle(Key key, bool held = false);
  bool wants(Key key) const;  // Just as it is: it is bound, or the player is typing.
  bool takes_text() const;
  bool only_plays() const;                  // Nothing is open over the map.
  int showing() const { return showing_; }  // It grows whenever another screen comes to the top.
  Millis time_to_read(Key key) const { return top().time_to_read(key); }
  bool waits_out_a_rhythm() const { return top().waits_out_a_rhythm(); }

  // For a touch screen, in ui_mouse.cpp.
  Buttons buttons();
  bool scrolls();  // The top screen has a use for the wheel.

  // When tick() is next due; none while nothing moves by itself. A time gone by means at once.
  std::optional<Millis> next_tick() const;
  std::optional<Request> tick(Millis now);

  // For filming, in ui_filming.cpp. The pages and the talk that are open pass a beat at a time.
  bool is_being_read() const { return top().is_being_read(); }
  void pass_a_beat();
  void dress_like(const Ui& viewer);  // In its theme and graphics, and for its display.
  void hold_still();                  // Cuts the animation short.
  const Theme& theme() const { return context_.theme; }

  // In ui_output.cpp. Drawn only now, and only if something has happened since the last call.
  const Frame& frame();
  Color page_color() const;
  int lines_cut();  // Of text in that frame, for want of room.

  // The least that would show a small level or a recording whole, for a host that can make room.
  Size wanted_window() const;

  std::string wording_of(const Message& message) const;  // A sign names the player's own keys.

  // What is new since the last call, in words. It is held back while the game is acting by itself.
  Speech take_speech();
  bool has_screen() const { return context_.host.has_screen; }
  bool is_busy() const;

 private:
  // The mouse, in ui_mouse.cpp.
  std::optional<Request> point(Key gesture);
  std::optional<Key> meaning_of(Key::Code gesture, Pos at);
  std::optional<Request> click_on(Key key);
  std::optional<Request> look_at(Pos cell);
  std::optional<Request> move_cursor(Pos cell);
  void hover_over(std::optional<Pos> cell);
  bool shows_map() const;

  Speech news_aloud();
  void open_game(const PlayerView& view, const Events& opening, std::string_view level_text,
                 const std::vector<Message>& history);
  void set_practice(std::optional<PracticeState> practice);
  void open_view(const PlayerView& view);
  bool record_turn(Events events);  // True if the hero is on a new level.
  void liven_map(const Events& events);
  void open_passages(const Events& events, bool over_map);
  std::optional<Request> press(Key key);
  Key stand_in_for(Key key) const;
  bool offers(Key key);
  std::optional<Request> press_overlay(Key key);
  std::optional<Request> follow(Reply reply);
  void lay_out_screens();
  void choose_graphics();
  void screens_changed();
  void replace_screens(std::unique_ptr<Screen> screen);
  void move_camera(bool recentre);
  Screen& top() const;  // The one that has the keys.
  bool top_stands_alone() const;
  bool too_small() const;

  Context context_;
  std::vector<std::unique_ptr<Screen>> screens_;   // The top one is last.
  std::vector<std::unique_ptr<Screen>> overlays_;  // Over them all. Only the first is shown.
  bool has_ended_ = false;
  std::string spoken_caption_;
  Timer patience_;  // Of the top screen.
  int showing_ = 1;
  HotSpots spots_;              // Of the top screen, as last drawn.
  std::optional<Pos> hovered_;  // A cell of the map.
  bool resting_ = false;        // The map screen has begun to pass turns unasked.
  std::optional<Narrator> narrator_;
  Size window_for_level_ = kLeastWindow;
  Frame frame_;
  int lines_cut_ = 0;
  bool frame_is_stale_ = true;
};

}  // namespace rl::ui
