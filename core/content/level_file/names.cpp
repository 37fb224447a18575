#include "content/level_file/names.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "content/level_file/nouns.hpp"
#include "content/level_file/sections/deeds.hpp"
#include "content/level_file/sections/effects.hpp"
#include "content/level_file/sections/goals.hpp"
#include "content/level_file/sections/legend.hpp"
#include "content/level_file/sections/levels.hpp"
#include "content/level_file/sections/rules.hpp"
#include "content/level_file/sections/tests.hpp"
#include "content/level_file/terms.hpp"
#include "content/level_file/vocabulary.hpp"

namespace rl::level_file {
namespace {

using Names = std::vector<Name>;

// Those that are not a state, a duty or a side.
constexpr Term kLegendTerms[] = {{"asleep", "The monster notices nothing until it is attacked"},
                                 {"N hp", "The monster's HP"},
                                 {"carries ITEMS", "What falls where the monster dies"},
                                 {"route X Y Z", "The monster walks to each of these in turn"},
                                 {"locked by ITEM", "The door or gate opens for a hero who has it"},
                                 {"known", "The hero can see the item's charges and bonuses"},
                                 {"found", "The trap is on the map from the start"},
                                 {"lit", "The whole room is lit"},
                                 {"dark", "The whole room is dark"},
                                 {"sign TEXT", "A sign, read by stepping on it"}};

// A flag is tested by its name, with no verb.
constexpr Term kFlagTerms[] = {{"FLAG", "It is set"},
                               {"N FLAG", "It has been counted up to N or more"}};

Names from_terms(std::span<const Term> terms) {
  Names names;
  for (const auto& [id, meaning] : terms) names.push_back({std::string(id), std::string(meaning)});
  return names;
}

Names from_ids(std::span<const std::string_view> ids) {
  Names names;
  for (const std::string_view id : ids) {
    std::string& word = names.emplace_back(Name{std::string(id)}).word;
    std::ranges::replace(word, '_', ' ');
  }
  return names;
}

template <class Read>
Names from_verbs(std::span<const Verb<Read>> verbs, Names names = {}) {
  for (const Verb<Read>& verb : verbs) {
    names.push_back(
        {fmt::format("{}{}{}", usual_spelling(verb.words), verb.rest.empty() ? "" : " ", verb.rest),
         std::string(verb.meaning)});
  }
  return names;
}

std::string as_written(Dice dice) {
  if (dice.count == 0) return std::to_string(dice.plus);
  return fmt::format("{}d{}{}", dice.count, dice.sides,
                     dice.plus == 0 ? "" : fmt::format("{:+}", dice.plus));
}

// The first sentence of a description that was written for the player.
std::string opening_of(std::string_view description) {
  return std::string(description.substr(0, description.find('.')));
}

Name entry_for(const MonsterKind& kind) {
  std::string attacks;
  for (const Dice blow : kind.attacks)
    attacks += fmt::format("{}{}", attacks.empty() ? "" : ", ", as_written(blow));
  return {std::string(kind.name),
          fmt::format("{}  level {}, armour {}, attacks {}", kind.glyph.symbol, kind.level,
                      kind.armour, attacks.empty() ? "none" : attacks)};
}

Name entry_for(const ItemKind& kind) {
  const std::string name = name_in_files(kind);
  if (kind.category == Category::Armour) return {name, fmt::format("armour {}", kind.armour)};
  if (kind.category != Category::Weapon) return {name};
  return {name,
          fmt::format("damage {}, thrown {}", as_written(kind.damage), as_written(kind.thrown))};
}

Name entry_for(const TrapKind& kind) {
  return {std::string(kind.name), opening_of(kind.description)};
}

template <class Kind>
Names from_kinds(std::span<const Kind> kinds, Names names = {}) {
  for (const Kind& kind : kinds) names.push_back(entry_for(kind));
  return names;
}

Names keys_of(Sort sort) {
  Names names;
  for (const KeyKind& key : kKeys) {
    if (key.in.contains(sort)) names.push_back({std::string(key.id), std::string(key.meaning)});
  }
  return names;
}

// A monster's letter is given with the monster.
Names usual_symbols(const Ruleset& mode) {
  Names names = {{"@", "the hero"}};
  for (const auto& [symbol, tile] : usual_legend(mode)) {
    if (symbol == kNoSymbol || symbol == ' ') continue;
    const std::string word(1, static_cast<char>(symbol));
    if (tile.terrain) names.push_back({word, std::string(kind_of(*tile.terrain).name)});
    if (tile.item != nullptr)
      names.push_back({word, fmt::format("{} {}", tile.count, name_in_files(*tile.item))});
  }
  return names;
}

Names terrain_names() {
  Names names = {{"exit", "The same as stairs down"}};
  for (const Terrain terrain : all_of<Terrain>()) {
    if (terrain != Terrain::Unknown) names.push_back({std::string(kind_of(terrain).name)});
  }
  return names;
}

// Their figures mean what the mode makes of them, so only their symbols are given.
Names own_kinds_of(const Ruleset& mode) {
  Names names;
  for (const MonsterKind& kind : mode.own_monsters)
    names.push_back({std::string(kind.name), fmt::format("{}  a monster", kind.glyph.symbol)});
  for (const ItemKind& kind : mode.own_items) {
    const char symbol = kind.glyph && !kind.familiar ? kind.glyph->symbol : ' ';
    names.push_back({name_in_files(kind), fmt::format("{}  an item", symbol)});
  }
  return names;
}

void add_layout_groups(std::vector<NameGroup>& groups, const Ruleset& mode) {
  groups.push_back(
      {"Sections", "== monster: NAME ==", from_terms(std::span(kSectionTerms).subspan(1)), "=="});
  for (const Sort sort : all_of<Sort>()) {
    groups.push_back(
        {"Keys of " + (sort == Sort::Header ? "the header" : with_article(id_of(sort))), "",
         keys_of(sort), id_of(sort)});
  }
  groups.push_back({"Symbols", "in a picture", usual_symbols(mode)});
  groups.push_back({"Legend words", "x: orc, 5 hp", from_terms(kLegendTerms), "x"});
  groups.push_back({"Terrain", "in a legend", terrain_names()});
}

void add_rule_groups(std::vector<NameGroup>& groups) {
  groups.push_back({"Goals", "after goal", from_verbs(goal_verbs()), "goal"});
  groups.push_back({"Events", "after when or whenever", from_verbs(cue_verbs()), "when,whenever"});
  groups.push_back({"Tests", "after if, perhaps with not",
                    from_verbs(test_verbs(), from_terms(kFlagTerms)), "if,goal"});
  groups.push_back({"Deeds", "after then or else", from_verbs(deed_verbs()), "then,else"});
  groups.push_back({"Effects", "as deeds, or after effects, on hit, on sight or shot",
                    from_verbs(effect_verbs()), "then,else,effects,on hit,on sight,shot"});
  groups.push_back(
      {"Conditions", "after inflict or cure", from_ids(kIdsOf<Condition>), "inflict,cure"});
  groups.push_back(
      {"Clouds", "after release or spills", from_ids(kIdsOf<Cloud>), "release,spills"});
}

void add_value_groups(std::vector<NameGroup>& groups) {
  groups.push_back({"Traits", "after traits", from_terms(kTraitTerms), "traits"});
  groups.push_back({"Tactics", "after tactic", from_terms(kTacticTerms), "tactic"});
  groups.push_back({"Duties", "after duty, or in a legend", from_terms(kDutyTerms), "duty,x"});
  groups.push_back({"States", "in a legend", from_terms(kStateTerms), "x"});
  groups.push_back({"Sides", "after side, or in a legend", from_terms(kSideTerms), "side,x"});
  groups.push_back({"Reaches", "after reach", from_terms(kReachTerms), "reach"});
  groups.push_back({"Wind-ups", "after wind up, in a heist", from_terms(kWindUpTerms), "wind up"});
  groups.push_back({"Categories", "after category", from_ids(kIdsOf<Category>), "category"});
  groups.push_back({"Colours", "after colour", from_ids(kIdsOf<Hue>), "colour"});
  groups.push_back({"Generated levels", "after generate", from_ids(generated_names()), "generate"});
}

void add_mode_groups(std::vector<NameGroup>& groups, std::span<const Ruleset* const> modes) {
  Names names;
  for (const Ruleset* mode : modes)
    names.push_back({std::string(mode->info.id), std::string(mode->info.tagline)});
  groups.push_back({"Modes", "after mode", std::move(names), "mode"});
  for (const Ruleset* mode : modes) {
    if (Names own = own_kinds_of(*mode); !own.empty())
      groups.push_back({fmt::format("Only in mode {}", mode->info.id), "", std::move(own)});
  }
}

}  // namespace

std::string name_in_files(const ItemKind& kind) {
  if (kind.category == Category::Gold && !kind.familiar) return std::string(kind.id);
  return noun_of(kind);
}

std::vector<NameGroup> names_for(std::span<const Ruleset* const> modes) {
  const Content& content = modes.front()->content;
  std::vector<NameGroup> groups;
  add_layout_groups(groups, *modes.front());
  groups.push_back({"Monsters", "each with its letter", from_kinds(content.monsters)});
  groups.push_back({"Items", "", from_kinds(content.items, {entry_for(kKey)})});
  groups.push_back({"Traps", "", from_kinds(content.traps)});
  add_rule_groups(groups);
  add_value_groups(groups);
  add_mode_groups(groups, modes);
  return groups;
}

}  // namespace rl::level_file
