#include <fmt/format.h>

#include <algorithm>

#include "protocol/heist_boons.hpp"
#include "ui/play/aside.hpp"
#include "ui/play/job_words.hpp"
#include "ui/play/names.hpp"
#include "ui/screens/offers.hpp"
#include "ui/widgets/menu.hpp"
#include "ui/widgets/panel.hpp"
#include "ui/widgets/paragraphs.hpp"

namespace rl::ui {
namespace {

constexpr int kFenceWidth = 100;
constexpr int kLeastWidthForEffects = 56;
constexpr int kBargainWidth = 40;
constexpr int kLeastDealsShown = 3;
constexpr std::string_view kNoComingBack = "The fence does not wait, and there is no coming back.";

using Deal = QuestionView::Deal;

// How much of what each boon and tool does is told in its own row.
enum class Effects : std::uint8_t { None, FirstSentence, Whole };

// Empty for a deal whose label says it all: all but boons and tools.
std::string_view effect_of(const QuestionView::Choice& deal, Effects effects) {
  const bool is_stock = deal.deal == Deal::Boon || deal.deal == Deal::Tool;
  if (effects == Effects::None || !is_stock) return {};
  const std::string_view whole = deal.ware ? deal.ware->description : deal.detail;
  const std::size_t stop = whole.find(". ");
  return effects == Effects::Whole || stop == std::string_view::npos ? whole
                                                                     : whole.substr(0, stop + 1);
}

std::string_view shelf_of(Deal deal) {
  constexpr std::string_view kShelves[] = {"",     "Boons", "Tools", "Care",
                                           "Care", "Gold",  "Gold",  "Gold"};
  return kShelves[index_of(deal)];
}

// A picture for it, and for a boon its family.
void illustrate(Menu::Row& row, const QuestionView::Choice& deal, const Context& context) {
  const auto show = [&](Glyph glyph, PictureNumber picture) {
    row.glyph = glyph;
    if (context.shows_tiles) row.tile = tile_letter(picture);
  };
  const Tileset& tiles = context.tileset;
  if (const BoonView* boon = deal.deal == Deal::Boon ? row_with_id(kBoons, deal.id) : nullptr) {
    show(glyph_of(*boon), picture_of(*boon, context));
    const std::string_view family = kind_of(boon->family).lives_by;
    row.label += fmt::format(" ({})", family.substr(0, family.find(' ')));
  } else if (deal.ware) {
    show(deal.ware->glyph, tiles.of(*deal.ware));
  } else if (deal.deal == Deal::Heal) {
    show({'+', Hue::Green}, tiles.named("deal/heal"));
  } else if (deal.deal == Deal::Coat) {
    show({'[', Hue::Blue}, tiles.named("deal/coat"));
  } else if (deal.deal == Deal::Borrow) {
    show({'$', Hue::Red}, tiles.named("deal/borrow"));
  } else if (deal.deal == Deal::Bank) {
    show({'$', Hue::Yellow}, tiles.named("deal/bank"));
  }
}

// How the floor was robbed, and what the hero has to deal with.
Lines reckoning(int columns, const Context& context) {
  constexpr int kPercentPerMerit = 20;
  const Theme& theme = context.theme;
  const PlayerView& view = *context.view;
  const HeistView& heist = *view.heist;
  Lines merits;
  int bonus = 0;
  for (const Merit& merit : kMerits) {
    const bool is_earned = heist.rating.*merit.is_earned;
    Line& line = merits.emplace_back();
    if (is_earned && context.shows_tiles) line = merit_badge(merit, true, context).add_gap(1);
    line.add(is_earned ? merit.name : merit.missed,
             is_earned ? theme.pen_of(merit.hue) : theme.muted);
    bonus += is_earned ? kPercentPerMerit : 0;
  }
  merits.emplace_back(bonus > 0 ? fmt::format("haul +{}%", bonus) : "no bonus",
                      bonus > 0 ? theme.gold : theme.muted);
  Lines means = {{fmt::format("{} gold", view.hero.gold), theme.gold},
                 {fmt::format("{}/{} HP", view.hero.hp, view.hero.max_hp), theme.strong},
                 {fmt::format("{} banked", heist.banked), theme.text}};
  if (heist.debt > 0) means.emplace_back(fmt::format("{} owed", heist.debt), theme.danger);
  Lines rows = flowed(merits, columns, 2);
  append(rows, flowed(means, columns, 2));
  return rows;
}

// What is said, the choices, and under them more about the selected one or how the last deal went.
// As with any question, no row is selected at first and no step answers.
class DealScreen : public Screen {
 public:
  DealScreen(QuestionView question, const Context& context)
      : question_(std::move(question)), menu_(menu_at(Menu::kNone, context)) {}

  void draw(Canvas& canvas, const Context& context) const override {
    const Theme& theme = context.theme;
    Panel panel = {.title = question_.speaker,
                   .content = {is_fence() ? kFenceWidth : kBargainWidth, 1},
                   .prompts = prompts(context)};
    const int columns = panel.interior(context.window).width;
    const Lines text = is_fence() ? reckoning(columns, context)
                                  : Line(question_.text, theme.strong).wrapped(columns);
    const int foot = foot_rows(columns, context);
    const int other_rows = height_of(text) + 1 + foot;
    panel.content.height = context.window.height;
    const Menu menu =
        menu_for({columns, panel.interior(context.window).height - other_rows}, context);
    panel.content.height = other_rows + menu.height_in(columns);
    const bool fits_aside =
        panel.interior(room_clear_of_hero(context)).height == panel.content.height;
    if (!is_fence() && fits_aside) panel.place = place_clear_of_hero(panel, context);

    if (is_fence()) canvas.fill(context.window, theme.page);  // The floor has been left.
    Rect area = panel.draw(canvas, theme);
    canvas.write(take_top(area, height_of(text)), text);
    const Rect under = take_bottom(area, std::min(foot, area.height - 1 - kLeastDealsShown));
    draw_rule(canvas, take_bottom(area, 1), theme);
    menu.draw(canvas, area, theme);
    canvas.write(under, whole_paragraphs(foot_lines(columns, context), under));
  }

  Millis time_to_read(Key /*key*/) const override { return kTimeToTakeHeed; }

  Reply handle(Key key, const Context& context) override {
    const int before = menu_.selected();
    const bool was_just_pointed_at = std::exchange(just_pointed_at_, false);
    if (key.code == Key::Code::Escape) return back_out(context);
    // A click selects and chooses at once, which would buy a thing before it is described.
    if (key.code == Key::Code::Enter && was_just_pointed_at) return {};
    const bool chosen = choose(key, context);
    if (menu_.selected() != before) {
      shows_news_ = false;
      just_pointed_at_ = key.code == Key::Code::MenuRow;
    }
    if (!chosen || context.key_is_held) return {};
    if (choice() == nullptr) return {.request = Command{Answer{false}}};
    return {.request = Command{Choose{choice()->key}}};
  }

  // The selection stays on its deal. If that is gone, so is it, or Enter would buy another.
  Reply after_turn(const Context& context) override {
    const std::optional<QuestionView>& asked = context.view->question;
    if (!asked || asked->topic != question_.topic) return {.close = true};
    const char key = choice() != nullptr ? choice()->key : ' ';
    question_ = *asked;
    const auto kept = std::ranges::find(question_.choices, key, &QuestionView::Choice::key);
    const auto row = static_cast<int>(kept - question_.choices.begin());
    menu_ = menu_at(kept == question_.choices.end() ? Menu::kNone : row, context);
    shows_news_ = true;
    return {};
  }

 private:
  bool is_fence() const { return question_.topic == kFenceTopic; }
  int leaving_row() const { return static_cast<int>(question_.choices.size()); }

  // Null if none is selected, or the way out is.
  const QuestionView::Choice* choice() const {
    const int row = menu_.selected();
    return row == Menu::kNone || row == leaving_row() ? nullptr : &question_.choices[row];
  }

  // With as much of the effects as there is room for. They matter more than the last few rows do.
  Menu menu_for(Size room, const Context& context) const {
    if (!is_fence()) return menu_;
    Menu shelved = menu_at(menu_.selected(), context, Effects::Whole, true);
    if (shelved.height_in(room.width) <= room.height) return shelved;
    Menu whole = menu_at(menu_.selected(), context, Effects::Whole);
    if (whole.height_in(room.width) <= room.height) return whole;
    Menu brief = menu_at(menu_.selected(), context, Effects::FirstSentence);
    const bool has_room =
        room.width >= kLeastWidthForEffects || brief.height_in(room.width) <= room.height;
    return has_room ? brief : menu_;
  }

  Menu menu_at(int selected, const Context& context, Effects effects = Effects::None,
               bool on_shelves = false) const {
    std::vector<Menu::Row> rows;
    for (const QuestionView::Choice& each : question_.choices) {
      rows.push_back({.label = each.label,
                      .note = each.price > context.view->hero.gold ? "too dear" : "",
                      .letter = each.key,
                      .group = on_shelves ? shelf_of(each.deal) : "",
                      .detail = effect_of(each, effects)});
      illustrate(rows.back(), each, context);
    }
    rows.push_back({.label = std::string(question_.no), .note = context.host.touch ? "" : "Esc"});
    return Menu(std::move(rows), selected);
  }

  // A small letter may be a step, so it only selects.
  bool choose(Key key, const Context& context) {
    if (key.character < U'a' || key.character > U'z') return menu_.choose(key);
    if (!menu_.navigate(key, context.keys))
      menu_.choose({.character = key.character - U'a' + U'A'});
    return false;
  }

  // To leave the fence is to go on for good, so Escape only offers it.
  Reply back_out(const Context& context) {
    if (!is_fence()) return {.request = Command{Answer{false}}};
    menu_ = menu_at(menu_.selected() == leaving_row() ? Menu::kNone : leaving_row(), context);
    shows_news_ = false;
    return {};
  }

  Lines lines_about(int row, int columns, const Theme& theme) const {
    if (row == Menu::kNone)
      return Line(is_fence() ? question_.text : "Select one to hear more.", theme.muted)
          .wrapped(columns);
    if (row == leaving_row())
      return Line(is_fence() ? kNoComingBack : "", {.ink = theme.accent.ink}).wrapped(columns);
    const QuestionView::Choice& deal = question_.choices[row];
    return Line(deal.ware ? deal.ware->description : deal.detail, theme.text).wrapped(columns);
  }

  Lines foot_lines(int columns, const Context& context) const {
    const Lines news = shows_news_ ? context.log.news(columns, context.theme) : Lines{};
    return news.empty() ? lines_about(menu_.selected(), columns, context.theme) : news;
  }

  // Room is kept for the longest, so that the panel holds still as the selection moves.
  int foot_rows(int columns, const Context& context) const {
    int rows = height_of(context.log.news(columns, context.theme));
    for (int row = Menu::kNone; row <= leaving_row(); ++row)
      rows = std::max(rows, height_of(lines_about(row, columns, context.theme)));
    return rows;
  }

  Lines prompts(const Context& context) const {
    const Theme& theme = context.theme;
    if (context.host.filming) return {};
    if (is_fence() && menu_.selected() == leaving_row())
      return {prompt("Enter", "go on", theme), prompt("Esc", "stay", theme)};
    if (!context.host.touch)
      return {prompt("↑↓", "select", theme), prompt("Enter", "choose", theme)};
    Lines buttons = {prompt("Esc", is_fence() ? "leave" : question_.no, theme)};
    if (choice() != nullptr) buttons.push_back(prompt("Enter", "deal", theme));
    return buttons;
  }

  QuestionView question_;
  Menu menu_;
  bool shows_news_ = is_fence();
  bool just_pointed_at_ = false;
};

}  // namespace

std::unique_ptr<Screen> deal_screen(const QuestionView& question, const Context& context) {
  return std::make_unique<DealScreen>(question, context);
}

}  // namespace rl::ui
