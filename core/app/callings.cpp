#include "app/callings.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace rl {
namespace {

constexpr std::string_view kPlayableCalling = "cutpurse";
constexpr std::string_view kReservedCallings[] = {"lamplighter", "bellringer", "debtor"};

}  // namespace

std::optional<Error> fault_in_calling(std::string_view calling) {
  if (calling == kPlayableCalling) return std::nullopt;
  if (std::ranges::count(kReservedCallings, calling) > 0)
    return Error{fmt::format("the {} is not in this version: try {}", calling, kPlayableCalling)};
  return Error{
      fmt::format("unknown calling \"{}\": try {}", printable(calling, 40), kPlayableCalling)};
}

std::optional<Error> fault_in_calling(std::string_view calling, const ModeInfo& mode) {
  if (mode.features.heist) return fault_in_calling(calling);
  return Error{fmt::format("{} has no callings: they are for the mode heist", mode.id)};
}

}  // namespace rl
