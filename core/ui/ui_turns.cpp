#include <algorithm>
#include <utility>

#include "ui/graphics.hpp"
#include "ui/play/advice.hpp"
#include "ui/play/interrupt_watch.hpp"
#include "ui/play/layout.hpp"
#include "ui/play/names.hpp"
#include "ui/play/sign.hpp"
#include "ui/preferences.hpp"
#include "ui/progress.hpp"
#include "ui/screens/demo.hpp"
#include "ui/screens/houses.hpp"
#include "ui/screens/offers.hpp"
#include "ui/screens/screens.hpp"
#include "ui/ui.hpp"

// Puts a game on show, and after each turn opens the screens that it calls for.
namespace rl::ui {
namespace {

Events with_title_as_typed(Events opening, const Context& context) {
  const std::string& title = context.view->title;
  for (Event& event : opening) {
    auto* message = std::get_if<Message>(&event);
    if (message != nullptr && message->text.starts_with(title))
      message->text.replace(0, title.size(), context.spelling.of(title));
  }
  return opening;
}

bool has_passage(const Events& events) {
  return std::ranges::any_of(
      events, [](const Event& event) { return std::holds_alternative<Passage>(event); });
}

std::string grave_news_in(const Events& events) {
  std::string news;
  for (const Event& event : events) {
    const auto* message = std::get_if<Message>(&event);
    if (message == nullptr || message->tone != Tone::Grave) continue;
    if (news.find(message->text) != std::string::npos) continue;
    news += (news.empty() ? "" : " ") + message->text;
  }
  return news;
}

}  // namespace

void Ui::show_game(const PlayerView& view, const Events& opening, const RunSummary& run,
                   std::string_view level_text, const std::vector<Message>& history) {
  context_.records.run = run;
  set_practice(std::nullopt);
  open_game(view, opening, level_text, history);
}

void Ui::show_practice(const PlayerView& view, const Events& opening, std::string_view level_text,
                       bool can_go_further_back) {
  context_.records.run = {};
  set_practice(PracticeState{can_go_further_back});
  open_game(view, opening, level_text, {});
}

void Ui::restore_log(Log log) {
  context_.log = std::move(log);
  frame_is_stale_ = true;
}

// Screens are never asked to lay themselves out in less than they were promised.
void Ui::set_practice(std::optional<PracticeState> practice) {
  context_.window = {0, 0, std::max(frame_.cells.width(), kLeastWindow.width),
                     std::max(frame_.cells.height(), kLeastWindow.height)};
  if (practice) practice->has_banner = context_.window.height > kLeastWindow.height;
  if (practice && practice->has_banner) --context_.window.height;
  context_.practice = practice;
}

void Ui::open_game(const PlayerView& view, const Events& opening, std::string_view level_text,
                   const std::vector<Message>& history) {
  if (top_stands_alone()) overlays_.erase(overlays_.begin());
  context_.spelling = Spelling(level_text);
  context_.in_demo = false;
  open_view(view);
  for (const Message& message : history) context_.log.record({message});
  replace_screens(play_screen(context_));
  if (narrator_) narrator_->begin_game(context_.records.run.turn > 0);
  show_turn(with_title_as_typed(opening, context_));
}

void Ui::show_turn(const Events& events) {
  const PlayerView& view = *context_.view;
  const std::string old_advice = context_.advice.text;
  const bool arrived = record_turn(events);
  const bool may_go_on = screens_.size() > 1 && !arrived && !has_passage(events);
  Reply reply = may_go_on ? screens_[1]->after_turn(context_) : Reply{.close = true};
  screens_.resize(reply.close ? 1 : 2);
  context_.hint = std::move(reply.hint);
  if (narrator_) narrator_->hear_turn(events, context_.hint);
  if (const std::string& advice = context_.advice.text;
      narrator_ && !advice.empty() && advice != old_advice)
    narrator_->hear_turn({Message{"Hint: " + advice}}, context_.hint);
  const bool had_ended = std::exchange(has_ended_, view.ending.has_value());
  if (view.ending) {
    context_.motion = {};
    // The ending has no room for a sign, and the hero may have come to it on one.
    const bool on_sign =
        std::ranges::count(view.signs, view.hero.pos) > 0 && view.status == Status::Won;
    if (on_sign && !had_ended && !context_.host.filming) inform(sign_text(view.hint, context_));
    replace_screens(ending_screen(context_));
    open_passages(events, false);
    return screens_changed();
  }
  if (had_ended) replace_screens(play_screen(context_));

  liven_map(events);
  if (view.question && is_deal(*view.question)) {
    // One that is open already has taken up the new terms.
    if (screens_.size() == 1) screens_.push_back(deal_screen(*view.question, context_));
  } else if (is_choosing_a_house(context_)) {
    screens_.push_back(houses_screen(*view.question, context_));
  } else if (view.question) {
    const auto open = is_talk(*view.question) ? talk_screen : question_screen;
    screens_.push_back(open(*view.question, context_));
  }
  if (std::string news = grave_news_in(events); !news.empty()) {
    screens_.push_back(grave_news_screen(std::move(news)));
  }
  open_passages(events, !arrived);
  move_camera(arrived);
  screens_changed();
}

// The first is on top.
void Ui::open_passages(const Events& events, bool over_map) {
  const Backdrop backdrop = over_map ? Backdrop::Map : Backdrop::Blank;
  const auto under = std::ssize(screens_);
  for (const Event& event : events) {
    if (const auto* passage = std::get_if<Passage>(&event))
      screens_.insert(screens_.begin() + under, passage_screen(*passage, backdrop, context_));
  }
}

void Ui::show_demo(const PlayerView& view, const Events& opening) {
  context_.in_demo = true;
  has_ended_ = false;
  spoken_caption_.clear();
  open_view(view);
  replace_screens(demo_screen(context_));
  show_demo_turn(opening);
}

void Ui::show_demo_turn(const Events& events) {
  const bool arrived = record_turn(events);
  context_.hint = demo_caption(context_);
  liven_map(events);
  move_camera(arrived);
  screens_changed();
}

void Ui::open_view(const PlayerView& view) {
  context_.view = &view;
  context_.shows_tiles = should_show_tiles(context_);
  window_for_level_ = window_for_level(context_);
  context_.camera = Camera(view.heist || context_.shows_tiles);
  context_.advice = {};
  context_.log = {};
  context_.bearings = {};
  hovered_.reset();
  context_.motion.ticker = {};
  context_.last_thrown.reset();
}

bool Ui::record_turn(Events events) {
  const bool arrived = std::find(events.begin(), events.end(), Event{Arrived{}}) != events.end();
  if (arrived) {
    context_.bearings = {};
    context_.advice = {};
    window_for_level_ = window_for_level(context_);
  }
  redecorate(context_);
  context_.bearings.note(*context_.view);
  // Only the player remembers whom the hero has met, so the game cannot say this.
  if (const Bearings& bearings = context_.bearings; bearings.has_just_met_trader) {
    const std::string name = indefinite_name(*bearings.trader);
    events.emplace_back(Message{sighting(name, bearings.trader->pos, *context_.view), Tone::Good});
  }
  if (const auto& question = context_.view->question; question && is_talk(*question))
    events.emplace_back(Passage{question->speaker, question->text});
  note_in_codex(context_);
  take_advice(events, context_);
  const PlayerView& view = *context_.view;
  context_.log.record(events, view.heist ? std::optional(view.turn) : std::nullopt);
  return arrived;
}

void Ui::liven_map(const Events& events) {
  const PlayerView& view = *context_.view;
  if (view.mode->presentation.ticker) context_.motion.ticker.record(events, view.question);
  context_.motion.animation =
      context_.reduced_motion ? Animation() : Animation(events, view, context_.shows_tiles);
}

}  // namespace rl::ui
