#include "content/level_file/lines.hpp"

#include <iterator>

#include <utf8/unchecked.h>

#include "base/spelling.hpp"
#include "base/text.hpp"

namespace rl::level_file {
namespace {

// Bytes 0x80 to 0x9F. The rest are the same as in Unicode.
constexpr std::u32string_view kWindowsExtras =
    U"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
static_assert(kWindowsExtras.size() == 0x20);

constexpr std::u32string_view kOddSpaces = U"\u00A0\u2002\u2003\u2007\u2009\u202F\u3000";
constexpr std::u32string_view kLineBreaks = U"\n\r\u2028\u2029";

// Some systems save an accented letter as the plain letter and then its accent.
struct Accent {
  char32_t mark;
  std::u32string_view plain;
  std::u32string_view accented;
};

constexpr Accent kAccents[] = {{0x300, U"AEIOUaeiou", U"ÀÈÌÒÙàèìòù"},
                               {0x301, U"AEIOUYaeiouy", U"ÁÉÍÓÚÝáéíóúý"},
                               {0x302, U"AEIOUaeiou", U"ÂÊÎÔÛâêîôû"},
                               {0x303, U"ANOano", U"ÃÑÕãñõ"},
                               {0x308, U"AEIOUaeiouy", U"ÄËÏÖÜäëïöüÿ"},
                               {0x30A, U"Aa", U"Åå"},
                               {0x327, U"Cc", U"Çç"}};

void append(std::u32string& line, char32_t character) {
  for (const Accent& accent : kAccents) {
    if (accent.mark != character || line.empty()) continue;
    const std::size_t letter = accent.plain.find(line.back());
    if (letter == std::u32string_view::npos) break;
    line.back() = accent.accented[letter];
    return;
  }
  line += kOddSpaces.find(character) == std::u32string_view::npos ? character : U' ';
}

// Byte-order marks, the end-of-file mark of DOS, and marks of zero width or of direction.
bool is_invisible(char32_t character) {
  return character == 0xFEFF || character == 0x1A || (character >= 0x200B && character <= 0x200F) ||
         (character >= 0x202A && character <= 0x202E) ||
         (character >= 0x2060 && character <= 0x2069);
}

std::u32string decode_windows_1252(std::string_view bytes) {
  std::u32string text;
  for (const char byte : bytes) {
    const char32_t code = static_cast<unsigned char>(byte);
    text += code >= 0x80 && code < 0xA0 ? kWindowsExtras[code - 0x80] : code;
  }
  return text;
}

// utfcpp would throw at a surrogate without its partner, or if unchecked, read past the end.
void replace_lone_surrogates(std::u16string& units) {
  for (std::size_t at = 0; at < units.size(); ++at) {
    if ((units[at] & 0xFC00U) == 0xD800 && (units[at + 1] & 0xFC00U) == 0xDC00) {
      ++at;
    } else if ((units[at] & 0xF800U) == 0xD800) {
      units[at] = kReplacementCharacter;
    }
  }
}

std::u32string decode_utf16(std::string_view bytes, bool big_endian) {
  std::u16string units;
  for (; bytes.size() >= 2; bytes.remove_prefix(2)) {
    const auto high = static_cast<unsigned char>(bytes[big_endian ? 0 : 1]);
    const auto low = static_cast<unsigned char>(bytes[big_endian ? 1 : 0]);
    units += static_cast<char16_t>(high * 0x100 + low);
  }
  if (!bytes.empty()) units += kReplacementCharacter;
  replace_lone_surrogates(units);
  std::string text;
  utf8::unchecked::utf16to8(units.begin(), units.end(), std::back_inserter(text));
  return decode_utf8(text);
}

std::u32string decode(std::string_view bytes) {
  // Without its mark, UTF-16 still shows by the zero byte of its first character.
  if (bytes.starts_with("\xFE\xFF") || bytes.starts_with('\0')) return decode_utf16(bytes, true);
  if (bytes.starts_with("\xFF\xFE") || bytes.find('\0') == 1) return decode_utf16(bytes, false);

  if (is_utf8(bytes) || bytes.starts_with("\xEF\xBB\xBF")) return decode_utf8(bytes);
  return decode_windows_1252(bytes);
}

enum class Joiners : std::uint8_t { Dropped, Kept };

std::vector<std::u32string> lines_with(Joiners joiners, std::string_view bytes) {
  std::vector<std::u32string> lines(1);
  char32_t previous = 0;
  for (const char32_t character : decode(bytes)) {
    if (character >= ' ' && character <= '~') {  // Nearly all is, and needs no looking up.
      lines.back() += character;
    } else if (kLineBreaks.find(character) != std::u32string_view::npos) {
      if (previous != '\r' || character != '\n') lines.emplace_back();
    } else if (!is_invisible(character) || (joiners == Joiners::Kept && is_joiner(character))) {
      append(lines.back(), character);
    }
    previous = character;
  }
  for (std::u32string& line : lines) {
    while (!line.empty() && is_blank(line.back())) line.pop_back();
  }
  return lines;
}

std::string text_with(Joiners joiners, std::string_view bytes) {
  std::string text;
  for (const std::u32string& line : lines_with(joiners, bytes)) text += encode_utf8(line) + '\n';
  text.erase(text.find_last_not_of('\n') + 1);
  return text;
}

}  // namespace

std::vector<std::u32string> lines_of(std::string_view bytes) {
  return lines_with(Joiners::Dropped, bytes);
}

std::vector<std::u32string> typed_lines_of(std::string_view bytes) {
  return lines_with(Joiners::Kept, bytes);
}

std::string as_plain_text(std::string_view bytes) { return text_with(Joiners::Dropped, bytes); }
std::string as_typed_text(std::string_view bytes) { return text_with(Joiners::Kept, bytes); }

}  // namespace rl::level_file
