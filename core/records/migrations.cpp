#include "records/migrations.hpp"

#include <algorithm>

#include "base/to_json.hpp"
#include "engine/state/snapshot.hpp"

namespace rl {

void name_ruleset_of_result(JsonEditor result) {
  result.set("ruleset", json_of(result.member("mode").text()));
}

void name_ruleset_of_save(JsonEditor save) { name_ruleset_of_result(save.member("run")); }

void name_rulesets_of_export(JsonEditor all) {
  for (const JsonEditor run : all.member("runs").elements()) {
    name_ruleset_of_save(run.member("save"));
    name_ruleset_of_result(run.member("result"));
  }
}

bool save_needs_version_3(const Json& save) {
  const std::optional<Json> game = save.member("game");
  return game && (has_packed_lists(*game) || is_of_an_adventure(*game));
}

bool export_needs_version_3(const Json& all) {
  const std::optional<Json> runs = all.member("runs");
  const std::optional<std::vector<Json>> elements = runs ? runs->array() : std::nullopt;
  return elements && std::ranges::any_of(*elements, [](const Json& run) {
           const std::optional<Json> save = run.member("save");
           return save && save_needs_version_3(*save);
         });
}

}  // namespace rl
