#include "ui/screens/data.hpp"

#include "base/text.hpp"
#include "ui/keys/actions.hpp"
#include "ui/screens/practice.hpp"
#include "ui/screens/runs.hpp"
#include "ui/screens/screens.hpp"

namespace rl::ui {
namespace {

constexpr int kMostWarningRows = 2;

Choice export_choice() {
  return {"Export", "", "Every run, score and setting, as one file.", export_data};
}

Choice import_choice(const Context& context) {
  if (context.host.can_pick_files)
    return {"Import", "", "Merges an export with what is here.", asks(PickFile{})};
  return {"Import", "", "Run: rushlight import FILE", opens([](const Context& now) {
            return notice_screen(now,
                                 "To merge an export with what is here, leave the game and run:\n"
                                 "rushlight import FILE",
                                 "Import");
          })};
}

std::unique_ptr<Screen> troubles_notice(const Context& context) {
  std::string details;
  for (const std::string& trouble : context.records.run_list.troubles)
    details += (details.empty() ? "" : "\n") + trouble;
  return notice_screen(context, details, "What went wrong");
}

Request leaving(const Context& context) {
  return context.host.can_exit ? Request{Exit{}} : Request{LeaveGame{}};
}

Dialog unsaved_dialog(const Context& context) {
  return {
      "This run is not saved",
      capitalised(context.records.storage_warning),
      {export_choice(),
       {"Leave anyway", "", "Loses all since the last save or export.", asks(leaving(context))}}};
}

}  // namespace

Dialog data_dialog(const Context& context) {
  const std::string& warning = context.records.storage_warning;
  return {"Your data",
          warning.empty() ? "Runs are saved after every action, on this device only."
                          : "Cannot save: " + warning,
          {export_choice(), import_choice(context)}};
}

Dialog troubles_dialog(const Context& context) {
  Choices choices = {{"What went wrong", "", "Each file, and why.", opens(troubles_notice)}};
  if (!context.records.run_list.unfinished.empty()) {
    choices.push_back({"Continue a run", "", "A damaged one goes on from its backup.",
                       opens_dialog(unfinished_dialog)});
  }
  choices.push_back(export_choice());
  const ModeInfo* first = context.host.modes.front();
  choices.push_back(
      {"New game", std::string(first->title), "Overwrites nothing.", asks(NewGame{first})});
  return {"Unreadable files",
          "Some of your data would not load. It has been left exactly as it is.",
          std::move(choices)};
}

Reply export_data(const Context& /*context*/) { return {.request = ExportData{}}; }

Reply save_and_leave(const Context& context) {
  if (context.practice) return {.open = dialog_screen(practice_dialog)};
  if (!context.records.storage_warning.empty()) return {.open = dialog_screen(unsaved_dialog)};
  return {.request = leaving(context)};
}

Lines storage_warning_lines(int columns, const Context& context) {
  if (context.records.storage_warning.empty()) return {};
  const Theme& theme = context.theme;
  Line warning("Cannot save", theme.danger);
  warning.add(" (", theme.text);
  if (context.host.touch) {
    warning.add("export your data", theme.accent);
  } else {
    warning.add(context.keys.key_for("export"), theme.accent).add(" exports", theme.text);
  }
  warning.add("): " + context.records.storage_warning, theme.text);
  return clipped(warning.wrapped(columns), {columns, kMostWarningRows});
}

}  // namespace rl::ui
