#include <algorithm>

#include "base/text.hpp"
#include "ui/screens/screens.hpp"

namespace rl::ui {

std::unique_ptr<Screen> notice_screen(const Context& context, std::string news,
                                      std::string_view title) {
  constexpr int kNarrowest = 24;
  constexpr int kWidest = 72;
  const int width = std::clamp(static_cast<int>(news.size()), kNarrowest, kWidest);
  auto write = [news = std::move(news)](int columns, const Context& now) {
    Lines lines(1);
    for (const std::string_view paragraph : split(news, '\n')) {
      append(lines, Line(printable(paragraph, paragraph.size()), now.theme.text).wrapped(columns));
      lines.emplace_back();
    }
    return lines;
  };
  return page_screen(context, {.title = title, .widest = width, .write = std::move(write)});
}

}  // namespace rl::ui
