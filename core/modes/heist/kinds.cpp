#include "modes/heist/kinds.hpp"

#include <algorithm>
#include <cstdio>
#include <cstdlib>

#include <fmt/format.h>

#include "content/level_file/adventure.hpp"
#include "content/tables.hpp"
#include "modes/heist/devices.hpp"
#include "modes/heist/kinds/gloam_text.hpp"
#include "modes/heist/kinds/loot_text.hpp"
#include "modes/heist/kinds/tools_text.hpp"
#include "modes/heist/kinds/wardens_text.hpp"
#include "modes/heist/kinds/watch_text.hpp"
#include "modes/heist/minds/knacks.hpp"

namespace rl::heist {
namespace {

// "own.the day's takings" is "days_takings", so that an author's kind can take the same name.
template <class Kind>
void give_plain_ids(std::vector<Kind>& table, std::deque<std::string>& texts) {
  for (Kind& kind : table) {
    if (!kind.id.starts_with("own.")) continue;
    std::string id(kind.id.substr(kind.id.starts_with("own.the ") ? 8 : 4));
    std::erase(id, '\'');
    std::ranges::replace_if(
        id, [](char mark) { return mark == ' ' || mark == '-'; }, '_');
    kind.id = texts.emplace_back(std::move(id));
  }
}

template <class Kind, class Part>
void fit(std::vector<Kind>& kinds, std::span<const Part> parts, const Part* Kind::*socket) {
  for (const Part& part : parts) (*std::ranges::find(kinds, part.kind, &Kind::id)).*socket = &part;
}

// The level is a blank, there only because a file must have one.
std::shared_ptr<const level_file::Adventure> read_kinds() {
  static const Ruleset kBare{.content = classic_content()};
  const auto read =
      level_file::read_stored(fmt::format("{}{}{}{}{}\n== level ==\n@\n", kWatchText, kGloamText,
                                          kWardensText, kToolsText, kLootText),
                              kBare);
  if (!read) {
    std::fprintf(stderr, "Heist's own text is wrong:\n%s\n", read.error().message.c_str());
    std::abort();
  }
  const auto adventure = std::const_pointer_cast<level_file::Adventure>(*read);
  give_plain_ids(adventure->monsters, adventure->texts);
  give_plain_ids(adventure->items, adventure->texts);
  give_plain_ids(adventure->traps, adventure->texts);
  for (const auto knacks : {knacks_of_the_watch(), knacks_of_the_gloam(), knacks_of_beasts()})
    fit(adventure->monsters, knacks, &MonsterKind::knack);
  fit(adventure->items, devices(), &ItemKind::device);
  return adventure;
}

}  // namespace

void stock_with_kinds(Ruleset& rules) {
  static const std::shared_ptr<const level_file::Adventure> kKinds = read_kinds();
  const Content classic = classic_content();
  rules.content = kKinds->rules.content;
  rules.own_monsters = rules.content.monsters.subspan(classic.monsters.size());
  rules.own_items = rules.content.items.subspan(classic.items.size());
  rules.content.monsters = rules.content.monsters.first(classic.monsters.size());
  rules.content.items = rules.content.items.first(classic.items.size());
}

const MonsterKind& monster_kind(const Ruleset& rules, std::string_view id) {
  return *row_with_id(rules.own_monsters, id);
}

const ItemKind& thing_kind(const Ruleset& rules, std::string_view id) {
  return *row_with_id(rules.own_items, id);
}

}  // namespace rl::heist
