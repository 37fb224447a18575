#include "app/page.hpp"

#include <utility>

#include "app/app_parts.hpp"
#include "app/stored_data.hpp"
#include "ui/preferences.hpp"
#include "ui/screens/settings.hpp"

namespace rl {
namespace {

constexpr std::string_view kTextScaleSetting = "text-scale";
constexpr std::string_view kArrowsSetting = "arrows";

std::string no_game_line() { return error_line({"no game is open"}); }

}  // namespace

bool PageControls::wants_character(char32_t character) const {
  return app_.ui.wants({.character = character});
}

bool PageControls::takes_text() const { return app_.ui.takes_text(); }

bool PageControls::scrolls() { return app_.ui.scrolls(); }

std::vector<TouchButton> PageControls::buttons() {
  std::vector<TouchButton> buttons;
  for (const ui::Button& button : app_.ui.buttons())
    buttons.push_back({button.label, button.pad, button.folds});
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

void PageControls::show_in_theme(std::string_view id) { app_.settings.show_in_theme(id); }

void PageControls::set_graphics(std::string_view word) { app_.ui.set_page_graphics(word); }

std::string PageControls::text_scale() const { return app_.settings.value_of(kTextScaleSetting); }

void PageControls::set_text_scale(std::string scale) {
  app_.settings.store({std::string(kTextScaleSetting), std::move(scale)});
}

bool PageControls::shows_arrows() const { return app_.settings.value_of(kArrowsSetting) == "on"; }

void PageControls::choose_arrows(bool on) {
  app_.settings.store({std::string(kArrowsSetting), on ? "on" : "off"});
}

bool PageControls::sound_is_on() const { return app_.ui.sound_is_on(); }

void PageControls::choose_sound(bool on) {
  app_.ui.use_setting(ui::sound_setting(on));
  app_.settings.store(ui::sound_setting(on));
}

void PageControls::suggest_sound(bool on) {
  if (!ui::sound_in(app_.settings.value_of(ui::kSoundSetting)).has_value())
    app_.ui.use_setting(ui::sound_setting(on));
}

SoundCues PageControls::take_cues() {
  const SoundCues cues = app_.game.take_cues();
  return sound_is_on() ? cues : SoundCues{};
}

Size PageControls::wanted_window() const { return app_.ui.wanted_window(); }

Size PageControls::desktop_window() const {
  // The whole map, beside the sidebar and above the log.
  constexpr Size kForHouse = {104, 26};
  constexpr Size kForDungeon = {106, 30};
  const Session* session = app_.game.session();
  return session != nullptr && session->view().heist ? kForHouse : kForDungeon;
}

Color PageControls::page_color() const { return app_.ui.page_color(); }

Result<std::string> PageData::export_data() {
  Result<Export> made = app_.game.autosave().export_data();
  if (!made) return failure(made.error());
  // Only once, since a page may take a backup on every turn.
  const std::string omissions = omissions_from(*made);
  if (std::exchange(app_.omissions_told, omissions) != omissions && !omissions.empty())
    app_.ui.inform(omissions);
  return std::move(made->text);
}

Result<std::string> PageData::import_data(std::string_view text) {
  if (Viewing::is_for_watching(text)) {
    if (const std::optional<Error> error = app_.game.viewing().open(text)) return failure(*error);
    return "That is a recording, so it is being played.";
  }
  Result<std::string> report = app_.game.autosave().import_data(text);
  app_.settings.refresh();
  return report;
}

std::optional<Error> PageData::watch(std::string_view cast) {
  const bool has_game = app_.game.session() != nullptr;
  return app_.game.viewing().open(cast,
                                  has_game ? ui::AfterPlayback::GoBack : ui::AfterPlayback::Stay);
}

void PageData::open_file(std::string_view text) {
  const Result<std::string> report = import_data(text);
  if (!report) return app_.ui.inform(report.error().message);
  if (!Viewing::is_for_watching(text)) app_.ui.inform(*report);
}

void PageData::set_storage_trouble(std::optional<std::string_view> reason) {
  app_.game.autosave().warn(reason);
}

void PageData::set_loading(bool loading) { app_.game.autosave().set_loading(loading); }

void PageData::storage_changed() {
  app_.game.autosave().progress().restore();
  app_.settings.refresh();
  if (app_.game.session() == nullptr) app_.game.autosave().refresh_run_list();
}

void PageData::claim_lost() {
  app_.settings.refresh();
  app_.game.give_up_run();
}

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
