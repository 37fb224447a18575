#include "term/control.hpp"

#include <utility>

namespace rl::term {
namespace {

// Every candidate fits in a std::string without allocating, so trying them all is cheap.
void keep_shorter(std::string& best, std::string other) {
  if (other.size() < best.size()) best = std::move(other);
}

std::string counted_motion(int count, char action) {
  std::string motion;
  if (count > 0) append_counted(motion, count, action);
  return motion;
}

std::string absolute_motion(Pos to) {
  std::string motion(kCsi);
  if (to.y > 0) append_number(motion, to.y + 1);
  if (to.x > 0) {
    motion += ';';
    append_number(motion, to.x + 1);
  }
  motion += 'H';
  return motion;
}

std::string sideways_motion(int from, int to) {
  if (to >= from) return counted_motion(to - from, 'C');
  if (to == 0) return "\r";
  if (from - to < 4) return std::string(static_cast<std::size_t>(from - to), '\b');
  return counted_motion(from - to, 'D');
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

std::string cursor_motion(std::optional<Pos> from, Pos to) {
  if (from == to) return {};
  std::string best = absolute_motion(to);
  if (!from) return best;

  const int down = to.y - from->y;
  keep_shorter(best, (down < 0 ? counted_motion(-down, 'A') : counted_motion(down, 'B')) +
                         sideways_motion(from->x, to.x));
  // Never a bare line feed: some terminal drivers add a carriage return to it, and some do not.
  if (down == 1) keep_shorter(best, "\r\n" + sideways_motion(0, to.x));
  return best;
}

}  // namespace rl::term
