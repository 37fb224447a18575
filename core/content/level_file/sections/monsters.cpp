#include "content/level_file/sections/kinds.hpp"

#include <algorithm>

#include "content/level_file/sections/effects.hpp"

namespace rl::level_file {
namespace {

constexpr int kGreatestFigure = 99;
constexpr int kFarthestSight = 12;
constexpr int kUsualShotChance = 50;

template <int MonsterKind::*kFigure, int kLeast, int kMost>
void monster_figure(Scribe& scribe, Span value, MonsterKind& kind) {
  kind.*kFigure = scribe.number(value, kLeast, kMost);
}

void read_attacks(Scribe& scribe, Span list, MonsterKind& kind) {
  kind.attacks = {};
  if (take_words(list, "none")) return scribe.expect_end(list);
  for (const Span blow : parts_of(list)) {
    if (kind.attacks.full()) return scribe.complain(blow, "a monster has at most 3 attacks");
    kind.attacks.push_back(scribe.dice(blow));
  }
}

void read_depths(Scribe& scribe, Span value, MonsterKind& kind) {
  const Dice range = scribe.dice(value);
  kind.first_depth = range.least();
  kind.last_depth = range.most();
}

void read_shot(Scribe& scribe, Span list, MonsterKind& kind) {
  Shot& shot = kind.shot;
  shot.effects = read_effects(scribe, list, "the shot");
  if (shot.verb.empty()) shot.verb = "shoots";
  if (shot.chance == 0) shot.chance = kUsualShotChance;
  if (shot.effects.empty()) shot = {};
}

void read_monster_tile(Scribe& scribe, Span name, MonsterKind& kind) {
  const MonsterKind* model = scribe.monster(name);
  if (model == nullptr) return;
  if (model->id.starts_with("own."))
    return scribe.complain(name, "a tile is that of a built-in kind");
  kind.tile = model->id;
  kind.glyph = model->glyph;
}

// Read in this order, however they are written.
constexpr Field<MonsterKind> kMonsterFields[] = {
    {"tile", read_monster_tile},
    {"description",
     [](Scribe& scribe, Span value, MonsterKind& kind) { kind.description = scribe.line(value); }},
    {"hp", [](Scribe& scribe, Span value,
              MonsterKind& kind) { kind.hp = scribe.number(value, 1, kGreatestNumber); }},
    {"level", monster_figure<&MonsterKind::level, 1, kGreatestFigure>},
    {"armour", monster_figure<&MonsterKind::armour, 0, kGreatestFigure>},
    {"attacks", read_attacks},
    {"reward", monster_figure<&MonsterKind::reward, 0, kGreatestNumber>},
    {"carries",
     [](Scribe& scribe, Span list, MonsterKind& kind) {
       kind.carries = scribe.adventure.belongings.emplace_back(scribe.lots(list, kMostCarried));
     }},
    {"sight", monster_figure<&MonsterKind::sight, 0, kFarthestSight>},
    {"dark sight", monster_figure<&MonsterKind::dark_sight, 0, kFarthestSight>},
    {"wind up", [](Scribe& scribe, Span value,
                   MonsterKind& kind) { kind.wind_up = scribe.one_of<WindUp>(value, "wind-up"); }},
    {"price", monster_figure<&MonsterKind::price, 1, kGreatestNumber>},
    {"depths", read_depths},
    {"loot", monster_figure<&MonsterKind::loot, 0, 100>},
    {"purse", monster_figure<&MonsterKind::purse, 0, kGreatestFigure>},
    {"inertia", monster_figure<&MonsterKind::inertia, 0, 100>},
    {"erratic", monster_figure<&MonsterKind::erratic, 0, 100>},
    {"side",
     [](Scribe& scribe, Span value, MonsterKind& kind) {
       kind.side = static_cast<Side>(scribe.choice(value, "side", kSideNames));
     }},
    {"duty", [](Scribe& scribe, Span value,
                MonsterKind& kind) { kind.duty = scribe.one_of<Duty>(value, "duty"); }},
    {"tactic",
     [](Scribe& scribe, Span value, MonsterKind& kind) {
       kind.tactic = static_cast<Tactic>(scribe.choice(value, "tactic", kTacticNames));
     }},
    {"traits",
     [](Scribe& scribe, Span list, MonsterKind& kind) { read_traits(scribe, list, kind.traits); }},
    {"on hit", [](Scribe& scribe, Span list,
                  MonsterKind& kind) { kind.on_hit = read_effects(scribe, list, "the blow"); }},
    {"on sight", [](Scribe& scribe, Span list,
                    MonsterKind& kind) { kind.on_sight = read_effects(scribe, list, "the gaze"); }},
    {"shot", read_shot},
    {"shot verb",
     [](Scribe& scribe, Span value, MonsterKind& kind) {
       kind.shot.verb = scribe.line(value.trimmed(U" ."), kLongestName);
     }},
    {"shot chance", [](Scribe& scribe, Span value,
                       MonsterKind& kind) { kind.shot.chance = scribe.number(value, 0, 100); }},
    {"reach",
     [](Scribe& scribe, Span value, MonsterKind& kind) {
       kind.shot.reach = static_cast<Reach>(scribe.choice(value, "reach", kReachNames));
     }},
};

// Of the last word, which is usually the noun. People have small letters, and monsters capitals.
char initial_of(std::string_view name, bool is_person) {
  const char letter = lowered(std::string(name.substr(name.rfind(' ') + 1)))[0];
  if (!is_small(letter)) return is_person ? 'p' : 'M';
  return is_person ? letter : static_cast<char>(letter - 'a' + 'A');
}

void make_ordinary(MonsterKind& kind, bool is_person) {
  kind.glyph = {initial_of(kind.name, is_person), is_person ? Hue::Yellow : Hue::Red};
  kind.armour = 3;
  kind.attacks = {{1, 4}};
  kind.reward = 2;
  kind.traits = {Trait::Aggressive};
}

}  // namespace

void read_monster(Scribe& scribe, const Section& section, MonsterKind& kind) {
  const bool is_person = section.sort == Sort::Person;
  if (kind.glyph.symbol == ' ') make_ordinary(kind, is_person);
  kind.proper = is_proper(kind.name);
  kind.first_depth = kind.last_depth = 0;  // Or it would turn up wherever its model does.
  if (is_person) {
    kind.traits = {Trait::Bystander};
    kind.duty = Duty::Still;
    kind.says = {};  // A person's words are a talk.
  }

  read_fields(scribe, section, kMonsterFields, kind);
  read_glyph(scribe, section, kind.glyph);
  if (is_person && kind.duty == Duty::Guard) kind.duty = Duty::Still;
  if (const Entry* says = section.find("says"); says != nullptr && !is_person)
    kind.says = scribe.line(unquoted(value_of(*says)));
  if (const Entry* chance = section.find("shot chance");
      kind.shot.chance > 0 && kind.shot.effects.empty() && chance != nullptr)
    scribe.mistakes.add(chance->place, "it has no `shot` to have a chance of");
}

}  // namespace rl::level_file
