#include "ui/draw/characters.hpp"

#include <string_view>

#include "protocol/frame.hpp"

namespace rl::ui {
namespace {

struct StandIn {
  std::u32string_view characters;
  char32_t ascii;
};

// Every character beyond ASCII that the screens themselves use.
constexpr StandIn kStandIns[] = {{U"·…", U'.'}, {U"─", U'-'}, {U"│", U'|'}, {U"╭╮╰╯", U'+'},
                                 {U"↑", U'^'},  {U"↓", U'v'}, {U"×", U'x'}, {U"≈", U'~'},
                                 {U"∴", U'.'},  {U"☼", U'0'}, {U"†", U'_'}, {U"▲", U'&'},
                                 {U"°", U';'},  {U"←", U'<'}, {U"→", U'>'}};

struct Range {
  char32_t first;
  char32_t last;
};

// Latin, Greek and Cyrillic letters. Terminals disagree about the width of much else.
constexpr Range kNarrowLetters[] = {
    {0xC0, 0x24F}, {0x386, 0x481}, {0x48A, 0x52F}, {0x1E00, 0x1EFF}};

constexpr char32_t kFirstAccented = U'À';
constexpr std::u32string_view kWithoutAccents =
    U"AAAAAAACEEEEIIIIDNOOOOOxOUUUUYPsaaaaaaaceeeeiiiidnooooo/ouuuuypy";

char32_t without_accent(char32_t letter) {
  const std::size_t index = letter - kFirstAccented;
  return index < kWithoutAccents.size() ? kWithoutAccents[index] : U'?';
}

}  // namespace

char32_t displayable(char32_t character, bool ascii) {
  if (character >= U' ' && character <= U'~') return character;
  for (const StandIn& stand_in : kStandIns) {
    if (stand_in.characters.find(character) == std::u32string_view::npos) continue;
    return ascii ? stand_in.ascii : character;
  }
  for (const Range& range : kNarrowLetters) {
    if (character < range.first || character > range.last) continue;
    return ascii ? without_accent(character) : character;
  }
  const bool wide = character == kSecondHalf || columns_taken_by(character) == 2;
  return wide && !ascii ? character : U'?';
}

}  // namespace rl::ui
