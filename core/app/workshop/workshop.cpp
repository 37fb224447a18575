#include "app/workshop/workshop.hpp"

#include "app/examples.hpp"
#include "base/to_json.hpp"
#include "content/level_file/lines.hpp"
#include "content/level_file/painting/transcribe.hpp"
#include "content/level_file/sections/levels.hpp"
#include "modes/rulesets.hpp"

namespace rl {

static void fields(FieldWriter& field, const Example& example) {
  field("title", example.title);
  field("blurb", example.blurb);
  field("text", example.text);
}

namespace workshop {

std::string starting_points() {
  std::vector<std::string_view> kinds = level_file::generated_names();
  std::erase(kinds, "any");
  return fmt::format(R"({{"examples":{},"kinds":{}}})", to_json(built_in_examples()),
                     to_json(kinds));
}

Result<std::string> generated_level(std::string_view kind, std::uint64_t seed) {
  return level_file::transcribed_level(kind, seed, *built_in_rulesets().all().front());
}

Result<std::string> text_of_file(std::string_view bytes) {
  if (const auto mistake = level_file::why_not_a_level(bytes)) return failure(mistake->cause);
  return level_file::as_typed_text(bytes) + '\n';
}

}  // namespace workshop
}  // namespace rl
