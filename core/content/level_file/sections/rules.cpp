#include "content/level_file/sections/rules.hpp"

#include <algorithm>

#include "content/level_file/sections/deeds.hpp"
#include "content/level_file/sections/talks.hpp"
#include "content/level_file/sections/tests.hpp"

namespace rl::level_file {
namespace {

using Happens = Happening::Kind;

template <Happens kKind>
Cue bare_cue(Scribe& scribe, Span rest) {
  scribe.expect_end(rest);
  return {kKind};
}

template <Happens kKind, Mention::As kAs>
Cue cue_at_cells(Scribe& scribe, Span rest) {
  return {kKind, {scribe.symbol(rest, kAs)}};
}

Cue read_wound(Scribe& scribe, Span rest) {
  std::optional<Span> hp = take_tail(rest, "to|below");
  if (hp) take_last_word(*hp, "hp");
  const Subject whom = scribe.monsters(rest);
  return {Happens::Wound, whom, hp ? scribe.number(*hp, 1, kGreatestNumber) : INT32_MAX};
}

Cue read_use(Scribe& scribe, Span rest) {
  const ItemKind* item = scribe.item(rest);
  if (item != nullptr) {
    const CategoryKind& category = kind_of(item->category);
    if (category.use.empty() && category.equip.empty() && item->category != Category::Wand)
      scribe.complain(rest,
                      fmt::format("\"{}\" cannot be used: give it `category: tool`", item->name));
  }
  return {Happens::Use, {.item = item}};
}

template <bool kPeriodic>
Cue read_turns(Scribe& scribe, Span rest) {
  const bool is_each = take_last_word(rest, "turns|turn") && rest.text.empty();
  return {.kind = Happens::Turn,
          .number = is_each ? 1 : scribe.number(rest, 1, kGreatestNumber),
          .periodic = kPeriodic};
}

constexpr CueVerb kCueVerbs[] = {
    {"arrive|arrives|start", "", "The hero comes to the level", bare_cue<Happens::Arrive>},
    {"enter|enters|step on|steps on", "X", "The hero steps onto an X",
     cue_at_cells<Happens::Enter, Mention::As::Cell>},
    {"touch|touches|touched|bump", "X", "The hero walks into an X, which may be solid",
     cue_at_cells<Happens::Touch, Mention::As::Cell>},
    {"talk to|talks to|speak to", "NAME", "That talk is heard",
     [](Scribe& scribe, Span rest) {
       return Cue{Happens::Set, {.flag = flag_for_talk(scribe, rest)}};
     }},
    {"pull|pulls|pulled", "X", "A lever X is pulled, or pushed back",
     cue_at_cells<Happens::Pull, Mention::As::Lever>},
    {"unlock|unlocks|unlocked", "X", "The hero opens an X with its key",
     cue_at_cells<Happens::Unlock, Mention::As::Lock>},
    {"press|presses|pressed", "X", "Every plate X comes to have a weight on it",
     cue_at_cells<Happens::Press, Mention::As::Plate>},
    {"release|releases|released", "X", "That is no longer so",
     cue_at_cells<Happens::Release, Mention::As::Plate>},
    {"kill|kills|killed|dies|die|dead", "MONSTER", "One dies",
     [](Scribe& scribe, Span rest) {
       return Cue{Happens::Kill, scribe.monsters(rest)};
     }},
    {"wound|wounds|hurt", "MONSTER [to N hp]", "One is hurt and lives, with at most N HP",
     read_wound},
    {"take|takes|taken|pick up|picks up", "ITEM", "The hero gets one",
     [](Scribe& scribe, Span rest) {
       return Cue{Happens::Take, {.item = scribe.lot(rest).kind}};
     }},
    {"use|uses|used", "ITEM [on X]", "The hero drinks, reads, eats, zaps, equips or uses one",
     read_use},
    {"set", "FLAG", "It is set, or counted up",
     [](Scribe& scribe, Span rest) {
       return Cue{Happens::Set, {.flag = read_flag(scribe, rest)}};
     }},
    {"seen|is seen|are seen", "", "An enemy spots the hero, whom none had in sight",
     bare_cue<Happens::Seen>},
    {"turn|after", "N", "The hero has been on the level for N turns", read_turns<false>},
    {"every", "N turns", "That many more have passed", read_turns<true>},
};

Cue read_cue(Scribe& scribe, Span phrase) {
  skip_the_hero(phrase);
  Span rest = phrase;
  if (const CueVerb* verb = take_verb(rest, cue_verbs())) return verb->read(scribe, rest);
  for (const CueVerb& verb : kCueVerbs) {  // "X is pulled"
    if (!take_last_word(rest, verb.words)) continue;
    take_last_word(rest, "is|are");
    return verb.read(scribe, rest);
  }
  if (Span whom = phrase; take_tail(whom, "below|under")) {
    scribe.complain(phrase, "for that, write `wound MONSTER to N hp`");
  } else {
    scribe.unknown("event", first_word_of(phrase), spellings_of(cue_verbs()));
  }
  return {};
}

// What moves is told to the player, unless the author has words of their own or it never stops.
void quieten(Deeds& deeds, const Cue& cue) {
  const bool speaks = std::ranges::any_of(deeds, [](const Deed& deed) {
    return std::holds_alternative<deed::Say>(deed) || std::holds_alternative<deed::Show>(deed);
  });
  for (Deed& deed : deeds) {
    if (auto* move = std::get_if<deed::Move>(&deed)) move->announced = !speaks && !cue.periodic;
  }
}

// "use oil on X" is "use oil", if beside X.
Tests take_place_of_use(Scribe& scribe, Span& event) {
  Span head = event;
  const std::optional<Span> cells = take_tail(head, "on");
  Span verb = head;
  skip_the_hero(verb);
  if (!cells || !as_symbol(*cells) || !take_words(verb, "use|uses")) return {};
  event = head;
  return {{Test::Kind::Beside, {scribe.symbol(*cells, Mention::As::Cell)}}};
}

// The lines of one rule.
using RuleLines = std::vector<const Entry*>;

Rule read_rule(Scribe& scribe, const RuleLines& lines) {
  const Entry& first = *lines.front();
  Span event = value_of(first);
  const Tests place = take_place_of_use(scribe, event);
  Rule rule{.line = first.place.line, .cue = read_cue(scribe, event), .tests = place};
  rule.repeats = first.key == "whenever" || rule.cue.periodic;
  bool acts = false;
  for (const Entry* entry : std::span(lines).subspan(1)) {
    if (entry->key != "if") {
      read_deeds(scribe, value_of(*entry), entry->key == "then" ? rule.deeds : rule.otherwise);
      acts = true;
    } else if (acts) {
      scribe.mistakes.add(entry->place,
                          "`if` goes between a rule's `when` and its `then`: start another rule");
    } else {
      read_tests(scribe, value_of(*entry), rule.tests);
    }
    if (entry->key == "else" && lines[1]->key != "if" && place.empty())
      scribe.mistakes.add(entry->place, "this rule has no `if` for an `else` to go with");
  }
  if (!acts) scribe.mistakes.add(first.place, "this rule does nothing: put a `then` line under it");
  quieten(rule.deeds, rule.cue);
  quieten(rule.otherwise, rule.cue);
  return rule;
}

}  // namespace

std::span<const CueVerb> cue_verbs() { return kCueVerbs; }

std::vector<Rule> read_rules(Scribe& scribe, const Section& section) {
  std::vector<RuleLines> grouped;
  for (const Entry& entry : section.entries) {
    if (entry.key == "when" || entry.key == "whenever") {
      grouped.push_back({&entry});
    } else if (entry.key != "if" && entry.key != "then" && entry.key != "else") {
      continue;
    } else if (grouped.empty()) {
      scribe.mistakes.add(entry.place, fmt::format("`{}` needs a `when` line above it", entry.key));
    } else {
      grouped.back().push_back(&entry);
    }
  }
  std::vector<Rule> rules;
  for (const RuleLines& lines : grouped) rules.push_back(read_rule(scribe, lines));
  return rules;
}

}  // namespace rl::level_file
