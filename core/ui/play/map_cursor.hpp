#pragma once

#include <vector>

#include "ui/play/describe.hpp"
#include "ui/screen.hpp"

namespace rl::ui {

// A cell of the map that the player points at. Movement keys move it; Tab, Space and + visit a
// list of stops in turn, and - goes back.
class MapCursor {
 public:
  // In full, an account too long for the log gets a panel over the map.
  enum class Detail : std::uint8_t { Brief, Full };

  // Starts on the first stop, or else on the hero.
  MapCursor(std::vector<Pos> stops, const PlayerView& view);

  Pos cell() const { return cell_; }

  // False if the key is not one that moves it.
  bool handle(Key key, const Context& context);

  // Marks the cell, and tells what is known of it in place of the log. The heading and prompts take
  // the place of the threats.
  void draw(Canvas& canvas, const Line& heading, const Lines& prompts, const Context& context,
            Detail detail = Detail::Brief, const std::optional<Aiming>& aiming = {}) const;

 private:
  void visit_stop(int step);

  std::vector<Pos> stops_;
  int stop_ = 0;
  Pos cell_;
};

}  // namespace rl::ui
