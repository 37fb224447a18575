#include "term/palette.hpp"

#include <algorithm>
#include <array>

namespace rl::term {
namespace {

constexpr int kFirstOfCube = 16;
constexpr std::array kCubeLevels = {0, 95, 135, 175, 215, 255};

constexpr int kFirstGrey = 232;
constexpr int kGreys = 24;
constexpr int kDarkestGrey = 8;
constexpr int kGreyStep = 10;

struct Match {
  int entry = 0;
  int error = 0;
};

int squared_error(Color color, int red, int green, int blue) {
  const auto square = [](int gap) { return gap * gap; };
  return square(color.red - red) + square(color.green - green) + square(color.blue - blue);
}

int cube_step(int level) {
  int step = 0;
  while (step < 5 && 2 * level > kCubeLevels[step] + kCubeLevels[step + 1]) ++step;
  return step;
}

Match nearest_in_cube(Color color) {
  const int red = cube_step(color.red);
  const int green = cube_step(color.green);
  const int blue = cube_step(color.blue);
  return {kFirstOfCube + 36 * red + 6 * green + blue,
          squared_error(color, kCubeLevels[red], kCubeLevels[green], kCubeLevels[blue])};
}

Match nearest_grey(Color color) {
  const int mean = (color.red + color.green + color.blue) / 3;
  const int step = std::clamp((mean - kDarkestGrey + kGreyStep / 2) / kGreyStep, 0, kGreys - 1);
  const int level = kDarkestGrey + kGreyStep * step;
  return {kFirstGrey + step, squared_error(color, level, level, level)};
}

}  // namespace

std::uint8_t nearest_of_256(Color color) {
  const Match cube = nearest_in_cube(color);
  const Match grey = nearest_grey(color);
  // The cube has no level between 0 and 95, so it turns dark browns into blood red or olive. A
  // grey at least keeps their brightness, so there the cube must win by a wide margin.
  const bool dark = std::max({color.red, color.green, color.blue}) < kCubeLevels[2];
  const int handicap = dark ? 3 : 1;
  return static_cast<std::uint8_t>(cube.error * handicap <= grey.error ? cube.entry : grey.entry);
}

}  // namespace rl::term
