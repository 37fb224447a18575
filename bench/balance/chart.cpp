#include "chart.hpp"

#include <algorithm>
#include <numeric>

#include "base/text.hpp"

namespace rl {
namespace {

constexpr Size kPicture{860, 400};
constexpr Rect kPlot{56, 44, 640, 300};
constexpr int kClimbWidth = 3;  // In depths.
constexpr int kLineHeight = 15;
constexpr std::string_view kInk = "#c9c2b4";
constexpr std::string_view kColours[] = {"#ffc857", "#ff7b72", "#79c0ff", "#7ee787",
                                         "#d2a8ff", "#56d4dd", "#c9c2b4"};

int x_of(int depth, int deepest) {
  return kPlot.x + kPlot.width * (depth - 1) / (deepest + kClimbWidth - 1);
}

int y_of(std::ptrdiff_t part, std::ptrdiff_t whole) {
  return kPlot.y + static_cast<int>(kPlot.height * (whole - part) / whole);
}

std::string text_at(Pos place, std::string_view anchor, std::string_view colour,
                    std::string_view words) {
  return fmt::format("<text x='{}' y='{}' text-anchor='{}' fill='{}'>{}</text>\n", place.x, place.y,
                     anchor, colour, words);
}

std::string axes(int deepest) {
  std::string svg = text_at({kPlot.x, 24}, "start", kInk, "Games of Descent that reach each depth");
  for (int share = 0; share <= 100; share += 25) {
    const int y = y_of(share, 100);
    svg += fmt::format("<path d='M{} {}h{}' stroke='#35322d'/>\n", kPlot.x, y, kPlot.width);
    svg += text_at({kPlot.x - 8, y + 4}, "end", kInk, fmt::format("{}%", share));
  }
  const int below = kPlot.bottom() + 22;
  for (int depth = 1; depth <= deepest; depth += 5)
    svg += text_at({x_of(depth, deepest), below}, "middle", kInk, std::to_string(depth));
  svg += text_at({kPlot.right(), below}, "middle", kInk, "won");
  return svg + text_at({kPlot.centre().x, below + 22}, "middle", kInk, "Depth");
}

// A won game counts as having gone deeper than any level.
int height_at(const Curve& curve, int depth, int deepest) {
  const auto gets_there = [&](const BotOutcome& game) {
    return depth > deepest ? game.won : game.deepest >= depth;
  };
  return y_of(std::count_if(curve.outcomes.begin(), curve.outcomes.end(), gets_there),
              std::ssize(curve.outcomes));
}

std::string line_of(const Curve& curve, int deepest, std::size_t index) {
  std::string points;
  for (int depth = 1; depth <= deepest; ++depth)
    points += fmt::format("{},{} ", x_of(depth, deepest), height_at(curve, depth, deepest));
  points += fmt::format("{},{}", kPlot.right(), height_at(curve, deepest + 1, deepest));
  return fmt::format("<polyline points='{}' fill='none' stroke='{}' stroke-width='{}'/>\n", points,
                     kColours[index % std::size(kColours)], index < 2 ? "3" : "1.25");
}

// Beside the ends of the lines, moved up where they would overlap.
std::string labels_of(std::span<const Curve> curves, int deepest) {
  const auto end_of = [&](int index) { return height_at(curves[index], deepest + 1, deepest); };
  const auto is_lower = [&](int a, int b) { return end_of(a) > end_of(b); };
  std::string svg;
  int y = kPicture.height;
  std::vector<int> order(curves.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, is_lower);
  for (const int index : order) {
    y = std::min(y - kLineHeight, end_of(index) + 4);
    svg += text_at({kPlot.right() + 10, y}, "start", kColours[index % std::size(kColours)],
                   curves[index].label);
  }
  return svg;
}

}  // namespace

std::string survival_chart(std::span<const Curve> curves, int deepest) {
  std::string svg = fmt::format(
      "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 {} {}' font-family='sans-serif' "
      "font-size='13'>\n"
      "<title>Survival by depth</title>\n<rect width='100%' height='100%' rx='6' "
      "fill='#14120f'/>\n",
      kPicture.width, kPicture.height);
  svg += axes(deepest);
  for (std::size_t i = curves.size(); i-- > 0;) svg += line_of(curves[i], deepest, i);
  return svg + labels_of(curves, deepest) + "</svg>\n";
}

}  // namespace rl
