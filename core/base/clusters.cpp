#include "base/clusters.hpp"

#include <algorithm>
#include <span>

#include <unicode_tables.hpp>

#include "base/text.hpp"

namespace rl {
namespace {

using Tail = ClusterState::Tail;

constexpr char32_t kFirstMark = 0x300;
constexpr char32_t kJoiner = 0x200D;
constexpr char32_t kEmojiSelector = 0xFE0F;
constexpr int kWidestCluster = 8;  // No real syllable comes near it.

bool is_in(std::span<const unicode::Range> table, char32_t character) {
  if (character < table.front().first) return false;
  const auto range = std::ranges::lower_bound(table, character, {}, &unicode::Range::last);
  return range != table.end() && range->first <= character;
}

// Walls and borders are drawn with these, so they are spared the tables.
bool is_line_or_block(char32_t character) { return character >= U'─' && character <= U'▟'; }

int own_columns(char32_t character) {
  if (is_in(unicode::kZeroWidth, character)) return is_in(unicode::kVowelSign, character) ? 1 : 0;
  return is_in(unicode::kWide, character) ? 2 : 1;
}

bool is_mark(char32_t character) {
  return is_in(unicode::kZeroWidth, character) || is_in(unicode::kExtend, character) ||
         is_in(unicode::kSpacingMark, character);
}

ClusterState begun_by(char32_t character) {
  if (is_in(unicode::kRegionalIndicator, character)) return {Tail::HalfFlag, 2, true};
  return {is_in(unicode::kPictographic, character) ? Tail::Emoji : Tail::Plain,
          static_cast<std::uint8_t>(own_columns(character)), true};
}

// Whether the character is one more part of an emoji, which takes two columns however many it has.
bool extends_emoji(Tail tail, char32_t character) {
  if (tail == Tail::JoinedEmoji) return is_in(unicode::kPictographic, character);
  if (tail == Tail::HalfFlag) return is_in(unicode::kRegionalIndicator, character);
  if (tail == Tail::Keycap) return character == kEmojiSelector;
  const bool is_skin_tone = character >= 0x1F3FB && character <= 0x1F3FF;
  return tail == Tail::Emoji && (character == kEmojiSelector || is_skin_tone);
}

Tail tail_after_mark(Tail tail, char32_t mark) {
  if (tail == Tail::Emoji && mark == kJoiner) return Tail::JoinedEmoji;
  if (is_in(unicode::kLinker, mark)) return Tail::Linker;
  const bool lasts = tail == Tail::Emoji || tail == Tail::Linker;
  return lasts && is_in(unicode::kConjunctExtend, mark) ? tail : Tail::Plain;
}

}  // namespace

bool is_hidden(char32_t character) {
  return character < U' ' || (character > U'~' && is_in(unicode::kControl, character));
}

bool is_space(char32_t character) {
  constexpr std::u32string_view kSpaces = U" \u00A0\u1680\u202F\u205F\u3000";
  return kSpaces.find(character) != std::u32string_view::npos ||
         (character >= 0x2000 && character <= 0x200A);
}

// Unicode's rules for grapheme clusters (UAX #29), but for two things. What is hidden is passed
// over, and whatever has no width joins what came before, as it does in a terminal.
ClusterState ClusterState::after(char32_t character) const {
  if (is_line_or_block(character)) return {Tail::Plain, 1, true};
  if (is_hidden(character)) return {tail, columns, false};
  if (character <= U'~') {
    const bool key =
        (character >= U'0' && character <= U'9') || character == U'#' || character == U'*';
    return {key ? Tail::Keycap : Tail::Plain, 1, true};
  }
  if (extends_emoji(tail, character))
    return {tail == Tail::HalfFlag ? Tail::Plain : Tail::Emoji, 2, false};
  if (character < kFirstMark) return begun_by(character);

  // A syllable is as wide as its parts together, or most terminals would lose the last of them.
  const int added = own_columns(character);
  const auto wider = static_cast<std::uint8_t>(columns + added);
  if (added > 0 && (columns == 0 || wider > kWidestCluster)) return begun_by(character);
  if (is_mark(character)) return {tail_after_mark(tail, character), wider, false};
  if (tail == Tail::Linker && is_in(unicode::kConsonant, character))
    return {Tail::Plain, wider, false};
  return begun_by(character);
}

Cluster take_cluster(std::string_view& text) {
  std::string_view rest = text;
  ClusterState state = ClusterState().after(take_character(rest));
  for (std::string_view ahead = rest; !ahead.empty(); rest = ahead) {
    const ClusterState next = state.after(take_character(ahead));
    if (next.is_new) break;
    state = next;
  }
  const Cluster cluster = {text.substr(0, text.size() - rest.size()), state.columns};
  text = rest;
  return cluster;
}

int columns_of(std::string_view text) {
  int columns = 0;
  while (!text.empty()) columns += take_cluster(text).columns;
  return columns;
}

std::string visible(std::string_view text) {
  std::string kept;
  kept.reserve(text.size());
  while (!text.empty()) {
    const char32_t character = take_character(text);
    if (!is_hidden(character)) append_utf8(kept, character);
  }
  return kept;
}

std::string_view trimmed(std::string_view text) {
  std::size_t start = text.size();
  std::size_t end = 0;
  for (std::string_view rest = text; !rest.empty();) {
    const std::size_t at = text.size() - rest.size();
    const char32_t character = take_character(rest);
    if (is_space(character) || is_hidden(character)) continue;
    start = std::min(start, at);
    end = text.size() - rest.size();
  }
  return start < end ? text.substr(start, end - start) : std::string_view();
}

std::string_view cut_to(std::string_view text, TextLimit limit) {
  std::size_t size = 0;
  for (std::string_view rest = text; !rest.empty() && limit.clusters > 0; --limit.clusters) {
    const std::string_view cluster = take_cluster(rest).text;
    const std::size_t characters = decode_utf8(cluster).size();
    if (characters > limit.characters) break;
    limit.characters -= characters;
    size += cluster.size();
  }
  return text.substr(0, size);
}

}  // namespace rl
