#include "content/level_file/sections/deeds.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "content/level_file/sections/effects.hpp"
#include "content/level_file/sections/tests.hpp"

namespace rl::level_file {
namespace {

using Way = deed::Move::Way;

Symbol take_cells(Scribe& scribe, Span& rest) {
  Span head = rest;
  const std::optional<Span> cells = take_tail(head, "at|on");
  if (!cells || !as_symbol(*cells)) return kNoSymbol;
  rest = head;
  return scribe.symbol(*cells, Mention::As::Cell);
}

template <Way kWay>
Deed read_move(Scribe& scribe, Span rest) {
  return deed::Move{
      kWay, scribe.symbol(rest, kWay == Way::Close ? Mention::As::ToClose : Mention::As::ToOpen)};
}

Deed read_transform(Scribe& scribe, Span rest) {
  const Span name = take_tail(rest, "into|to").value_or(rest.from(kNowhere));
  const Tile* meaning = scribe.vocabulary.built_in(gist_of(name));
  if (meaning != nullptr && meaning->terrain)
    return deed::Transform{scribe.symbol(rest, Mention::As::Cell), *meaning->terrain};
  if (name.text.empty()) {
    scribe.complain(rest, "say what it turns into, as in `turn X into water`");
  } else {
    scribe.unknown("terrain", name, scribe.vocabulary.names_of(&Tile::terrain));
  }
  return {};
}

Deed read_spawn(Scribe& scribe, Span rest) {
  deed::Spawn spawn{.cells = take_cells(scribe, rest)};
  Span name = rest;
  const Tile* meaning = scribe.vocabulary.meaning_of(gist_of(name));
  if (meaning == nullptr) {
    spawn.lot.count = take_number(name).value_or(1);
    meaning = scribe.vocabulary.meaning_of(gist_of(name));
  }
  if (meaning == nullptr && !name.text.starts_with('+')) {
    scribe.unknown("monster, item or trap", name, scribe.vocabulary.names());
  } else if (meaning != nullptr && meaning->trap != nullptr) {
    spawn.trap = meaning->trap;
  } else if (meaning == nullptr || meaning->item != nullptr) {
    spawn.lot = scribe.lot(rest);
  } else {
    spawn.monster = scribe.monster(name);
    if (spawn.lot.count < 1 || spawn.lot.count > static_cast<int>(kLongestList))
      scribe.complain(rest, fmt::format("a number from 1 to {} goes here", kLongestList));
  }
  return spawn;
}

template <bool kLit>
Deed read_light(Scribe& scribe, Span rest) {
  take_words(rest, "the level|level");
  return deed::SetLight{kLit,
                        rest.text.empty() ? kNoSymbol : scribe.symbol(rest, Mention::As::Cell)};
}

// Takes "to 3" off the end of a flag's name. "Spoke to Marta" is all name.
std::optional<int> take_flag_value(Span& name) {
  Span head = name;
  std::optional<Span> tail = take_tail(head, "to");
  const std::optional<int> value = tail ? take_number(*tail) : std::nullopt;
  if (!value || !tail->text.empty()) return std::nullopt;
  name = head;
  return value;
}

Deed read_set(Scribe& scribe, Span rest) {
  const int value = take_flag_value(rest).value_or(1);
  return deed::SetFlag{read_flag(scribe, rest), value};
}

template <class Named, class NameOf>
const Named* find_named(Scribe& scribe, const std::map<std::string, Named>& all,
                        std::string_view what, Span name, NameOf name_of) {
  const auto found = all.find(gist_of(name));
  if (found != all.end()) return &found->second;
  std::vector<std::string_view> names;
  for (const auto& [gist, named] : all) {
    if (!name_of(named).empty()) names.push_back(name_of(named));
  }
  scribe.unknown(what, name, names);
  return nullptr;
}

constexpr auto kFirstOfPair = [](const auto& pair) { return pair.first; };

Deed read_go_to(Scribe& scribe, Span rest) {
  const std::size_t mentioned = scribe.mentions.size();
  const Symbol cell = take_cells(scribe, rest);
  if (!scribe.levels.contains(gist_of(rest))) take_words(rest, "level");
  const auto* level = find_named(scribe, scribe.levels, "level", rest, kFirstOfPair);
  if (level == nullptr) {
    scribe.mentions.resize(mentioned);
    return {};
  }
  if (cell != kNoSymbol)
    scribe.mentions.back() = {Mention::As::Stop, cell, scribe.mentions.back().place, level->second};
  return deed::GoTo{level->second, cell};
}

Deed read_talk(Scribe& scribe, Span rest) {
  if (!scribe.talks.contains(gist_of(rest))) take_words(rest, "to|with");
  const auto* talk = find_named(scribe, scribe.talks, "talk", rest, kFirstOfPair);
  return deed::StartTalk{talk != nullptr ? talk->second : ""};
}

Deed read_end(Scribe& scribe, Span rest) {
  if (rest.text.empty()) return deed::End{};
  if (!scribe.endings.contains(gist_of(rest))) take_words(rest, "with");
  const deed::End* ending = find_named(scribe, scribe.endings, "ending", rest,
                                       [](const deed::End& end) { return end.name; });
  return ending != nullptr ? *ending : deed::End{};
}

Deed read_fail(Scribe& scribe, Span rest) {
  return deed::Fail{rest.text.empty() ? "failed" : scribe.line(rest, kLongestLabel)};
}

constexpr DeedVerb kDeedVerbs[] = {
    {"say|says", "TEXT", "Puts the rest of the line in the log",
     [](Scribe& scribe, Span rest) -> Deed { return deed::Say{scribe.line(rest)}; }},
    {"show", "TEXT", "Shows the rest of the line as a page",
     [](Scribe& scribe, Span rest) -> Deed { return deed::Show{scribe.line(rest, kLongestPage)}; }},
    {"open|unlock", "X", "Raises a gate, unlocks a door, clears a wall or bridges a chasm",
     read_move<Way::Open>},
    {"close|shut|lock", "X", "Undoes that, or walls up floor, unless someone stands there",
     read_move<Way::Close>},
    {"toggle", "X", "Opens what is closed, and closes what is open", read_move<Way::Toggle>},
    {"turn", "X into TERRAIN", "Changes the ground", read_transform},
    {"spawn", "[N] NAME [at X]", "Brings monsters, items or a trap to each X, or else to the hero",
     read_spawn},
    {"remove", "MONSTER", "Takes them off the level, with what they carry",
     [](Scribe& scribe, Span rest) -> Deed { return deed::Remove{scribe.monsters(rest)}; }},
    {"anger|wake", "MONSTER", "Wakes them and sets them on the hero",
     [](Scribe& scribe, Span rest) -> Deed { return deed::Anger{scribe.monsters(rest)}; }},
    {"give", "ITEMS", "Puts them in the hero's pack",
     [](Scribe& scribe, Span rest) -> Deed { return deed::Give{scribe.lot(rest)}; }},
    {"take|pay", "ITEMS", "Takes them from the hero",
     [](Scribe& scribe, Span rest) -> Deed {
       Lot lot = scribe.lot(rest);
       lot.count = std::max(1, lot.count);
       return deed::Take{lot};
     }},
    {"light", "[X]", "Lights the level, or the rooms that have an X", read_light<true>},
    {"darken", "[X]", "Darkens the level, or the rooms that have an X", read_light<false>},
    {"set", "FLAG [to N]", "Sets a flag, which is any words of the author's", read_set},
    {"clear|unset", "FLAG", "Unsets it",
     [](Scribe& scribe, Span rest) -> Deed {
       return deed::SetFlag{read_flag(scribe, rest), 0};
     }},
    {"count", "FLAG", "Adds 1 to it",
     [](Scribe& scribe, Span rest) -> Deed {
       return deed::SetFlag{read_flag(scribe, rest), 1, true};
     }},
    {"move to", "X", "Puts the hero on the X",
     [](Scribe& scribe, Span rest) -> Deed {
       return deed::Teleport{scribe.symbol(rest, Mention::As::Stop)};
     }},
    {"go to|goto", "LEVEL [at X]", "Takes the hero to a level, by its name or number", read_go_to},
    {"next level", "", "Counts the level's goal as met",
     [](Scribe& scribe, Span rest) -> Deed {
       scribe.expect_end(rest);
       return deed::MeetGoal{};
     }},
    {"talk", "NAME", "Starts a talk", read_talk},
    {"end|ending|win", "[ENDING]", "Ends the adventure with that ending, or else wins it",
     read_end},
    {"fail", "[TEXT]", "Counts as dying, with the text as its cause", read_fail},
};

std::optional<Deed> read_deed(Scribe& scribe, Span clause) {
  Span after_deed = clause;
  Span after_effect = clause;
  const DeedVerb* deed = take_verb(after_deed, deed_verbs());
  const EffectVerb* effect = take_verb(after_effect, effect_verbs());
  if (deed != nullptr && after_deed.text.size() <= after_effect.text.size())
    return deed->read(scribe, after_deed);
  if (effect != nullptr) {
    const Symbol cells = take_cells(scribe, after_effect);
    return deed::Work{effect->read({scribe, after_effect, "something"}), cells};
  }
  if (Span speaker = clause; take_tail(speaker, "says")) {
    scribe.complain(clause, "put `say` before it, to have the whole sentence shown");
    return std::nullopt;
  }
  std::vector<std::string_view> verbs = spellings_of(deed_verbs());
  for (const std::string_view verb : spellings_of(effect_verbs())) verbs.push_back(verb);
  scribe.unknown("deed", first_word_of(clause), verbs);
  return std::nullopt;
}

// Words take the rest of their line, so "say Take this, give dagger" would give nothing.
void doubt_deed_among_words(Scribe& scribe, Span clause) {
  const std::vector<Span> parts = parts_of(clause);
  if (parts.size() < 2 || is_among(clause.text.back(), U".!?…\"”')")) return;
  Mistakes earlier = std::exchange(scribe.mistakes, {});
  const std::size_t mentioned = scribe.mentions.size();
  const bool is_deed = read_deed(scribe, parts.back()) && scribe.mistakes.empty();
  scribe.mentions.resize(mentioned);
  scribe.mistakes = std::move(earlier);
  if (!is_deed) return;
  scribe.complain(parts.back(),
                  "this would be said, and not done: put it on a `then:` line of its own. If it is "
                  "meant to be said, end the line with a full stop");
}

}  // namespace

std::span<const DeedVerb> deed_verbs() { return kDeedVerbs; }

void gather_flags(Scribe& scribe, const Section& section) {
  for (const Entry& entry : section.entries) {
    if (entry.key != "then" && entry.key != "else") continue;
    for (Span list = value_of(entry); !list.text.empty();) {
      Span name = take_clause(list);
      if (!take_words(name, "set|count")) continue;
      take_flag_value(name);
      const std::string gist = gist_of(name);
      if (!gist.empty() && !scribe.flags.contains(gist))
        scribe.flags[gist] = scribe.line(name, kLongestName);
    }
  }
}

void read_deeds(Scribe& scribe, Span list, Deeds& deeds) {
  if (list.text.empty()) scribe.complain(list, "a deed is missing here");
  while (!list.text.empty()) {
    const Span clause = take_clause(list);
    if (clause.text.empty()) continue;
    if (deeds.size() == kLongestList)
      return scribe.complain(clause, fmt::format("there may be only {} deeds", kLongestList));
    doubt_deed_among_words(scribe, clause);
    if (const std::optional<Deed> deed = read_deed(scribe, clause)) deeds.push_back(*deed);
  }
}

}  // namespace rl::level_file
