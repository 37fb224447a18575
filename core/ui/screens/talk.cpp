#include <utility>

#include "ui/play/prompt_bar.hpp"
#include "ui/screens/screens.hpp"
#include "ui/widgets/booklet.hpp"
#include "ui/widgets/menu.hpp"
#include "ui/widgets/panel.hpp"

namespace rl::ui {
namespace {

Menu menu_of_answers(const QuestionView& talk, const Context& context) {
  std::vector<Menu::Row> rows;
  for (const QuestionView::Choice& choice : talk.choices)
    rows.push_back({.label = choice.label, .letter = choice.key});
  rows.push_back({.label = std::string(talk.no), .note = context.host.touch ? "" : "Esc"});
  return Menu(std::move(rows), Menu::kNone);
}

int reading_length_of_talk(const QuestionView& talk) {
  int length = reading_length(talk.text);
  for (const QuestionView::Choice& choice : talk.choices) length += reading_length(choice.label);
  return length;
}

// What someone says, and under the last of it the answers. As with any question, no row is selected
// at first, no step answers, and it stays open until the view no longer has it.
class TalkScreen : public Screen {
 public:
  TalkScreen(const QuestionView& talk, const Context& context)
      : talk_(talk),
        menu_(menu_of_answers(talk, context)),
        bookmark_(reading_length_of_talk(talk), context) {}

  void draw(Canvas& canvas, const Context& context) const override {
    const Booklet booklet = booklet_in(context);
    const bool asks = booklet.on_last_leaf();
    const Rect room = booklet.draw(
        canvas, clear_foot_of_map(canvas, booklet.height(), context), prompts(asks, context),
        asks ? std::nullopt : std::optional(Key{.code = Key::Code::Enter}), context.theme);
    if (asks) menu_.draw(canvas, room, context.theme);
  }

  Millis time_to_read(Key /*key*/) const override {
    return is_turned_ ? kTimeToGlance : kTimeToTakeHeed;
  }

  Reply handle(Key key, const Context& context) override {
    if (key.code == Key::Code::Escape) return {.request = Command{Answer{false}}};
    const Booklet booklet = booklet_in(context);
    const bool looks_back = key.code == Key::Code::Left || key.code == Key::Code::PageUp;
    if (booklet.on_last_leaf() && !looks_back) return answer(key, context);

    const bool goes_on = key.code == Key::Code::Enter || key.character == U' ';
    const int place =
        booklet.place_after_turning(goes_on ? 1 : leaves_turned_by(key, context.keys));
    if (place == booklet.place_after_turning(0)) return {};

    // Each leaf is a new screen, so that a held key or a double click cannot run on to an answer.
    auto turned = std::make_unique<TalkScreen>(talk_, context);
    turned->bookmark_.move_to(place);
    turned->is_turned_ = true;
    return {.close = true, .open = std::move(turned)};
  }

  bool is_being_read() const override { return bookmark_.has_beats_left(); }

  Reply go_on(const Context& /*context*/) override {
    bookmark_.pass_a_beat();
    return {};
  }

 private:
  Booklet booklet_in(const Context& context) const {
    return {talk_.speaker, talk_.text, bookmark_.place(), context, &menu_};
  }

  Reply answer(Key key, const Context& context) {
    // A small letter that is also a step only selects.
    if (key.character >= U'a' && key.character <= U'z') {
      const bool is_step = context.keys.dir_of(key).has_value();
      if (!menu_.choose({.character = key.character - U'a' + U'A'})) {
        menu_.navigate(key, context.keys);
        return {};
      }
      if (is_step) return {};
    } else if (!menu_.choose(key)) {
      return {};
    }
    const auto row = static_cast<std::size_t>(menu_.selected());
    if (row == talk_.choices.size()) return {.request = Command{Answer{false}}};
    return {.request = Command{Choose{talk_.choices[row].key}}};
  }

  Lines prompts(bool asks, const Context& context) const {
    const Theme& theme = context.theme;
    if (context.host.filming) return {};
    if (!asks) return {prompt("Enter", "more", theme), prompt("Esc", "leave", theme)};
    if (!context.host.touch)
      return {prompt("↑↓", "select", theme), prompt("Enter", "choose", theme)};
    Lines buttons = {prompt("Esc", talk_.no, theme)};
    if (menu_.selected() != Menu::kNone && menu_.selected() < std::ssize(talk_.choices))
      buttons.push_back(prompt("Enter", "choose", theme));
    return buttons;
  }

  QuestionView talk_;
  Menu menu_;
  Bookmark bookmark_;
  bool is_turned_ = false;
};

}  // namespace

std::unique_ptr<Screen> talk_screen(const QuestionView& talk, const Context& context) {
  return std::make_unique<TalkScreen>(talk, context);
}

}  // namespace rl::ui
