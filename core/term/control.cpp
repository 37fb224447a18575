#include "term/control.hpp"

#include <cstdlib>

namespace rl::term {
namespace {

constexpr int kMostBackspaces = 3;

// Never a bare line feed: some terminal drivers add a carriage return to it, and some do not.
constexpr std::string_view kNewLine = "\r\n";

int digits_in(int number) { return number < 10 ? 1 : 1 + digits_in(number / 10); }

int bytes_of_counted(int count) {
  if (count == 0) return 0;
  return 3 + (count == 1 ? 0 : digits_in(count));
}

int bytes_of_sideways(int from, int to) {
  if (to >= from) return bytes_of_counted(to - from);
  if (to == 0) return 1;
  return from - to <= kMostBackspaces ? from - to : bytes_of_counted(from - to);
}

void append_sideways(std::string& out, int from, int to) {
  if (to == from) return;
  if (to > from) return append_counted(out, to - from, 'C');
  if (to == 0) return out.push_back('\r');
  if (from - to > kMostBackspaces) return append_counted(out, from - to, 'D');
  for (; from > to; --from) out += '\b';
}

void append_absolute(std::string& out, Pos to) {
  out += kCsi;
  if (to.y > 0) append_number(out, to.y + 1);
  if (to.x > 0) {
    out += ';';
    append_number(out, to.x + 1);
  }
  out += 'H';
}

struct Motion {
  enum class Kind : std::uint8_t { Absolute, Relative, NewLine };

  Kind kind;
  int bytes;
};

Motion shortest_motion(std::optional<Pos> from, Pos to) {
  Motion best{Motion::Kind::Absolute,
              3 + (to.y > 0 ? digits_in(to.y + 1) : 0) + (to.x > 0 ? 1 + digits_in(to.x + 1) : 0)};
  if (!from) return best;
  const auto consider = [&](Motion::Kind kind, int bytes) {
    if (bytes < best.bytes) best = {kind, bytes};
  };
  const int down = to.y - from->y;
  consider(Motion::Kind::Relative,
           bytes_of_counted(std::abs(down)) + bytes_of_sideways(from->x, to.x));
  if (down == 1) consider(Motion::Kind::NewLine, 2 + bytes_of_sideways(0, to.x));
  return best;
}

}  // namespace

void append_number(std::string& out, int number) {
  if (number >= 10) append_number(out, number / 10);
  out += static_cast<char>('0' + number % 10);
}

void append_counted(std::string& out, int count, char action) {
  out += kCsi;
  if (count != 1) append_number(out, count);
  out += action;
}

int bytes_of_motion(std::optional<Pos> from, Pos to) { return shortest_motion(from, to).bytes; }

void append_motion(std::string& out, std::optional<Pos> from, Pos to) {
  switch (shortest_motion(from, to).kind) {
    case Motion::Kind::Absolute: return append_absolute(out, to);
    case Motion::Kind::Relative:
      if (to.y != from->y)
        append_counted(out, std::abs(to.y - from->y), to.y < from->y ? 'A' : 'B');
      return append_sideways(out, from->x, to.x);
    case Motion::Kind::NewLine: out += kNewLine; return append_sideways(out, 0, to.x);
  }
}

}  // namespace rl::term
