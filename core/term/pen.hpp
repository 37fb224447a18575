#pragma once

#include <cstdint>
#include <string>

#include "protocol/frame.hpp"

namespace rl::term {

// A Style as one terminal can show it. Styles that would look alike give equal pens. It is packed
// into one word, as the painter does little but copy and compare these.
class Pen {
 public:
  enum Attribute : std::uint8_t { Bold = 1, Dim = 2, Reverse = 4 };

  Pen() = default;  // The terminal's own colours.
  Pen(std::int32_t ink, std::int32_t paper, unsigned attributes)
      : bits_(field_of(ink) << kInkShift | field_of(paper) << kPaperShift | attributes) {}

  // 0xRRGGBB or a palette entry, as the depth has it; or kTerminalDefault.
  static constexpr std::int32_t kTerminalDefault = -1;
  std::int32_t ink() const { return color_at(kInkShift); }
  std::int32_t paper() const { return color_at(kPaperShift); }
  bool is(Attribute attribute) const { return (bits_ & attribute) != 0; }

  // This pen's ink, bold and dim, on the other's paper.
  Pen on_paper_of(Pen other) const {
    constexpr std::uint64_t kPaperBits = kColorMask << kPaperShift | Reverse;
    other.bits_ = (bits_ & ~kPaperBits) | (other.bits_ & kColorMask << kPaperShift);
    return other;
  }

  bool operator==(const Pen&) const = default;
  bool operator<(Pen other) const { return bits_ < other.bits_; }  // By ink, and then by paper.

 private:
  static constexpr unsigned kPaperShift = 3;
  static constexpr unsigned kInkShift = 32;
  static constexpr std::uint64_t kColorMask = (1U << 25U) - 1;

  static std::uint64_t field_of(std::int32_t color) {
    return static_cast<std::uint64_t>(color) + 1;
  }
  std::int32_t color_at(unsigned shift) const {
    return static_cast<std::int32_t>(bits_ >> shift & kColorMask) - 1;
  }

  std::uint64_t bits_ = 0;
};

Pen pen_for(const Style& style, ColorDepth depth);

// Appends one SGR sequence that names only what differs, or nothing.
void append_pen_change(std::string& out, Pen from, Pen to, ColorDepth depth);

}  // namespace rl::term
