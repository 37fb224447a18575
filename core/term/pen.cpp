#include "term/pen.hpp"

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

void append_parameters(std::string& out, std::initializer_list<int> numbers) {
  for (const int number : numbers) {
    append_number(out, number);
    out += ';';
  }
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

void append_color_change(std::string& out, const Pen& from, const Pen& to, ColorDepth depth) {
  if (to.bold != from.bold) out += to.bold ? "1;" : "22;";
  if (to.ink != from.ink) append_color(out, kInk, to.ink, depth);
  if (to.paper != from.paper) append_color(out, kPaper, to.paper, depth);
}

// With no colours to lose, a reset is the shortest way to turn anything off, and the only one that
// a VT100 knows.
void append_plain_change(std::string& out, Pen from, const Pen& to) {
  if ((from.bold && !to.bold) || (from.dim && !to.dim) || (from.reverse && !to.reverse)) {
    out += to == Pen{} ? ";" : "0;";
    from = {};
  }
  if (to.bold && !from.bold) out += "1;";
  if (to.dim && !from.dim) out += "2;";
  if (to.reverse && !from.reverse) out += "7;";
}

}  // namespace

Pen pen_for(const Style& style, ColorDepth depth) {
  const bool plain = depth == ColorDepth::None;
  return {.ink = code_of(style.ink, depth),
          .paper = code_of(style.paper, depth),
          .bold = style.bold,
          .dim = plain && style.dim,
          .reverse = plain && style.reverse};
}

void append_pen_change(std::string& out, const Pen& from, const Pen& to, ColorDepth depth) {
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
