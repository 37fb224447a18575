#include "term/pen.hpp"

#include <array>

#include "term/control.hpp"
#include "term/palette.hpp"

namespace rl::term {
namespace {

// The first SGR code of each range of colours.
constexpr unsigned kInk = 30;
constexpr unsigned kPaper = 40;

std::int32_t code_of(Color color, ColorDepth depth) {
  switch (depth) {
    case ColorDepth::None: break;
    case ColorDepth::Ansi16: return color.ansi % 16;
    case ColorDepth::Ansi256: return nearest_of_256(color);
    case ColorDepth::TrueColor: return color.red << 16 | color.green << 8 | color.blue;
  }
  return Pen::kTerminalDefault;
}

// These write through a pointer, as a string checks its room for every byte that is added.
char* write_parameter(char* out, unsigned number) {
  *out = static_cast<char>('0' + number / 100);
  out += number >= 100 ? 1 : 0;
  *out = static_cast<char>('0' + number / 10 % 10);
  out += number >= 10 ? 1 : 0;
  *out++ = static_cast<char>('0' + number % 10);
  *out++ = ';';
  return out;
}

char* write_color(char* out, unsigned range, unsigned code, ColorDepth depth) {
  if (depth == ColorDepth::Ansi16)
    return write_parameter(out, code < 8 ? range + code : range + 60 + code - 8);
  out = write_parameter(out, range + 8);
  if (depth == ColorDepth::Ansi256) return write_parameter(write_parameter(out, 5), code);
  out = write_parameter(out, 2);
  for (const unsigned shift : {16U, 8U, 0U}) out = write_parameter(out, code >> shift & 0xFFU);
  return out;
}

void append_color_change(std::string& out, Pen from, Pen to, ColorDepth depth) {
  std::array<char, 40> text{'\x1b', '['};  // Room for "22;" and two true colours.
  char* end = text.data() + kCsi.size();
  if (to.is(Pen::Bold) != from.is(Pen::Bold)) end = write_parameter(end, to.is(Pen::Bold) ? 1 : 22);
  if (to.ink() != from.ink()) end = write_color(end, kInk, to.ink(), depth);
  if (to.paper() != from.paper()) end = write_color(end, kPaper, to.paper(), depth);
  out.append(text.data(), static_cast<std::size_t>(end - text.data()));
}

// With no colours to lose, a reset is the shortest way to turn anything off, and the only one that
// a VT100 knows.
void append_plain_change(std::string& out, Pen from, Pen to) {
  out += kCsi;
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
  if (depth == ColorDepth::None) {
    append_plain_change(out, from, to);
  } else {
    append_color_change(out, from, to, depth);
  }
  out.back() = 'm';  // In place of the last ';'.
}

}  // namespace rl::term
