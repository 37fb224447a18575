#include "app/page.hpp"

#include "app/app_parts.hpp"
#include "app/playback_buffer.hpp"
#include "base/table.hpp"
#include "base/text.hpp"
#include "records/settings.hpp"
#include "records/transfer.hpp"

namespace rl {
namespace {

std::string no_game_line() { return error_line({"no game is open"}); }

}  // namespace

bool PageControls::wants_character(char32_t character) const {
  return app_.ui.wants({.character = character});
}

bool PageControls::takes_text() const { return app_.ui.takes_text(); }

bool PageControls::scrolls() { return app_.ui.scrolls(); }

std::vector<TouchButton> PageControls::buttons() {
  std::vector<TouchButton> buttons;
  for (const ui::Button& button : app_.ui.buttons()) buttons.push_back({button.label, button.pad});
  return buttons;
}

void PageControls::press_button(std::string_view label, Millis now, bool held) {
  int place = 0;
  for (const ui::Button& button : app_.ui.buttons()) {
    if (!button.pad) ++place;
    if (button.label != label) continue;
    // Those on the pad never change their meanings, and so are as good as keys.
    app_.guard.press({button.key, now, held ? Press::Held : Press::Fresh,
                      button.pad ? std::nullopt : std::optional(place)});
    return app_.guard.pass_time(now);
  }
}

void PageControls::show_in_theme(std::string_view id) {
  if (ui::theme_with_id(id).id == id) return app_.ui.use_theme(ui::theme_with_id(id));
  const Result<Settings> stored = read_settings(app_.archive.storage);
  const Setting* chosen = stored ? row_with_id(*stored, ui::kThemeSetting) : nullptr;
  app_.ui.use_theme(chosen != nullptr ? ui::theme_with_id(chosen->value) : ui::kDarkTheme);
}

Size PageControls::wanted_window() const { return app_.ui.wanted_window(); }

Color PageControls::page_color() const { return app_.ui.page_color(); }

std::string PageData::export_data() { return app_.game.autosave().export_data(); }

Result<std::string> PageData::import_data(std::string_view text) {
  if (looks_like_recording(text)) {
    if (const std::optional<Error> error = play_recording(app_.ui, text)) return failure(*error);
    return "That is a recording, so it is being played.";
  }
  app_.game.autosave().save();
  Result<std::string> report = import_all(app_.archive, text);
  app_.game.autosave().refresh_run_list();
  if (!report)
    return failure(fmt::format("That file cannot be imported: {}.", report.error().message));
  return report;
}

std::optional<Error> PageData::watch(std::string_view cast) {
  const bool has_game = app_.game.session() != nullptr;
  return play_recording(app_.ui, cast,
                        has_game ? ui::AfterPlayback::GoBack : ui::AfterPlayback::Stay);
}

void PageData::open_file(std::string_view text) {
  const Result<std::string> report = import_data(text);
  if (!report) return app_.ui.inform(report.error().message);
  if (!looks_like_recording(text)) app_.ui.inform(*report);
}

void PageData::set_storage_trouble(std::optional<std::string_view> reason) {
  app_.game.autosave().warn(reason);
}

void PageData::storage_changed() {
  if (app_.game.session() == nullptr) app_.game.autosave().refresh_run_list();
}

void PageData::claim_lost() { app_.game.give_up_run(); }
void PageData::catch_up() { app_.game.reopen_run(); }

std::string PageScript::view() const {
  const Session* session = app_.game.session();
  return session != nullptr ? session->view_line() : no_game_line();
}

std::string PageScript::act(std::string_view command_json) {
  return app_.game.session() != nullptr ? app_.game.act(command_json) : no_game_line();
}

std::optional<Error> PageScript::new_game(const GameOptions& options) {
  std::optional<Error> error = app_.game.open_game(options, RunStore::Unseeded::StartAfresh);
  if (!error) app_.game.feature(options);
  return error;
}

void PageScript::collect_events() { app_.game.events().collect(); }
std::vector<HostEvent> PageScript::take_events() { return app_.game.events().take(); }

}  // namespace rl
