#include "base/text.hpp"

#include <algorithm>
#include <array>
#include <charconv>

namespace rl {
namespace {

std::string encode_utf8(std::u32string_view characters) {
  std::string text;
  for (const char32_t character : characters) append_utf8(text, character);
  return text;
}

}  // namespace

std::string capitalised(std::string text) {
  if (!text.empty() && text[0] >= 'a' && text[0] <= 'z') {
    text[0] = static_cast<char>(text[0] - 'a' + 'A');
  }
  return text;
}

std::string with_article(std::string_view noun) {
  const bool vowel = noun.find_first_of("aeiouAEIOU") == 0 && !noun.starts_with("uni");
  return fmt::format("{} {}", vowel ? "an" : "a", noun);
}

std::string counted(int count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string hex_of(std::uint64_t number) { return fmt::format("{:016x}", number); }

std::optional<std::uint64_t> whole_number(std::string_view digits) {
  std::uint64_t number = 0;
  const char* const end = digits.data() + digits.size();
  const auto parsed = std::from_chars(digits.data(), end, number);
  return parsed.ec == std::errc{} && parsed.ptr == end ? std::optional(number) : std::nullopt;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  for (std::size_t end = 0; (end = text.find(separator)) != std::string_view::npos;) {
    parts.push_back(text.substr(0, end));
    text.remove_prefix(end + 1);
  }
  parts.push_back(text);
  return parts;
}

std::string listed(std::span<const std::string_view> words, std::string_view last_joint) {
  std::string text;
  for (std::size_t i = 0; i < words.size(); ++i) {
    if (i > 0) text += i + 1 == words.size() ? fmt::format(" {} ", last_joint) : ", ";
    text += words[i];
  }
  return text;
}

char32_t take_character(std::string_view& text) {
  const auto lead = static_cast<unsigned char>(text.front());
  text.remove_prefix(1);
  if (lead < 0x80) return lead;
  if (lead < 0xC2 || lead > 0xF4) return kReplacementCharacter;

  const unsigned followers = lead < 0xE0 ? 1 : (lead < 0xF0 ? 2 : 3);
  char32_t character = lead & (0x3FU >> followers);
  for (unsigned i = 0; i < followers; ++i) {
    const unsigned byte = text.empty() ? 0 : static_cast<unsigned char>(text.front());
    if ((byte & 0xC0U) != 0x80) return kReplacementCharacter;
    character = (character << 6U) | (byte & 0x3FU);
    text.remove_prefix(1);
  }
  constexpr std::array<char32_t, 4> kLeastOfLength = {0, 0x80, 0x800, 0x10000};
  const bool surrogate = character >= 0xD800 && character <= 0xDFFF;
  const bool valid = character >= kLeastOfLength[followers] && character <= 0x10FFFF && !surrogate;
  return valid ? character : kReplacementCharacter;
}

std::u32string decode_utf8(std::string_view text) {
  std::u32string characters;
  while (!text.empty()) characters += take_character(text);
  return characters;
}

void append_utf8(std::string& text, char32_t character) {
  if (character < 0x80) {
    text += static_cast<char>(character);
    return;
  }
  unsigned followers = character < 0x800 ? 1 : (character < 0x10000 ? 2 : 3);
  text += static_cast<char>((0xFF80U >> followers) | (character >> (6 * followers)));
  while (followers-- > 0)
    text += static_cast<char>(0x80U | ((character >> (6 * followers)) & 0x3FU));
}

std::string printable(std::string_view text, std::size_t limit) {
  std::u32string kept;
  while (!text.empty() && kept.size() < limit) {
    const char32_t character = take_character(text);
    const bool control = character < 0x20 || (character >= 0x7F && character < 0xA0);
    if (!control) kept += character;
  }
  return encode_utf8(kept);
}

std::vector<std::string> wrapped(std::string_view text, int width) {
  const auto room = static_cast<std::size_t>(std::max(width, 1));
  const std::u32string characters = decode_utf8(text);
  std::u32string_view rest = characters;
  std::vector<std::string> lines;
  while (!rest.empty()) {
    std::size_t length = rest.size() <= room ? rest.size() : rest.rfind(U' ', room);
    if (length == std::u32string_view::npos || length == 0) length = room;
    lines.push_back(encode_utf8(rest.substr(0, length)));
    rest.remove_prefix(length);
    while (rest.starts_with(U' ')) rest.remove_prefix(1);
  }
  return lines;
}

}  // namespace rl
