#pragma once

#include <cstdint>
#include <vector>

#include "protocol/event.hpp"
#include "protocol/view.hpp"
#include "ui/timer.hpp"

namespace rl::ui {

// What moves on the map just after a turn. It is only for show, so the next key cuts it short.
class Animation {
 public:
  // Something drawn over one cell, for a few frames.
  struct Spark {
    Pos cell;
    std::optional<Glyph> glyph;  // With none, whatever is in the cell flashes.
    int first_frame = 0;
    int frames = 1;
  };

  // Harm done or gold gained, shown beside whoever it befell.
  struct Figure {
    enum class Kind : std::uint8_t { Harm, HarmToHero, Gold };

    Pos about;
    Kind kind = Kind::Harm;
    int amount = 0;
    int first_frame = 0;
  };

  Animation() = default;
  Animation(const Events& events, const PlayerView& view, bool in_tiles = false);

  std::optional<Millis> next_tick() const { return timer_.next_tick(); }
  bool tick(Millis now);  // True if there is a new frame.

  // How many columns to the right of its place the creature in `cell` is drawn.
  int sway_at(Pos cell) const;
  int recoil_at(Pos cell) const;      // The same, for a picture that has been struck.
  int flicker() const;                // How much brighter than usual the light is, in percent.
  std::vector<Pos> ripples() const;   // The cells that a noise is passing in this frame.
  std::vector<Spark> sparks() const;  // Of this frame.
  std::vector<Figure> figures() const;

 private:
  struct Recoil {
    Pos cell;
    int columns = 0;
    int first_frame = 0;
  };

  void add_aftermath(const Event& event, int frame, const PlayerView& view);
  void add_figure(const Figure& figure);
  bool changes_at(int frame) const;
  void wait_for_a_change();
  int add_flight(const Flight& flight, int first_frame);  // Returns the frame after it lands.
  void add_ripple(const Noise& noise, const PlayerView& view);
  void add_glitter(const PlayerView& view);
  void add_flames(const PlayerView& view);

  std::vector<Clash> clashes_;
  std::vector<Spark> sparks_;
  std::vector<Spark> ripples_;
  std::vector<Recoil> recoils_;
  std::vector<Figure> figures_;
  int frame_ = 0;
  int next_frame_ = 0;
  int length_ = 0;
  bool flickers_ = false;
  Timer timer_;
};

}  // namespace rl::ui
