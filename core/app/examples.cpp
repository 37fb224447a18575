#include "app/examples.hpp"

#include "adventure_files.hpp"
#include "base/clusters.hpp"
#include "base/text.hpp"

namespace rl {
namespace {

// Reading the files in earnest would hold up the title screen.
std::string_view rest_of_first_line(std::string_view text, std::string_view start) {
  for (const std::string_view line : split(text, '\n')) {
    if (line.starts_with(start)) return trimmed(line.substr(start.size()));
  }
  return {};
}

}  // namespace

std::vector<Example> built_in_examples() {
  std::vector<Example> examples;
  examples.reserve(adventure_files::kAll.size());
  for (const auto& [name, text] : adventure_files::kAll) {
    examples.push_back(
        {name, rest_of_first_line(text, "title:"), rest_of_first_line(text, "//"), text});
  }
  return examples;
}

}  // namespace rl
