#include "app/draft.hpp"

#include <utility>

#include "app/authoring.hpp"
#include "app/game_setup.hpp"
#include "app/revision.hpp"
#include "base/text.hpp"
#include "content/level_file/rehearsal.hpp"
#include "engine/step.hpp"

namespace rl {
namespace {

std::string report_of(const std::vector<Problem>& problems, std::string_view advice) {
  std::string report = fmt::format("The file has {}. {}",
                                   counted(static_cast<int>(problems.size()), "problem"), advice);
  for (const auto& [line, column, cause] : problems)
    report += fmt::format("\nline {}, column {}: {}", line, column, cause);
  return report;
}

}  // namespace

std::optional<Error> Draft::open() {
  const Result<GameSetup> setup = set_up({.mode = options_.mode}, rulesets_);
  if (!setup) return setup.error();
  game_.feature(options_);
  revise(options_.level.value_or(""));
  return std::nullopt;
}

void Draft::revise(const Result<std::string>& bytes) {
  ui_.withdraw_news();
  const std::optional<std::string> held_back = std::exchange(held_back_, std::nullopt);
  if (!bytes) return ui_.inform(fmt::format("The file cannot be read: {}.", bytes.error().message));

  const std::vector<Problem> problems =
      problems_in(*bytes, options_.mode, rulesets_).value_or(std::vector<Problem>{});
  if (problems.empty() || held_back == *bytes) return reload(*bytes);

  if (!set_up({.mode = options_.mode, .level = *bytes}, rulesets_)) {
    if (!text_in_play_) game_.feature({.mode = options_.mode, .level = *bytes});
    return ui_.inform(report_of(problems, "Mend it and save."));
  }
  // Work in progress may well have no way through yet, and must still be open to trying.
  if (text_in_play_) {
    held_back_ = *bytes;
    return ui_.inform(report_of(problems, "Mend it, or save it again to play it as it is."));
  }
  reload(*bytes);
  ui_.inform(report_of(problems, "It can be played all the same."));
}

void Draft::follow(const std::string& bytes, const std::optional<DraftStart>& start) {
  const Result<GameSetup> setup = set_up({.mode = options_.mode, .level = bytes}, rulesets_);
  if (!setup) return;
  ui_.withdraw_news();
  if (!start) return reload(bytes);
  take_up(bytes, [&](const Session& /*before*/, const Session& fresh) {
    Game game = game_from(setup->adventure, fresh.game().seed, start->depth, start->cell);
    Events opening = take_events(game);
    if (!start->shows_pages)
      std::erase_if(opening, [](const Event& one) { return std::holds_alternative<Passage>(one); });
    return Session::resume(std::move(game), std::move(opening));
  });
}

void Draft::reload(const std::string& bytes) {
  take_up(bytes, [&](const Session& before, const Session& fresh) {
    return carried_over({before, text_in_play_.value_or("")}, {fresh, text_to_read(bytes)});
  });
}

void Draft::take_up(const std::string& bytes, const GameController::Carry& carry) {
  options_.level = bytes;
  game_.feature(options_);
  runs_ = {};
  game_.replace_draft(options_, carry);
  text_in_play_ = text_to_read(bytes);
}

}  // namespace rl
