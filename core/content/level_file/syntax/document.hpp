#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "base/grid.hpp"
#include "content/level_file/syntax/keys.hpp"
#include "content/level_file/syntax/mistakes.hpp"

// The first half of reading a file: from bytes to sections, entries and pictures. What the words
// in them mean depends on the mode, and is left to the second half.
namespace rl::level_file {

inline constexpr std::size_t kLongestFile = std::size_t{1024} * 1024;
inline constexpr int kWidestPicture = 256;
inline constexpr std::size_t kMostCells = 2'000'000;  // In all the pictures together.

// `key: value`, or a line of a legend.
struct Entry {
  std::string_view key;  // The id of a row of kKeys. Empty in a legend.
  Place place;           // Of the key, or the symbol.

  // As typed, less the blanks round it. Lines that go on from it are joined with a space, and
  // paragraphs with '\n'.
  std::u32string value;
  Place value_place;
};

// One character of a picture.
struct Stroke {
  char32_t symbol = ' ';
  Place place;
};

struct Picture {
  Grid<Stroke> strokes;  // Without its indentation, and with short rows filled out with spaces.
  Place place;
};

struct Section {
  Sort sort = Sort::Header;
  Place place;
  Phrase name;  // Only a level may have none.

  // In the order written. Each key is one that this sort may hold, and comes once unless it
  // repeats.
  std::vector<Entry> entries;

  // Of a header or a level.
  std::map<char32_t, Entry> legend;
  std::optional<Picture> picture;
  bool picture_refused = false;  // It had one, and a mistake says what is wrong with it.

  const Entry* find(std::string_view key) const;  // The first. Null if there is none.
};

struct Document {
  Section header;  // All that comes before the first "==".
  std::vector<Section> sections;
  Place end;  // The last line.
};

// Takes off what Markdown, chat or mail has wrapped the text in, and gives plain UTF-8 with every
// line and column where it was. Text that has no wrapping comes back as as_typed_text() gives it.
// This is the text to parse and to store.
std::string unwrapped(std::string_view bytes);

enum class Reading : std::uint8_t {
  Fresh,     // What was probably meant otherwise is refused.
  AsStored,  // It was accepted once, and a run was played on it, so it is taken at its word.
};

// Why it is no file of ours at all, being too long or not plain text.
std::optional<Mistake> why_not_a_level(std::string_view bytes);

Document parse_document(std::string_view bytes, Reading reading, Mistakes& mistakes);

}  // namespace rl::level_file
