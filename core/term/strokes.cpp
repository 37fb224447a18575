#include "term/strokes.hpp"

#include <algorithm>
#include <span>
#include <tuple>
#include "base/sort.hpp"

namespace rl::term {
namespace {

// Planning a tour takes time that grows with the square of its length.
constexpr std::size_t kLongestTour = 48;

// These are estimates: they need only rank one order against another.
int bytes_to_name_color(ColorDepth depth) {
  if (depth == ColorDepth::TrueColor) return 16;
  return depth == ColorDepth::Ansi256 ? 10 : 4;
}

int bytes_to_jump(Pos last_drawn, Pos to) {
  constexpr int kOneWay = 4;
  constexpr int kAnywhere = 8;
  const Pos gap = to - (last_drawn + Dir::East);
  const int down = gap.y == 0 ? 0 : (gap.y == 1 || gap.y == -1 ? kOneWay - 1 : kOneWay);
  const int across = gap.x > 0 ? kOneWay : std::min(-gap.x, kOneWay);  // A backspace is one byte.
  return std::min(down + across, kAnywhere);
}

int bytes_for(const std::vector<Stroke>& strokes, ColorDepth depth) {
  int bytes = 0;
  for (std::size_t i = 1; i < strokes.size(); ++i) {
    const Stroke& from = strokes[i - 1];
    const Stroke& to = strokes[i];
    bytes += bytes_to_jump(from.at, to.at);
    if (to.pen.ink != from.pen.ink) bytes += bytes_to_name_color(depth);
    if (to.pen.paper != from.pen.paper) bytes += bytes_to_name_color(depth);
  }
  return bytes;
}

// Always goes on to the run of cells that is cheapest to reach.
void plan_tour(std::span<Stroke> strokes, Pos last_drawn) {
  for (auto next = strokes.begin(); next != strokes.end(); ++next) {
    auto best = next;
    for (auto other = next + 1; other != strokes.end(); ++other) {
      const bool starts_run = other->at != (other - 1)->at + Dir::East;
      if (starts_run &&
          bytes_to_jump(last_drawn, other->at) < bytes_to_jump(last_drawn, best->at)) {
        best = other;
      }
    }
    std::rotate(next, best, best + 1);
    last_drawn = next->at;
  }
}

// Moves the strokes of one pen to the front and cuts them off. It prefers a pen that keeps the ink
// in hand, or failing that the paper.
std::span<Stroke> take_group(std::span<Stroke>& rest, const Pen& in_hand) {
  const auto first_with = [&](std::int32_t Pen::*color) {
    return std::find_if(rest.begin(), rest.end(),
                        [&](const Stroke& stroke) { return stroke.pen.*color == in_hand.*color; });
  };
  auto first = first_with(&Pen::ink);
  if (first == rest.end()) first = first_with(&Pen::paper);
  if (first == rest.end()) first = rest.begin();
  const auto end = std::find_if(first, rest.end(),
                                [&](const Stroke& stroke) { return stroke.pen != first->pen; });
  std::rotate(rest.begin(), first, end);
  const std::span<Stroke> group = rest.first(static_cast<std::size_t>(end - first));
  rest = rest.subspan(group.size());
  return group;
}

std::vector<Stroke> grouped_by_pen(std::vector<Stroke> strokes) {
  const auto rank = [](const Stroke& stroke) {
    return std::tie(stroke.pen.ink, stroke.pen.paper, stroke.pen.bold, stroke.at.y, stroke.at.x);
  };
  sort_stably(strokes, [&](const Stroke& a, const Stroke& b) { return rank(a) < rank(b); });

  Stroke last;
  for (std::span<Stroke> rest = strokes; !rest.empty();) {
    const std::span<Stroke> group = take_group(rest, last.pen);
    if (group.size() <= kLongestTour) plan_tour(group, last.at);
    last = group.back();
  }
  return strokes;
}

}  // namespace

void put_in_cheapest_order(std::vector<Stroke>& strokes, ColorDepth depth) {
  if (depth == ColorDepth::None) return;
  std::vector<Stroke> grouped = grouped_by_pen(strokes);
  if (bytes_for(grouped, depth) < bytes_for(strokes, depth)) strokes = std::move(grouped);
}

}  // namespace rl::term
