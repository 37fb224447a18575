#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/table.hpp"
#include "protocol/glyph.hpp"

// What a player keeps from one heist to the next. Each thing met and each hint given is a setting
// of its own, so two lots of progress merge as a union.
namespace rl {

inline constexpr std::string_view kCodexPrefix = "codex/";
inline constexpr std::string_view kHintPrefix = "hint/";

constexpr bool is_progress(std::string_view setting_id) {
  return setting_id.starts_with(kCodexPrefix) || setting_id.starts_with(kHintPrefix);
}

enum class CodexSection : std::uint8_t { Monsters, Tools, Boons, Houses, Callings };

constexpr std::array<std::string_view, 5> ids_of(CodexSection /*tag*/) {
  return {"monster", "tool", "boon", "house", "calling"};
}

// "codex/monster/hound"
inline std::string codex_id(CodexSection section, std::string_view thing) {
  return std::string(kCodexPrefix).append(id_of(section)).append("/").append(thing);
}

struct CodexEntry {
  CodexSection section = CodexSection::Monsters;
  std::string id;  // Its codex_id().
  std::string_view name;
  std::string description;
  Glyph glyph;
  std::vector<std::string> pictures;  // The first that the host has is shown.
};

// The colour that goes with a calling, and with the boons of its art.
inline constexpr Hue kCallingHues[] = {Hue::Violet, Hue::Orange, Hue::Teal, Hue::Yellow};

}  // namespace rl
