#include "content/level_file/sections/effects.hpp"

namespace rl::level_file {
namespace {

constexpr int kLoudest = 100;
constexpr int kHighestSkill = 99;
constexpr int kAnyWound = 9'000'000;
constexpr std::string_view kThreats[] = {"poison", "magic"};
constexpr std::string_view kQuarries[] = {"magic", "food"};
constexpr std::string_view kGear[] = {"weapon", "armour"};

template <class Bare>
Effect bare_effect(const EffectReading& in) {
  in.scribe.expect_end(in.rest);
  return Bare{};
}

template <class Rolled>
Effect rolled_effect(const EffectReading& in) {
  return Rolled{in.scribe.dice(in.rest)};
}

// Takes it off the end of `rest`.
std::string_view take_source(const EffectReading& in, Span& rest) {
  const std::optional<Span> named = take_tail(rest, "by|with");
  return named ? in.scribe.line(*named, kLongestName) : in.source;
}

template <bool kFiery>
Effect read_hurt(const EffectReading& in) {
  Span rest = in.rest;
  const std::string_view source = take_source(in, rest);
  return Hurt{in.scribe.dice(rest), source, kFiery};
}

Effect read_aim(const EffectReading& in) {
  Span rest = in.rest;
  const std::string_view source = take_source(in, rest);
  return Aim{in.scribe.number(rest, 1, kHighestSkill), source};
}

Effect read_save(const EffectReading& in) {
  Span rest = in.rest;
  take_words(rest, "against");
  const bool poison = in.scribe.choice(rest, "threat", kThreats) == 0;
  return SavingThrow{poison ? SavingThrow::Poison : SavingThrow::Magic,
                     poison ? "the poison" : in.source};
}

Effect read_inflict(const EffectReading& in) {
  Span name = in.rest;
  std::optional<Span> length = take_tail(name, "for");
  Inflict inflict{in.scribe.one_of<Condition>(name, "condition")};
  if (!length || take_words(*length, "good|ever")) return inflict;
  take_last_word(*length, "turns|turn");
  inflict.turns = in.scribe.dice(*length);
  if (inflict.turns.least() == 0) in.scribe.complain(*length, "a condition lasts at least 1 turn");
  return inflict;
}

using In = const EffectReading&;

constexpr EffectVerb kEffectVerbs[] = {
    {"chance", "N", "What follows happens N times in 100",
     [](In in) -> Effect { return Chance{in.scribe.number(in.rest, 1, 100)}; }},
    {"save", "poison|magic", "What follows can be withstood, more often at a high level",
     read_save},
    {"aim", "N [by TEXT]", "What follows can be dodged, as a blow of level N can", read_aim},
    {"hurt|damage", "DICE [by TEXT]", "Takes HP", read_hurt<false>},
    {"burn", "DICE [by TEXT]", "Takes HP, unless the target is fireproof", read_hurt<true>},
    {"heal", "DICE", "Gives HP back",
     [](In in) -> Effect { return Heal{.flat = in.scribe.dice(in.rest)}; }},
    {"mend", "N", "Gives HP back: an N-sided die for each level, and 2N more",
     [](In in) -> Effect { return Heal{in.scribe.number(in.rest, 1, kHighestSkill)}; }},
    {"grow", "N", "Heals fully, and adds N to the most HP",
     [](In in) -> Effect {
       return Heal{.growth = in.scribe.number(in.rest, 0, kGreatestNumber),
                   .flat = {.plus = kAnyWound}};
     }},
    {"inflict", "CONDITION [for DICE]", "Starts a condition, for good unless turns are given",
     read_inflict},
    {"cure", "CONDITION", "Ends a condition",
     [](In in) -> Effect { return Cure{in.scribe.one_of<Condition>(in.rest, "condition")}; }},
    {"nourish", "DICE", "Feeds the hero for that many turns", rolled_effect<Nourish>},
    {"strengthen", "", "Adds a point of strength", bare_effect<Strengthen>},
    {"weaken", "DICE", "Takes strength", rolled_effect<Weaken>},
    {"restore strength", "", "Gives lost strength back", bare_effect<RestoreStrength>},
    {"raise level", "", "Gives a level of experience", bare_effect<RaiseLevel>},
    {"drain level", "", "Takes a level of experience", bare_effect<DrainLevel>},
    {"drain hp", "DICE", "Takes HP for good", rolled_effect<DrainMaxHp>},
    {"drain life", "", "Spends half the target's HP to hurt the monsters in sight",
     bare_effect<DrainLife>},
    {"polymorph", "", "Turns a monster into another", bare_effect<Polymorph>},
    {"grip", "", "A monster holds the hero, and squeezes harder each time", bare_effect<Grip>},
    {"identify", "", "Identifies all that the hero carries",
     [](In in) -> Effect {
       in.scribe.expect_end(in.rest);
       return Identify{.everything = true};
     }},
    {"enchant", "weapon|armour", "Adds 1 to the one in use",
     [](In in) -> Effect {
       return Enchant{in.scribe.choice(in.rest, "gear", kGear) == 0 ? Category::Weapon
                                                                    : Category::Armour};
     }},
    {"remove curses|remove curse", "", "Lifts every curse in the pack", bare_effect<RemoveCurses>},
    {"rustproof", "", "Guards the armour in use from rust", bare_effect<Rustproof>},
    {"rust", "", "Takes 1 from the armour in use", bare_effect<Rust>},
    {"steal gold", "", "A monster takes gold and runs", bare_effect<StealGold>},
    {"steal item", "", "A monster takes a magic item and runs", bare_effect<StealItem>},
    {"teleport", "", "Flings the target across the level", bare_effect<Teleport>},
    {"beckon", "", "Pulls the target to whoever used it", bare_effect<Beckon>},
    {"fall", "", "Drops the hero to the next level, or a monster out of the game",
     bare_effect<Fall>},
    {"release", "CLOUD", "Lets loose fire or gas",
     [](In in) -> Effect { return Release{in.scribe.one_of<Cloud>(in.rest, "cloud")}; }},
    {"clamour|clamor", "N", "Rings a bell that carries N cells",
     [](In in) -> Effect { return Clamour{in.scribe.number(in.rest, 1, kLoudest)}; }},
    {"map level", "", "Shows the level's plan, secret doors and traps", bare_effect<MapLevel>},
    {"detect", "magic|food", "Shows where it lies",
     [](In in) -> Effect {
       return Detect{in.scribe.choice(in.rest, "quarry", kQuarries) == 0 ? Detect::Magic
                                                                         : Detect::Food};
     }},
    {"light up", "", "Lights all that is in line of sight", bare_effect<LightUp>},
    {"create monster", "", "Brings a random monster", bare_effect<CreateMonster>},
    {"aggravate", "", "Angers every monster on the level", bare_effect<Aggravate>},
    {"hold nearby", "", "Stops the monsters within two cells of the hero", bare_effect<HoldNearby>},
    {"say|says", "TEXT", "Tells the hero the rest of the line",
     [](In in) -> Effect { return Remark{in.scribe.line(in.rest)}; }},
};

}  // namespace

std::span<const EffectVerb> effect_verbs() { return kEffectVerbs; }

Span take_clause(Span& list) {
  if (Span rest = list; !take_words(rest, "say|says|show|fail")) return take_part(list);
  return std::exchange(list, list.from(kNowhere));
}

Effects read_effects(Scribe& scribe, Span list, std::string_view source) {
  Effects effects;
  if (Span rest = list; take_words(rest, "none|nothing") && rest.text.empty()) return effects;
  while (!list.text.empty()) {
    const Span clause = take_clause(list);
    Span rest = clause;
    if (clause.text.empty()) continue;
    const EffectVerb* verb = take_verb(rest, effect_verbs());
    if (verb == nullptr) {
      scribe.unknown("effect", first_word_of(clause), spellings_of(effect_verbs()));
    } else if (effects.full()) {
      scribe.complain(clause, fmt::format("a list may have only {} effects", kMostEffects));
      break;
    } else {
      effects.push_back(verb->read({scribe, rest, source}));
    }
  }
  return effects;
}

}  // namespace rl::level_file
