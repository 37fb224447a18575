#pragma once

#include <optional>
#include <string_view>

#include "base/result.hpp"
#include "protocol/mode_info.hpp"

// Who the hero of a heist is.
namespace rl {

// Why that calling cannot be played, in any mode or in this one.
std::optional<Error> fault_in_calling(std::string_view calling);
std::optional<Error> fault_in_calling(std::string_view calling, const ModeInfo& mode);

}  // namespace rl
