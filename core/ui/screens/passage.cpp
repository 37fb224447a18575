#include <utility>

#include "ui/play/prompt_bar.hpp"
#include "ui/screens/screens.hpp"
#include "ui/widgets/booklet.hpp"
#include "ui/widgets/panel.hpp"

namespace rl::ui {
namespace {

// A page of an adventure. It can catch the player in mid-stride, so no step closes it.
class PassageScreen : public Screen {
 public:
  PassageScreen(Passage passage, Backdrop backdrop, const Context& context)
      : passage_(std::move(passage)),
        backdrop_(backdrop),
        bookmark_(reading_length(passage_.text), context) {}

  void draw(Canvas& canvas, const Context& context) const override {
    const Booklet booklet = booklet_in(context);
    Rect place = context.window;
    if (backdrop_ == Backdrop::Map) {
      place = clear_foot_of_map(canvas, booklet.height(), context);
    } else {
      canvas.fill(place, context.theme.page);
    }
    booklet.draw(canvas, place, prompts(booklet, context), Key{.code = Key::Code::Enter},
                 context.theme);
  }

  Millis time_to_read(Key /*key*/) const override {
    return is_turned_ ? kTimeToGlance : kTimeToTakeHeed;
  }

  Reply handle(Key key, const Context& context) override {
    const Booklet booklet = booklet_in(context);
    const bool goes_on = key.code == Key::Code::Enter || key.character == U' ';
    if (key.code == Key::Code::Escape || (goes_on && booklet.on_last_leaf()))
      return {.close = true};
    const int place =
        booklet.place_after_turning(goes_on ? 1 : leaves_turned_by(key, context.keys));
    if (place == booklet.place_after_turning(0)) return {};

    // Each leaf is a new screen, so that a held key cannot run through them.
    auto turned = std::make_unique<PassageScreen>(*this);
    turned->bookmark_.move_to(place);
    turned->is_turned_ = true;
    return {.close = true, .open = std::move(turned)};
  }

  bool comes_before_the_map() const override { return true; }
  bool is_being_read() const override { return true; }

  Reply go_on(const Context& /*context*/) override {
    bookmark_.pass_a_beat();
    return {.close = !bookmark_.has_beats_left()};
  }

 private:
  Booklet booklet_in(const Context& context) const {
    return {passage_.heading, passage_.text, bookmark_.place(), context};
  }

  static Lines prompts(const Booklet& booklet, const Context& context) {
    const Theme& theme = context.theme;
    if (context.host.filming) return {};
    if (!booklet.on_last_leaf())
      return {prompt("Enter", "more", theme), prompt("Esc", "skip", theme)};
    // A touch screen always has a button for Escape, and needs no second.
    return {prompt(context.host.touch ? "Esc" : "Enter", "go on", theme)};
  }

  Passage passage_;
  Backdrop backdrop_;
  Bookmark bookmark_;
  bool is_turned_ = false;
};

}  // namespace

std::unique_ptr<Screen> passage_screen(Passage passage, Backdrop backdrop, const Context& context) {
  return std::make_unique<PassageScreen>(std::move(passage), backdrop, context);
}

}  // namespace rl::ui
