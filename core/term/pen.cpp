#include "term/pen.hpp"

#include <array>

#include "term/control.hpp"
#include "term/palette.hpp"

namespace rl::term {
namespace {

// The first SGR code of each range of colours.
constexpr int kInk = 30;
constexpr int kPaper = 40;

std::int32_t code_of(Color color, ColorDepth depth) {
  switch (depth) {
    case ColorDepth::None: break;
    case ColorDepth::Ansi16: return color.ansi % 16;
    case ColorDepth::Ansi256: return nearest_of_256(color);
    case ColorDepth::TrueColor: return color.red << 16 | color.green << 8 | color.blue;
  }
  return Pen::kTerminalDefault;
}

// Gathered first, as a string checks its room for every byte that is added.
void append_parameters(std::string& out, std::initializer_list<int> numbers) {
  std::array<char, 20> text{};  // Five numbers below 1,000.
  char* end = text.data();
  for (const int number : numbers) {
    *end = static_cast<char>('0' + number / 100);
    end += number >= 100 ? 1 : 0;
    *end = static_cast<char>('0' + number / 10 % 10);
    end += number >= 10 ? 1 : 0;
    *end++ = static_cast<char>('0' + number % 10);
    *end++ = ';';
  }
  out.append(text.data(), static_cast<std::size_t>(end - text.data()));
}

void append_color(std::string& out, int range, std::int32_t code, ColorDepth depth) {
  if (depth == ColorDepth::TrueColor) {
    append_parameters(out, {range + 8, 2, code >> 16, code >> 8 & 0xFF, code & 0xFF});
  } else if (depth == ColorDepth::Ansi256) {
    append_parameters(out, {range + 8, 5, code});
  } else {
    append_parameters(out, {code < 8 ? range + code : range + 60 + code - 8});
  }
}

void append_color_change(std::string& out, Pen from, Pen to, ColorDepth depth) {
  if (to.is(Pen::Bold) != from.is(Pen::Bold)) out += to.is(Pen::Bold) ? "1;" : "22;";
  if (to.ink() != from.ink()) append_color(out, kInk, to.ink(), depth);
  if (to.paper() != from.paper()) append_color(out, kPaper, to.paper(), depth);
}

// With no colours to lose, a reset is the shortest way to turn anything off, and the only one that
// a VT100 knows.
void append_plain_change(std::string& out, Pen from, Pen to) {
  if ((from.is(Pen::Bold) && !to.is(Pen::Bold)) || (from.is(Pen::Dim) && !to.is(Pen::Dim)) ||
      (from.is(Pen::Reverse) && !to.is(Pen::Reverse))) {
    out += to == Pen{} ? ";" : "0;";
    from = {};
  }
  if (to.is(Pen::Bold) && !from.is(Pen::Bold)) out += "1;";
  if (to.is(Pen::Dim) && !from.is(Pen::Dim)) out += "2;";
  if (to.is(Pen::Reverse) && !from.is(Pen::Reverse)) out += "7;";
}

}  // namespace

Pen pen_for(const Style& style, ColorDepth depth) {
  const bool plain = depth == ColorDepth::None;
  const unsigned attributes = (style.bold ? Pen::Bold : 0) | (plain && style.dim ? Pen::Dim : 0) |
                              (plain && style.reverse ? Pen::Reverse : 0);
  return {code_of(style.ink, depth), code_of(style.paper, depth), attributes};
}

void append_pen_change(std::string& out, Pen from, Pen to, ColorDepth depth) {
  if (from == to) return;
  out += kCsi;
  if (depth == ColorDepth::None) {
    append_plain_change(out, from, to);
  } else {
    append_color_change(out, from, to, depth);
  }
  out.back() = 'm';  // In place of the last ';'.
}

}  // namespace rl::term
