#pragma once

#include "base/json.hpp"
#include "base/json_editor.hpp"

// Each rewrites the data of one version of a format as the next. See formats.hpp.
namespace rl {

// Version 2 names a run's ruleset. Version 1 knew only the classics, whose names are their modes.
void name_ruleset_of_result(JsonEditor result);
void name_ruleset_of_save(JsonEditor save);
void name_rulesets_of_export(JsonEditor all);

// Version 3 of saves and exports allows packed lists and adventures, and needs no rewriting.
bool save_needs_version_3(const Json& save);
bool export_needs_version_3(const Json& all);

}  // namespace rl
