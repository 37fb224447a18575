#include "protocol/letters.hpp"

#include <string_view>

#include <gtest/gtest.h>

#include "protocol/frame.hpp"

namespace rl {
namespace {

void expect_columns(std::u32string_view characters, int columns) {
  for (const char32_t character : characters)
    EXPECT_EQ(columns_taken_by(character), columns) << std::hex << static_cast<unsigned>(character);
}

TEST(Widths, LettersAndLinesTakeOneColumn) { expect_columns(U"aéЖ\u05D0ก…─▲ｱ", 1); }

TEST(Widths, IdeographsAndEmojiTakeTwo) {
  expect_columns(U"\u1100灯の한Ａ【⌚🔥🪓\U00030000\U0001F1EB\U0001F3FD", 2);
}

TEST(Widths, MarksJoinersAndControlsTakeNone) {
  expect_columns(U"\u0300\u05B4\u0E31\u200D\u3099\uFE0F\U000E01EF\x1b\u00AD\u202E", 0);
}

TEST(Letters, AreEqualJustWhenTheyLookAlike) {
  EXPECT_EQ(letter_for({"e\u0301", 1}), letter_for({"e\u202E\u0301", 1}));
  EXPECT_NE(letter_for({"e\u0301", 1}), letter_for({"e\u0300", 1}));
  EXPECT_EQ(letter_for({"e\u202E", 1}), U'e');
}

TEST(Letters, WhatIsPartlyDrawnOverIsBlanked) {
  for (int over = 0; over < 3; ++over) {
    Grid<Cell> cells({3, 1}, {.character = kCovered});
    cells[{0, 0}].character = letter_for({"न्दी", 3});
    mend_wide_characters(cells);
    EXPECT_EQ(text_of_row(cells, 0), "न्दी");
    cells[{over, 0}].character = U'x';
    mend_wide_characters(cells);
    EXPECT_EQ(text_of_row(cells, 0), std::string(3, ' ').replace(over, 1, "x"));
  }
}

}  // namespace
}  // namespace rl
