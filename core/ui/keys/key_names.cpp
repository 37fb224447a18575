#include "ui/keys/key_names.hpp"

#include "base/table.hpp"
#include "base/text.hpp"

namespace rl::ui {
namespace {

// In the order of Key::Code.
constexpr std::string_view kKeyNames[] = {"",     "Enter", "Esc",    "Tab",   "Backspace", "Delete",
                                          "Up",   "Down",  "Left",   "Right", "Home",      "End",
                                          "PgUp", "PgDn",  "Centre", "F1"};
static_assert(std::size(kKeyNames) == index_of(Key::Code::F1) + 1);

// The Russian layout, and then the letters that Ukrainian and Belarusian put in place of some.
constexpr std::u32string_view kCyrillic =
    U"йцукенгшщзхъфывапролджэячсмитьбюёіїєўЙЦУКЕНГШЩЗХЪФЫВАПРОЛДЖЭЯЧСМИТЬБЮЁІЇЄЎ";
constexpr std::u32string_view kLatinTwins =
    U"qwertyuiop[]asdfghjkl;'zxcvbnm,.`s]'oQWERTYUIOP{}ASDFGHJKL:\"ZXCVBNM<>~S}\"O";
static_assert(kCyrillic.size() == kLatinTwins.size());

}  // namespace

std::string name_of(Key key) {
  std::string name = key.ctrl ? "Ctrl-" : "";
  if (key.code != Key::Code::Character) return name.append(kKeyNames[index_of(key.code)]);
  if (key.character == U' ') return name + "Space";
  append_utf8(name, key.character);
  return name;
}

std::optional<Key> key_named(std::string_view name) {
  if (const std::u32string letters = decode_utf8(name); letters.size() == 1)
    return Key{.character = letters.front()};
  for (std::size_t code = 1; code < std::size(kKeyNames); ++code) {
    if (kKeyNames[code] == name) return Key{.code = static_cast<Key::Code>(code)};
  }
  return std::nullopt;
}

Key latin_twin_of(Key key) {
  const std::size_t place = kCyrillic.find(key.character);
  if (place != std::u32string_view::npos) key.character = kLatinTwins[place];
  return key;
}

}  // namespace rl::ui
