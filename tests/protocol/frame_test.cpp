#include "protocol/frame.hpp"

#include <string_view>

#include <gtest/gtest.h>

namespace rl {
namespace {

void expect_columns(std::u32string_view characters, int columns) {
  for (const char32_t character : characters)
    EXPECT_EQ(columns_taken_by(character), columns) << std::hex << static_cast<unsigned>(character);
}

TEST(Widths, LettersLinesAndHalvesOfFlagsTakeOneColumn) {
  expect_columns(U"aéЖ\u05D0ก…─▲ｱ\U0001F1EB", 1);
}

TEST(Widths, IdeographsAndEmojiTakeTwo) {
  expect_columns(U"\u1100灯の한Ａ【⌚🔥🪓\U00030000", 2);
}

TEST(Widths, MarksJoinersAndSkinTonesTakeNone) {
  expect_columns(U"\u0300\u05B4\u0E31\u200D\u3099\uFE0F\U0001F3FD\U000E01EF", 0);
}

}  // namespace
}  // namespace rl
