#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <fmt/format.h>

namespace rl {

std::string capitalised(std::string text);
std::string with_article(std::string_view noun);        // "an emu"
std::string counted(int count, std::string_view noun);  // "1 turn", "2 turns"
std::string hex_of(std::uint64_t number);

// Nothing, unless it is all digits and fits.
std::optional<std::uint64_t> whole_number(std::string_view digits);

std::vector<std::string_view> split(std::string_view text, char separator);

// "a, b or c"
std::string listed(std::span<const std::string_view> words, std::string_view last_joint);

inline constexpr char32_t kReplacementCharacter = U'\uFFFD';
inline constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";

// C0, DEL and C1.
constexpr bool is_control(char32_t character) {
  return character < 0x20 || (character >= 0x7F && character < 0xA0);
}

bool is_utf8(std::string_view text);

// Bytes that are not UTF-8 become kReplacementCharacter.
std::u32string decode_utf8(std::string_view text);
char32_t take_character(std::string_view& text);  // Off the front of a text that is not empty.

std::string encode_utf8(std::u32string_view characters);
void append_utf8(std::string& text, char32_t character);

// A user's text made fit to keep: valid UTF-8, no control characters, at most `limit` characters.
// Games hash what this gives, so it can never change. To show text, see base/clusters.hpp.
std::string printable(std::string_view text, std::size_t limit);

}  // namespace rl
