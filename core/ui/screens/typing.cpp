#include <charconv>

#include "base/clusters.hpp"
#include "base/text.hpp"
#include "ui/screens/screens.hpp"
#include "ui/widgets/panel.hpp"
#include "ui/widgets/text_field.hpp"

namespace rl::ui {
namespace {

constexpr int kWidth = 32;
constexpr std::size_t kLongestDepth = 3;

class TypingScreen : public Screen {
 public:
  using Accept = std::function<Reply(const std::string& text)>;

  TypingScreen(std::string_view title, std::string question, TextLimit limit, Accept accept)
      : title_(title), question_(std::move(question)), field_(limit), accept_(std::move(accept)) {}

  void draw(Canvas& canvas, const Context& context) const override {
    const Theme& theme = context.theme;
    const Lines question = Line(question_, theme.text).wrapped(kWidth);
    const Panel panel = {.title = title_,
                         .content = {kWidth, height_of(question) + 1},
                         .prompts = {prompt("Enter", "done", theme), prompt("Esc", "back", theme)}};
    Rect area = panel.draw(canvas, theme);
    field_.draw(canvas, take_bottom(area, 1), theme);
    canvas.write(area, question);
  }

  bool takes_text() const override { return true; }

  Reply handle(Key key, const Context& /*context*/) override {
    if (field_.edit(key)) return {};
    if (key.code != Key::Code::Enter) return {.close = key.code == Key::Code::Escape};
    Reply reply = accept_(field_.text());
    reply.close = true;
    return reply;
  }

 private:
  std::string_view title_;
  std::string question_;
  TextField field_;
  Accept accept_;
};

Reply warp_to(const std::string& text) {
  int depth = 0;
  const char* end = text.data() + text.size();
  const auto parsed = std::from_chars(text.data(), end, depth);
  if (parsed.ec != std::errc{} || parsed.ptr != end) return {.hint = "A depth is a number."};
  return {.request = Command{Warp{depth}}};
}

}  // namespace

std::unique_ptr<Screen> typing_screen(std::string_view title, std::string question,
                                      std::size_t longest,
                                      std::function<Reply(const std::string& text)> accept) {
  return std::make_unique<TypingScreen>(title, std::move(question), TextLimit{longest},
                                        std::move(accept));
}

std::unique_ptr<Screen> nickname_screen(const PackItemView& item) {
  const auto accept = [slot = item.slot](const std::string& name) {
    return Reply{.request = Command{Nickname{slot, name}}};
  };
  constexpr TextLimit kLimit = {.clusters = Nickname::kLongest, .characters = Nickname::kLongest};
  return std::make_unique<TypingScreen>(
      "Nickname", fmt::format("What will you call {}?", item.name), kLimit, accept);
}

std::unique_ptr<Screen> warp_screen(const Context& /*context*/) {
  return std::make_unique<TypingScreen>("Warp", "To which depth?", TextLimit{kLongestDepth},
                                        warp_to);
}

}  // namespace rl::ui
