#include "ui/graphics.hpp"

#include <string>

namespace rl::ui {
namespace {

constexpr std::string_view kGraphicsSetting = "graphics-";

std::string graphics_setting_for(const PlayerView& view) {
  return std::string(kGraphicsSetting).append(view.chapter ? "adventures" : view.mode->id);
}

}  // namespace

bool is_graphics_setting(const Setting& setting) {
  return setting.id.starts_with(kGraphicsSetting);
}

std::optional<bool> tiles_named_by(std::string_view word) {
  return word == "tiles" || word == "letters" ? std::optional(word == "tiles") : std::nullopt;
}

bool should_show_tiles(const Context& context) {
  if (context.tileset.empty() || context.view == nullptr) return false;
  if (context.tiles_by_page) return *context.tiles_by_page;
  const PlayerView& view = *context.view;
  const auto chosen = context.tiles_by_player.find(graphics_setting_for(view));
  if (chosen != context.tiles_by_player.end()) return chosen->second;
  return view.prefers_tiles.value_or(view.heist.has_value());
}

bool heist_has_tiles(const Context& context) {
  const auto chosen = context.tiles_by_player.find(std::string(kGraphicsSetting) + "heist");
  return !context.tileset.empty() &&
         context.tiles_by_page.value_or(chosen == context.tiles_by_player.end() || chosen->second);
}

Setting other_graphics(const Context& context) {
  return {graphics_setting_for(*context.view), context.shows_tiles ? "letters" : "tiles"};
}

}  // namespace rl::ui
