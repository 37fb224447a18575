#include "ui/draw/canvas.hpp"

#include "protocol/tiles.hpp"
#include "ui/draw/characters.hpp"

namespace rl::ui {
namespace {

bool is_plain(char32_t character) { return character >= U' ' && character <= U'~'; }

void ink_in(Cell& cell, char32_t character, const Pen& pen) {
  cell.character = character;
  cell.under_tile = false;
  cell.style.ink = pen.ink;
  cell.style.bold = pen.bold;
  cell.style.dim = pen.dim && !cell.style.reverse;
}

}  // namespace

void Canvas::say(const Lines& lines, Transcript::Part part) {
  if (is_heard()) transcript_->add(lines, part);
}

void Canvas::fill(const Rect& area, Color paper, bool reverse) {
  frame_.cells.fill(area, {.style = {.ink = paper, .paper = paper, .reverse = reverse}});
}

void Canvas::write(Pos at, char32_t character, const Pen& pen) {
  if (frame_.cells.contains(at)) ink_in(frame_.cells[at], shown_for(at, character), pen);
}

char32_t Canvas::shown_for(Pos at, char32_t letter) {
  if (is_plain(letter)) return letter;
  if (!ascii_) {
    has_wide_characters_ = has_wide_characters_ || columns_taken_by(letter) != 1;
    return letter;
  }
  if (letter != kCovered) return ascii_for(letter);
  const Pos left = at + Dir::West;
  return frame_.cells.contains(left) && frame_.cells[left].character == U'?' ? U'?' : U' ';
}

void Canvas::write(const Rect& row, const Line& line, Align align) {
  if (is_heard()) say({line});
  const Hush hush(*this);
  const Rect room = row.overlap(bounds());
  if (!line.empty() && (room.empty() || room.width < line.width())) ++lines_cut_;
  if (row.empty()) return;
  const int spare = row.width - line.width();
  if (spare < 0) return write(row, line.shortened(row.width));

  Pos at{row.x, row.y};
  if (align == Align::Centre) at.x += spare / 2;
  if (align == Align::Right) at.x += spare;
  const bool whole = !line.empty() && frame_.cells.contains(at) &&
                     frame_.cells.contains(at + Pos{line.width() - 1, 0});
  Cell* const row_start = whole ? frame_.cells.row(at.y).data() : nullptr;
  char32_t tile = 0;  // Of the letter before.
  for (const Line::Letter& letter : line.letters()) {
    if (whole && is_plain(letter.character)) {
      ink_in(row_start[at.x], letter.character, letter.pen);
    } else {
      write(at, letter.character, letter.pen);
    }
    if (const auto key = line.button_of(letter)) spots_.add_letter(at, letter.character, *key);
    if (tile != 0) lay_tile(at + Dir::West, tile);
    tile = letter.tile;
    ++at.x;
  }
}

void Canvas::write(const Rect& area, const Lines& lines, Align align) {
  say(lines);
  const Hush hush(*this);
  for (int row = 0; row < height_of(lines); ++row) {
    write(row < area.height ? row_of(area, row) : Rect{}, lines[row], align);
  }
}

void Canvas::highlight(Pos at, Color paper, Color ink) {
  if (!frame_.cells.contains(at)) return;
  frame_.cells[at].style = {.ink = ink, .paper = paper, .reverse = true};
}

void Canvas::lay_tile(Pos at, char32_t letter, std::optional<Style> style) {
  const Pos right = at + Dir::East;
  if (letter == tile_letter(kNoPicture) || !bounds().contains(at) || !bounds().contains(right))
    return;
  for (Cell& cell : cells(at, 2)) {
    cell.style = style.value_or(cell.style);
    cell.under_tile = true;
  }
  frame_.tiles.push_back({at, letter});
}

void Canvas::finish() {
  if (has_wide_characters_) mend_wide_characters(frame_.cells);
}

void Canvas::place_cursor(Pos at) {
  if (frame_.cells.contains(at)) frame_.cursor = at;
}

}  // namespace rl::ui
