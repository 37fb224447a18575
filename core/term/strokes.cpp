#include "term/strokes.hpp"

#include <algorithm>
#include <cstdlib>
#include <span>
#include <tuple>
#include <utility>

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
  // Arithmetic in place of branches, which would be guessed wrong half the time.
  constexpr int kOneWay = 4;
  const Pos gap = to - (last_drawn + Dir::East);
  const int rows = std::abs(gap.y);
  const int down = std::min(rows * (kOneWay - 1), kOneWay);
  // A backspace is one byte. A gap to the right wraps round to a huge number.
  const unsigned across = std::min(static_cast<unsigned>(-gap.x), unsigned{kOneWay});
  return down + static_cast<int>(across);
}

int bytes_for(const std::vector<Stroke>& strokes, ColorDepth depth) {
  int bytes = 0;
  int colors = 0;
  for (std::size_t i = 1; i < strokes.size(); ++i) {
    const Stroke& from = strokes[i - 1];
    const Stroke& to = strokes[i];
    bytes += bytes_to_jump(from.at, to.at);
    colors +=
        (to.pen.ink() != from.pen.ink() ? 1 : 0) + (to.pen.paper() != from.pen.paper() ? 1 : 0);
  }
  return bytes + colors * bytes_to_name_color(depth);
}

// Always goes on to the run of cells that is cheapest to reach.
void plan_tour(std::span<Stroke> strokes, Pos last_drawn) {
  for (auto next = strokes.begin(); next != strokes.end(); ++next) {
    auto best = next;
    int least = bytes_to_jump(last_drawn, best->at);
    for (auto other = next + 1; other != strokes.end() && least > 0; ++other) {
      if (other->at == (other - 1)->at + Dir::East) continue;  // It is in the middle of a run.
      const int bytes = bytes_to_jump(last_drawn, other->at);
      if (bytes >= least) continue;
      best = other;
      least = bytes;
    }
    const Stroke chosen = *best;
    std::move_backward(next, best, best + 1);
    *next = chosen;
    last_drawn = next->at;
  }
}

// The strokes of one pen, as a chain of indices in row order.
struct Group {
  Pen pen;
  int first = 0;
  int last = 0;
};

constexpr int kEndOfChain = -1;

// Sets `links` to the next stroke in each one's chain.
std::vector<Group> groups_of(const std::vector<Stroke>& strokes, std::vector<int>& links) {
  constexpr std::size_t kUsualPens = 24;
  std::vector<Group> groups;
  groups.reserve(kUsualPens);
  links.assign(strokes.size(), kEndOfChain);
  for (int i = 0; i < std::ssize(strokes); ++i) {
    const Pen pen = strokes[i].pen;
    const auto group = std::find_if(groups.rbegin(), groups.rend(),
                                    [&](const Group& other) { return other.pen == pen; });
    if (group == groups.rend()) {
      groups.push_back({pen, i, i});
    } else {
      links[std::exchange(group->last, i)] = i;
    }
  }
  return groups;
}

// It prefers a pen that keeps the ink in hand, or failing that the paper.
Group take_group(std::vector<Group>& groups, Pen in_hand) {
  const auto rank = [&](Pen pen) {
    const int change = pen.ink() == in_hand.ink() ? 0 : (pen.paper() == in_hand.paper() ? 1 : 2);
    return std::pair(change, pen);
  };
  auto best = groups.begin();
  auto least = rank(best->pen);
  for (auto other = best + 1; other != groups.end(); ++other) {
    const auto its_rank = rank(other->pen);
    if (its_rank < least) std::tie(best, least) = std::pair(other, its_rank);
  }
  const Group taken = std::exchange(*best, groups.back());
  groups.pop_back();
  return taken;
}

std::vector<Stroke> grouped_by_pen(const std::vector<Stroke>& strokes) {
  std::vector<int> links;
  std::vector<Group> groups = groups_of(strokes, links);
  std::vector<Stroke> grouped;
  grouped.reserve(strokes.size());
  for (Stroke last; !groups.empty(); last = grouped.back()) {
    const std::size_t start = grouped.size();
    for (int i = take_group(groups, last.pen).first; i != kEndOfChain; i = links[i])
      grouped.push_back(strokes[i]);
    if (grouped.size() - start <= kLongestTour)
      plan_tour(std::span(grouped).subspan(start), last.at);
  }
  return grouped;
}

}  // namespace

void put_in_cheapest_order(std::vector<Stroke>& strokes, ColorDepth depth) {
  if (depth == ColorDepth::None) return;
  std::vector<Stroke> grouped = grouped_by_pen(strokes);
  if (bytes_for(grouped, depth) < bytes_for(strokes, depth))
    std::copy(grouped.begin(), grouped.end(), strokes.begin());
}

}  // namespace rl::term
