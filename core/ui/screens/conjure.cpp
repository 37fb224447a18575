#include <algorithm>

#include "ui/screens/screens.hpp"
#include "ui/widgets/menu.hpp"
#include "ui/widgets/panel.hpp"
#include "ui/widgets/text_field.hpp"

namespace rl::ui {
namespace {

constexpr Size kContent = {36, 16};
constexpr std::size_t kLongestFilter = 28;

std::string with_spaces(std::string_view id) {
  std::string words(id);
  std::replace(words.begin(), words.end(), '_', ' ');
  return words;
}

// The wizard's catalogue, narrowed by whatever is typed.
class ConjureScreen : public Screen {
 public:
  explicit ConjureScreen(const PlayerView& view) { refilter(view); }

  void draw(Canvas& canvas, const Context& context) const override {
    const Theme& theme = context.theme;
    const Panel panel = {
        .title = "Conjure: type to search",
        .content = kContent,
        .prompts = {prompt("Enter", "conjure", theme), prompt("Esc", "back", theme)}};
    Rect area = panel.draw(canvas, theme);
    filter_.draw(canvas, take_top(area, 1), theme);
    draw_rule(canvas, take_top(area, 1), theme);
    if (menu_) {
      menu_->draw(canvas, area, theme);
    } else {
      canvas.write(area, Line("Nothing has that name.", theme.muted));
    }
  }

  bool takes_text() const override { return true; }

  Reply handle(Key key, const Context& context) override {
    if (filter_.edit(key)) {
      refilter(*context.view);
    } else if (menu_ && menu_->choose(key)) {
      return {.close = true, .request = Command{Conjure{std::string(ids_[menu_->selected()])}}};
    }
    return {.close = key.code == Key::Code::Escape};
  }

 private:
  void refilter(const PlayerView& view) {
    const std::string wanted = with_spaces(filter_.text());
    std::vector<Menu::Row> rows;
    std::size_t exact = 0;
    ids_.clear();
    for (const CatalogueEntry& entry : view.catalogue) {
      const std::string name = with_spaces(entry.id);
      if (name.find(wanted) == std::string::npos) continue;
      if (name == wanted) exact = rows.size();
      rows.push_back({.label = name, .glyph = entry.glyph});
      ids_.push_back(entry.id);
    }
    menu_.reset();
    if (!rows.empty()) menu_.emplace(std::move(rows), static_cast<int>(exact));
  }

  TextField filter_{{.clusters = kLongestFilter}};
  std::vector<std::string_view> ids_;
  std::optional<Menu> menu_;  // None while nothing matches.
};

}  // namespace

std::unique_ptr<Screen> conjure_screen(const Context& context) {
  return std::make_unique<ConjureScreen>(*context.view);
}

}  // namespace rl::ui
