#pragma once

#include "content/level_file/reach/survey.hpp"

namespace rl::level_file::reach {

// Complains of a `within N turns` that nothing could keep to. The level must have been surveyed.
void check_time_limit(Survey& survey, const LevelOutline& level, Mistakes& mistakes);

}  // namespace rl::level_file::reach
