#include "term/painter.hpp"

#include <algorithm>
#include <cstring>

#include "base/clusters.hpp"
#include "base/text.hpp"
#include "protocol/tiles.hpp"
#include "term/control.hpp"

namespace rl::term {
namespace {

constexpr std::string_view kHideCursor = "\x1b[?25l";
constexpr std::string_view kShowCursor = "\x1b[?25h";
constexpr std::string_view kResetPen = "\x1b[m";
constexpr std::string_view kEraseScreen = "\x1b[2J";
constexpr std::string_view kEraseRestOfRow = "\x1b[K";

// Erasing in mid-row leaves the cursor behind, so it costs two sequences.
constexpr int kShortestRunToErase = 11;

// Text must neither drive the terminal nor turn into a picture.
bool is_unsafe(char32_t letter) {
  return letter < U' ' || (letter > U'~' && (is_hidden(letter) || is_in_tile_font(letter)));
}

// Alphabets, punctuation and the symbols of the map, to which every terminal gives one column.
bool has_sure_width(char32_t letter) {
  constexpr char32_t kFirstAccent = 0x300;
  if (letter < kFirstAccent || is_tile(letter)) return true;
  if (letter >= U'\u0500' && (letter < U'‐' || letter > U'☼')) return false;
  const ClusterState alone = ClusterState().after(letter);
  return alone.columns == 1 && alone.tail == ClusterState::Tail::Plain;
}

// Many times quicker than comparing fields.
bool have_same_bytes(const Cell* a, const Cell* b, std::size_t count) {
  static_assert(std::has_unique_object_representations_v<Cell>);
  return std::memcmp(a, b, count * sizeof(Cell)) == 0;
}

}  // namespace

std::string Painter::paint(const Frame& frame) {
  const Grid<Cell>& cells = frame.cells;
  if (cells.bounds().empty()) {
    forget();
    return {};
  }
  out_.clear();
  if (cells.size() != last_.size()) clear(cells);
  strokes_.clear();
  for (int y = 0; y < cells.height(); ++y) plan_row(cells.row(y), y);
  put_in_cheapest_order(strokes_, depth_);
  for (const Stroke& stroke : strokes_) draw(stroke.at);
  place_cursor(frame.cursor);
  return out_;
}

Painter::Mark Painter::mark_of(const Cell& cell) const {
  Mark mark{.character = is_unsafe(cell.character) ? U'?' : cell.character,
            .pen = pen_for(cell.style, depth_)};
  if (mark.blank()) mark.pen = Pen().on_paper_of(mark.pen);
  return mark;
}

// A blank looks the same in any ink, so it takes whichever is at hand.
Pen Painter::pen_to_draw(const Mark& mark) const {
  return mark.blank() ? pen_.on_paper_of(mark.pen) : mark.pen;
}

// Some older terminals, GNU screen among them, erase to their own background and not to the pen's.
bool Painter::can_erase() const {
  return depth_ == ColorDepth::None || depth_ == ColorDepth::TrueColor;
}

void Painter::clear(const Grid<Cell>& cells) {
  out_ += kHideCursor;
  out_ += kResetPen;
  cursor_shown_ = false;
  pen_ = {};
  at_.reset();

  const Cell background{.style = {.paper = cells[{0, 0}].style.paper}};
  if (can_erase()) take_pen(mark_of(background).pen);
  out_ += kEraseScreen;
  marks_ = Grid<Mark>(cells.size(), Mark{.pen = pen_});

  // No frame holds this cell, so every row will be looked at.
  constexpr Cell kNoCell{.character = ~char32_t{0}};
  last_ = Grid<Cell>(cells.size(), kNoCell);
  changed_columns_.resize(static_cast<std::size_t>(cells.width()));
}

void Painter::plan_row(std::span<const Cell> row, int y) {
  const std::span<Cell> last = last_.row(y);
  if (have_same_bytes(row.data(), last.data(), row.size())) return;
  // Listed first and with no branch, which would be guessed wrong at every edge of the light.
  int* end = changed_columns_.data();
  for (std::size_t x = 0; x < row.size(); ++x) {
    *end = static_cast<int>(x);
    end += have_same_bytes(&row[x], &last[x], 1) ? 0 : 1;
  }
  for (const int x : std::span(changed_columns_.data(), end)) {
    last[x] = row[x];
    plan_cell(row[x], {x, y});
  }
}

void Painter::plan_cell(const Cell& cell, Pos at) {
  const Mark mark = mark_of(cell);
  Mark& held = marks_[at];
  if (mark.looks_like(held)) return;
  held.character = mark.character;
  held.pen = mark.pen;
  held.stale = mark.character != kCovered;
  if (!held.stale) return;
  const Pen pen = mark.blank() ? pen_of_space(at) : mark.pen;
  strokes_.emplace_back() = {at, pen};
}

// A space stays with the word that it follows on the same paper.
Pen Painter::pen_of_space(Pos at) const {
  for (; at.x > 0 && marks_[at].blank(); --at.x) {
    const Pos left = at + Dir::West;
    if (marks_[left].pen.paper() != marks_[at].pen.paper()) break;
    if (!strokes_.empty() && strokes_.back().at == left) return strokes_.back().pen;
  }
  return marks_[at].pen;
}

void Painter::draw(Pos at) {
  if (!marks_[at].stale) return;  // It was part of an erased run, or has been overrun.
  if (!has_sure_width(marks_[at].character)) return draw_unsure(at);
  move_to(at);
  take_pen(pen_to_draw(marks_[at]));
  if (!erase_blanks(at)) put(at);
}

// Erases the run of blanks that starts at the cursor, if that is shorter than typing spaces.
bool Painter::erase_blanks(Pos from) {
  const Mark& blank = marks_[from];
  if (!blank.blank() || !can_erase()) return false;

  Pos end = from;
  int length = 0;  // Up to the last cell that needs it.
  for (; end.x < marks_.width() && marks_[end].looks_like(blank); ++end.x) {
    if (marks_[end].stale) length = end.x - from.x + 1;
  }
  if (end.x == marks_.width() && length >= std::ssize(kEraseRestOfRow)) {
    out_ += kEraseRestOfRow;
  } else if (length >= kShortestRunToErase) {
    append_counted(out_, length, 'X');
  } else {
    return false;
  }
  for (Mark& erased : marks_.row(from.y).subspan(from.x, length)) erased.stale = false;
  return true;
}

// A terminal may think a letter wider than we do, so all that it could overrun is drawn again.
void Painter::draw_unsure(Pos at) {
  for (int end = at.x + 1; at.x < std::min(end, marks_.width()); ++at.x) {
    if (marks_[at].character == kCovered) continue;
    move_to(at);
    take_pen(pen_to_draw(marks_[at]));
    if (has_sure_width(marks_[at].character)) {
      put(at);
    } else {
      end = std::max(end, at.x + put_unsure(at));
    }
  }
}

// It may also think it narrower, so its cells are blanked first, and the cursor's place is
// forgotten after. Returns the most columns that any terminal could give it.
int Painter::put_unsure(Pos at) {
  marks_[at].stale = false;
  std::string text;
  append_letter(text, marks_[at].character);
  out_.append(static_cast<std::size_t>(columns_taken_by(marks_[at].character)), ' ');
  append_motion(out_, std::nullopt, at);
  out_ += text;
  at_.reset();
  return 2 * static_cast<int>(decode_utf8(text).size());
}

void Painter::put(Pos at) {
  marks_[at].stale = false;
  const char32_t character = marks_[at].character;
  if (character < 0x80) {
    out_ += static_cast<char>(character);
  } else {
    append_letter(out_, character);
  }
  if (is_tile(character)) ++at.x;
  // Terminals disagree on where the last column leaves the cursor. Forgetting it forces an
  // absolute move, which also cancels the wrap that would scroll from the bottom row.
  at_.emplace(at + Dir::East);
  if (at.x + 1 == marks_.width()) at_.reset();
}

void Painter::place_cursor(std::optional<Pos> cursor) {
  const bool show = cursor && marks_.contains(*cursor);
  if (show) move_to(*cursor);
  if (show != cursor_shown_) out_ += show ? kShowCursor : kHideCursor;
  cursor_shown_ = show;
}

void Painter::move_to(Pos to) {
  if (at_ == to) return;
  if (!retype_up_to(to)) append_motion(out_, at_, to);
  at_ = to;
}

// Over a short gap, typing again what is there may take fewer bytes than a move.
bool Painter::retype_up_to(Pos to) {
  if (!at_ || at_->y != to.y || at_->x > to.x) return false;
  if (pen_to_draw(marks_[*at_]) != pen_) return false;  // The usual answer, and a cheap one.
  const int budget = bytes_of_motion(at_, to);
  if (to.x - at_->x >= budget) return false;
  std::string text;
  for (Pos at = *at_; at != to; ++at.x) {
    const char32_t character = marks_[at].character;
    if (marks_[at].stale || !has_sure_width(character) || is_tile(character)) return false;
    append_utf8(text, character);
    if (std::ssize(text) >= budget || pen_to_draw(marks_[at]) != pen_) return false;
  }
  out_ += text;
  return true;
}

void Painter::take_pen(Pen pen) {
  if (pen != pen_) append_pen_change(out_, pen_, pen, depth_);
  pen_ = pen;
}

}  // namespace rl::term
