#include "ui/ui.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "ui/graphics.hpp"
#include "ui/play/advice.hpp"
#include "ui/play/interrupt_watch.hpp"
#include "ui/play/layout.hpp"
#include "ui/play/names.hpp"
#include "ui/play/sign.hpp"
#include "ui/play/status.hpp"
#include "ui/preferences.hpp"
#include "ui/progress.hpp"
#include "ui/screens/callings.hpp"
#include "ui/screens/demo.hpp"
#include "ui/screens/houses.hpp"
#include "ui/screens/offers.hpp"
#include "ui/screens/screens.hpp"
#include "ui/screens/settings.hpp"

namespace rl::ui {
namespace {

constexpr Size kLargestWindow = {1000, 500};

std::string hero_name(const UiOptions& options) {
  const Setting* stored = row_with_id(options.settings, kNameSetting);
  const std::string& otherwise = stored != nullptr ? stored->value : options.fallback_name;
  return name_from(options.name.empty() ? otherwise : options.name);
}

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

Ui::Ui(const UiOptions& options, Size window)
    : context_{.host = {.modes = options.modes,
                        .rulesets = options.rulesets,
                        .examples = options.examples,
                        .codex = options.codex,
                        .ascii = options.ascii,
                        .shows_shades = options.shows_shades,
                        .touch = options.touch,
                        .can_exit = options.can_exit,
                        .can_pick_files = options.can_pick_files,
                        .has_workshop = options.has_workshop,
                        .has_sound = options.has_sound,
                        .page_address = options.page_address,
                        .filming = options.filming,
                        .can_replay = options.can_replay,
                        .has_screen = options.has_screen},
               .theme = kDarkTheme,
               .reduced_motion = options.reduced_motion,
               .palette = Palette(kDarkTheme, options.ascii, options.shows_shades),
               .tileset = Tileset(options.pictures)} {
  if (options.speaks) narrator_.emplace();
  context_.standing_prompts = standing_prompts(context_.keys, context_.theme);
  for (const Setting& setting : options.settings) apply_setting(context_, setting);
  context_.name = hero_name(options);
  resize(window);
  show_title();
}

void Ui::show_title() {
  context_.view = nullptr;
  set_practice(std::nullopt);
  redecorate(context_);
  context_.in_demo = false;
  context_.motion = {};
  context_.bearings = {};  // Its names were the game's.
  replace_screens(title_screen(context_));
}

void Ui::ask_for_calling(const std::optional<HeistTerms>& offered) {
  if (top_stands_alone()) overlays_.erase(overlays_.begin());
  show_title();
  replace_screens(calling_screen(offered.value_or(context_.career.last_terms), context_));
}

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

void Ui::show_alone(std::unique_ptr<Screen> screen) {
  if (top_stands_alone()) overlays_.erase(overlays_.begin());
  overlays_.insert(overlays_.begin(), std::move(screen));
  spoken_caption_.clear();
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

void Ui::set_run_list(RunList run_list) {
  context_.records.run_list = std::move(run_list);
  frame_is_stale_ = true;
}

void Ui::set_feature(std::optional<Feature> feature) {
  context_.feature = std::move(feature);
  frame_is_stale_ = true;
}

void Ui::set_storage_warning(std::string reason) {
  context_.records.storage_warning = std::move(reason);
  frame_is_stale_ = true;
}

void Ui::inform(std::string news) {
  overlays_.push_back(notice_screen(context_, std::move(news)));
  screens_changed();
}

void Ui::withdraw_news() {
  if (narrator_) narrator_->forget_screen();
  overlays_.clear();
  screens_changed();
}

void Ui::resize(Size window) {
  frame_.cells = Grid<Cell>({std::clamp(window.width, 0, kLargestWindow.width),
                             std::clamp(window.height, 0, kLargestWindow.height)});
  set_practice(context_.practice);
  lay_out_screens();
  move_camera(true);
  screens_changed();
}

void Ui::replace_screens(std::unique_ptr<Screen> screen) {
  if (narrator_) narrator_->forget_screen();
  screens_.clear();
  screens_.push_back(std::move(screen));
  screens_changed();
}

void Ui::use_setting(const Setting& setting) {
  apply_setting(context_, setting);
  choose_graphics();
  lay_out_screens();
}

Settings Ui::take_progress() { return std::exchange(context_.career.unsaved, {}); }

void Ui::forget_hints() {
  std::erase_if(context_.career.progress,
                [](const auto& entry) { return entry.first.starts_with(kHintPrefix); });
  frame_is_stale_ = true;
}

void Ui::set_page_graphics(std::string_view word) {
  context_.tiles_by_page = tiles_named_by(word);
  choose_graphics();
  frame_is_stale_ = true;
}

void Ui::choose_graphics() {
  const bool wanted = should_show_tiles(context_);
  if (std::exchange(context_.shows_tiles, wanted) == wanted || context_.view == nullptr) return;
  window_for_level_ = window_for_level(context_);
  context_.camera = Camera(context_.view->heist || wanted);
  move_camera(true);
  lay_out_screens();
}

void Ui::lay_out_screens() {
  frame_is_stale_ = true;
  for (const auto& screen : screens_) screen->resize(context_);
  for (const auto& overlay : overlays_) overlay->resize(context_);
}

void Ui::screens_changed() {
  frame_is_stale_ = true;
  if (!screens_.empty() && top().showing_ != showing_) top().showing_ = ++showing_;
  const bool shown = !screens_.empty() && overlays_.empty() && !too_small();
  patience_.start(shown && !context_.host.filming ? screens_.back()->patience(context_)
                                                  : std::nullopt);
}

void Ui::move_camera(bool recentre) {
  if (context_.view == nullptr) return;
  const Pos focus = screens_.back()->focus().value_or(context_.view->hero.pos);
  const Size map = context_.view->map.size();
  const Rect area = layout_of(context_).map;
  if (recentre) context_.camera.centre_on(focus, map, {area.width, area.height});
  context_.camera.follow(focus, map, {area.width, area.height});
}

Screen& Ui::top() const { return overlays_.empty() ? *screens_.back() : *overlays_.front(); }

bool Ui::top_stands_alone() const { return !overlays_.empty() && top().stands_alone(); }

bool Ui::too_small() const {
  if (top_stands_alone()) return false;
  return frame_.cells.width() < kLeastWindow.width || frame_.cells.height() < kLeastWindow.height;
}

}  // namespace rl::ui
