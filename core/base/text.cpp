#include "base/text.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>
#include <iterator>

#include <utf8/unchecked.h>

namespace rl {
namespace {

// How many bytes one replacement character stands for. Run ids hash the mended text of a level
// file, so this cannot be left to utfcpp, which groups broken bytes in another way.
std::size_t length_of_broken_character(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text.front());
  if (lead < 0xC2 || lead > 0xF4) return 1;
  const std::string_view promised = text.substr(0, std::countl_one(lead));
  const auto follows = [](unsigned char byte) { return std::countl_one(byte) == 1; };
  return std::find_if_not(promised.begin() + 1, promised.end(), follows) - promised.begin();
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

bool is_utf8(std::string_view text) {
  unsigned char bits = 0;  // Nearly all is ASCII, which this tells many times faster.
  for (const char byte : text) bits |= static_cast<unsigned char>(byte);
  return bits < 0x80 || utf8::is_valid(text.begin(), text.end());
}

char32_t take_character(std::string_view& text) {
  constexpr std::size_t kLongestCharacter = 4;
  const char* next = text.data();
  if (static_cast<unsigned char>(*next) < 0x80) {
    text.remove_prefix(1);
    return static_cast<char32_t>(*next);
  }
  if (utf8::find_invalid(next, next + std::min(text.size(), kLongestCharacter)) == next) {
    text.remove_prefix(length_of_broken_character(text));
    return kReplacementCharacter;
  }
  const char32_t character = utf8::unchecked::next(next);
  text.remove_prefix(next - text.data());
  return character;
}

std::u32string decode_utf8(std::string_view text) {
  std::u32string characters(text.size(), U'\0');
  std::size_t count = 0;
  while (!text.empty()) characters[count++] = take_character(text);
  characters.resize(count);
  return characters;
}

std::string encode_utf8(std::u32string_view characters) {
  std::string text;
  utf8::unchecked::utf32to8(characters.begin(), characters.end(), std::back_inserter(text));
  return text;
}

void append_utf8(std::string& text, char32_t character) {
  if (character < 0x80) return text.push_back(static_cast<char>(character));
  std::array<char, 4> bytes{};
  text.append(bytes.data(), utf8::unchecked::append(character, bytes.data()) - bytes.data());
}

std::string printable(std::string_view text, std::size_t limit) {
  const auto is_plain = [](char byte) { return byte >= ' ' && byte <= '~'; };
  if (std::ranges::all_of(text, is_plain)) return std::string(text.substr(0, limit));
  std::u32string kept;
  while (!text.empty() && kept.size() < limit) {
    const char32_t character = take_character(text);
    const bool control = character < 0x20 || (character >= 0x7F && character < 0xA0);
    if (!control) kept += character;
  }
  return encode_utf8(kept);
}

}  // namespace rl
