#pragma once

#include <string>
#include <string_view>

#include "base/random.hpp"
#include "base/text.hpp"

namespace rl {

// Something that a player might type. Each fits in a name.
struct ScriptSample {
  std::string_view name;
  std::string_view text;
  int columns = 0;
  std::string_view last_cluster;
  std::string_view in_ascii;  // On the screen, so with a stand-in for each column.
};

inline constexpr ScriptSample kScripts[] = {
    {"Punctuation", "B’s “C” – £3… €", 15, "€", "B's \"C\" - L3. E"},
    {"Accents", "Łódź Việt", 9, "t", "Lodz Viet"},
    {"Decomposed", "Vie\u0323\u0302t z\u030C", 6, "z\u030C", "Viet z"},
    {"GreekAndCyrillic", "Ζωή Иван", 8, "н", "Zoi Ivan"},
    {"Hangul", "한글", 4, "글", "????"},
    {"Jamo", "\u1112\u1161\u11AB\u1100\u1173\u11AF", 4, "\u1100\u1173\u11AF", "????"},
    {"Thai", "ที่นี่น้ำ", 4, "น้ำ", "????"},
    {"Devanagari", "हिन्दी", 5, "न्दी", "?????"},
    {"Bengali", "বাংলা", 5, "লা", "?????"},
    {"Arabic", "سَلامٌ", 4, "مٌ", "????"},
    {"Persian", "می\u200Cروم", 5, "م", "?????"},
    {"Hebrew", "שָׁלוֹם", 4, "ם", "????"},
    {"Japanese", "灯Ａ。ｶﾞか\u3099", 10, "か\u3099", "??A . ????"},
    {"Selectors", "❤\uFE0F1\uFE0F\u20E3☺", 5, "☺", "??1 ?"},
    {"SkinTones", "👍🏽☝🏿", 4, "☝🏿", "????"},
    {"Joiners", "👩\u200D🔬👨\u200D👩\u200D👧", 4, "👨\u200D👩\u200D👧", "????"},
    {"Flags", "🇫🇷🇯🇵", 4, "🇯🇵", "????"},
    {"Tags", "🏴\U000E0067\U000E0062\U000E0077\U000E006C\U000E0073\U000E007Fx", 3, "x", "??x"},
};

// Their characters in any order, among controls, broken bytes and any of Unicode at all.
inline std::string jumble_of_scripts(Rng& rng) {
  std::string text;
  for (int left = rng.below(30); left > 0; --left) {
    const std::u32string from = decode_utf8(rng.pick(kScripts).text);
    const int kind = rng.below(12);
    if (kind == 0) text += "\xE2\x80";
    if (kind == 1) append_utf8(text, U" \t\x1b\x9b\u00AD\u202E\u2066"[rng.below(7)]);
    if (kind == 2) append_utf8(text, static_cast<char32_t>(rng.below(0xD800)));
    if (kind == 3) append_utf8(text, static_cast<char32_t>(rng.between(0xE000, 0x1FFFF)));
    if (kind > 3) text += encode_utf8(from.substr(rng.below(static_cast<int>(from.size())), 3));
  }
  return text;
}

}  // namespace rl
