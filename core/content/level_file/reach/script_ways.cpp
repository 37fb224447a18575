#include "content/level_file/reach/ways.hpp"

namespace rl::level_file::reach {
namespace {

// What each deed might bring about, once `act` holds.
class DeedWriter {
 public:
  DeedWriter(WayWriter& out, const Fact& act) : out_(out), act_(act) {}

  void operator()(const deed::Move& move) const {
    if (move.way != deed::Move::Way::Close) gives(out_.here(Might::Pass, move.cells));
  }

  // Only a wall is sure to be no way through.
  void operator()(const deed::Transform& change) const {
    const bool is_wall =
        change.into == Terrain::WardedWall || (change.into == Terrain::Wall && !features().phasing);
    if (is_wall || !is_drawn(change.cells)) return;
    gives(out_.here(Might::Pass, change.cells));
    gives(out_.here(Might::Alter, change.cells));
    if (kind_of(change.into).bottomless) gives(out_.here(Might::Havoc));
    if (is_crate(change.into)) gives(out_.here(Might::Bridge));
    if (change.into == Terrain::StairsDown)
      out_.way({act_, out_.here(Might::Stand, change.cells)}, out_.here(Might::StandOnExit));
  }

  void operator()(const deed::Spawn& spawn) const {
    const bool is_by_hero = spawn.cells == kNoSymbol;
    if (!is_by_hero && !is_drawn(spawn.cells)) return;
    if (!is_by_hero) gives(out_.here(Might::Crowd, spawn.cells));
    if (spawn.monster != nullptr) return bring(*spawn.monster, spawn.cells);
    const Fact reached = out_.new_act();
    out_.way({act_, is_by_hero ? act_ : out_.here(Might::Stand, spawn.cells)}, reached);
    if (spawn.trap != nullptr) return write_trap(out_, *spawn.trap, act_, reached);
    out_.way({reached}, out_.holding(*spawn.lot.kind));
  }

  void operator()(const deed::Remove& remove) const {
    const Subject& whom = remove.whom;
    if (whom.monster == nullptr) return gives(out_.here(Might::Clear, whom.symbol));
    out_.charge(out_.level().cells.size());
    for (const auto& [symbol, cells] : out_.level().cells) {
      if (out_.level().tile(symbol).monster == whom.monster) gives(out_.here(Might::Clear, symbol));
    }
  }

  void operator()(const deed::Give& give) const { gives(out_.holding(*give.lot.kind)); }

  void operator()(const deed::SetFlag& set) const {
    const int value = set.adds ? out_.supplies.highest(set.flag) : set.value;
    if (value > 0) gives({.might = Might::Flag, .name = set.flag, .number = value});
  }

  void operator()(const deed::GoTo& go) const {
    gives({Might::Arrive, go.depth});
    if (go.depth != out_.depth) gives(out_.here(Might::GoOn));
    if (go.cell == kNoSymbol) return;
    gives({Might::Land, go.depth, go.cell});
    gives({Might::Stray, go.depth});
  }

  void operator()(const deed::Teleport& move) const {
    gives(out_.here(Might::Land, move.cell));
    gives(out_.here(Might::Stray));
  }

  void operator()(const deed::StartTalk& talk) const { start_talk(out_, act_, talk.name); }
  void operator()(deed::MeetGoal /*deed*/) const { gives(out_.here(Might::Finish)); }

  void operator()(const deed::End& end) const {
    gives({.might = Might::Ending, .name = end.name});
    gives(out_.here(end.won ? Might::GoOn : Might::Lose));
    if (end.won) gives({Might::Win});
  }

  void operator()(const deed::Fail& /*deed*/) const {
    if (!features().restarts) gives(out_.here(Might::Lose));
  }

  void operator()(const deed::Work& work) const {
    if (work.cells != kNoSymbol && !is_drawn(work.cells)) return;
    if (work.cells != kNoSymbol) out_.fluke({act_}, out_.here(Might::Havoc));
    if (std::holds_alternative<Fall>(work.effect)) gives(out_.here(Might::Fall));
    write_effect(out_, act_, work.effect);
  }

  // These open no way.
  void operator()(const deed::Say& /*deed*/) const {}
  void operator()(const deed::Show& /*deed*/) const {}
  void operator()(const deed::Anger& /*deed*/) const {}
  void operator()(const deed::Take& /*deed*/) const {}
  void operator()(const deed::SetLight& /*deed*/) const {}

 private:
  void gives(const Fact& fact) const { out_.way({act_}, fact); }
  bool is_drawn(Symbol symbol) const { return out_.level().cells.contains(symbol); }
  const Features& features() const { return out_.level().chapter->info.features; }

  // One that is brought to a solid cell comes out on any side of it.
  void bring(const MonsterKind& kind, Symbol cells) const {
    const Fact met = out_.new_act();
    const bool is_placed = cells != kNoSymbol && is_ground(out_.level().terrain(cells));
    out_.way({act_, is_placed ? out_.here(Might::Hit, cells) : act_}, met);
    out_.fluke({act_, out_.here(Might::Scatter)}, met);
    out_.way({met}, out_.killing(kind));
    out_.fluke({act_, out_.here(Might::Havoc)}, out_.killing(kind));
    write_monster(out_, kind, act_, met);
  }

  WayWriter& out_;
  Fact act_;
};

// Returns the fact that they are done.
Fact write_deeds(WayWriter& out, const Facts& needs, const Deeds& deeds, const Asker& asker) {
  const Fact act = out.new_act();
  out.way(needs, act, asker);
  out.charge(deeds.size());
  for (const Deed& deed : deeds) std::visit(DeedWriter(out, act), deed);
  return act;
}

void write_rule(WayWriter& out, const Rule& rule) {
  const Symbol symbol = rule.cue.subject.symbol;
  if (symbol != kNoSymbol && !out.level().cells.contains(symbol)) return;
  const Asker asker{out.outline.rule_places.at(rule.line), "this rule"};
  Facts needs = {out.here(Might::Arrive)};
  add_needs(out, rule.cue, needs);
  if (!rule.otherwise.empty()) write_deeds(out, needs, rule.otherwise, asker);
  add_needs(out, rule.tests, needs);
  write_deeds(out, needs, rule.deeds, asker);
}

// An earlier talk of the same name is taken not to be in the way.
void write_talk(WayWriter& out, const TalkOutline& outline) {
  const Talk& talk = *outline.talk;
  Facts needs = {{.might = Might::Talk, .depth = out.depth, .name = talk.name}};
  add_needs(out, talk.tests, needs);
  const Fact heard = write_deeds(out, needs, talk.deeds, {outline.section->place, "this talk"});
  for (std::size_t i = 0; i < talk.choices.size(); ++i) {
    needs = {heard};
    add_needs(out, talk.choices[i].tests, needs);
    write_deeds(out, needs, talk.choices[i].deeds, {outline.choices[i], "this choice"});
  }
}

}  // namespace

void write_rules(WayWriter& out) {
  for (const auto* rules : {&out.level().chapter->rules, &out.outline.adventure.story.rules}) {
    for (const Rule& rule : *rules) {
      if (!out.is_worn_out()) write_rule(out, rule);
    }
  }
}

void start_talk(WayWriter& out, const Fact& cause, std::string_view name) {
  if (!out.outline.talks.contains(name)) return;
  const Fact started{.might = Might::Talk, .depth = out.depth, .name = name};
  out.way({cause}, started);
  if (!out.is_first_mention(started)) return;
  out.way({started}, {.might = Might::Talk, .name = name});
  out.talks_to_write.push_back(name);
}

void write_started_talks(WayWriter& out) {
  while (!out.talks_to_write.empty() && !out.is_worn_out()) {
    const auto [first, last] = out.outline.talks.equal_range(out.talks_to_write.back());
    out.talks_to_write.pop_back();
    for (auto talk = first; talk != last; ++talk) write_talk(out, talk->second);
  }
}

}  // namespace rl::level_file::reach
