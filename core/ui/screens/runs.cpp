#include "ui/screens/runs.hpp"

#include <algorithm>

#include "base/clusters.hpp"
#include "base/text.hpp"
#include "ui/play/names.hpp"
#include "ui/screens/heist_line.hpp"
#include "ui/screens/screens.hpp"

namespace rl::ui {
namespace {

constexpr std::size_t kLongestSeed = 28;

// Null if this release does not have it.
const ModeInfo* ruleset_of(const RunSummary& run, const Context& context) {
  for (const ModeInfo* mode : context.host.rulesets) {
    if (ruleset_name(*mode) == run.ruleset) return mode;
  }
  return nullptr;
}

std::string game_of(const RunSummary& run, const Context& context) {
  if (run.is_level_file()) return run.title;
  const ModeInfo* mode = ruleset_of(run, context);
  return mode != nullptr ? std::string(mode->title) : run.mode;
}

std::string origin_of(const RunSummary& run) {
  std::string origin =
      run.daily.empty() ? fmt::format("seed {}", run.seed) : "daily game of " + run.daily;
  if (run.terms && !run.is_level_file()) origin += ", " + terms_in_words(run);
  return run.wizard ? origin + ", as a wizard" : origin;
}

std::string outcome_of(const RunSummary& run, const Context& context) {
  const std::string turns = counted(run.turn, "turn");
  const ModeInfo* mode = mode_with_id(run.mode, context);
  const std::string place = whereabouts(mode != nullptr ? *mode : ModeInfo{}, run.depth);
  if (run.status == Status::Playing)
    return fmt::format("{} with {} gold after {}.", capitalised(place), run.gold, turns);
  const std::string where = run.status == Status::Won ? "" : " " + place;
  return fmt::format("{}{}. Score {} in {}.", capitalised(run.cause), where, run.score, turns);
}

std::string link_to(const RunSummary& run, const Context& context) {
  const std::string& page = context.host.page_address;
  std::string link = page.empty()
                         ? fmt::format("rushlight --mode {} --seed {}", run.ruleset, run.seed)
                         : fmt::format("{}?mode={}&seed={}", page, run.ruleset, run.seed);
  if (run.terms)
    link.append(page.empty() ? " --calling " : "&calling=").append(id_of(run.terms->calling));
  return link;
}

Choices choice_of_modes(const std::vector<const ModeInfo*>& modes,
                        const std::function<Choice::Effect(const ModeInfo*)>& effect_for) {
  Choices choices;
  for (const ModeInfo* mode : modes)
    choices.push_back({std::string(mode->title), "", std::string(mode->tagline), effect_for(mode)});
  return choices;
}

std::unique_ptr<Screen> seed_prompt(const ModeInfo* mode) {
  const auto accept = [mode](const std::string& seed) {
    return trimmed(seed).empty() ? Reply{} : Reply{.request = NewGame{mode, seed}};
  };
  return typing_screen(mode->title, "Which seed? A number or any words will do.", kLongestSeed,
                       accept);
}

Choices recording_choices(const std::string& run_id, const Context& context) {
  Choices choices = {{.label = "Watch it", .effect = asks(Watch{run_id})},
                     {.label = "Save as a recording", .effect = asks(SaveRecording{run_id})}};
  if (can_link_to_runs(context))
    choices.push_back({.label = "Copy a link to the run",
                       .effect = asks(CopyRunLink{run_id, context.host.page_address})});
  return choices;
}

Dialog deletion_dialog(const RunSummary& run, const Context& context) {
  const auto keep = [](const Context&) { return Reply{.close = true}; };
  const auto remove = [id = run.id](const Context&) {
    return Reply{.close = true, .request = DeleteRun{id}};
  };
  return {
      "Delete this run?",
      fmt::format("{}, {}. {}", game_of(run, context), origin_of(run), outcome_of(run, context)),
      {{"Keep it", "", "Nothing changes.", keep},
       {"Delete it", "", "Its score and its recording go for good.", remove}}};
}

Reply ask_to_delete(const RunSummary& run) {
  return {.close = true,
          .open = dialog_screen([run](const Context& now) { return deletion_dialog(run, now); })};
}

Dialog finished_run_dialog(const RunSummary& run, const Context& context) {
  Choices choices = recording_choices(run.id, context);
  if (run.status == Status::Died)
    choices.push_back({.label = "Try again (practice)", .effect = asks(TryRunAgain{run.id})});
  const ModeInfo* mode = ruleset_of(run, context);
  if (mode != nullptr && !run.is_level_file()) {
    choices.push_back({.label = "Play this seed",
                       .effect = asks(NewGame{
                           .mode = mode, .seed = std::to_string(run.seed), .terms = run.terms})});
  }
  choices.push_back(
      {.label = "Share", .effect = [run](const Context& now) { return share_run(run, now); }});
  choices.push_back(
      {.label = "Delete", .effect = [run](const Context&) { return ask_to_delete(run); }});
  return {game_of(run, context),
          fmt::format("{}, {}. {}", run.name, origin_of(run), outcome_of(run, context)),
          std::move(choices)};
}

}  // namespace

const ModeInfo* mode_with_id(std::string_view id, const Context& context) {
  for (const ModeInfo* mode : context.host.modes) {
    if (mode->id == id) return mode;
  }
  return nullptr;
}

std::string depth_of_run(const RunSummary& run, const Context& context) {
  const ModeInfo* mode = mode_with_id(run.mode, context);
  return depth_name(mode != nullptr ? *mode : ModeInfo{}, run.depth);
}

Choice resume_choice(const RunSummary& run, const Context& context) {
  const std::string game = game_of(run, context);
  return {game, fmt::format("{}, turn {}", depth_of_run(run, context), run.turn),
          fmt::format("{}, {}.", game, origin_of(run)), asks(Resume{run.id})};
}

Dialog unfinished_dialog(const Context& context) {
  Dialog dialog = {"Unfinished runs", "To abandon a run, continue it and quit."};
  for (const RunSummary& run : context.records.run_list.unfinished)
    dialog.choices.push_back(resume_choice(run, context));
  return dialog;
}

std::vector<const ModeInfo*> main_game_first(const Context& context) {
  std::vector<const ModeInfo*> modes = context.host.modes;
  std::stable_partition(modes.begin(), modes.end(),
                        [](const ModeInfo* mode) { return mode->features.heist; });
  return modes;
}

Dialog daily_dialog(const Context& context) {
  return {"Daily game", "The same for everyone, until midnight UTC.",
          choice_of_modes(main_game_first(context), [](const ModeInfo* mode) {
            return asks(NewGame{.mode = mode, .daily = true});
          })};
}

Dialog seed_dialog(const Context& context) {
  return {"Play a seed", "A seed always gives the same game.",
          choice_of_modes(context.host.modes, [](const ModeInfo* mode) {
            return opens([mode](const Context&) { return seed_prompt(mode); });
          })};
}

Dialog demo_dialog(const Context& context) {
  return {"Watch a bot", "It knows only what a player would.",
          choice_of_modes(context.host.modes,
                          [](const ModeInfo* mode) { return asks(WatchBot{mode}); })};
}

Dialog scores_dialog(const Context& context) {
  Choices choices;
  for (const ModeInfo* mode : context.host.rulesets) {
    const std::vector<RunSummary> table = score_table(context.records.run_list, *mode);
    const bool is_newest = mode == mode_with_id(mode->id, context);
    if (!is_newest && table.empty()) continue;
    choices.push_back({is_newest ? std::string(mode->title) : title_with_version(*mode),
                       table.empty() ? "" : fmt::format("best {}", table.front().score),
                       std::string(mode->tagline),
                       opens([mode](const Context& now) { return scores_screen(now, *mode); })});
  }
  return {"Scores", "", std::move(choices)};
}

Dialog history_dialog(const Context& context) {
  Dialog dialog = {"History",
                   context.records.run_list.finished.empty() ? "No run has ended yet." : ""};
  for (const RunSummary& run : context.records.run_list.finished) {
    dialog.choices.push_back(
        {fmt::format("{} {}", run.when.substr(0, run.when.find('T')), game_of(run, context)),
         std::string(id_of(run.status)),
         (run.terms ? terms_in_words(run) + ". " : "") + outcome_of(run, context),
         opens_dialog([run](const Context& now) { return finished_run_dialog(run, now); })});
  }
  return dialog;
}

bool can_link_to_runs(const Context& context) {
  return context.host.can_replay && !context.host.page_address.empty();
}

Dialog recording_dialog(const Context& context) {
  return {"Watch or send the run",
          "Whoever you send it to can watch the run, verify its score and take over. The file also "
          "plays in asciinema.",
          recording_choices(context.records.run.id, context)};
}

RunSummary run_in_hand(const Context& context) {
  const PlayerView& view = *context.view;
  return {.id = context.records.run.id,
          .mode = std::string(view.mode->id),
          .ruleset = ruleset_name(*view.mode),
          .seed = view.seed,
          .title = context.spelling.of(view.title),
          .daily = context.records.run.daily,
          .wizard = view.wizard,
          .name = context.name,
          .status = view.status,
          .cause = view.ending ? view.ending->cause : "",
          .turn = view.turn,
          .depth = view.depth,
          .gold = view.hero.gold,
          .score = view.ending ? view.ending->score : 0,
          .terms = view.heist ? std::optional(view.heist->terms) : std::nullopt,
          .ratings = view.heist ? view.heist->ratings : std::vector<Rating>{}};
}

Reply share_run(const RunSummary& run, const Context& context) {
  std::string text = fmt::format("Rushlight: {}, {}. {}", game_of(run, context), origin_of(run),
                                 outcome_of(run, context));
  const bool has_screen = context.host.has_screen;
  if (run.terms && !run.is_level_file() && has_screen) text = heist_line(run, context.host.ascii);
  if (!run.is_level_file()) text += '\n' + link_to(run, context);  // No link holds a level file.
  if (!has_screen)
    return {.open = notice_screen(context, "Text mode has no clipboard. To copy by hand:\n" + text,
                                  "Share")};
  // A terminal never says whether it took the text.
  const std::string news = text + "\nIf this is not on your clipboard, copy it from here.";
  return {.open = notice_screen(context, news, "Share"), .request = Copy{text}};
}

Reply share_game(const Context& context) { return share_run(run_in_hand(context), context); }

}  // namespace rl::ui
