#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "ui/draw/line.hpp"

namespace rl::ui {

// What a screen says, noted down as it draws. Only lines of text reach it: maps, borders and
// pictures are drawn a cell at a time, or marked as pictures.
class Transcript {
 public:
  enum class Part : std::uint8_t { Body, Selection, Prompt };

  struct Passage {
    std::string text;
    Part part = Part::Body;

    bool operator==(const Passage&) const = default;
  };

  // Wrapped rows are joined up again, and items set side by side are parted.
  void add(const Lines& lines, Part part = Part::Body);
  const std::vector<Passage>& passages() const { return passages_; }

 private:
  void add_passage(std::string_view text, Part part);

  std::vector<Passage> passages_;
};

// One line for the ear: no symbols of the map, and keys such as > by name, since a screen reader
// skips most punctuation.
std::string in_words(const Line& line);
std::string in_words(std::string_view text);

}  // namespace rl::ui
