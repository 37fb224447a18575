#include "commands/data_commands.hpp"

#include <algorithm>

#include "app/session.hpp"
#include "app/stored_data.hpp"
#include "base/clusters.hpp"
#include "base/text.hpp"
#include "storage/files.hpp"

namespace rl::native {
namespace {

struct ScoreColumn {
  std::string_view heading;
  bool flush_right = false;
  std::string (*text_of)(const RunSummary& run) = nullptr;
};

constexpr ScoreColumn kScoreColumns[] = {
    {"Score", true, [](const RunSummary& run) { return std::to_string(run.score); }},
    {"Name", false, [](const RunSummary& run) { return std::string(cut_to(run.name, {24})); }},
    {"Calling", false, terms_in_words},
    {"Depth", true, [](const RunSummary& run) { return std::to_string(run.depth); }},
    {"Turns", true, [](const RunSummary& run) { return std::to_string(run.turn); }},
    {"Date", false, [](const RunSummary& run) { return printable(run.when, 10); }},
    {"Seed", false,
     [](const RunSummary& run) { return run.daily.empty() ? std::to_string(run.seed) : "daily"; }},
    {"Fate", false, [](const RunSummary& run) { return capitalised(run.cause); }},
};

// Adds one cell to each line.
void add_column(std::vector<std::string>& lines, const std::vector<std::string>& cells,
                bool flush_right) {
  int width = 0;
  for (const std::string& cell : cells) width = std::max(width, columns_of(cell));
  for (std::size_t row = 0; row < cells.size(); ++row) {
    const std::string padding(static_cast<std::size_t>(width - columns_of(cells[row])), ' ');
    lines[row] += "  " + (flush_right ? padding + cells[row] : cells[row] + padding);
  }
}

std::string table_of(const std::vector<RunSummary>& runs) {
  std::vector<std::string> lines(runs.size() + 1);
  std::vector<std::string> ranks = {"#"};
  while (ranks.size() < lines.size()) ranks.push_back(std::to_string(ranks.size()));
  add_column(lines, ranks, true);
  for (const ScoreColumn& column : kScoreColumns) {
    if (column.text_of == terms_in_words && !runs.front().terms) continue;
    std::vector<std::string> cells = {std::string(column.heading)};
    for (const RunSummary& run : runs) cells.push_back(column.text_of(run));
    add_column(lines, cells, column.flush_right);
  }
  std::string table;
  for (const std::string& line : lines)
    table += line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
  return table;
}

// Writing is by renaming, which would put a plain file in the place of a link or a device.
Result<Path> replaceable(const Path& file) {
  std::error_code error;
  const std::filesystem::file_status found = status(file, error);
  if (!exists(found)) return file;
  if (is_directory(found)) return failure("it is a folder, not a file");
  if (!is_regular_file(found)) return failure("it is not a file");
  Path target = canonical(file, error);
  if (error) return failure(error.message());
  return target;
}

}  // namespace

Exit print_scores(FileStorage& storage, const std::optional<std::string>& only_mode) {
  if (const auto error = storage.why_unreadable()) return fail(Exit::Failure, *error);
  const RunList run_list = list_runs(storage);
  for (const std::string& trouble : run_list.troubles) warn(trouble);

  std::string text;
  for (const ModeInfo* mode : every_ruleset()) {
    const std::vector<RunSummary> runs = score_table(run_list, *mode);
    if (runs.empty() || (only_mode && *only_mode != mode->id && *only_mode != ruleset_name(*mode)))
      continue;
    text += fmt::format("{}{}\n{}", text.empty() ? "" : "\n", title_with_version(*mode),
                        table_of(runs));
  }
  return print(text.empty() ? "No scores yet.\n" : text).value_or(Exit::Success);
}

Exit export_to(FileStorage& storage, const Path& file) {
  if (const auto error = storage.why_unreadable()) return fail(Exit::Failure, *error);
  Disk disk;
  const Result<Path> target = replaceable(file);
  if (!target) return fail(Exit::Failure, about_file(file, target.error()));
  const Result<Export> made = export_data(storage);
  if (const auto error = made ? replace_file(disk, *target, made->text) : made.error())
    return fail(Exit::Failure, about_file(file, *error));

  const std::string omissions = omissions_from(*made);
  for (const std::string_view line : split(omissions, '\n')) {
    if (!line.empty()) warn(line);
  }
  return print(fmt::format("Exported {} and {}.\n", counted(made->unfinished, "unfinished run"),
                           counted(made->finished, "finished run")))
      .value_or(Exit::Success);
}

Exit import_from(FileStorage& storage, const Path& file) {
  const Result<std::string> text = read_data_file(file, Pipes::Read);
  const Result<std::string> report = text ? import_data(storage, *text) : text;
  if (report) return print(*report + '\n').value_or(Exit::Success);
  return fail_by_line(file.string() + " cannot be imported", report.error());
}

}  // namespace rl::native
