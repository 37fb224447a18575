#include "content/level_file/reach/loose_ends.hpp"

#include <fmt/format.h>

#include <set>
#include <string>

#include "base/text.hpp"
#include "content/level_file/nouns.hpp"

namespace rl::level_file::reach {
namespace {

std::set<std::string_view> talks_that_are_named(const Outline& outline) {
  std::set<std::string_view> named;
  const auto meet = [&](const MonsterKind* kind) {
    if (kind != nullptr && kind->traits.contains(Trait::Bystander)) named.insert(kind->id);
  };
  for (const MonsterKind* kind : outline.rolled_speakers) meet(kind);
  for (const LevelOutline& level : outline.levels) {
    for (const auto& [symbol, cells] : level.cells) meet(level.tile(symbol).monster);
  }
  outline.for_each<deed::Spawn>(
      [&](const deed::Spawn& spawn, const Script&) { meet(spawn.monster); });
  outline.for_each<deed::StartTalk>([&](const deed::StartTalk& start, const Script& script) {
    if (start.name != script.talk) named.insert(start.name);
  });
  return named;
}

}  // namespace

void check_levers(const Outline& outline, Mistakes& mistakes) {
  for (const LevelOutline& level : outline.levels) {
    for (const auto& [symbol, cells] : level.cells) {
      if (!is_lever(level.terrain(symbol)) || level.chapter->spots.contains(symbol)) continue;
      mistakes.add(
          level.place_of(symbol),
          fmt::format("this lever does nothing: add a rule that starts `whenever: pull {}`",
                      as_typed(symbol)));
    }
  }
}

std::vector<std::string_view> check_talks_are_started(const Outline& outline, Mistakes& mistakes) {
  std::set<std::string_view> named = talks_that_are_named(outline);
  std::vector<std::string_view> unstarted;
  for (const auto& [name, talk] : outline.talks) {
    if (!named.insert(name).second) continue;
    unstarted.push_back(name);
    const MonsterKind* speaker = find_monster_kind(outline.adventure.rules, name);
    const std::string& typed = talk.section->name.text;
    mistakes.add(talk.section->place,
                 speaker != nullptr && speaker->traits.contains(Trait::Bystander)
                     ? fmt::format("nothing starts this talk: {} is not drawn on any level", typed)
                     : fmt::format("nothing starts this talk: add `then: talk {}` to a rule or a "
                                   "choice",
                                   typed));
  }
  return unstarted;
}

}  // namespace rl::level_file::reach
