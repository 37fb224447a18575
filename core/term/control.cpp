#include "term/control.hpp"

#include <array>
#include <cstdlib>

namespace rl::term {
namespace {

constexpr int kMostBackspaces = 3;

// Never a bare line feed: some terminal drivers add a carriage return to it, and some do not.
constexpr std::string_view kNewLine = "\r\n";

// No window has 10,000 columns.
int digits_in(int number) {
  return 1 + (number >= 10 ? 1 : 0) + (number >= 100 ? 1 : 0) + (number >= 1000 ? 1 : 0);
}

int bytes_of_counted(int count) {
  if (count == 0) return 0;
  return 3 + (count == 1 ? 0 : digits_in(count));
}

int bytes_of_sideways(int from, int to) {
  if (to >= from) return bytes_of_counted(to - from);
  if (to == 0) return 1;
  return from - to <= kMostBackspaces ? from - to : bytes_of_counted(from - to);
}

// Each of these writes through a pointer, and returns where it stopped.
char* write_text(char* out, std::string_view text) {
  for (const char byte : text) *out++ = byte;
  return out;
}

char* write_number(char* out, int number) {
  char* const end = out + digits_in(number);
  for (char* digit = end; digit != out; number /= 10)
    *--digit = static_cast<char>('0' + number % 10);
  return end;
}

char* write_counted(char* out, int count, char action) {
  out = write_text(out, kCsi);
  if (count != 1) out = write_number(out, count);
  *out++ = action;
  return out;
}

char* write_sideways(char* out, int from, int to) {
  if (to == from) return out;
  if (to > from) return write_counted(out, to - from, 'C');
  if (to == 0) return write_text(out, "\r");
  if (from - to > kMostBackspaces) return write_counted(out, from - to, 'D');
  for (; from > to; --from) *out++ = '\b';
  return out;
}

char* write_absolute(char* out, Pos to) {
  out = write_text(out, kCsi);
  if (to.y > 0) out = write_number(out, to.y + 1);
  if (to.x > 0) out = write_number(write_text(out, ";"), to.x + 1);
  return write_text(out, "H");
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

char* write_motion(char* out, std::optional<Pos> from, Pos to) {
  const Motion::Kind kind = shortest_motion(from, to).kind;
  if (kind == Motion::Kind::Absolute) return write_absolute(out, to);
  if (kind == Motion::Kind::NewLine) return write_sideways(write_text(out, kNewLine), 0, to.x);
  if (to.y != from->y)
    out = write_counted(out, std::abs(to.y - from->y), to.y < from->y ? 'A' : 'B');
  return write_sideways(out, from->x, to.x);
}

// Gathered first, as a string checks its room for every byte that is added.
template <class Write>
void append_written(std::string& out, Write write) {
  std::array<char, 16> text{};  // Two sequences, each with a number of four digits.
  out.append(text.data(), static_cast<std::size_t>(write(text.data()) - text.data()));
}

}  // namespace

void append_counted(std::string& out, int count, char action) {
  append_written(out, [&](char* text) { return write_counted(text, count, action); });
}

int bytes_of_motion(std::optional<Pos> from, Pos to) { return shortest_motion(from, to).bytes; }

void append_motion(std::string& out, std::optional<Pos> from, Pos to) {
  append_written(out, [&](char* text) { return write_motion(text, from, to); });
}

}  // namespace rl::term
