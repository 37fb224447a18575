#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace rl {

// A cell, or the offset between two. y grows southward.
struct Pos {
  int x = 0;
  int y = 0;

  bool operator==(const Pos&) const = default;
  constexpr Pos operator+(Pos other) const { return {x + other.x, y + other.y}; }
  constexpr Pos operator-(Pos other) const { return {x - other.x, y - other.y}; }
  constexpr Pos operator*(int factor) const { return {x * factor, y * factor}; }
};

struct Size {
  int width = 0;
  int height = 0;

  bool operator==(const Size&) const = default;
};

// `for (Pos cell : rect)` visits its cells row by row.
struct Rect {
  int x = 0;
  int y = 0;
  int width = 0;
  int height = 0;

  struct Iterator {
    Pos at;
    int left = 0;
    int right = 0;

    constexpr Pos operator*() const { return at; }
    constexpr bool operator!=(const Iterator& other) const { return at.y != other.at.y; }
    constexpr void operator++() { at = at.x < right ? Pos{at.x + 1, at.y} : Pos{left, at.y + 1}; }
  };

  bool operator==(const Rect&) const = default;
  constexpr int right() const { return x + width - 1; }
  constexpr int bottom() const { return y + height - 1; }
  constexpr Pos centre() const { return {x + width / 2, y + height / 2}; }
  constexpr bool empty() const { return width <= 0 || height <= 0; }
  constexpr Rect grown(int by) const { return {x - by, y - by, width + 2 * by, height + 2 * by}; }

  constexpr bool contains(Pos cell) const {
    return cell.x >= x && cell.x <= right() && cell.y >= y && cell.y <= bottom();
  }

  constexpr Rect overlap(const Rect& other) const {
    const int left = std::max(x, other.x);
    const int top = std::max(y, other.y);
    return {left, top, std::min(right(), other.right()) - left + 1,
            std::min(bottom(), other.bottom()) - top + 1};
  }

  constexpr Iterator begin() const { return {{x, y}, x, right()}; }
  constexpr Iterator end() const { return {{x, empty() ? y : y + height}, x, right()}; }
};

constexpr Rect square_around(Pos centre, int radius) {
  return Rect{centre.x, centre.y, 1, 1}.grown(radius);
}

// Clockwise, so that turning is addition.
enum class Dir : std::uint8_t {
  North,
  NorthEast,
  East,
  SouthEast,
  South,
  SouthWest,
  West,
  NorthWest
};

constexpr std::array<std::string_view, 8> ids_of(Dir /*tag*/) {
  return {"n", "ne", "e", "se", "s", "sw", "w", "nw"};
}

inline constexpr std::array kStraightDirs = {Dir::North, Dir::East, Dir::South, Dir::West};

// Straight ones first, so that a search for the best step prefers them in a tie.
inline constexpr std::array kAllDirs = {Dir::North,     Dir::East,      Dir::South,
                                        Dir::West,      Dir::NorthEast, Dir::SouthEast,
                                        Dir::SouthWest, Dir::NorthWest};

inline constexpr std::array<Pos, 8> kDirOffsets = {
    {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};

constexpr Pos offset_of(Dir dir) { return kDirOffsets[static_cast<std::size_t>(dir)]; }
constexpr Pos operator+(Pos cell, Dir dir) { return cell + offset_of(dir); }
constexpr bool is_diagonal(Dir dir) { return static_cast<int>(dir) % 2 == 1; }

constexpr Dir turned(Dir dir, int eighths) {
  return static_cast<Dir>((static_cast<int>(dir) + eighths + 8) % 8);
}

constexpr Dir opposite(Dir dir) { return turned(dir, 4); }
constexpr int sign(int value) { return value < 0 ? -1 : std::min(value, 1); }

// The step that closes on `to` along both axes at once; none if the cells are the same.
constexpr std::optional<Dir> dir_toward(Pos from, Pos to) {
  const Pos step{sign(to.x - from.x), sign(to.y - from.y)};
  for (const Dir dir : kAllDirs) {
    if (offset_of(dir) == step) return dir;
  }
  return std::nullopt;
}

// The nearest of the eight compass points to a place at any distance: "north-east".
constexpr std::string_view bearing(Pos from, Pos to) {
  constexpr std::array<std::string_view, 8> kNames = {"north", "north-east", "east", "south-east",
                                                      "south", "south-west", "west", "north-west"};
  const Pos gap = to - from;
  const int across = gap.x * sign(gap.x);
  const int down = gap.y * sign(gap.y);
  const Pos rounded{across * 2 < down ? 0 : gap.x, down * 2 < across ? 0 : gap.y};
  return kNames[static_cast<std::size_t>(dir_toward({}, rounded).value_or(Dir::North))];
}

// In steps over open ground, a diagonal counting as one.
constexpr int distance(Pos a, Pos b) {
  return std::max({a.x - b.x, b.x - a.x, a.y - b.y, b.y - a.y});
}

constexpr int distance_squared(Pos a, Pos b) {
  const Pos gap = a - b;
  return gap.x * gap.x + gap.y * gap.y;
}

// Within radius + 1/2, which makes rounder circles than the radius itself.
constexpr int circle_squared(int radius) { return radius * radius + radius; }
constexpr bool within_circle(Pos a, Pos b, int radius) {
  return distance_squared(a, b) <= circle_squared(radius);
}

}  // namespace rl
