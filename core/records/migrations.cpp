#include "records/migrations.hpp"

#include "base/to_json.hpp"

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

}  // namespace rl
