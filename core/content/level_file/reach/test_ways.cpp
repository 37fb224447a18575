#include "content/level_file/reach/ways.hpp"

namespace rl::level_file::reach {
namespace {

// Needs every source that the rest would be too few without.
Fact enough_of(WayWriter& out, const ItemKind& item, int least) {
  const Fact enough{.might = Might::HoldEnough, .depth = out.depth, .item = &item, .number = least};
  if (!out.is_first_mention(enough)) return enough;
  if (out.supplies.may_be_rolled(item)) out.fluke({{Might::Roll}}, enough);

  const std::vector<Source> sources = out.supplies.sources_of(item, out.level().stage);
  out.charge(sources.size());
  const std::int64_t spare = total_of(sources) - least;
  if (spare < 0) return enough;
  Facts needs;
  for (const Source& source : sources) {
    if (source.symbol == kNoSymbol || source.in_all <= spare) continue;
    const Might lying = source.each > spare ? Might::StandOnAll : Might::Stand;
    needs.push_back({source.is_carried ? Might::Meet : lying, source.depth, source.symbol});
  }
  out.way(needs, enough);
  return enough;
}

Fact pressing(WayWriter& out, Symbol plates) {
  const Fact press = out.here(Might::Press, plates);
  if (!out.level().cells.contains(plates) || !out.is_first_mention(press)) return press;
  const Fact arrive = out.here(Might::Arrive);
  if (out.level().tile(plates).item != nullptr || is_crate(out.level().terrain(plates)))
    out.way({arrive}, press);
  out.way({out.here(Might::WeighAll, plates)}, press);
  out.fluke({arrive, out.here(Might::Scatter)}, press);
  out.fluke({out.here(Might::Alter, plates)}, press);
  return press;
}

Fact pulling(WayWriter& out, Symbol levers) {
  const Fact pulled = out.here(Might::PullAll, levers);
  if (!out.level().cells.contains(levers) || !out.is_first_mention(pulled)) return pulled;
  const bool is_drawn_so = out.level().terrain(levers) == Terrain::PulledLever;
  out.way({is_drawn_so ? out.here(Might::Arrive) : out.here(Might::TouchAll, levers)}, pulled);
  out.fluke({out.here(Might::Alter, levers)}, pulled);
  return pulled;
}

template <class Wanted>
void add_for_each_tile(WayWriter& out, Might might, Facts& needs, Wanted is_wanted) {
  out.charge(out.level().cells.size());
  for (const auto& [symbol, cells] : out.level().cells) {
    if (is_wanted(out.level().tile(symbol))) needs.push_back(out.here(might, symbol));
  }
}

void add_killed(WayWriter& out, const Subject& whom, Facts& needs) {
  if (whom.monster == nullptr) {
    needs.push_back(out.here(Might::Kill, whom.symbol));
    needs.push_back(out.here(Might::Clear, whom.symbol));
    return;
  }
  add_for_each_tile(out, Might::Clear, needs,
                    [&](const Tile& tile) { return tile.monster == whom.monster; });
  needs.push_back({.might = Might::Kill, .monster = whom.monster});
}

void add_test(WayWriter& out, const Test& test, Facts& needs) {
  const Subject& subject = test.subject;
  switch (test.kind) {
    case Test::Kind::Has:
      needs.push_back(out.holding(*subject.item));
      if (test.least > 1) needs.push_back(enough_of(out, *subject.item, test.least));
      return;
    case Test::Kind::Flag:
      return needs.push_back({.might = Might::Flag, .name = subject.flag, .number = test.least});
    case Test::Kind::Killed: return add_killed(out, subject, needs);
    case Test::Kind::On: return needs.push_back(out.here(Might::Stand, subject.symbol));
    case Test::Kind::Open: return needs.push_back(out.here(Might::Pass, subject.symbol));
    case Test::Kind::Pulled: return needs.push_back(pulling(out, subject.symbol));
    case Test::Kind::Pressed: return needs.push_back(pressing(out, subject.symbol));
    case Test::Kind::NoGoldLeft:
      return add_for_each_tile(out, Might::StandOnAll, needs, holds_gold);
    case Test::Kind::NoMonstersLeft:
      return add_for_each_tile(out, Might::Clear, needs, holds_enemy);
    case Test::Kind::Beside:  // It may be across a corner, where nothing can be touched.
    case Test::Kind::Turns: return;
  }
}

}  // namespace

// What must not be so is taken to be arranged.
void add_needs(WayWriter& out, const Tests& tests, Facts& needs) {
  for (const Test& test : tests) {
    if (!test.negated && test.least > 0) add_test(out, test, needs);
  }
}

void add_needs(WayWriter& out, const Cue& cue, Facts& needs) {
  using Kind = Happening::Kind;
  const Subject& subject = cue.subject;
  switch (cue.kind) {
    case Kind::Enter: return needs.push_back(out.here(Might::Stand, subject.symbol));
    case Kind::Unlock:
      if (const ItemKind* key = out.level().tile(subject.symbol).key;
          key != nullptr && !out.level().can_be_picked(subject.symbol))
        needs.push_back(out.holding(*key));
      [[fallthrough]];
    case Kind::Touch:
    case Kind::Pull: return needs.push_back(out.here(Might::Touch, subject.symbol));
    case Kind::Press:
    case Kind::Release: return needs.push_back(pressing(out, subject.symbol));
    case Kind::Kill:
    case Kind::Wound:
      return needs.push_back(subject.monster != nullptr ? out.killing(*subject.monster)
                                                        : out.here(Might::Kill, subject.symbol));
    case Kind::Take:
    case Kind::Use: return needs.push_back(out.holding(*subject.item));
    case Kind::Set:
      return needs.push_back({.might = Might::Flag, .name = subject.flag, .number = 1});
    case Kind::Arrive:
    case Kind::Turn:
    case Kind::Seen: return;
  }
}

}  // namespace rl::level_file::reach
