#include "term/key_decoder.hpp"

#include <gtest/gtest.h>
#include <random>

namespace rl::term {
namespace {

using Code = Key::Code;
using Keys = std::vector<Key>;

constexpr Key kEscape{.code = Code::Escape};
constexpr Key kEnter{.code = Code::Enter};
constexpr Key typed(char32_t character) { return {.character = character}; }

struct Example {
  std::string bytes;
  Keys keys;
};

// Each example is fed whole, and then a byte at a time with pauses between.
void expect_keys(const std::vector<Example>& examples) {
  for (const Example& example : examples) {
    SCOPED_TRACE(testing::PrintToString(example.bytes));
    KeyDecoder decoder;
    EXPECT_EQ(decoder.feed(example.bytes, 0), example.keys);
    EXPECT_FALSE(decoder.deadline());

    decoder = {};
    Keys keys;
    std::int64_t now = 0;
    for (const char byte : example.bytes) {
      for (const Key& key : decoder.feed({&byte, 1}, now += 20)) keys.push_back(key);
    }
    EXPECT_EQ(keys, example.keys);
  }
}

TEST(KeyDecoder, ReadsCharactersAndControlKeys) {
  expect_keys({
      {"h?", {typed('h'), typed('?')}},
      {"é€🕯", {typed(U'é'), typed(U'€'), typed(U'🕯')}},
      {"\x03", {{.character = 'c', .ctrl = true}}},
      {"\t\b\x7f", {{Code::Tab}, {Code::Backspace}, {Code::Backspace}}},
      {"\r\n", {kEnter}},
      {"\r\r\n\n", {kEnter, kEnter, kEnter}},
  });
}

TEST(KeyDecoder, ReadsTheKeysOfEveryCommonTerminal) {
  expect_keys({
      {"\033[A\033[B\033[C\033[D", {{Code::Up}, {Code::Down}, {Code::Right}, {Code::Left}}},
      {"\033OA\033OH\033OF\033OP", {{Code::Up}, {Code::Home}, {Code::End}, {Code::F1}}},
      {"\033[1~\033[4~\033[7~\033[8~", {{Code::Home}, {Code::End}, {Code::Home}, {Code::End}}},
      {"\033[3~\033[5~\033[6~", {{Code::Delete}, {Code::PageUp}, {Code::PageDown}}},
      {"\033[E\033[G", {{Code::Centre}, {Code::Centre}}},
      {"\033[11~\033[[A", {{Code::F1}, {Code::F1}}},
      {"\033Oq\033Oy\033On\033OM", {typed('1'), typed('9'), typed('.'), kEnter}},
  });
}

TEST(KeyDecoder, ReadsModifiers) {
  constexpr Key kShiftUp{.code = Code::Up, .shift = true};
  constexpr Key kCtrlLeft{.code = Code::Left, .ctrl = true};
  constexpr Key kShiftPageUp{.code = Code::PageUp, .shift = true};
  constexpr Key kBothEnd{.code = Code::End, .shift = true, .ctrl = true};
  expect_keys({
      {"\033[1;2A\033O2A\033[a", {kShiftUp, kShiftUp, kShiftUp}},
      {"\033[1;5D\033Od", {kCtrlLeft, kCtrlLeft}},
      {"\033[5;2~\033[5$", {kShiftPageUp, kShiftPageUp}},
      {"\033[1;6F\033[8@", {kBothEnd, kBothEnd}},
      {"\033[Z", {{.code = Code::Tab, .shift = true}}},
  });
}

TEST(KeyDecoder, DropsWhatIsNotAKey) {
  for (const std::string noise : {"\033[24~",
                                  "\033[[B",
                                  "\033[<0;10;5m",
                                  "\033[<0;0;5M",
                                  "\033[<0;10M",
                                  "\033[<1;10;5M",
                                  "\033[M hj",
                                  "\033[M#\xe0\xff",
                                  "\033[?1;2c",
                                  "\033[?2026;2$y",
                                  "\033[12;40R",
                                  "\033[1;99999999999999999999A",
                                  "\033]11;rgb:00/00/00\a",
                                  "\033P1+rhjkl\033\\",
                                  "\xff",
                                  "\x80",
                                  "\xe2\x82",
                                  "\xc0\xaf",
                                  "\xed\xa0\x80",
                                  "\xc2\x9b"}) {
    expect_keys({{noise + "j", {typed('j')}}});
  }
}

TEST(KeyDecoder, ALoneEscapeActsAfterAShortSilence) {
  KeyDecoder decoder;
  EXPECT_EQ(decoder.feed("\033", 1000), Keys{});
  EXPECT_EQ(decoder.deadline(), 1050);
  EXPECT_EQ(decoder.expire(1049), Keys{});
  EXPECT_EQ(decoder.expire(1050), Keys{kEscape});
  EXPECT_FALSE(decoder.deadline());
}

TEST(KeyDecoder, EscapeHardBeforeAnotherKeyIsStillEscape) {
  expect_keys({{"\033j", {kEscape, typed('j')}}, {"\033\033[A", {kEscape, {Code::Up}}}});
}

Keys pasted(std::u32string_view text) {
  Keys keys;
  for (const char32_t character : text) keys.push_back({.character = character, .pasted = true});
  return keys;
}

TEST(KeyDecoder, APasteIsOnlyTextHoweverSlow) {
  expect_keys({{"\033[200~hé\r\033[A\033[201\033\033[201~", pasted(U"hé[A")}});
  KeyDecoder decoder;
  decoder.feed("\033[200~", 0);
  for (int now = 500; now <= 2000; now += 500) EXPECT_EQ(decoder.feed("h", now), Keys{});
  EXPECT_EQ(decoder.feed("\033[201~", 2100), pasted(U"hhhh"));
}

TEST(KeyDecoder, AltWithAnyKeyLosesNothing) {
  for (char key = ' '; key <= '~'; ++key) {
    for (const int gap : {60, 300, 2000}) {
      KeyDecoder decoder;
      Keys keys = decoder.feed(std::string{'\033', key}, 0);
      for (const Key& next : decoder.feed("l", gap)) keys.push_back(next);
      EXPECT_EQ(keys, (Keys{kEscape, typed(key), typed('l')})) << key << gap;
    }
  }
  expect_keys({{"\033]l", {kEscape, typed(']'), typed('l')}},
               {"\033]4\033[A", {kEscape, typed(']'), typed('4'), {Code::Up}}}});
}

TEST(KeyDecoder, ASequenceMayPauseAfterItsBracket) {
  KeyDecoder decoder;
  decoder.feed("\033[", 0);
  EXPECT_EQ(decoder.feed("A", 500), Keys{{Code::Up}});
}

TEST(KeyDecoder, TypingDoesNotProlongAnUnfinishedSequence) {
  for (const char* start : {"\033[", "\033]", "\033P"}) {
    KeyDecoder decoder;
    decoder.feed(start, 0);
    for (int now = 100; now < 1000; now += 100) decoder.feed("4", now);
    EXPECT_EQ(decoder.feed("4", 1000), Keys{typed('4')});
  }
}

TEST(KeyDecoder, RecoversFromAnyBytes) {
  const std::string likely[] = {"\033", "\033[", "\033O", "\033]", "\033[200~", ";", "1", "~", "["};
  std::mt19937 random(1);
  KeyDecoder decoder;
  for (std::int64_t now = 0; now < 20'000'000; now += 2000) {
    std::string bytes;
    while (random() % 12 != 0) {
      const bool any = random() % 2 == 0;
      bytes += any ? std::string(1, static_cast<char>(random())) : likely[random() % 9];
    }
    decoder.feed(bytes, now);
    decoder.expire(now + 1000);
    ASSERT_EQ(decoder.feed("j", now + 1000), Keys{typed('j')}) << testing::PrintToString(bytes);
  }
}

}  // namespace
}  // namespace rl::term
