#pragma once

#include <string>
#include <string_view>

#include "app/game_options.hpp"
#include "base/result.hpp"
#include "protocol/heist_terms.hpp"
#include "protocol/mode_info.hpp"

// Who the hero of a heist is.
namespace rl {

std::string list_of_callings();  // "cutpurse, lamplighter, bellringer or debtor"
Result<Calling> calling_named(std::string_view id);

// With no calling given, a cutpurse's.
Result<HeistTerms> terms_in(const GameOptions& options, const ModeInfo& mode);

}  // namespace rl
