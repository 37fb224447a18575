#include "commands/check.hpp"

#include <algorithm>

#include "app/authoring.hpp"
#include "base/text.hpp"
#include "storage/files.hpp"

namespace rl::native {

Exit check_level(const std::string& path, const std::optional<std::string>& mode) {
  if (path.empty()) return fail(Exit::Usage, {"`check` takes the name of a file"});
  const Result<std::string> bytes = read_level_file(to_path(path));
  if (!bytes) return fail(Exit::Failure, about_file(to_path(path), bytes.error()));
  const Result<std::vector<Problem>> problems = problems_in(*bytes, mode);
  if (!problems) return fail(Exit::Usage, problems.error());
  if (problems->empty()) return print("No problems found.\n").value_or(Exit::Success);

  std::string name = path;
  std::erase(name, '\n');
  std::string report;
  for (const auto& [line, column, cause] : *problems)
    report += fmt::format("{}:{}:{}: {}\n", name, line, column, cause);
  print(report);
  return Exit::Failure;  // Even if the reader has left early.
}

}  // namespace rl::native
