#include "app/callings.hpp"

#include <optional>
#include <vector>

#include "base/text.hpp"
#include "protocol/terms_fields.hpp"

namespace rl {

std::string list_of_callings() {
  return listed(std::vector(kIdsOf<Calling>.begin(), kIdsOf<Calling>.end()), "or");
}

Result<Calling> calling_named(std::string_view id) {
  if (const std::optional<Calling> calling = enum_with_id<Calling>(id)) return *calling;
  return failure(
      fmt::format("unknown calling \"{}\": try {}", printable(id, 40), list_of_callings()));
}

Result<HeistTerms> terms_in(const GameOptions& options, const ModeInfo& mode) {
  if (!mode.features.heist && (options.calling || !options.vows.empty()))
    return failure(fmt::format("{} has no callings: they are for the mode heist", mode.id));
  const Result<Calling> calling =
      options.calling ? calling_named(*options.calling) : Calling::Cutpurse;
  if (!calling) return failure(calling.error());
  if (!are_in_order(options.vows)) return failure("its list of vows is impossible");
  return HeistTerms{*calling, options.vows};
}

}  // namespace rl
