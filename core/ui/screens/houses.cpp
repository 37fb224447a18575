#include "ui/screens/houses.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>
#include <vector>

#include "ui/keys/actions.hpp"
#include "ui/play/icons.hpp"
#include "ui/play/job_words.hpp"
#include "ui/screens/data.hpp"
#include "ui/themes/decor.hpp"
#include "ui/widgets/menu.hpp"
#include "ui/widgets/panel.hpp"
#include "ui/widgets/skyline.hpp"

namespace rl::ui {
namespace {

constexpr int kWidestCard = 42;
constexpr int kNarrowestCard = 30;
constexpr Size kAroundCard = {4, 2};

GuildHouse house_named_by(const QuestionView::Choice& choice) {
  const HouseKind* kind = row_with_id(kGuildHouses, choice.id);
  return kind != nullptr ? static_cast<GuildHouse>(kind - kGuildHouses) : GuildHouse::TollHouse;
}

Lines card_text(GuildHouse house, int columns, const Theme& theme) {
  Lines lines = Line(kind_of(house).rule, theme.strong).wrapped(columns);
  append(lines, Line(kind_of(house).people, theme.text).wrapped(columns));
  return lines;
}

// "Belfry → Mill → Chandlery", with the house that is selected in its place.
Line route_through(GuildHouse next, int columns, const Context& context) {
  const Theme& theme = context.theme;
  const PlayerView& view = *context.view;
  const bool is_first = view.depth == 1;
  const auto stop = [&](GuildHouse house, const Pen& pen, bool with_picture) {
    Line line;
    if (with_picture) {
      const PictureNumber picture = context.tileset.named(fmt::format("house/{}", id_of(house)));
      line = with_icon(Line().add_symbol(U' ', pen), picture, context).add_gap(1);
    }
    return line.add(short_name_of(house), pen);
  };
  const auto route = [&](bool with_pictures) {
    const Line arrow =
        Line().add_gap(1, Line::Voice::Pause).add_symbol(U'→', theme.muted).add_gap(1);
    Line line;
    if (!is_first) line.add(stop(view.heist->house, theme.muted, with_pictures)).add(arrow);
    line.add(stop(next, pen_of(next, theme), with_pictures)).add(arrow);
    if (is_first) line.add("?", theme.muted).add(arrow);
    return line.add(stop(GuildHouse::Chandlery, theme.muted, with_pictures));
  };
  return route(context.shows_tiles && route(true).width() <= columns);
}

// To the title, where the run is kept. One that would not be kept is asked about first.
Reply step_away(const Context& context) {
  const bool is_kept = !context.practice && context.records.storage_warning.empty();
  return is_kept ? Reply{.request = LeaveGame{}} : save_and_leave(context);
}

Reply heed_without_a_floor(Key key, const Context& context) {
  const Action* action = context.keys.action_for(key);
  for (const std::string_view id : {"help", "save", "quit"}) {
    if (action == &action_with_id(id)) return perform(*action, context);
  }
  return {};
}

// It has the whole window, as the floor behind it may never be entered.
class HousesScreen : public Screen {
 public:
  explicit HousesScreen(QuestionView question) : question_(std::move(question)) {}

  void draw(Canvas& canvas, const Context& context) const override {
    const Theme& theme = context.theme;
    const Rect window = context.window;
    canvas.fill(window, theme.page);
    canvas.spots().cover(window);
    const int count = static_cast<int>(question_.choices.size());
    const bool abreast = window.width >= count * (kNarrowestCard + 1);
    const int width = std::min(abreast ? window.width / count - 1 : window.width, kWidestCard);
    const Lines offered = offer_prompts(canvas, prompts(abreast, context));
    const Lines keys = flowed(offered, window.width, 2);
    if (canvas.is_heard()) say(canvas, offered);
    const Canvas::Hush hush(canvas);

    int card_rows = 0;
    for (const QuestionView::Choice& choice : question_.choices) {
      const Lines text = card_text(house_named_by(choice), width - kAroundCard.width, theme);
      card_rows = std::max(card_rows, height_of(text) + kAroundCard.height);
    }
    const int tiers = abreast ? 1 : count;
    int spare = window.height - 2 - height_of(keys) - tiers * card_rows;
    const auto grant = [&](int rows) {
      if (rows > spare) return false;
      spare -= rows;
      return true;
    };
    const bool has_art =
        context.host.shows_shades && !context.host.ascii && grant(tiers * kRowsOfFacade);
    Lines heading = {Line(question_.speaker, theme.accent)};
    if (const Lines text = Line(question_.text, theme.text).wrapped(window.width - 2);
        grant(height_of(text)))
      append(heading, text);
    const int gap = grant(3) ? 1 : 0;
    card_rows += has_art ? kRowsOfFacade : 0;

    Rect rest = centred_in(window, {window.width, window.height - std::max(spare, 0)});
    canvas.write(take_top(rest, height_of(heading) + gap), heading, Align::Centre);
    canvas.write(take_bottom(rest, height_of(keys)), keys, Align::Centre);
    canvas.write(row_of(take_bottom(rest, 1 + 2 * gap), gap),
                 route_through(house_named_by(question_.choices[selected_]), rest.width, context),
                 Align::Centre);
    const Rect cards = centred_in(rest, {abreast ? count * (width + 1) - 1 : width, rest.height});
    for (int card = 0; card < count; ++card) {
      const Rect place = {cards.x + (abreast ? card * (width + 1) : 0),
                          cards.y + (abreast ? 0 : card * card_rows), width, card_rows};
      draw_card(canvas, place, card, has_art, context);
    }
  }

  Millis time_to_read(Key /*key*/) const override { return kTimeToTakeHeed; }

  Reply handle(Key key, const Context& context) override {
    if (key.code == Key::Code::Escape) return step_away(context);
    const int count = static_cast<int>(question_.choices.size());
    const std::optional<Dir> dir = context.keys.dir_of(key);
    Menu list = menu();
    bool chosen = false;
    if (key.character >= U'a' && key.character < static_cast<char32_t>('a' + count)) {
      selected_ = static_cast<int>(key.character - U'a');  // It may be a step, so it only selects.
    } else if (dir) {
      const Pos way = offset_of(*dir);
      selected_ = std::clamp(selected_ + (way.x != 0 ? way.x : way.y), 0, count - 1);
    } else {
      chosen = list.choose(key);
      selected_ = key.code == Key::Code::Tab ? (selected_ + 1) % count : list.selected();
      if (!chosen) return heed_without_a_floor(key, context);
    }
    if (!chosen || context.key_is_held) return {};
    return {.request = Command{Choose{question_.choices[selected_].key}}};
  }

 private:
  void say(Canvas& canvas, const Lines& keys) const {
    canvas.say({Line(fmt::format("{}. {}", question_.speaker, question_.text), {})});
    std::vector<Menu::Row> names;
    for (const QuestionView::Choice& choice : question_.choices) {
      const HouseKind& house = kind_of(house_named_by(choice));
      canvas.say({Line(
          fmt::format("{}: {}. {} {}", choice.key, house.name, house.rule, house.people), {})});
      names.push_back({.label = std::string(house.name)});
    }
    Menu(std::move(names), selected_).say(canvas);
    canvas.say(keys, Transcript::Part::Prompt);
  }

  // It is never drawn, but it takes the keys.
  Menu menu() const {
    std::vector<Menu::Row> rows;
    for (const QuestionView::Choice& choice : question_.choices)
      rows.push_back({.label = choice.label, .letter = choice.key});
    return Menu(std::move(rows), selected_);
  }

  void draw_card(Canvas& canvas, const Rect& place, int card, bool has_art,
                 const Context& context) const {
    const QuestionView::Choice& choice = question_.choices[card];
    const GuildHouse house = house_named_by(choice);
    const bool is_selected = card == selected_;
    const Theme& theme = context.theme;
    canvas.fill(place, theme.panel);
    draw_border(canvas, place, is_selected ? theme.accent : theme.rule);
    Line title(is_selected ? " > " : " ", theme.accent);
    title.as_picture();
    if (!context.host.touch) title.add(fmt::format("{} ", choice.key), theme.accent);
    title.add(kind_of(house).name, pen_of(house, theme)).add_gap(1);
    canvas.write(row_of(inset(place, 1), 0), title, Align::Centre);
    if (is_selected)
      canvas.place_cursor({place.x + (place.width - title.width()) / 2 + 1, place.y});

    Rect inside = place.grown(-1);
    if (has_art) draw_facade(canvas, take_top(inside, kRowsOfFacade), house, theme);
    inside = inset(inside, 1);
    canvas.write(inside, card_text(house, inside.width, theme));
    for (const Key::Code gesture : {Key::Code::Click, Key::Code::Hover})
      canvas.spots().add({place, gesture, key_of_row(card)});
    canvas.spots().add({.key = Key{.character = static_cast<char32_t>(choice.key)}});
  }

  static Lines prompts(bool abreast, const Context& context) {
    const Theme& theme = context.theme;
    if (context.host.filming) return {};
    Lines lines;
    if (!context.host.touch) lines.push_back(prompt(abreast ? "←→" : "↑↓", "select", theme));
    lines.push_back(prompt("Enter", "break in", theme));
    lines.push_back(prompt("Esc", context.practice ? "leave" : "title", theme));
    return lines;
  }

  QuestionView question_;
  int selected_ = 0;
};

}  // namespace

bool is_choosing_a_house(const Context& context) {
  const PlayerView* view = context.view;
  return view != nullptr && !view->ending && view->question && view->question->topic == kHouseTopic;
}

std::unique_ptr<Screen> houses_screen(const QuestionView& question, const Context& /*context*/) {
  return std::make_unique<HousesScreen>(question);
}

}  // namespace rl::ui
