#include "content/level_file/reach/ways.hpp"

namespace rl::level_file::reach {
namespace {

template <class... Wanted>
bool is_any_of(const Effect& effect) {
  return (std::holds_alternative<Wanted>(effect) || ...);
}

// A condition may outlast the level, so what it allows is allowed everywhere.
void write_condition(WayWriter& out, const Fact& cause, Condition condition) {
  if (condition == Condition::Levitating) out.fluke({cause}, {Might::Bridge});
  if (condition == Condition::Confused || condition == Condition::Hasted)
    out.fluke({cause}, {Might::Stray});
  out.fluke({cause}, out.here(Might::Havoc));
}

void write_cloud(WayWriter& out, const Fact& cause, Cloud cloud) {
  if (cloud == Cloud::Confusion) write_condition(out, cause, Condition::Confused);
  out.fluke({cause}, out.here(Might::Havoc));
}

void write_item(WayWriter& out, const ItemKind& item) {
  const Fact found{.might = Might::Find, .item = &item};
  if (out.supplies.may_be_rolled(item)) out.fluke({{Might::Roll}}, found);
  if (item.traits.contains(Trait::Flies)) write_condition(out, found, Condition::Levitating);
  if (item.traits.contains(Trait::Teleporting)) write_effect(out, found, Teleport{});
  if (item.spills) write_cloud(out, found, *item.spills);
  for (const Effect& effect : item.effects) write_effect(out, found, effect);
}

void write_powers(WayWriter& out, const MonsterKind& kind, const Fact& present) {
  if (kind.traits.contains(Trait::Phases) || kind.traits.contains(Trait::Teleporting))
    out.fluke({present}, out.here(Might::Scatter));
  if (kind.side != Side::Dungeon) out.fluke({present}, out.here(Might::Havoc));
  for (const Effects* effects : {&kind.on_hit, &kind.on_sight, &kind.shot.effects}) {
    for (const Effect& effect : *effects) {
      write_effect(out, present, effect);
      if (is_any_of<Beckon>(effect)) out.fluke({present}, out.here(Might::Beckon));
    }
  }
}

}  // namespace

// Teleporting goes only where the level's start can be walked from, so it passes no barrier.
void write_effect(WayWriter& out, const Fact& cause, const Effect& effect) {
  if (const auto* inflict = std::get_if<Inflict>(&effect))
    write_condition(out, cause, inflict->condition);
  if (const auto* release = std::get_if<Release>(&effect)) write_cloud(out, cause, release->cloud);
  if (is_any_of<Teleport, Beckon>(effect)) {
    out.fluke({cause}, out.here(Might::Stray));
    out.fluke({cause}, out.here(Might::Scatter));
  }
  if (is_any_of<Fall>(effect)) out.fluke({cause}, out.here(Might::Fall));
  if (is_any_of<Fall, DrainLife>(effect)) out.fluke({cause}, out.here(Might::Havoc));
  if (is_any_of<Polymorph, CreateMonster>(effect)) out.fluke({cause}, {Might::Roll});
}

void write_monster(WayWriter& out, const MonsterKind& kind, const Fact& present, const Fact& met) {
  write_powers(out, kind, present);
  if (kind.traits.contains(Trait::Bystander)) start_talk(out, met, kind.id);
  if (kind.traits.contains(Trait::Trades)) out.fluke({met}, {Might::Roll});
  for (const Lot& lot : kind.carries) out.way({met}, out.holding(*lot.kind));
  for (const ItemKind* item : out.supplies.spoils()) out.fluke({met}, out.holding(*item));
}

// A monster may tread on it too, anywhere, but that drops nobody else to the next level.
void write_trap(WayWriter& out, const TrapKind& kind, const Fact& present, const Fact& trodden) {
  out.fluke({present}, out.here(Might::Havoc));
  for (const Effect& effect : kind.effects) {
    if (is_any_of<Fall>(effect)) {
      out.way({trodden}, out.here(Might::Fall));
    } else {
      write_effect(out, present, effect);
    }
  }
}

void write_kinds(WayWriter& out) {
  const Adventure& adventure = out.outline.adventure;
  for (const ItemKind& item : adventure.items) write_item(out, item);
  for (const ItemKind& item : adventure.rules.own_items) write_item(out, item);

  const Fact roll{Might::Roll};
  out.fluke({roll}, {Might::Scatter});
  for (const MonsterKind& kind : adventure.monsters) {
    if (kind.first_depth > 0) write_powers(out, kind, roll);
  }
  for (const TrapKind& kind : adventure.traps) {
    for (const Effect& effect : kind.effects) {
      if (!is_any_of<Fall>(effect)) write_effect(out, roll, effect);
    }
  }
}

}  // namespace rl::level_file::reach
