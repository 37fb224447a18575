#pragma once

#include <optional>
#include <string>
#include <variant>

#include "protocol/command.hpp"
#include "protocol/example.hpp"
#include "protocol/settings.hpp"
#include "protocol/view.hpp"

// What the screens ask of whoever runs the game, since they cannot reach it themselves.
namespace rl::ui {

// With a fresh seed, unless it names one or is the daily game.
struct NewGame {
  const ModeInfo* mode = nullptr;
  std::optional<std::string> seed;
  bool daily = false;
  std::optional<HeistTerms> terms = {};  // To offer first.
};

// The answer to Ui::ask_for_calling().
struct TakeUpCalling {
  HeistTerms terms;
};

// So that each comes once more.
struct ForgetHints {};

// Back to the game that the page was made for.
struct PlayFeature {};

// A run of it that is unfinished is resumed.
struct PlayExample {
  Example example;
};

// As a file, to edit.
struct SaveExample {
  Example example;
};

// The editor, with the adventure that the page was opened for, if it was.
struct OpenWorkshop {};

struct Resume {
  std::string run_id;
};

// As a file.
struct SaveRecording {
  std::string run_id;
};

struct Watch {
  std::string run_id;
};

// To the clipboard. It holds the whole of a finished run.
struct CopyRunLink {
  std::string run_id;
  std::string page_address;
};

// Of the run being watched: practice from the moment on show, or a real game on the same terms.
struct TakeOver {};
struct PlayWatchedSeed {};

// As practice, from before the game on show went wrong, or from before the last try began.
struct TryAgain {
  bool further_back = false;
};

// The same, for a finished run that is not on show.
struct TryRunAgain {
  std::string run_id;
};

struct LeavePractice {};

// A finished one, for good.
struct DeleteRun {
  std::string run_id;
};

struct ExportData {};

// To import.
struct PickFile {};

// To the clipboard.
struct Copy {
  std::string text;
};

// A game that a bot plays for show, one DemoMove at a time.
struct WatchBot {
  const ModeInfo* mode = nullptr;
};

struct DemoMove {};

// Back to the title screen.
struct LeaveGame {};

struct Exit {};

// A Setting asks to be stored.
using Request =
    std::variant<Command, NewGame, Resume, LeaveGame, Exit, ExportData, PickFile, Copy, Setting,
                 SaveRecording, Watch, DeleteRun, WatchBot, DemoMove, PlayFeature, PlayExample,
                 SaveExample, TakeUpCalling, ForgetHints, CopyRunLink, TakeOver, PlayWatchedSeed,
                 TryAgain, TryRunAgain, LeavePractice, OpenWorkshop>;

}  // namespace rl::ui
