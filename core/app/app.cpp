#include "app/app.hpp"

#include <utility>

#include "app/request_handler.hpp"
#include "base/text.hpp"
#include "records/settings.hpp"
#include "records/transfer.hpp"
#include "term/key_decoder.hpp"
#include "term/painter.hpp"

namespace rl {
namespace {

std::string no_game_line() { return error_line({"no game is open"}); }

ui::UiOptions ui_options(const AppOptions& options, Storage& storage) {
  const Result<Settings> stored = read_settings(storage);
  Settings settings = stored ? *stored : Settings{};
  if (!options.theme.empty()) settings.push_back({std::string(ui::kThemeSetting), options.theme});
  return {.modes = available_modes(),
          .name = options.name,
          .fallback_name = options.fallback_name,
          .settings = std::move(settings),
          .reduced_motion = options.reduced_motion,
          .touch = options.touch,
          .ascii = options.display.ascii,
          .can_exit = options.can_exit,
          .can_pick_files = options.can_pick_files,
          .page_address = options.page_address,
          .speaks = options.speaks};
}

}  // namespace

struct App::Parts {
  Parts(const AppOptions& options, Size window)
      : storage(options.storage != nullptr ? *options.storage : scratch),
        ui(ui_options(options, storage), window),
        handler(options, storage, ui),
        painter(options.display.color),
        size(window),
        ascii(options.display.ascii) {}

  void press(const std::vector<Key>& keys) {
    for (const Key key : keys) {
      if (handler.exit_requested()) return;
      if (handler.playback() != nullptr) {
        handler.press_in_playback(key);
      } else if (const std::optional<ui::Request> request = ui.handle(key)) {
        handler.save();
        handler.carry_out(*request);
      }
    }
  }

  const Frame& frame() {
    Playback* playback = handler.playback();
    return playback != nullptr ? playback->frame(size, ascii) : ui.frame();
  }

  ui::Buttons buttons() {
    if (handler.playback() == nullptr) return ui.buttons();
    return {{"Play/pause", {.character = U' '}}, {"Back", {.character = U'q'}}};
  }

  void pass_time(Millis now) {
    if (handler.exit_requested() || handler.playback() != nullptr) return;
    if (const std::optional<ui::Request> request = ui.tick(now)) handler.carry_out(*request);
  }

  MemoryStorage scratch;
  Storage& storage;
  ui::Ui ui;
  RequestHandler handler;
  term::KeyDecoder decoder;
  term::Painter painter;
  Size size;
  bool ascii;
  bool has_announced_recording = false;
};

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
  auto parts = std::make_unique<Parts>(options, window);
  const GameOptions& game = options.game;
  if (options.recording) {
    parts->handler.show_title();
    if (auto error = parts->handler.watch(*options.recording)) return failure(*error);
  } else if (!game.mode && !game.seed && !game.level && !game.daily) {
    parts->handler.show_title();
  } else if (auto error = parts->handler.open_game(game, RunStore::Unseeded::ResumeLatest)) {
    return failure(*error);
  }
  return App(std::move(parts));
}

App::App(std::unique_ptr<Parts> parts) : parts_(std::move(parts)) {}
App::App(App&& other) noexcept = default;
App& App::operator=(App&& other) noexcept = default;

App::~App() {
  if (parts_) save();
}

void App::input(std::string_view bytes, Millis now) {
  parts_->ui.set_key_time(now);
  parts_->press(parts_->decoder.feed(bytes, now));
  parts_->pass_time(now);
}

bool App::wants_character(char32_t character) const {
  return parts_->ui.wants({.character = character});
}

bool App::takes_text() const {
  return parts_->handler.playback() == nullptr && parts_->ui.takes_text();
}

std::vector<TouchButton> App::buttons() {
  std::vector<TouchButton> buttons;
  for (const ui::Button& button : parts_->buttons()) buttons.push_back({button.label, button.pad});
  return buttons;
}

void App::press_button(std::string_view label, Millis now, bool held) {
  for (const ui::Button& button : parts_->buttons()) {
    if (button.label != label) continue;
    // A repeat keeps the time of the first press, so that a late one is not taken for a new tap.
    if (!held) {
      parts_->ui.release_key();
      parts_->ui.set_key_time(now);
    }
    parts_->press({button.key});
    return parts_->pass_time(now);
  }
}

void App::show_in_theme(std::string_view id) {
  if (ui::theme_with_id(id).id == id) return parts_->ui.use_theme(ui::theme_with_id(id));
  const Result<Settings> stored = read_settings(parts_->storage);
  const Setting* chosen = stored ? row_with_id(*stored, ui::kThemeSetting) : nullptr;
  parts_->ui.use_theme(chosen != nullptr ? ui::theme_with_id(chosen->value) : ui::kDarkTheme);
}

Color App::page_color() const {
  return (parts_->handler.playback() != nullptr ? ui::kDarkTheme : parts_->ui.theme()).page;
}

void App::resize(Size window) {
  parts_->size = window;
  parts_->ui.resize(window);
  redraw();  // Terminals reflow or crop what they held, each in its own way.
}

void App::redraw() { parts_->painter.forget(); }
void App::set_clock(std::int64_t unix_seconds) { parts_->handler.set_clock(unix_seconds); }

std::optional<Millis> App::next_tick() const {
  const Playback* playback = parts_->handler.playback();
  return ui::earlier(parts_->decoder.deadline(),
                     playback != nullptr ? playback->next_tick() : parts_->ui.next_tick());
}

void App::tick(Millis now) {
  parts_->press(parts_->decoder.expire(now));
  parts_->pass_time(now);
  if (Playback* playback = parts_->handler.playback()) playback->tick(now);
}

std::string App::take_output() { return parts_->painter.paint(parts_->frame()); }

std::string App::take_speech() {
  const bool watching = parts_->handler.playback() != nullptr;
  const bool announced = std::exchange(parts_->has_announced_recording, watching);
  if (watching) return announced ? "" : "A recording is playing, in pictures only. q leaves it.\n";
  std::string speech;
  for (const std::string& line : parts_->ui.take_speech()) speech += line + '\n';
  return speech;
}

bool App::is_busy() const { return parts_->handler.playback() == nullptr && parts_->ui.is_busy(); }

std::vector<HostRequest> App::take_host_requests() { return parts_->handler.take_host_requests(); }
bool App::exit_requested() const { return parts_->handler.exit_requested(); }

void App::save() { parts_->handler.save(); }
std::string App::export_data() { return parts_->handler.export_data(); }

Result<std::string> App::import_data(std::string_view text) {
  save();
  Result<std::string> report = import_all(parts_->storage, text);
  parts_->handler.refresh_run_list();
  if (!report)
    return failure(fmt::format("That file cannot be imported: {}.", report.error().message));
  return report;
}

std::optional<Error> App::watch(std::string_view cast) { return parts_->handler.watch(cast); }

void App::open_file(std::string_view text) {
  if (looks_like_recording(text)) return parts_->handler.watch_file(text);
  const Result<std::string> report = import_data(text);
  inform(report ? *report : report.error().message);
}

void App::inform(std::string news) { parts_->ui.inform(std::move(news)); }

void App::storage_failed(std::string_view reason) { parts_->handler.warn_of_storage(reason); }
void App::storage_recovered() { parts_->handler.warn_of_storage(std::nullopt); }

void App::storage_changed() {
  if (parts_->handler.session() == nullptr) parts_->handler.refresh_run_list();
}

void App::claim_lost() { parts_->handler.give_up_run(); }

std::vector<std::string> App::screen() {
  const Grid<Cell>& cells = parts_->frame().cells;
  std::vector<std::string> rows(cells.height());
  for (int y = 0; y < cells.height(); ++y) rows[y] = text_of_row(cells, y);
  return rows;
}

std::string App::view() const {
  const Session* session = parts_->handler.session();
  return session != nullptr ? session->view_line() : no_game_line();
}

std::string App::act(std::string_view command_json) {
  return parts_->handler.session() != nullptr ? parts_->handler.act(command_json) : no_game_line();
}

std::optional<Error> App::new_game(const GameOptions& options) {
  return parts_->handler.open_game(options, RunStore::Unseeded::StartAfresh);
}

void App::collect_host_events() { parts_->handler.collect_host_events(); }
std::vector<HostEvent> App::take_host_events() { return parts_->handler.take_host_events(); }

}  // namespace rl
