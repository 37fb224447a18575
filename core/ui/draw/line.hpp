#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "protocol/key.hpp"
#include "ui/themes/theme.hpp"

namespace rl::ui {

// A row of text in any mix of pens, one letter to a column. A cluster is one letter, followed by
// kCovered if it is wide. What is hidden or has no width is left out.
class Line {
 public:
  // What becomes of a letter when the line is read aloud. A pause parts one item from the next.
  enum class Voice : std::uint8_t { Spoken, Silent, Pause };

  struct Letter {
    char32_t character = U' ';
    Pen pen;
    Voice voice = Voice::Spoken;
    std::uint8_t button = 0;  // See button_of(). A whole key here would treble a letter's size.
    char32_t tile = 0;        // If not 0, it is laid over this letter and the next.
  };

  Line() = default;
  Line(std::string_view text, const Pen& pen) { add(text, pen); }

  Line& add(std::string_view text, const Pen& pen);
  Line& add(const Line& other);
  Line& add(const Glyph& glyph, const Theme& theme);
  Line& add_symbol(char32_t symbol, const Pen& pen);  // Of the map, and so only for the eye.
  Line& add_gap(int columns, Voice voice = Voice::Spoken);
  void reserve(int columns) { letters_.reserve(static_cast<std::size_t>(columns)); }
  Line& pad_to(int columns) { return add_gap(columns - width()); }

  // Wherever these letters come to be drawn, a click on them presses `key`.
  Line& as_button(std::optional<Key> key);
  std::optional<Key> button_of(const Letter& letter) const {
    return letter.button == 0 ? std::nullopt : std::optional(buttons_[letter.button - 1]);
  }

  // Its first two columns are drawn as this tile, where there are tiles.
  Line& as_tile(char32_t tile) {
    pad_to(2).letters_.front().tile = tile;
    return *this;
  }

  int width() const { return static_cast<int>(letters_.size()); }
  bool empty() const { return letters_.empty(); }
  const std::vector<Letter>& letters() const { return letters_; }

  // Its letters so far are only for the eye. A listener hears the description, if there is one.
  Line& as_picture(std::string description = {});
  const std::string& description() const { return description_; }
  bool runs_on() const { return runs_on_; }  // It was wrapped, and the next row has the rest.

  // Ends in an ellipsis if it had to be cut.
  Line shortened(int columns) const;

  // Breaks at spaces, and inside a word only if it must.
  std::vector<Line> wrapped(int columns) const;

 private:
  std::span<Letter> add_letters(std::size_t count, Pen pen);
  Letter& add_letter(char32_t character, const Pen& pen);
  std::uint8_t number_for(const std::optional<Key>& button);
  Line part(int from, int to) const;
  bool splits_character(int at) const;

  std::vector<Letter> letters_;
  std::vector<Key> buttons_;
  std::string description_;
  bool runs_on_ = false;
};

using Lines = std::vector<Line>;

void append(Lines& lines, const Lines& more);
int widest(const Lines& lines);
inline int height_of(const Lines& lines) { return static_cast<int>(lines.size()); }

// As many rows as fit, ending in an ellipsis if some do not.
Lines clipped(Lines lines, Size room);

// Sets items side by side, `gap` apart, starting a new row rather than splitting one.
Lines flowed(const Lines& items, int columns, int gap);

}  // namespace rl::ui
