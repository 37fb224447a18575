#include "ui/ui.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "ui/graphics.hpp"
#include "ui/play/layout.hpp"
#include "ui/play/threats.hpp"
#include "ui/preferences.hpp"
#include "ui/progress.hpp"
#include "ui/screens/callings.hpp"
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

void Ui::show_alone(std::unique_ptr<Screen> screen) {
  if (top_stands_alone()) overlays_.erase(overlays_.begin());
  overlays_.insert(overlays_.begin(), std::move(screen));
  spoken_caption_.clear();
  screens_changed();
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
