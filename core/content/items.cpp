#include "content/tables.hpp"

namespace rl {
namespace {

constexpr ItemKind kItems[] = {
    {.id = "gold", .name = "gold piece", .glyph = {'$', Hue::Yellow}, .description = "Your score."},
};

}  // namespace

std::span<const ItemKind> item_kinds() { return kItems; }

}  // namespace rl
