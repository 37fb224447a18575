#include <gmock/gmock.h>

#include "base/clusters.hpp"
#include "support/scripts.hpp"
#include "support/vt.hpp"
#include "term/emulator.hpp"
#include "term/painter.hpp"
#include "ui/draw/canvas.hpp"

// Any text at all, on its way from a Line to a terminal.
namespace rl {
namespace {

std::string letters_but_spaces(const ui::Line& line) {
  std::string text;
  for (const ui::Line::Letter& letter : line.letters()) {
    if (letter.character != U' ') append_letter(text, letter.character);
  }
  return text;
}

TEST(AnyText, IsMeasuredAlikeAndNeverPartedWithinACluster) {
  Rng rng{1};
  for (int trial = 0; trial < 300; ++trial) {
    const std::string text = jumble_of_scripts(rng);
    SCOPED_TRACE(text);
    const ui::Line line(text, {});
    ASSERT_EQ(line.width(), columns_of(text));
    ASSERT_EQ(line.width(), columns_of(visible(text)));

    const int room = rng.between(8, 20);
    const ui::Line cut = line.shortened(room);
    ASSERT_LE(cut.width(), room);
    std::string rejoined;
    for (const ui::Line& row : line.wrapped(room)) {
      ASSERT_LE(row.width(), room);
      rejoined += letters_but_spaces(row);
    }
    ASSERT_EQ(rejoined, letters_but_spaces(line));

    ui::Lines pieces = line.wrapped(rng.between(1, room));
    pieces.push_back(cut);
    for (const ui::Line& piece : pieces) {
      int columns = 0;
      for (const auto& letter : piece.letters()) columns += columns_taken_by(letter.character);
      ASSERT_EQ(columns, piece.width());
    }
  }
}

// Writes over part of what is there already, in two colours so that the painter skips about.
void write_a_jumble(Frame& frame, Rng& rng) {
  ui::Canvas canvas(frame, false);
  const auto shade = static_cast<std::uint8_t>(100 * rng.between(1, 2));
  const Rect row = {rng.below(20), rng.below(frame.cells.height()), rng.between(1, 20), 1};
  canvas.write(row, ui::Line(jumble_of_scripts(rng), {.ink = {.red = shade}}));
  mend_wide_characters(frame.cells);
}

TEST(AnyText, ComesBackFromARecordingCellForCell) {
  Rng rng{2};
  Frame frame{.cells = Grid<Cell>({30, 3})};
  term::Painter painter(ColorDepth::TrueColor);
  term::Emulator emulator(frame.cells.size());
  for (int step = 0; step < 300; ++step) {
    write_a_jumble(frame, rng);
    emulator.feed(painter.paint(frame));
    const Frame played = emulator.picture();
    for (const Pos at : frame.cells.bounds())
      ASSERT_EQ(played.cells[at].character, frame.cells[at].character) << "step " << step;
  }
}

// All agree on the alphabets and the symbols that the game itself draws with.
template <int Columns>
int always(char32_t character) {
  const bool common = character < 0x500 || (character >= U'‐' && character <= U'☼');
  return common ? columns_taken_by(character) : Columns;
}

TEST(AnyText, ShiftsNothingOnATerminalThatMeasuresItOtherwise) {
  for (const auto measure : {columns_taken_by, always<0>, always<1>, always<2>}) {
    Rng rng{3};
    Frame frame{.cells = Grid<Cell>({30, 3}, {.character = U'.'})};
    term::Painter painter(ColorDepth::TrueColor);
    Vt terminal(frame.cells.size());
    terminal.feed("\x1b[?7l");
    terminal.measure_with(measure);
    for (int step = 0; step < 200; ++step) {
      write_a_jumble(frame, rng);
      terminal.feed(painter.paint(frame));
      for (const Pos at : frame.cells.bounds()) {
        if (frame.cells[at].character > U'~') continue;
        ASSERT_EQ(terminal.cells()[at].character, frame.cells[at].character) << "step " << step;
      }
    }
    EXPECT_THAT(terminal.faults(), testing::IsEmpty());
  }
}

}  // namespace
}  // namespace rl
