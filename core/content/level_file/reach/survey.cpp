#include "content/level_file/reach/survey.hpp"

#include "content/level_file/reach/ways.hpp"

namespace rl::level_file::reach {

Survey::Survey(const Outline& outline, std::span<const std::string_view> unstarted)
    : outline_(outline), supplies_(outline) {
  for (const LevelOutline& level : outline.levels) {
    WayWriter out(outline, supplies_, logic_, level.depth);
    write_level(out);
    write_rules(out);
    for (const std::string_view name : unstarted) start_talk(out, out.here(Might::Arrive), name);
    for (const MonsterKind* kind : outline.rolled_speakers) {
      const Fact met = out.new_act();
      out.way({out.here(Might::Arrive), {Might::Roll}}, met);
      start_talk(out, met, kind->id);
    }
    write_started_talks(out);
    if (out.is_worn_out()) return;
  }
  WayWriter out(outline, supplies_, logic_, 0);
  write_kinds(out);
  write_links(outline, supplies_, logic_);
  is_complete_ = true;
}

void Survey::begin(int stage) {
  logic_.begin(stage);
  settle();
}

void Survey::suppose(const Fact& fact) {
  logic_.grant(logic_.id_of(fact));
  settle();
}

Ground& Survey::ground(int depth) {
  return grounds_.try_emplace(depth, outline_.level(depth)).first->second;
}

void Survey::settle() {
  while (const std::optional<FactId> id = logic_.follow_next()) {
    const Fact& fact = logic_.fact(*id);
    if (fact.depth == 0 || outline_.level(fact.depth).chapter->generated) continue;
    for (const Fact& found : ground(fact.depth).learn(fact)) logic_.grant(logic_.id_of(found));
  }
}

}  // namespace rl::level_file::reach
