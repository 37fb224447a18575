#pragma once

#include <string_view>
#include <vector>

#include "ui/context.hpp"
#include "ui/draw/canvas.hpp"
#include "ui/widgets/menu.hpp"

namespace rl::ui {

// A place in a text is how much reading lies before it, which is the same at every width.
int reading_length(std::string_view text);

// A heading and an author's paragraphs, laid out in a panel and divided into leaves that fit it.
// The last leaf keeps room for a menu, if there is one.
class Booklet {
 public:
  // It is open at the leaf that holds `place`. The heading must outlive it.
  Booklet(std::string_view heading, std::string_view text, int place, const Context& context,
          const Menu* menu = nullptr);

  bool on_last_leaf() const { return open_ + 1 == std::ssize(leaves_); }
  int place_after_turning(int leaves) const;
  int height() const;

  // Centred in `place`. Returns the room for the menu. A click anywhere presses `on_click`.
  Rect draw(Canvas& canvas, const Rect& place, Lines prompts, std::optional<Key> on_click,
            const Theme& theme) const;

 private:
  struct Leaf {
    Lines rows;
    int start = 0;
  };

  void divide(const Lines& rows, int leaf_rows, int last_leaf_rows);

  std::string_view title_;  // In the border, if it fits there.
  Lines heading_;           // If it does not.
  Size padding_;
  Size content_;
  std::vector<Leaf> leaves_;  // Never empty.
  int open_ = 0;
};

// How many leaves a key turns, back (negative) or on. It is for Enter to turn past the last.
int leaves_turned_by(Key key, const Keymap& keys);

// How far the viewer of a recording has read, a beat at a time. See Screen::is_being_read().
class Bookmark {
 public:
  Bookmark(int length, const Context& context);

  int place() const { return place_; }
  void move_to(int place) { place_ = place; }

  bool has_beats_left() const { return has_beats_left_; }
  void pass_a_beat();

 private:
  int last_;
  int place_;
  bool has_beats_left_;
};

}  // namespace rl::ui
