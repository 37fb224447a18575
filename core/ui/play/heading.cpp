#include "ui/play/heading.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "ui/play/job_words.hpp"
#include "ui/play/sign.hpp"
#include "ui/themes/decor.hpp"

namespace rl::ui {
namespace {

constexpr int kMostTitleRows = 2;
constexpr int kGapBeforeTask = 3;
constexpr int kRowsForTheRest = 16;  // Of the window, before a task may have more than two.

// The adventure's title gives way to the level's name.
Line title_line(int columns, const Context& context) {
  const PlayerView& view = *context.view;
  const Theme& theme = context.theme;
  Line title(context.spelling.of(view.title), theme.accent);
  if (!view.chapter || view.chapter->name.empty() || view.chapter->name == view.title) return title;
  Line name(context.spelling.of(view.chapter->name), theme.strong);
  if (!title.empty()) title.add(": ", theme.accent);
  return title.add(name).width() <= columns ? title : name;
}

}  // namespace

Lines heading_lines(int columns, const Context& context) {
  const PlayerView& view = *context.view;
  if (!view.is_level_file() && !view.chapter) return {};
  Lines rows = clipped(title_line(columns, context).wrapped(columns), {columns, kMostTitleRows});
  if (!view.chapter || view.chapter->task.empty()) return rows;

  const Line task(context.spelling.of(view.chapter->task), context.theme.text);
  if (!rows.empty() && rows.back().width() + kGapBeforeTask + task.width() <= columns) {
    rows.back().add_gap(kGapBeforeTask).add(task);
    return rows;
  }
  Lines task_rows = task.wrapped(columns);
  if (height_of(task_rows) > 2 + (context.window.height - kRowsForTheRest) / 4)
    task_rows =
        Line(sign_text("Your task: [status]", context), context.theme.text).wrapped(columns);
  append(rows, task_rows);
  return rows;
}

Lines house_heading(int columns, const Context& context) {
  const PlayerView& view = *context.view;
  const Theme& theme = context.theme;
  Lines rows = heading_lines(columns, context);
  if (rows.empty()) {
    rows.emplace_back(kind_of(view.heist->house).name, pen_of(view.heist->house, theme))
        .add(fmt::format(", floor {} of {}", view.depth, view.heist->floors), theme.muted);
  }
  Lines notes;
  if (is_whole_heist(view)) notes.emplace_back(fmt::format("turn {}", view.turn), theme.muted);
  if (view.chapter && view.chapter->turns_left)
    notes.emplace_back(turns_left_in_words(*view.chapter->turns_left), theme.accent);
  if (view.wizard) notes.emplace_back("Wizard", theme.pen_of(Hue::Violet));
  notes.insert(notes.begin(), rows.back());
  rows.pop_back();
  append(rows, flowed(notes, columns, kGapBeforeTask));
  return rows;
}

std::vector<std::string> chapter_in_words(const PlayerView& view) {
  std::vector<std::string> sentences;
  if (!view.chapter) return sentences;
  const auto& [name, task, turns_left] = *view.chapter;
  if (!name.empty()) sentences.push_back(name + ".");
  if (!task.empty()) sentences.push_back(task);
  if (turns_left) sentences.push_back(turns_left_in_words(*turns_left));
  return sentences;
}

std::string turns_left_in_words(int turns) { return counted(turns, "turn") + " left."; }

}  // namespace rl::ui
