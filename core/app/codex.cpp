#include "app/codex.hpp"

#include <string>

#include <fmt/format.h>

#include "modes/heist/boons.hpp"

namespace rl {
namespace {

CodexEntry entry_for(CodexSection section, const auto& kind, std::string_view description,
                     Glyph glyph) {
  const std::string_view group = section == CodexSection::Tools ? "item" : id_of(section);
  return {section,   codex_id(section, kind.id),
          kind.name, std::string(description),
          glyph,     {fmt::format("{}/{}", group, kind.id)}};
}

void add_kinds(std::vector<CodexEntry>& codex, const Ruleset& rules) {
  for (const MonsterKind& kind : rules.own_monsters) {
    if (kind.traits.contains(Trait::Clockwork)) continue;  // It is a tool, set going.
    codex.push_back(entry_for(CodexSection::Monsters, kind, kind.description, kind.glyph));
  }
  for (const ItemKind& kind : rules.own_items) {
    if (kind.category != Category::Tool) continue;
    const Glyph glyph = kind.glyph.value_or(kind_of(kind.category).glyph);
    codex.push_back(entry_for(CodexSection::Tools, kind, kind.description, glyph));
  }
}

}  // namespace

std::vector<CodexEntry> codex_of(const Rulesets& rulesets) {
  const Result<const Ruleset*> rules = rulesets.named("heist");
  if (!rules) return {};
  std::vector<CodexEntry> codex;
  add_kinds(codex, **rules);
  for (const BoonView& boon : kBoons) {
    const Glyph glyph = {'*', kCallingHues[index_of(boon.family)]};
    codex.push_back(entry_for(CodexSection::Boons, boon, boon.description, glyph));
    codex.back().pictures.push_back(fmt::format("calling/{}", id_of(boon.family)));
  }
  for (const HouseKind& house : kGuildHouses) {
    const std::string about = fmt::format("{} {}", house.rule, house.people);
    codex.push_back(entry_for(CodexSection::Houses, house, about, {'#', Hue::Brown}));
  }
  for (const Calling calling : all_of<Calling>()) {
    const CallingKind& kind = kind_of(calling);
    const std::string about = fmt::format("{} {}", kind.gift, kind.weakness);
    codex.push_back(
        entry_for(CodexSection::Callings, kind, about, {'@', kCallingHues[index_of(calling)]}));
  }
  return codex;
}

}  // namespace rl
