#include "bots/descent/bestiary.hpp"

#include "base/table.hpp"

namespace rl {
namespace {

constexpr Repute kOrdinary{};

constexpr Repute kReputes[] = {
    {.id = "kestrel", .flies = true},
    {.id = "centaur", .shoots = true},
    {.id = "aquator", .rusts = true},
    {.id = "flytrap", .menace = 4, .rooted = true},
    {.id = "troll", .mends = true},
    {.id = "wraith", .menace = 2, .phases = true},
    {.id = "phantom", .phases = true},
    {.id = "medusa", .menace = 1, .shoots = true},
    {.id = "vampire", .menace = 1, .mends = true},
    {.id = "griffin", .mends = true, .flies = true},
    {.id = "dragon", .shoots = true},
};

}  // namespace

const Repute& repute_of(std::string_view kind) {
  const Repute* repute = row_with_id(kReputes, kind);
  return repute != nullptr ? *repute : kOrdinary;
}

}  // namespace rl
