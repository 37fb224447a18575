#include "term/painter.hpp"

#include <gtest/gtest.h>
#include <random>

#include "base/text.hpp"
#include "support/vt.hpp"
#include "term/palette.hpp"

namespace rl::term {
namespace {

constexpr Color kBlack{0, 0, 0, 0};
constexpr Color kAmber{255, 175, 0, 11};
constexpr Color kSlate{90, 100, 130, 4};
constexpr Style kUsual{.ink = kAmber, .paper = kBlack};

std::string shown_color(Color color, ColorDepth depth) {
  if (depth == ColorDepth::None) return "";
  if (depth == ColorDepth::Ansi16) return fmt::format("ansi {}", color.ansi);
  if (depth == ColorDepth::Ansi256) return fmt::format("palette {}", nearest_of_256(color));
  return fmt::format("rgb {} {} {}", color.red, color.green, color.blue);
}

Vt::Cell visible_part(const Vt::Cell& cell) {
  return cell.character == U' ' && !cell.reverse ? Vt::Cell{.paper = cell.paper} : cell;
}

Vt::Cell shown_cell(const Cell& cell, ColorDepth depth) {
  return visible_part({.character = cell.character,
                       .ink = shown_color(cell.style.ink, depth),
                       .paper = shown_color(cell.style.paper, depth),
                       .bold = cell.style.bold,
                       .dim = cell.style.dim && depth == ColorDepth::None,
                       .reverse = cell.style.reverse && depth == ColorDepth::None});
}

class Scribbler {
 public:
  explicit Scribbler(unsigned seed) : random_(seed) {}

  int below(int bound) { return static_cast<int>(random_() % static_cast<unsigned>(bound)); }
  Pos place_in(const Frame& frame) {
    return {below(frame.cells.width()), below(frame.cells.height())};
  }

  void scribble(Frame& frame) {
    for (int strokes = below(8); strokes > 0; --strokes) {
      const Pos at = place_in(frame);
      const int longest = below(2) == 0 ? 2 : 30;
      frame.cells.fill({at.x, at.y, 1 + below(longest), 1 + below(2)}, cell());
    }
    frame.cursor = below(3) == 0 ? std::optional(place_in(frame)) : std::nullopt;
  }

 private:
  Color color() { return std::array{kBlack, kBlack, kAmber, kSlate}[below(4)]; }
  Cell cell() {
    return {U"   @#·█" [below(7)],
            { color(), color(), below(4) == 0, below(4) == 0, below(6) == 0 }};
  }

  std::mt19937 random_;
};

void check_random_frames(ColorDepth depth, unsigned seed) {
  Scribbler scribbler(seed);
  const Size size{1 + scribbler.below(40), 1 + scribbler.below(12)};
  Frame frame{Grid<Cell>(size)};
  Painter painter(depth);
  Vt vt(size, /*erases_to_paper=*/depth == ColorDepth::TrueColor);

  for (int step = 0; step < 25; ++step) {
    if (scribbler.below(12) == 0) {
      vt.feed("\033[H\033[1;7;45m!\033[?25h\r");
      painter.forget();
    }
    scribbler.scribble(frame);
    vt.feed(painter.paint(frame));
    for (const Pos at : frame.cells.bounds()) {
      ASSERT_TRUE(visible_part(vt.cells()[at]) == shown_cell(frame.cells[at], depth))
          << "step " << step << " at " << at.x << "," << at.y;
    }
    ASSERT_TRUE(vt.cursor() == frame.cursor);
    ASSERT_EQ(vt.faults(), std::vector<std::string>{});
    ASSERT_EQ(painter.paint(frame), "");
  }
}

TEST(Painter, ATerminalShowsEveryFrameExactly) {
  for (const ColorDepth depth :
       {ColorDepth::None, ColorDepth::Ansi16, ColorDepth::Ansi256, ColorDepth::TrueColor}) {
    for (unsigned seed = 0; seed < 30; ++seed) {
      SCOPED_TRACE(fmt::format("depth {}, seed {}", static_cast<int>(depth), seed));
      ASSERT_NO_FATAL_FAILURE(check_random_frames(depth, seed));
    }
  }
}

// An 80x24 screen on which the hero has just been drawn.
class PaintedScreen : public testing::Test {
 protected:
  PaintedScreen() {
    painter_.paint(frame_);
    write({10, 5}, U"@");
  }

  std::string write(Pos at, std::u32string_view text, const Style& style = kUsual) {
    for (const char32_t character : text) frame_.cells[{at.x++, at.y}] = {character, style};
    return painter_.paint(frame_);
  }

  Painter painter_{ColorDepth::TrueColor};
  Frame frame_{Grid<Cell>({80, 24}, {.style = kUsual})};
};

TEST_F(PaintedScreen, AStepCostsThreeBytes) { EXPECT_EQ(write({10, 5}, U".@"), "\b.@"); }

TEST_F(PaintedScreen, TheCursorTakesTheShortestWay) {
  EXPECT_EQ(write({13, 5}, U"a"), "  a");
  EXPECT_EQ(write({30, 5}, U"b"), "\033[16Cb");
  EXPECT_EQ(write({0, 6}, U"c"), "\r\nc");
  EXPECT_EQ(write({1, 5}, U"d"), "\033[Ad");
  EXPECT_EQ(write({60, 20}, U"e"), "\033[21;61He");
}

TEST_F(PaintedScreen, OnlyTheChangedPartOfAStyleIsSent) {
  EXPECT_EQ(write({11, 5}, U"a", {.ink = kSlate, .paper = kBlack}), "\033[38;2;90;100;130ma");
  EXPECT_EQ(write({12, 5}, U"b", {.ink = kSlate, .paper = kAmber}), "\033[48;2;255;175;0mb");
}

TEST_F(PaintedScreen, AChangeThatCannotBeSeenCostsNothing) {
  EXPECT_EQ(write({0, 0}, U"   ", {.ink = kSlate, .paper = kBlack, .bold = true}), "");
}

TEST_F(PaintedScreen, LongRunsOfBlanksAreErased) {
  write({0, 6}, U"The bat bites. The bat flutters.");
  EXPECT_EQ(write({0, 6}, std::u32string(14, U' ')), "\r\033[14X");
  EXPECT_EQ(write({0, 6}, std::u32string(40, U' ')), "\033[15C\033[K");
}

TEST_F(PaintedScreen, AControlCharacterNeverReachesTheTerminal) {
  EXPECT_EQ(write({11, 5}, U"\033\x9b"), "??");
}

TEST_F(PaintedScreen, NorDoesAnOverrideOfDirection) { EXPECT_EQ(write({11, 5}, U"\u202E"), "?"); }

TEST_F(PaintedScreen, ANewSizeRepaintsEverything) {
  EXPECT_EQ(painter_.paint({}), "");
  for (const Size size : {Size{3, 1}, Size{1, 3}}) {
    Vt vt(size);
    vt.feed(painter_.paint({Grid<Cell>(size, {U'#', kUsual})}));
    EXPECT_EQ(vt.text(), size.width == 3 ? "###\n" : "#\n#\n#\n");
  }
}

TEST(Palette, KeepsTheColoursThatItHas) {
  EXPECT_EQ(nearest_of_256({0, 0, 0}), 16);
  EXPECT_EQ(nearest_of_256({95, 0, 0}), 52);
  EXPECT_EQ(nearest_of_256({255, 175, 0}), 214);
  EXPECT_EQ(nearest_of_256({255, 255, 255}), 231);
  EXPECT_EQ(nearest_of_256({128, 128, 128}), 244);
}

TEST(Palette, DarkWarmTintsKeepTheirOrderOfBrightness) {
  EXPECT_EQ(nearest_of_256({30, 22, 12}), 233);
  EXPECT_EQ(nearest_of_256({60, 42, 20}), 235);
  EXPECT_EQ(nearest_of_256({90, 60, 20}), 237);
}

}  // namespace
}  // namespace rl::term
