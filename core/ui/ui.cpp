#include "ui/ui.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "ui/keys/actions.hpp"
#include "ui/play/layout.hpp"
#include "ui/play/pointing.hpp"
#include "ui/play/status.hpp"
#include "ui/screens/demo.hpp"
#include "ui/screens/screens.hpp"
#include "ui/screens/settings.hpp"
#include "ui/screens/warning.hpp"

namespace rl::ui {
namespace {

constexpr Size kLargestWindow = {1000, 500};
constexpr Key kInterrupt = {.character = U'c', .ctrl = true};

std::string hero_name(const UiOptions& options) {
  const Setting* stored = row_with_id(options.settings, kNameSetting);
  const std::string& otherwise = stored != nullptr ? stored->value : options.fallback_name;
  const std::string& given = options.name.empty() ? otherwise : options.name;
  const std::string name = printable(given, kLongestName);
  return name.find_first_not_of(' ') == std::string::npos ? "Stranger" : name;
}

void draw_too_small(Canvas& canvas, const Theme& theme) {
  const Rect window = canvas.bounds();
  const std::string need =
      fmt::format("Rushlight needs {}x{}.", kLeastWindow.width, kLeastWindow.height);
  Lines lines = Line("Window too small", theme.accent).wrapped(window.width);
  append(lines, Line(need, theme.text).wrapped(window.width));
  canvas.write(centred_in(window, {window.width, height_of(lines)}), lines, Align::Centre);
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

// Null unless the request is to throw something.
const Throw* throw_in(const std::optional<Request>& request) {
  return request ? std::get_if<Throw>(std::get_if<Command>(&*request)) : nullptr;
}

}  // namespace

Ui::Ui(const UiOptions& options, Size window)
    : context_{.theme = kDarkTheme,
               .palette = Palette(kDarkTheme, options.ascii),
               .reduced_motion = options.reduced_motion,
               .touch = options.touch,
               .modes = options.modes,
               .can_exit = options.can_exit,
               .can_pick_files = options.can_pick_files,
               .page_address = options.page_address,
               .filming = options.filming},
      ascii_(options.ascii) {
  if (options.speaks) narrator_.emplace();
  update_prompts();
  for (const Setting& setting : options.settings) apply(setting);
  context_.name = hero_name(options);
  resize(window);
  show_title();
}

void Ui::show_title() {
  context_.view = nullptr;
  context_.in_demo = false;
  context_.ticker = {};
  context_.animation = {};
  replace_screens(title_screen(context_));
}

void Ui::show_game(const PlayerView& view, const Events& opening, const RunSummary& run) {
  context_.run = run;
  context_.in_demo = false;
  open_view(view);
  replace_screens(play_screen(context_));
  if (narrator_) narrator_->begin_game();
  show_turn(opening);
}

void Ui::show_turn(const Events& events) {
  const PlayerView& view = *context_.view;
  const bool arrived = record_turn(events);
  Reply reply =
      screens_.size() > 1 && !arrived ? screens_[1]->after_turn(context_) : Reply{.close = true};
  screens_.resize(reply.close ? 1 : 2);
  context_.hint = std::move(reply.hint);
  if (narrator_) narrator_->hear_turn(events, context_.hint);
  const bool had_ended = std::exchange(has_ended_, view.ending.has_value());
  if (view.ending) {
    context_.ticker = {};
    context_.animation = {};
    return replace_screens(ending_screen(context_));
  }
  if (had_ended) replace_screens(play_screen(context_));

  liven_map(events);
  if (view.question) screens_.push_back(question_screen(*view.question, context_.keys));
  if (std::string news = grave_news_in(events); !news.empty()) {
    screens_.push_back(grave_news_screen(std::move(news)));
  }
  move_camera(arrived);
  screens_changed();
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
  context_.hint = demo_caption(*context_.view);
  liven_map(events);
  move_camera(arrived);
  screens_changed();
}

void Ui::open_view(const PlayerView& view) {
  context_.view = &view;
  context_.log = {};
  context_.bearings = {};
  hovered_.reset();
  context_.ticker = {};
  context_.last_thrown.reset();
}

bool Ui::record_turn(const Events& events) {
  context_.log.record(events);
  const bool arrived = std::find(events.begin(), events.end(), Event{Arrived{}}) != events.end();
  if (arrived) context_.bearings = {};
  context_.bearings.note(*context_.view);
  return arrived;
}

void Ui::liven_map(const Events& events) {
  const PlayerView& view = *context_.view;
  if (view.mode->presentation.ticker) context_.ticker.record(events, view.question);
  const bool still = context_.filming || context_.reduced_motion;
  context_.animation = still ? Animation() : Animation(events, view);
}

void Ui::set_run_list(RunList run_list) {
  context_.run_list = std::move(run_list);
  frame_is_stale_ = true;
}

void Ui::set_storage_warning(std::string reason) {
  context_.storage_warning = std::move(reason);
  frame_is_stale_ = true;
}

void Ui::inform(std::string news) {
  notices_.push_back(notice_screen(context_, std::move(news)));
  screens_changed();
}

void Ui::resize(Size window) {
  frame_.cells = Grid<Cell>({std::clamp(window.width, 0, kLargestWindow.width),
                             std::clamp(window.height, 0, kLargestWindow.height)});
  frame_is_stale_ = true;

  // Screens are never asked to lay themselves out in less than they were promised.
  context_.window = {0, 0, std::max(frame_.cells.width(), kLeastWindow.width),
                     std::max(frame_.cells.height(), kLeastWindow.height)};
  for (const auto& screen : screens_) screen->resize(context_);
  for (const auto& notice : notices_) notice->resize(context_);
  move_camera(true);
  screens_changed();
}

std::optional<Request> Ui::handle(Key key) { return key.from_mouse() ? point(key) : press(key); }

std::optional<Request> Ui::press(Key key) {
  hover_over(std::nullopt);
  if (key == kInterrupt && context_.can_exit) return Exit{};
  if (too_small()) return std::nullopt;
  resting_ = false;

  context_.animation = {};
  Screen& top = notices_.empty() ? *screens_.back() : *notices_.front();
  if (!wants(key)) key = latin_twin_of(key);
  const Action* action = context_.keys.action_for(key);
  if (action != nullptr && action->on_every_screen && !top.takes_text() && !context_.in_demo)
    return follow(perform(*action, context_));
  if (!notices_.empty()) {
    if (top.handle(key, context_).close) notices_.erase(notices_.begin());
    screens_changed();
    return std::nullopt;
  }

  context_.key_repeats = key == std::exchange(last_key_, key);
  return follow(top.handle(key, context_));
}

std::optional<Millis> Ui::next_tick() const {
  return earlier(patience_.next_tick(),
                 earlier(context_.ticker.next_tick(), context_.animation.next_tick()));
}

std::optional<Request> Ui::tick(Millis now) {
  if (context_.ticker.tick(now)) frame_is_stale_ = true;
  if (context_.animation.tick(now)) frame_is_stale_ = true;
  if (!patience_.rings(now)) return std::nullopt;
  resting_ = screens_.size() == 1 && !context_.in_demo;
  return follow(screens_.back()->go_on(context_));
}

std::optional<Request> Ui::follow(Reply reply) {
  reply = with_warning(std::move(reply), context_);
  if (narrator_ && reply.open) narrator_->forget_screen();
  if (reply.close) screens_.pop_back();
  if (reply.open) screens_.push_back(std::move(reply.open));
  if (const Throw* thrown = throw_in(reply.request)) context_.last_thrown = thrown->item;
  if (const auto* setting = reply.request ? std::get_if<Setting>(&*reply.request) : nullptr) {
    apply(*setting);
  }
  context_.hint = std::move(reply.hint);
  if (narrator_) narrator_->hear_hint(context_.hint);
  if (!reply.request) move_camera(false);
  screens_changed();
  return reply.request;
}

const Frame& Ui::frame() {
  if (!frame_is_stale_) return frame_;
  frame_is_stale_ = false;

  Canvas canvas(frame_, ascii_);
  canvas.fill(canvas.bounds(), context_.theme.page);
  frame_.cursor.reset();
  if (too_small()) {
    draw_too_small(canvas, context_.theme);
    return frame_;
  }
  // Only a game in play is worth seeing behind a dialog: scraps of another menu would confuse.
  const Screen& top = notices_.empty() ? *screens_.back() : *notices_.front();
  if (context_.view != nullptr && !has_ended_ && &top != screens_.front().get()) {
    screens_.front()->draw(canvas, context_);
    frame_.cursor.reset();
    canvas.spots().clear();
  }
  top.draw(canvas, context_);
  if (has_mouse_ && notices_.empty() && only_plays()) draw_pointing(canvas, hovered_, context_);
  canvas.finish();
  spots_ = std::move(canvas.spots());
  return frame_;
}

Speech Ui::take_speech() {
  if (!narrator_ || is_busy()) return {};
  if (!notices_.empty()) return narrator_->speak(notices_.front().get(), context_);
  if (context_.in_demo) {
    // Its turns come too fast to be read out.
    const bool is_new = std::exchange(spoken_caption_, context_.hint) != context_.hint;
    return is_new ? Speech{context_.hint} : Speech{};
  }
  const bool on_map = context_.view != nullptr && !has_ended_ && screens_.size() == 1;
  return narrator_->speak(on_map ? nullptr : screens_.back().get(), context_);
}

bool Ui::is_busy() const { return patience_.running() && (resting_ || screens_.size() > 1); }

void Ui::replace_screens(std::unique_ptr<Screen> screen) {
  if (narrator_) narrator_->forget_screen();
  screens_.clear();
  screens_.push_back(std::move(screen));
  screens_changed();
}

bool Ui::wants(Key key) const { return takes_text() || context_.keys.action_for(key) != nullptr; }

bool Ui::takes_text() const { return notices_.empty() && screens_.back()->takes_text(); }

void Ui::apply(const Setting& setting) {
  const auto& [id, value] = setting;
  if (id == kNameSetting) context_.name = printable(value, kLongestName);
  if (id == kThemeSetting) use_theme(theme_with_id(value));
  if (id == kKeysSetting) {
    context_.keys = Keymap(value);
    update_prompts();
  }
  if (id == kMotionSetting && (value == kReducedMotion || value == kFullMotion))
    context_.reduced_motion = value == kReducedMotion;
}

void Ui::use_theme(const Theme& theme) {
  if (theme.id == context_.theme.id) return;
  frame_is_stale_ = true;
  context_.theme = theme;
  context_.palette = Palette(theme, ascii_);
  update_prompts();
  for (const auto& screen : screens_) screen->resize(context_);
  for (const auto& notice : notices_) notice->resize(context_);
}

void Ui::update_prompts() {
  context_.standing_prompts = standing_prompts(context_.keys, context_.theme);
}

void Ui::screens_changed() {
  frame_is_stale_ = true;
  const bool shown = !screens_.empty() && notices_.empty() && !too_small();
  patience_.start(shown ? screens_.back()->patience(context_) : std::nullopt);
}

void Ui::move_camera(bool recentre) {
  if (context_.view == nullptr) return;
  const Pos focus = screens_.back()->focus().value_or(context_.view->hero.pos);
  const Size map = context_.view->map.size();
  const Rect area = layout_of(context_).map;
  if (recentre) context_.camera.centre_on(focus, map, {area.width, area.height});
  context_.camera.follow(focus, map, {area.width, area.height});
}

bool Ui::too_small() const {
  return frame_.cells.width() < kLeastWindow.width || frame_.cells.height() < kLeastWindow.height;
}

}  // namespace rl::ui
