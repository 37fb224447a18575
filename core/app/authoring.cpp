#include "app/authoring.hpp"

#include "app/game_setup.hpp"
#include "content/level_file/reach/reach.hpp"

namespace rl {

Result<std::vector<Problem>> problems_in(std::string_view bytes,
                                         const std::optional<std::string>& mode,
                                         const Rulesets& rulesets) {
  const Result<const Ruleset*> given = mode ? rulesets.named(*mode) : nullptr;
  if (!given) return failure(given.error());

  const std::string text = text_to_read(bytes);
  level_file::Mistakes mistakes;
  const level_file::Document document =
      level_file::parse_document(text, level_file::Reading::Fresh, mistakes);
  if (const auto adventure = read_under_its_mode(document, *given, rulesets, mistakes))
    level_file::check_reach(*adventure, document, mistakes);

  std::vector<Problem> problems;
  for (level_file::Mistake& mistake : mistakes.in_order())
    problems.push_back({mistake.place.line, mistake.place.column, std::move(mistake.cause)});
  return problems;
}

}  // namespace rl
