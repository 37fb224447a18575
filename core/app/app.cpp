#include "app/app.hpp"

#include <utility>

#include "app/app_parts.hpp"
#include "app/callings.hpp"
#include "app/codex.hpp"
#include "app/examples.hpp"
#include "base/text.hpp"
#include "records/settings.hpp"

namespace rl {
namespace {

ui::UiOptions ui_options(const AppOptions& options, Storage& storage) {
  const Result<Settings> stored = read_settings(storage);
  Settings settings = stored ? *stored : Settings{};
  if (!options.theme.empty()) settings.push_back({std::string(ui::kThemeSetting), options.theme});
  return {.modes = available_modes(*options.rulesets),
          .rulesets = every_ruleset(*options.rulesets),
          .examples = built_in_examples(),
          .codex = codex_of(*options.rulesets),
          .name = options.name,
          .fallback_name = options.fallback_name,
          .settings = std::move(settings),
          .reduced_motion = options.reduced_motion,
          .touch = options.touch,
          .ascii = options.display.ascii,
          .shows_shades = options.display.color == ColorDepth::TrueColor,
          .can_exit = options.can_exit,
          .can_pick_files = options.can_pick_files,
          .has_workshop = options.has_workshop,
          .has_sound = options.has_sound,
          .page_address = options.page_address,
          .can_replay = !options.is_draft,
          .pictures = options.pictures,
          .speaks = options.speaks,
          .has_screen = options.has_screen};
}

}  // namespace

AppParts::AppParts(const AppOptions& options, Size window)
    : storage(options.storage != nullptr ? *options.storage : scratch),
      archive(options.is_draft ? draft_runs : storage, *options.rulesets),
      ui(ui_options(options, storage), window),
      game(options, archive, ui),
      settings(options, storage, ui),
      handler(game, settings, archive, ui),
      guard(ui, handler),
      painter(options.display.color) {}

std::vector<std::string_view> theme_ids() {
  std::vector<std::string_view> ids;
  for (const ui::Theme* theme : ui::all_themes()) ids.push_back(theme->id);
  return ids;
}

Result<App> App::start(const AppOptions& options, Size window) {
  if (!options.theme.empty() && ui::theme_with_id(options.theme).id != options.theme) {
    return failure(fmt::format("there is no theme \"{}\": choose {}", printable(options.theme, 40),
                               listed(theme_ids(), "or")));
  }
  auto parts = std::make_unique<AppParts>(options, window);
  const GameOptions& game = options.game;
  if (options.recording) {
    parts->game.show_title();
    const auto after = options.can_exit ? ui::AfterPlayback::Exit : ui::AfterPlayback::GoBack;
    if (auto error = parts->game.viewing().open(*options.recording, after)) return failure(*error);
  } else if (options.is_draft) {
    Draft& draft = parts->draft.emplace(options, parts->game, parts->draft_runs, parts->ui);
    if (auto error = draft.open()) return failure(*error);
  } else if (!game.mode && !game.seed && !game.level && !game.daily) {
    if (const auto calling = game.calling ? calling_named(*game.calling) : Calling{}; !calling)
      return failure(calling.error());
    parts->game.show_title();
  } else if (auto error = parts->game.open_game(game, RunStore::Unseeded::ResumeLatest)) {
    return failure(*error);
  } else if (!options.can_exit) {
    parts->game.feature(game);
  }
  return App(std::move(parts));
}

App::App(std::unique_ptr<AppParts> parts) : parts_(std::move(parts)) {}
App::App(App&& other) noexcept = default;
App& App::operator=(App&& other) noexcept = default;

App::~App() {
  if (parts_) save();
}

void App::input(std::string_view bytes, Millis now, Press press) {
  parts_->last_press = press;
  term::KeyDecoder& decoder = parts_->decoder;
  const bool whole = press == Press::Fresh || press == Press::Held;
  for (const Key key : whole ? decoder.feed_whole(bytes, now) : decoder.feed(bytes, now))
    parts_->guard.press({key, now, press});
  parts_->guard.pass_time(now);
}

void App::resize(Size window) {
  parts_->ui.resize(window);
  redraw();  // Terminals reflow or crop what they held, each in its own way.
}

void App::redraw() { parts_->painter.forget(); }
void App::inform(std::string news) { parts_->ui.inform(std::move(news)); }

void App::revise(const Result<std::string>& level) {
  if (parts_->draft) parts_->draft->revise(level);
}

void App::follow_draft(const std::string& level, const std::optional<DraftStart>& start) {
  if (parts_->draft) parts_->draft->follow(level, start);
}

void App::set_clock(std::int64_t unix_seconds) {
  parts_->game.set_clock(unix_seconds);
  parts_->settings.set_clock(unix_seconds);
}

std::optional<Millis> App::next_tick() const {
  return ui::earlier(ui::earlier(parts_->decoder.deadline(), parts_->guard.next_tick()),
                     parts_->ui.next_tick());
}

void App::tick(Millis now) {
  for (const Key key : parts_->decoder.expire(now))
    parts_->guard.press({key, now, parts_->last_press});
  parts_->guard.pass_time(now);
}

bool App::is_busy() const { return parts_->ui.is_busy(); }

std::string App::take_output() {
  const Frame& frame = parts_->ui.frame();
  if (frame.tiles.empty()) return parts_->painter.paint(frame);
  return parts_->painter.paint(with_tiles_shown(frame));
}

std::string App::take_speech() {
  std::string speech;
  for (const std::string& line : parts_->ui.take_speech()) speech += line + '\n';
  return speech;
}

std::vector<std::string> App::screen() {
  const Grid<Cell>& cells = parts_->ui.frame().cells;
  std::vector<std::string> rows(cells.height());
  for (int y = 0; y < cells.height(); ++y) rows[y] = text_of_row(cells, y);
  return rows;
}

int App::lines_cut() { return parts_->ui.lines_cut(); }

std::vector<HostRequest> App::take_host_requests() { return parts_->handler.take_host_requests(); }
bool App::exit_requested() const { return parts_->handler.exit_requested(); }
bool App::has_run_to_resume() const { return parts_->game.has_run_to_resume(); }
void App::save() { parts_->game.autosave().save(); }

}  // namespace rl
