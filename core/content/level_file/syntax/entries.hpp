#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>

#include "content/level_file/syntax/document.hpp"
#include "content/level_file/syntax/key_lines.hpp"
#include "content/level_file/syntax/shapes.hpp"

namespace rl::level_file::syntax {

// Fills one section with its entries and legend, and lets a value run on over several lines.
class EntryWriter {
 public:
  // `typed` is the file's lines with their joiners.
  EntryWriter(Section& section, Lines typed, Mistakes& mistakes)
      : section_(&section), typed_(typed), mistakes_(&mistakes) {}

  void add(Span line, const KeyLine& parts);

  // Whether a line of words, after a blank line or not, would go on from the last entry.
  bool runs_on(Span line, bool after_gap) const;

  // The same, for a line that could also be read as an entry.
  bool runs_on(Span line, const KeyLine& parts, bool after_gap) const;

  void go_on(Span line, bool after_gap);

  // What follows belongs to a line that was refused, and needs no mistake of its own.
  void skip_what_follows() { last_ = {.flow = Flow::Skipped}; }

  void close() { last_ = {}; }
  bool is_in_prose() const { return last_.flow == Flow::Prose; }

 private:
  enum class Flow : std::uint8_t { None, Sign, Line, Prose, Skipped };

  struct Last {
    Flow flow = Flow::None;
    Entry* entry = nullptr;
    int column = 1;
    bool capitalised = false;
    char32_t separator = ':';
    std::size_t length = 0;        // Of its latest line.
    bool fresh_paragraph = false;  // Its key was given again, with the words on the next line.
  };

  void add_to_legend(const KeyLine& parts);
  void add_keyed(const KeyLine& parts);
  void refuse(Place place, std::string cause);
  std::u32string as_typed(Span part) const;

  Section* section_;
  Lines typed_;
  Mistakes* mistakes_;
  Last last_;
  std::map<std::string_view, std::size_t> latest_;  // Where each key is among the entries.
};

}  // namespace rl::level_file::syntax
