#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "ui/keys/actions.hpp"
#include "ui/keys/item_verbs.hpp"
#include "ui/play/describe.hpp"
#include "ui/screens/screens.hpp"
#include "ui/widgets/menu.hpp"
#include "ui/widgets/panel.hpp"
#include "ui/widgets/paragraphs.hpp"

namespace rl::ui {
namespace {

constexpr int kListWidth = 42;
constexpr int kDetailsWidth = 30;
constexpr int kGutter = 3;
constexpr int kSideBySideWidth = kListWidth + kGutter + kDetailsWidth;
constexpr int kLeastListRows = 8;

struct PackShelf {
  std::string_view heading;
  std::string_view in_use;
};

// By Category.
constexpr PackShelf kShelves[] = {{"Amulet"},         {"Weapons", "in hand"},
                                  {"Armour", "worn"}, {"Rings", "worn"},
                                  {"Wands"},          {"Potions"},
                                  {"Scrolls"},        {"Food"},
                                  {"Gold"},           {"Keys"},
                                  {"Tools"},          {"Things"}};
static_assert(std::size(kShelves) == std::size(kCategories));

Lines details_of(const ItemView& item, int columns, const Theme& theme) {
  Lines lines = Line(capitalised(item.name), theme.strong).wrapped(columns);
  append(lines, Line(item.figures, {.ink = theme.accent.ink}).wrapped(columns));
  append(lines, equipping_line(item, theme).wrapped(columns));
  append(lines, Line(item.description, theme.text).wrapped(columns));
  return lines;
}

std::vector<PackItemView> items_fitting(const ItemVerb* verb, const PlayerView& view) {
  std::vector<PackItemView> items = view.pack;
  if (verb != nullptr) std::erase_if(items, std::not_fn(verb->fits));
  return items;
}

Menu menu_of(const std::vector<PackItemView>& items, int selected) {
  std::vector<Menu::Row> rows;
  for (const PackItemView& item : items) {
    const PackShelf& shelf = kShelves[index_of(item.category)];
    rows.push_back({.label = item.name,
                    .note = std::string(item.equipped ? shelf.in_use : ""),
                    .letter = item.slot,
                    .glyph = item.glyph,
                    .group = shelf.heading});
  }
  return Menu(std::move(rows), selected);
}

std::vector<const ItemVerb*> verbs_for(const PackItemView& item, const PlayerView& view) {
  std::vector<const ItemVerb*> verbs;
  for (const ItemVerb& verb : all_item_verbs()) {
    const bool is_lobbed = verb.id == "throw" && offer_to_throw(item, view) != nullptr;
    if (is_lobbed || verb.fits(item)) verbs.push_back(&verb);
  }
  // A missile is made for throwing, so wielding it is not the first thing offered.
  if (item.missile) {
    std::ranges::stable_sort(
        verbs, [](const ItemVerb* a, const ItemVerb* b) { return a->id == "throw" && a != b; });
  }
  return verbs;
}

Menu menu_of(const std::vector<const ItemVerb*>& verbs, const Context& context) {
  std::vector<Menu::Row> rows;
  for (const ItemVerb* verb : verbs) {
    const std::string key = context.keys.key_for(verb->id);
    rows.push_back({.label = capitalised(std::string(verb->word)),
                    .letter = key.size() == 1 ? std::optional(key.front()) : std::nullopt});
  }
  return Menu(std::move(rows));
}

Panel pack_panel(std::string_view title, Size content, const Theme& theme) {
  return {title, content, {prompt("Enter", "choose", theme), prompt("Esc", "back", theme)}};
}

Reply close_and_begin(const ItemVerb& verb, const PackItemView& item, const Context& context) {
  Reply reply = verb.begin(item, context);
  reply.close = true;
  return reply;
}

// What can be done with the item in one row of the pack.
class VerbsScreen : public Screen {
 public:
  VerbsScreen(const Context& context, int row)
      : row_(row),
        item_(context.view->pack[row]),
        menu_(menu_of(verbs_for(item_, *context.view), context)) {}

  void draw(Canvas& canvas, const Context& context) const override {
    const Theme& theme = context.theme;
    Panel panel = pack_panel("Pack", {kListWidth, 1}, theme);
    const Lines details = details_of(item_, panel.interior(context.window).width, theme);
    panel.content.height = height_of(details) + 1 + menu_.size().height;
    Rect area = panel.draw(canvas, theme);
    menu_.draw(canvas, take_bottom(area, menu_.size().height), theme);
    draw_rule(canvas, take_bottom(area, 1), theme);
    canvas.write(area, whole_paragraphs(details, area));
  }

  Reply handle(Key key, const Context& context) override;

 private:
  int row_;
  PackItemView item_;
  Menu menu_;
};

// With no verb given, choosing an item goes on to offer the verbs that it fits.
class PackScreen : public Screen {
 public:
  PackScreen(const Context& context, const ItemVerb* verb, int row = 0)
      : verb_(verb), items_(items_fitting(verb, *context.view)), item_menu_(menu_of(items_, row)) {}

  void draw(Canvas& canvas, const Context& context) const override {
    const Theme& theme = context.theme;
    const std::string title = verb_ ? capitalised(fmt::format("{} what?", verb_->word)) : "Pack";
    Panel panel = pack_panel(title, {kSideBySideWidth, 1}, theme);
    if (panel.interior(context.window).width == kSideBySideWidth) {
      draw_side_by_side(canvas, panel, theme);
    } else {
      draw_stacked(canvas, panel, theme);
    }
  }

  Reply handle(Key key, const Context& context) override {
    if (!item_menu_.choose(key)) return {.close = key.code == Key::Code::Escape};
    if (verb_ != nullptr) return close_and_begin(*verb_, item(), context);
    return {.close = true, .open = std::make_unique<VerbsScreen>(context, item_menu_.selected())};
  }

 private:
  const PackItemView& item() const { return items_[item_menu_.selected()]; }

  // Room is kept for the longest, so that the panel holds still as the selection moves.
  int rows_for_details(int columns, const Theme& theme) const {
    int rows = 0;
    for (const PackItemView& each : items_) {
      rows = std::max(rows, height_of(details_of(each, columns, theme)));
    }
    return rows;
  }

  void draw_side_by_side(Canvas& canvas, Panel panel, const Theme& theme) const {
    panel.content.height =
        std::max(item_menu_.height_in(kListWidth), rows_for_details(kDetailsWidth, theme));
    Rect area = panel.draw(canvas, theme);
    canvas.write(take_right(area, kDetailsWidth), details_of(item(), kDetailsWidth, theme));
    take_right(area, kGutter);
    item_menu_.draw(canvas, area, theme);
  }

  void draw_stacked(Canvas& canvas, Panel panel, const Theme& theme) const {
    const int columns = panel.interior(canvas.bounds()).width;
    const int detail_rows = rows_for_details(columns, theme);
    const int list_rows = item_menu_.height_in(columns);
    panel.content.height = list_rows + 1 + detail_rows;
    Rect area = panel.draw(canvas, theme);
    const int shown = std::min(list_rows, std::max(area.height - 1 - detail_rows, kLeastListRows));
    item_menu_.draw(canvas, take_top(area, shown), theme);
    draw_rule(canvas, take_top(area, 1), theme);
    canvas.write(area, whole_paragraphs(details_of(item(), area.width, theme), area));
  }

  const ItemVerb* verb_;
  std::vector<PackItemView> items_;
  Menu item_menu_;
};

Reply VerbsScreen::handle(Key key, const Context& context) {
  if (menu_.choose(key))
    return close_and_begin(*verbs_for(item_, *context.view)[menu_.selected()], item_, context);
  if (key.code != Key::Code::Escape) return {};
  return {.close = true, .open = std::make_unique<PackScreen>(context, nullptr, row_)};
}

}  // namespace

std::unique_ptr<Screen> pack_screen(const Context& context, const ItemVerb* verb) {
  return std::make_unique<PackScreen>(context, verb);
}

}  // namespace rl::ui
